"""Addresses, pictures, and a page's words."""

from html import unescape
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils.html import strip_tags
from PIL import Image

from characters.ledger import checkpoints
from characters.sheet import portraits, profile


def url(name, character):
    return reverse(name, args=[character.link_token if name.startswith("shared") else character.id])


def words(response):
    return " ".join(unescape(strip_tags(response.text.replace("<", " <"))).split())


def picture(image=None, format="PNG", **options):
    file = BytesIO()
    (image or Image.new("RGB", (60, 80), "teal")).save(file, format, **options)
    return SimpleUploadedFile(f"face.{format.lower()}", file.getvalue())


def give_portrait(character):
    profile.set_portrait(character, portraits.prepared(picture()))


def give_belongings(character, **parts):
    checkpoints.note_belongings(character, **parts)
    character.save(update_fields=["belongings"])
