"""Moving points between pools, in games that allow it."""

import math
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from rules.engine import Sheet, Transfer
from rules.engine.formulas import Number
from rules.engine.points.starting_points import rate_into, transferred
from rules.engine.ruleset.schema import Transfers
from web.refusals import Refused


def asked(fields: QueryDict) -> Transfer:
    try:
        return Transfer.model_validate(
            {"from": fields.get("from", ""), "to": fields.get("to", ""), "points": int(fields.get("points", ""))}
        )
    except ValueError:
        raise Refused(_("To move points, choose two pools and give a whole number.")) from None


def _arrived(sheet: Sheet, move: Transfer) -> Number:
    return -sum(charge.points for charge in transferred(sheet.build, [move])[0] if charge.pool == move.target)


def _rescue(sheet: Sheet, terms: Transfers) -> dict[str, str] | None:
    """From the fullest pool to one that is short, as many points as that lacks."""
    left = {id: sheet.left[id] for id in terms.pools}
    source, target = max(left, key=left.__getitem__), min(left, key=left.__getitem__)
    if left[target] >= 0 or left[source] <= 0:
        return None
    give, get = rate_into(sheet.build, target)
    steps = max(1, min(math.ceil(-left[target] / get), left[source] // give))
    return {"from": source, "to": target, "points": str(steps * give)}


def panel_of(sheet: Sheet, refused: QueryDict | None = None) -> dict[str, Any] | None:
    """The context of transfers.html, or None where there is nothing to move or to take back.

    Its form shows a move that was just `refused` as it was sent, or one that would end a shortage, or the pools of
    the last move.
    """
    rules, terms = sheet.rules, sheet.rules.game.transfers
    if sheet.owner or not sheet.creation or not (terms or sheet.draft.transfers):
        return None
    names = {id: pool.name for id, pool in rules.pools.items()}
    made = [
        (move.points, names.get(move.source, move.source), names.get(move.target, move.target), _arrived(sheet, move))
        for move in sheet.draft.transfers
    ]
    if not terms:
        return {"made": made}
    give, last = sheet.build.scope.run(terms.give), sheet.draft.transfers[-1:]
    pools = (last[0].source, last[0].target) if last else terms.pools
    chosen = _rescue(sheet, terms) or {**dict(zip(("from", "to"), pools, strict=False)), "points": str(give)}
    return {
        "made": made,
        "refused": bool(refused),
        "chosen": {name: refused.get(name, "") for name in chosen} if refused else chosen,
        "pools": [rules.pools[id] for id in terms.pools],
        "give": give,
        "get": sheet.build.scope.run(terms.get),
        "even_into": [names[id] for id in terms.even_into],
    }
