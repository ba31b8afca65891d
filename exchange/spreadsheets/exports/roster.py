"""The whole cast as rows, for its GMs: each character's sheet in force, secrets included."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters import rosters, sheets
from characters.models import Character, Faction
from exchange.spreadsheets.writing import Value
from play.goods.holdings import balances
from rules.engine import Line, Sheet
from rules.pinning import pinned


def table(campaign: Campaign) -> Iterator[list[Value]]:
    cast = Character.objects.filter(campaign=campaign)
    listed, characters = rosters.rows_of(cast), cast.defer("biography", "description").in_bulk()
    rules, pools, factions = pinned(campaign.gm_rules_id), rosters.pools_of(campaign, listed), _factions(campaign)
    stats = {entry.id: entry.name for entry in rules.everyone}
    with_money = sheets.KEPT_BY["money"] in campaign.features
    money = balances(list(characters)) if with_money else {}
    yield [
        *(_("Character"), _("Player"), _("Status"), _("Factions")),
        *(_("%(pool)s left") % {"pool": name} for name in pools.values()),
        *([_("Money")] if with_money else []),
        *stats.values(),
        *(_("Traits"), _("Secret traits"), _("Linked characters"), _("Character ID")),
    ]
    for row in listed:
        character = characters[row.id]
        character.campaign = campaign
        sheet = sheets.sheet_in_force(character)
        levels = {line.entry.id: line.level for line in sheet.lines}
        others = [line for line in sheet.lines if line.entry.id not in stats]
        yield [
            *(row.name, row.player, row.label, "; ".join(factions[row.id])),
            *(row.left.get(id) for id in pools),
            *([Fraction(money[row.id])] if with_money else []),
            *(levels.get(id) for id in stats),
            *("; ".join(_worded(line) for line in others if line.secret == secret) for secret in (False, True)),
            *(_linked(sheet), row.id),
        ]


def _factions(campaign: Campaign) -> defaultdict[str, list[str]]:
    names = defaultdict(list)
    for member, name in Faction.objects.filter(campaign=campaign).order_by("name").values_list("members", "name"):
        names[member].append(name)
    return names


def _worded(line: Line) -> str:
    return f"{line.label} {line.level}" if line.levelled else line.label


def _linked(sheet: Sheet) -> str:
    return "; ".join(part.name for part in sheet.parts.values())
