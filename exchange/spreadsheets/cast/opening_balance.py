"""The one ledger entry from which a character that was played elsewhere starts."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from rules.engine import Charge, Rules, Step
from rules.engine.character.wording import number_text
from rules.engine.formulas import Number, exact


def balanced(
    rules: Rules, created: Step, left: Mapping[str, Number], earned: Number | None, unspent: Number = 0
) -> Step:
    """`created` prices today's levels as at creation. Further charges bring each pool to exactly what is `left`.

    Without `earned`, the experience is the least that explains the sheet, and no less than what is `unspent`.
    """
    due = {
        pool: exact(left[pool] + sum(charge.points for charge in created.charges if charge.pool == pool))
        for pool in rules.pools
    }
    charges, awards = [], rules.game.awards
    if awards:
        for pool in rules.pools.values():
            # What an empty pool overspent was paid with experience, so a later refund goes back there.
            if pool.draws_on == (awards.pool,) and due[pool.id] > 0 == left[pool.id] and left[awards.pool] >= 0:
                due[awards.pool] += due.pop(pool.id)
        earned = max(0, due[awards.pool], unspent) if earned is None else earned
        due[awards.pool] -= earned
        if earned:
            label = _("%(points)s %(unit)s before the import") % {"points": number_text(earned), "unit": awards.name}
            charges.append(Charge(label=label, pool=awards.pool, points=-earned, earned=True))
    for id, points in due.items():
        if points:
            label = _("Gained before the import") if points > 0 else _("Spent before the import")
            why = _("Leaves %(points)s, as the spreadsheet said") % {"points": number_text(left[id])}
            charges.append(Charge(label=label, pool=id, points=-points, why=why, earned=points > 0))
    experience = (earned or 0) if awards else 0
    return created.model_copy(update={"charges": (*created.charges, *charges), "gained": experience})
