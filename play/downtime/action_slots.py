"""How many actions a character has, and of what kinds."""

from django.http import Http404

from campaigns.models import Campaign
from characters import sheets
from characters.models import Character
from play.tools import play_for, play_of
from rules.engine.character.ratings import Figure
from rules.engine.play_schemas.season import Downtime


def rules_of(campaign: Campaign) -> Downtime | None:
    return play_of(campaign).downtime


def require_rules(campaign: Campaign) -> Downtime:
    if not (rules := rules_of(campaign)):
        raise Http404
    return rules


def figure_of(character: Character) -> Figure | None:
    """From the approved sheet: Spare Time that still waits for review gives nothing yet."""
    sheet = sheets.sheet_in_force(character)
    value = (play_for(character).downtime or require_rules(character.campaign)).slots
    return sheet.build.value(value) if value in sheet.rules.values else None


def count_of(figure: Figure | None) -> int:
    return max(0, int(figure.value)) if figure else 0
