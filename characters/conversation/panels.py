"""What a thread adds to other pages."""

from django.http import HttpRequest
from django.template.loader import render_to_string

from characters.conversation import access
from characters.models import Revision

MOST_SHOWN = 5


def unanswered_messages(request: HttpRequest, revision: Revision) -> str:
    """Beside the decision, since a comment on it counts as their answer."""
    character = revision.character
    if not (character.viewed_by_gm and character.unanswered_since) or revision.decided_at:
        return ""
    asked = access.readable(character).filter(created__gte=character.unanswered_since).exclude(text="")
    latest = list(asked.order_by("-created")[: MOST_SHOWN + 1])
    context = {"character": character, "asked": latest[:MOST_SHOWN][::-1], "more": len(latest) > MOST_SHOWN}
    return render_to_string("characters/conversation/unanswered.html", context)
