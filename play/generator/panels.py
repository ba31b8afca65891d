from django.http import HttpRequest
from django.template.loader import render_to_string

from characters.models import Character


def fill_link(request: HttpRequest, character: Character) -> str:
    return render_to_string("play/generator/fill_link.html", {"character": character})
