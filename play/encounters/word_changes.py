"""A creature in an encounter has rules of its own, which take corrected words as a character's do."""

from collections.abc import Sequence
from typing import Any

from campaigns.house_rules.word_changes import worded
from campaigns.models import Campaign
from play.encounters.models import Combatant
from rules.engine import Rules


def reword_creatures(campaign: Campaign, sources: Sequence[Rules], **signal: Any) -> None:
    creatures = Combatant.objects.filter(joined__encounter__campaign=campaign, character=None)
    for id in set(creatures.values_list("rules", flat=True)):
        if (new := worded(campaign, id, sources)) != id:
            creatures.filter(rules=id).update(rules=new)
