"""API routes for submitting, reviewing, awarding and advancing. Each returns the updated character."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _
from ninja import Router

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from builder.api import responses, serializers
from builder.api.requests import Advance, Award, Submission, Verdict, read, takes
from characters.access import character_for
from characters.ledger import steps
from characters.locks import lock
from characters.models import Character, Decision, Revision
from characters.review import advances, approval, comments
from web.refusals import Stale

router = Router(tags=["Review and experience"], exclude_unset=True)
View = Callable[[SignedInRequest, str], dict[str, Any]]


def _post(action: str, summary: str, body: dict[str, Any]) -> Callable[[View], View]:
    answers = responses.or_refusal(responses.CharacterView, 403, 404, 409)
    return router.post("characters/{slug:id}/" + action, response=answers, summary=summary, openapi_extra=body)


@_post("submit", "Submit the draft", takes(Submission, {"note": "Ready for the first game"}))
def submit(request: SignedInRequest, id: str) -> dict[str, Any]:
    """For the owner: sends the new character, or the advance in its builder, to the GMs."""
    character, asked = character_for(request.user, id, edit=True), read(Submission, request.body)
    return _after(request, id, lambda: advances.submit_draft(character, request.user, asked.note))


@_post("approve", "Approve what is waiting", takes(Verdict, {"revision": 1}))
def approve(request: SignedInRequest, id: str) -> dict[str, Any]:
    """For a GM. This confirms the prices that the player proposed, and any history that a file claims."""
    character, asked = character_for(request.user, id, gm=True), read(Verdict, request.body)
    by, on = request.user, asked.comments
    return _after(request, id, lambda: approval.approve(_waiting(character, asked), by, asked.note, on))


@_post("return", "Return what is waiting", takes(Verdict, {"revision": 1, "note": "Tell me who taught her"}))
def send_back(request: SignedInRequest, id: str) -> dict[str, Any]:
    """For a GM. The player keeps the draft, and may change it and submit it again."""
    character, asked = character_for(request.user, id, gm=True), read(Verdict, request.body)
    by, on = request.user, comments.written(asked.comments)
    comment = asked.note.strip() or ("" if on else _("Returned without a comment."))
    return _after(request, id, lambda: approval.send_back(_waiting(character, asked), by, comment, on))


@_post("awards", "Award experience", takes(Award, {"points": 5, "note": "Episode 1"}))
def award(request: SignedInRequest, id: str) -> dict[str, Any]:
    """For a GM, to an approved character."""
    character, asked = character_for(request.user, id, gm=True), read(Award, request.body)
    return _after(request, id, lambda: steps.award(character, request.user, asked.points, asked.note))


@_post(
    "advances",
    "Submit an advance",
    takes(Advance, {"picks": [{"trait": "TRAIT", "level": 2}], "note": "Practised all winter"}),
)
def advance(request: SignedInRequest, id: str) -> dict[str, Any]:
    """For the owner. It waits for a GM, and the campaign's cut-offs apply. A refused advance changes nothing."""
    character, asked = character_for(request.user, id, edit=True), read(Advance, request.body)
    return _after(
        request, id, lambda: advances.advance(character, request.user, asked.picks, asked.note, asked.replace)
    )


def _after(request: SignedInRequest, id: str, service: Callable[[], object]) -> dict[str, Any]:
    act_once(request, service, body=request.body)
    return serializers.character(request.user, id)


def _waiting(character: Character, asked: Verdict) -> Revision:
    lock(character)
    if not (revision := character.revisions.filter(decision=Decision.WAITING).first()):
        raise Stale(_("Nothing of %(name)s is waiting for a GM.") % {"name": character})
    if asked.revision is not None and str(asked.revision) not in (str(revision.number), revision.id):
        raise Stale(_("Revision %(number)s is the one waiting, so nothing was changed.") % {"number": revision.number})
    return revision
