"""What a number means, in the pack's words. Each gives nothing where the pack says nothing."""

from fractions import Fraction

from rules.engine.play_schemas import Play
from rules.engine.play_schemas.guide.glossary import Bands
from rules.engine.ruleset.rules import Rules
from rules.engine.table.odds import system_named


def _band(bands: Bands, number: int) -> str:
    return bands[max((least for least in bands if least <= number), default=min(bands))] if bands else ""


def level_meaning(rules: Rules, play: Play, trait: str, level: int) -> str:
    if not (play.glossary and (entry := rules.entries.get(trait))):
        return ""
    scales = play.glossary.levels
    fitting = [each for each in scales if trait in each.entries] or [
        each for each in scales if entry.kind in each.kinds
    ]
    return _band(fitting[0].bands, level) if fitting else ""


def rating_meaning(play: Play, rating: int) -> str:
    return _band(play.glossary.ratings, rating) if play.glossary else ""


def chance_at_ordinary_task(rules: Rules, play: Play, rating: int) -> Fraction | None:
    """By the usual way of rolling under these rules, with their die."""
    if not play.dice or play.dice.ordinary is None:
        return None
    return system_named(play.dice, rules).chance(rating, play.dice.ordinary)
