"""A file as the answer to a request."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

# Fifty letters of four bytes each leave room for an ending in the 255 that file systems allow.
LONGEST_STEM = 50


def stem_of(name: str) -> str:
    """What someone called a thing, as the start of a file's name. It may be empty."""
    return slugify(name, allow_unicode=True)[:LONGEST_STEM].strip("-")


def file_answer(content: bytes, content_type: str, name: str, inline: bool = False) -> HttpResponse:
    disposition = content_disposition_header(not inline, name) or "inline"
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": disposition})
