""" "How this game works": the pack's paragraphs, or else some made from its rules, with the figures in force."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from rules.engine import Rules
from rules.engine.character.wording import joined
from rules.engine.play_schemas.guide.glossary import Point
from rules.engine.sheet.propose import propose, starting_draft
from rules.engine.table.odds import system_named
from rules.games import play_under
from rules.glossary import meanings
from rules.glossary.terms import kind_in_words


class Paragraph(NamedTuple):
    title: str
    text: str
    pools: list[tuple[str, int]]  # Each with the points that it starts with.
    odds: str


def introduction(rules: Rules) -> list[Paragraph]:
    glossary, on = play_under(rules).glossary, rules.modules.keys()
    return [
        Paragraph(
            point.title,
            point.text,
            _pools(rules) if point.pools else [],
            "" if point.rating is None else meanings.rating_in_full(rules, point.rating),
        )
        for point in (glossary and glossary.how) or _from_rules(rules)
        if on.isdisjoint(point.unless) and not (point.modules and on.isdisjoint(point.modules))
    ]


def _pools(rules: Rules) -> list[tuple[str, int]]:
    sheet = propose(rules, None, starting_draft(rules))
    return [(pool.name, int(pool.received)) for pool in sheet.pools if pool.received > 0]


def _from_rules(rules: Rules) -> Iterator[Point]:
    text = _("You build a character by spending points. You cannot spend more than you have.")
    yield Point(title=_("Spend points"), text=text, pools=True)
    for kind in rules.kinds.values():
        if any(entry.kind == kind.id for entry in rules.on_offer):
            yield Point.model_construct(title=kind.plural, text=kind_in_words(rules, kind))
    if lent := [pool for pool in rules.pools.values() if pool.draws_on]:
        sentence = _("When %(pool)s is empty, it draws on %(others)s.")
        lines = (sentence % {"pool": p.name, "others": joined(rules.pools[id].name for id in p.draws_on)} for p in lent)
        yield Point(title=_("Running short"), text=" ".join(lines))
    if dice := play_under(rules).dice:
        system = system_named(dice, rules)
        yield Point(title=_("Rolling"), text=f"{system.name}. {system.summary}".strip(), rating=dice.ordinary)
    if awards := rules.game.awards:
        text = _("As you play, the GM awards %(name)s, which you spend on your character.") % {"name": awards.name}
        yield Point(title=_("Grow"), text=text)
