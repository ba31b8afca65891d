"""Words to go beside a number. Each is "" where the game's pack says nothing."""

import math
from itertools import groupby

from django import template
from django.utils.translation import gettext as _

from rules.engine import Pack, Rules
from rules.engine.cache import cached_per_ruleset
from rules.engine.catalogue.price_lists import shown_levels
from rules.engine.character.wording import number_text
from rules.engine.formulas import Number
from rules.engine.table.meanings import chance_at_ordinary_task, level_meaning, rating_meaning
from rules.engine.table.odds import percent
from rules.games import pack_in_request, play_under

register = template.Library()


def of_level(rules: Rules, trait: str, level: int) -> str:
    """The "average" of "STR 2, average"."""
    return _of_level(rules, pack_in_request(rules), trait, level)


def of_rating(rules: Rules, rating: Number, trait: str = "") -> str:
    """The "professional" of "Rating 7, professional". Given a `trait`, only if the words are for its kind."""
    if trait and not _has_words(rules, pack_in_request(rules), trait):
        return ""
    return _of_rating(rules, pack_in_request(rules), math.floor(rating))[0]


def ordinary_chance(rules: Rules, rating: Number) -> str:
    """The chance that this rating succeeds at an ordinary task, as "64%"."""
    return _of_rating(rules, pack_in_request(rules), math.floor(rating))[1]


def rating_in_full(rules: Rules, rating: Number, trait: str = "") -> str:
    """ "Rating 7, professional: 64% against an ordinary task"."""
    word, chance = of_rating(rules, rating, trait), ordinary_chance(rules, rating)
    if not (word or chance):
        return ""
    text = ", ".join(filter(None, (_("Rating %(rating)s") % {"rating": number_text(rating)}, word)))
    return _("%(rating)s: %(chance)s against an ordinary task") % {"rating": text, "chance": chance} if chance else text


@register.filter("rating_in_full")
def rating_filter(rating: Number, rules: Rules) -> str:
    return rating_in_full(rules, rating)


@register.filter
def level_scale(trait: str, rules: Rules) -> str:
    """ "1 novice, 3 well trained, 5 professional": each word with the level at which it starts."""
    runs = groupby(shown_levels(rules, rules.entries[trait]), lambda level: of_level(rules, trait, level))
    return ", ".join(f"{next(run)} {word}" for word, run in runs if word)


# `builder` and `sheet` ask for each line. The pack is in the key because an installed one can be replaced.
@cached_per_ruleset()
def _of_level(rules: Rules, _pack: Pack | None, trait: str, level: int) -> str:
    return level_meaning(rules, play_under(rules), trait, level)


@cached_per_ruleset()  # As above.
def _has_words(rules: Rules, _pack: Pack | None, trait: str) -> bool:
    glossary, entry = play_under(rules).glossary, rules.entries.get(trait)
    return bool(glossary and entry and (not glossary.rated_kinds or entry.kind in glossary.rated_kinds))


@cached_per_ruleset(size=150)  # As above.
def _of_rating(rules: Rules, _pack: Pack | None, rating: int) -> tuple[str, str]:
    play = play_under(rules)
    chance = chance_at_ordinary_task(rules, play, rating)
    return rating_meaning(play, rating), "" if chance is None else percent(chance)
