"""A submission's charges added up pool by pool, so that a reader can check the list against what is left."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from rules.engine import Sheet
from rules.engine.character.wording import number_text
from rules.engine.formulas import Number
from rules.engine.sheet.pools import shown_pools


class Sum(NamedTuple):
    pool: str
    terms: list[tuple[str, Number]]  # They add up to the pool's balance,
    left: int  # of which this is the whole points.

    @property
    def working(self) -> str:
        said = [
            f"{'−' if points < 0 else '+'} {words % {'points': number_text(max(points, -points))}}"
            for words, points in self.terms
        ]
        return " ".join(said).removeprefix("+ ")


def sums_of(sheet: Sheet) -> list[Sum]:
    """None for a linked character that spends its owner's points, since its owner's list has them."""
    if sheet.kind and sheet.kind.points == "owner":
        return []
    found = []
    for pool in shown_pools(sheet):
        charges = [charge.points for charge in sheet.step.charges if charge.pool == pool.id]
        before = was.purse(pool.id).balance if (was := sheet.before or sheet.replaces) else 0
        flow = sheet.state.purse(pool.id).balance - before + sum(charges)
        terms = [
            (_("%(points)s left before"), before),
            (_("%(points)s given"), -sum(points for points in charges if points < 0)),
            (_("%(points)s from another pool"), max(flow, 0)),
            (_("%(points)s paid"), -sum(points for points in charges if points > 0)),
            (_("%(points)s for another pool"), min(flow, 0)),
        ]
        told = [term for term in terms if term[1]]
        if not before and told and told[0][1] < 0:  # A sum does not open with a minus.
            told.insert(0, terms[0])
        if charges or flow:
            found.append(Sum(pool.name, told, pool.left))
    return found
