"""The GMs' answers, and their release."""

import hashlib
from collections.abc import Iterable

from django.db import transaction
from django.db.models import Count, F
from django.utils.translation import gettext as _

from accounts.models import User
from characters.models import Character
from play.downtime.models import CHANGED, READY, RELEASED, UNANSWERED, Action
from play.episodes.models import Episode
from play.notifications import tell_players
from web.refusals import Refused, Stale

STATES = {"unanswered": UNANSWERED, "changed": CHANGED, "ready": READY, "released": RELEASED}


def tally(episode: Episode) -> dict[str, int]:
    counts = {state: Count("id", filter=test) for state, test in STATES.items()}
    actions = Action.objects.filter(episode=episode).sent()
    return actions.aggregate(total=Count("id"), **counts)


@transaction.atomic
def answer(action: Action, by: User, text: str, version: int, seen: str) -> None:
    """`version` is that of the answer that the GM saw, and `seen` the mark of the action."""
    action = Action.objects.select_for_update(no_key=True).get(id=action.id)
    if not action.text:
        raise Stale(_("The player has withdrawn this action, so your answer was not saved."))
    if seen != action.mark:
        raise Stale(_("The player changed this action while you wrote. Read it again, then save."))
    if text == action.answer and action.state != "changed":
        return
    if version != action.answer_version:
        raise Stale(_("This answer was changed while you wrote. Save again to replace it with yours."))
    if action.result and not text:
        raise Refused(_("The player has been given this answer. You can correct it, but not leave it empty."))
    action.answer, action.answered_by, action.answer_version = text, by, version + 1
    action.answered_text, action.answered_category = action.text, action.category
    action.save()


def batch_mark(actions: Iterable[Action]) -> str:
    """Stands for exactly the answers that a release would give out."""
    ready = sorted((action.id, action.answer_version) for action in actions if action.text and action.state == "ready")
    return hashlib.sha256(repr(ready).encode()).hexdigest()


@transaction.atomic
def release(episode: Episode, by: User, seen: str) -> int:
    """Gives out every answer that is ready, and says how many. One whose action has changed since is held back."""
    actions = list(Action.objects.filter(episode=episode).sent().select_for_update(no_key=True).order_by("id"))
    ready = [action for action in actions if action.state == "ready"]
    if not ready:
        raise Stale(_("No answer is waiting to be released."))
    if seen != batch_mark(ready):
        raise Stale(_("The answers have changed since you opened this page, so none was released. Check them again."))
    Action.objects.filter(id__in=[action.id for action in ready]).update(result=F("answer"))
    told = Character.objects.filter(id__in={action.character_id for action in ready}).only("name", "owner", "campaign")
    text = _("The GMs have answered the actions of %(name)s before %(episode)s.")
    tell_players(told, text, "downtime:character", by, episode=episode)
    return len(ready)
