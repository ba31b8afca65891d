"""A kit as the Concept step shows it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.engine import Line, Sheet
from rules.engine.character.picks import TakenKit
from rules.engine.editing.kits import Gain, Omission, PoolCost, QuotaShare, fit
from rules.engine.play_schemas.guide.kits import Kit

MOST_LINES = 12  # A longer kit, such as a whole character, opens only on a tap.


class Card(NamedTuple):
    """It is the key of its cached markup, so it holds only text."""

    id: str
    name: str
    summary: str = ""
    open: bool = False
    taken: bool = False
    lines: tuple[str, ...] = ()  # What it adds or, once taken, what it gave.
    price: str = ""
    notes: tuple[str, ...] = ()


def closed_card(kit: Kit) -> Card:
    return Card(kit.id, kit.name, kit.summary)


def open_card(sheet: Sheet, kit: Kit) -> Card:
    fitted = fit(sheet, kit.picks)
    notes = _left_out(fitted.omissions) if fitted.gains or fitted.omissions else (_("You already have all of it."),)
    price = _price(fitted.costs, fitted.quotas) if fitted.gains and not sheet.exempt else ""
    return Card(kit.id, kit.name, kit.summary, True, False, tuple(map(_gain, fitted.gains)), price, notes)


def taken_card(sheet: Sheet, kit: TakenKit, summary: str) -> Card:
    held = (sheet.line(pick) for line in kit.lines if (pick := sheet.pick(line.id)) and pick.level)
    if (more := len(lines := in_words(held)) - MOST_LINES) > 0:
        lines = (*lines[:MOST_LINES], _("and %(count)s more") % {"count": more})
    return Card(kit.id, kit.name, summary, True, True, lines)


def in_words(lines: Iterable[Line]) -> tuple[str, ...]:
    return tuple(f"{line.label} {line.level}" if line.levelled else line.label for line in lines)


def _gain(gain: Gain) -> str:
    text = gain.label
    if gain.levelled:
        text = f"{text} {gain.was} → {gain.level}" if gain.was else f"{text} {gain.level}"
    return _("%(line)s (required)") % {"line": text} if gain.needed else text


def _price(costs: Sequence[PoolCost], quotas: Sequence[QuotaShare]) -> str:
    def sums(pools: list[PoolCost]) -> dict[str, str]:
        return {"pools": " + ".join(f"{abs(pool.points)} {pool.name}" for pool in pools)}

    parts = []
    if paid := [cost for cost in costs if cost.points > 0]:
        count = sum(cost.points for cost in paid)
        parts.append(ngettext("Costs %(pools)s point", "Costs %(pools)s points", count) % sums(paid))
    if given := [cost for cost in costs if cost.points < 0]:
        count = -sum(cost.points for cost in given)
        parts.append(ngettext("Gives you %(pools)s point", "Gives you %(pools)s points", count) % sums(given))
    return " · ".join((*parts, *map(_toward_quota, quotas))) or _("Costs nothing")


def _toward_quota(share: QuotaShare) -> str:
    if not share.filled:
        return _("Your GM’s quota of %(asked)s is full already") % share._asdict()
    if share.filled == share.asked:
        return _("Fills your GM’s whole quota of %(asked)s") % share._asdict()
    if share.filled < share.worth:
        return _("Fills the last %(filled)s of your GM’s quota of %(asked)s") % share._asdict()
    return _("Fills %(filled)s of your GM’s quota of %(asked)s") % share._asdict()


def _left_out(omissions: Iterable[Omission]) -> tuple[str, ...]:
    groups: dict[str, list[Omission]] = {}
    for omission in omissions:
        groups.setdefault(omission.reason, []).append(omission)
    notes = []
    for reason, each in groups.items():
        short, gone = (", ".join(one.label for one in each if one.partly is partly) for partly in (True, False))
        parts = [_("Stops short of %(lines)s.") % {"lines": short} if short else ""]
        parts.append(_("Leaves out %(lines)s.") % {"lines": gone} if gone else "")
        notes.append(" ".join(filter(None, (*parts, reason))))
    return tuple(notes)
