"""Moving points between pools, in games that allow it."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from accounts.refusals import Refused
from rules.engine import Sheet, Transfer


def asked(fields: QueryDict) -> Transfer:
    try:
        return Transfer.model_validate(
            {"from": fields.get("from", ""), "to": fields.get("to", ""), "points": int(fields.get("points", ""))}
        )
    except ValueError:
        raise Refused(_("To move points, choose two pools and give a whole number.")) from None


def panel_of(sheet: Sheet) -> dict[str, Any] | None:
    """The context of transfers.html, or None where there is nothing to move or to take back."""
    rules, terms = sheet.rules, sheet.rules.game.transfers
    if not sheet.creation or not (terms or sheet.draft.transfers):
        return None
    names = {id: pool.name for id, pool in rules.pools.items()}
    made = [(m.points, names.get(m.source, m.source), names.get(m.target, m.target)) for m in sheet.draft.transfers]
    if not terms:
        return {"made": made}
    return {
        "made": made,
        "pools": [rules.pools[id] for id in terms.pools],
        "give": sheet.build.scope.run(terms.give),
        "get": sheet.build.scope.run(terms.get),
        "even_into": [names[id] for id in terms.even_into],
    }
