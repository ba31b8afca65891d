"""Detects an accidental second tap on a button such as New period."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from play.live.conditions import changes_in
from play.live.models import Mark
from rules.engine.play_schemas.live import Live, Span
from web.refusals import Stale

# Long enough for a GM to go round the players, and far shorter than a period.
RECENTLY = timedelta(minutes=15)


class Repeated(Stale):
    """The span has just begun, with the mark `number`. The user may still insist."""

    def __init__(self, span: Span, earlier: Span, number: int) -> None:
        super().__init__(_("“%(name)s” has just been marked, so this tap changed nothing.") % {"name": earlier.name})
        self.span, self.number = span, number


def refuse_repeat(live: Live, marks: Sequence[Mark], span: str, by: User, seen: int | None, despite: int) -> None:
    """`marks` are those that stand. One repeats another that its page did not show, or that is only moments old."""
    wanted, played_since = live.begun_with(span), False
    for mark, change in zip(reversed(marks), reversed(changes_in(marks)), strict=True):
        if not wanted or mark.number == despite:
            return
        begun = live.begun_with(change.what) if change.kind == "begin" else ()
        accrues = any(each.accrues and each in begun for each in wanted)
        unseen = seen is not None and mark.number > seen
        recent = timezone.now() - mark.created < RECENTLY and (mark.by_id != by.pk or not played_since)
        if (unseen and wanted[-1] in begun) or (accrues and (unseen or recent)):
            raise Repeated(wanted[-1], begun[-1], mark.number)
        played_since = played_since or change.kind not in ("begin", "rest")
