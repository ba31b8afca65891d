from django.http import HttpRequest
from django.template.loader import render_to_string

from characters.models import Character
from play.tools import tools_of


def fill_link(request: HttpRequest, character: Character) -> str:
    if "generate" not in tools_of(character.campaign):
        return ""
    return render_to_string("play/generator/fill_link.html", {"character": character})
