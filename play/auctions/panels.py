from django.http import HttpRequest
from django.template.loader import render_to_string

from characters.models import Decision, Revision
from play.auctions import absences


def newcomer_absences(request: HttpRequest, revision: Revision) -> str:
    """For the GM who is to decide on a first submission."""
    deciding = revision.character.viewed_by_gm and revision.decision == Decision.WAITING and revision.first
    if not deciding or not (found := absences.of_newcomer(revision.character)):
        return ""
    return render_to_string("play/auctions/absences.html", {"absences": found, "reviewing": True}, request)
