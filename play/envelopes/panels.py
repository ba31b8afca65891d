from django.http import HttpRequest
from django.template.loader import render_to_string

from characters.models import Character
from play.envelopes import triggers
from play.envelopes.models import Copy
from play.tools import tools_of


def held_envelopes(request: HttpRequest, character: Character) -> str:
    """What its player may know. The envelope's own row, with the contents and the trigger, never reaches the page."""
    if not character.role or "envelopes" not in tools_of(character.campaign):
        return ""
    copies = list(Copy.objects.filter(character=character).select_related("envelope").order_by("envelope__created"))
    for copy in copies:
        copy.character = character
    ready = triggers.ready(copies)
    held = [
        {
            "id": copy.envelope_id,
            "label": copy.label or copy.envelope.label,
            "opened": bool(copy.opened_at),
            "contents": copy.contents,
            "ready": copy.id in ready,
        }
        for copy in copies
    ]
    context = {"character": character, "envelopes": held}
    return render_to_string("play/envelopes/panel.html", context, request) if held else ""
