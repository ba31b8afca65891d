"""What kits add to the builder's page."""

from django.http import HttpRequest
from django.template.loader import render_to_string

from characters.models import Character


def save_link(request: HttpRequest, character: Character) -> str:
    if character.campaign.solo or not character.viewed_by_gm:
        return ""
    return render_to_string("characters/kits/save_link.html", {"character": character})
