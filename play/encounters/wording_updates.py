"""Applies corrected wording to the rules of the creatures in encounters."""

from collections.abc import Mapping, Sequence

from campaigns.house_rules.wording_updates import worded
from campaigns.models import Campaign
from characters.models import Character
from play.encounters.models import Combatant
from rules.engine import Rules


def reword_creatures(
    campaign: Campaign, cast: Sequence[Character], moves: Mapping[str, str], sources: Sequence[Rules]
) -> None:
    creatures = Combatant.objects.filter(joined__encounter__campaign=campaign, character=None)
    for id in set(creatures.values_list("rules", flat=True)):
        if (new := worded(campaign, id, sources)) != id:
            creatures.filter(rules=id).update(rules=new)
