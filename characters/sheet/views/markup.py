"""The HTML of a sheet's rows, sums and pools.

Every character has some that no cache has seen. As templates they make `sheet` take a fifth longer.
"""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from rules.engine import Figure, Rules, Term
from rules.engine.character.wording import joined, number_text
from rules.engine.sheet.sheet import PoolTotal
from rules.glossary import meanings
from rules.glossary.links import explained
from rules.glossary.links import term as term_link


class Row(NamedTuple):
    """All that a row's markup is told of the character, so that it can be the key of a cache."""

    id: str  # Of its entry or its derived value.
    name: str
    value: str
    terms: tuple[Term, ...]
    summary: str
    unit: str = ""
    derived: bool = False
    effect: str = ""
    challenge: str = ""
    time: str = ""
    level: int | None = None
    ratings: tuple[Figure, ...] = ()
    facts: tuple[tuple[str, str], ...] = ()
    cost: str = ""
    cost_terms: tuple[Term, ...] = ()
    secret: bool = False
    carried: tuple[str, ...] = ()  # The items and lasting effects that its numbers include.


def tile(rules: Rules, row: Row) -> str:
    meaning = _meaning(rules, row)
    notes = (meaning or row.unit, *(_("Rating %(rating)s") % {"rating": each.text} for each in row.ratings))
    title = f"{row.name} {row.value}, {meaning}" if meaning else row.name
    return (
        f'<details class="sheet-tile{" is-derived" * row.derived}" name="sheet-tile" data-row="{escape(row.id)}">'
        f'<summary><span class="sheet-name"><bdi>{escape(row.name)}</bdi></span> <b>{escape(row.value) or "✓"}</b>'
        f"{''.join(map(_small, notes))}{_marks(row)}</summary>"
        f'<div class="sheet-more"><p><strong><bdi>{escape(title)}</bdi>.</strong> {explained(rules, row.summary)}</p>'
        f"{_workings(rules, row)}</div></details>"
    )


def line(rules: Rules, row: Row) -> str:
    name, about = f"<bdi>{escape(row.name)}</bdi>", f"<p>{explained(rules, row.summary)}</p>" * bool(row.summary)
    if row.derived:
        numbers = f'<span class="sheet-rating"><b>{escape(row.value)}</b>{_small(row.unit)}</span>'
    else:
        if row.value:
            name += f'{_spoken(_("level"))}&nbsp;<span class="sheet-level">{escape(row.value)}</span>'
        name += f'{_marks(row)} <small class="sheet-gist" aria-hidden="true">{escape(row.summary)}</small>'
        if row.carried:
            name += _small(_("with %(things)s") % {"things": joined(row.carried, _("and"))}, "sheet-figures")
        numbers = _ratings(rules, row)
    # A level's word beside a rating's would put two scales in one row.
    worded = any(meanings.of_rating(rules, each.value, row.id) for each in row.ratings)
    if not worded and (meaning := _meaning(rules, row)):
        about += f"<p><strong>{escape(_('Level'))} {escape(row.value)}, {escape(meaning)}.</strong></p>"
    return (
        f'<details class="sheet-line{" is-figure" * row.derived}" data-row="{escape(row.id)}">'
        f'<summary><span class="sheet-name">{name}</span> {numbers}</summary>'
        f'<div class="sheet-more">{about}{_workings(rules, row)}</div></details>'
    )


def _meaning(rules: Rules, row: Row) -> str:
    return "" if row.level is None else meanings.of_level(rules, row.id, row.level)


def _small(text: str, kind: str = "") -> str:
    opening = f'<small class="{kind}">' if kind else "<small>"
    return text and f" {opening}{escape(text)}</small>"


def _spoken(text: str) -> str:
    return f'<span class="visually-hidden"> {escape(text)} </span>'


def _marks(row: Row) -> str:
    secret = f' <span class="badge secret">{escape(_("Secret"))}</span>' if row.secret else ""
    if not row.cost:
        return secret
    price = _("%(cost)s pt") if row.cost in ("1", "−1") else _("%(cost)s pts")
    return secret + _small(price % {"cost": row.cost}, "sheet-cost")


def _using(rating: Figure) -> str:
    return _("using %(base)s") % {"base": rating.name}


def _ratings(rules: Rules, row: Row) -> str:
    """What a rating starts from is named only to tell several apart: "IQ 8" would read as the character's IQ."""
    if not (ratings := row.ratings):
        return ""
    shown = []
    for each in ratings:
        if len(ratings) > 1:
            note = _small(_using(each), "sheet-base")
        else:
            note = _small(meanings.of_rating(rules, each.value, row.id), "sheet-meaning")
        shown.append(
            f'<span class="sheet-rating" data-on="{escape(each.name)}"><b>{escape(each.text)}</b>{note}</span>'
        )
    return f'<span class="sheet-numbers">{_spoken(_("Rating"))}{(_small(_("or")) + " ").join(shown)}</span>'


def _workings(rules: Rules, row: Row) -> str:
    if row.derived:
        return f'<div class="sheet-sums">{sum_of(row.terms, row.name, row.value)}</div>'
    effect = explained(rules, row.effect)
    chances = "".join(_chance(rules, row.id, each, several=len(row.ratings) > 1) for each in row.ratings)
    sums: list[str] = [sum_of(row.terms, _("Level"), row.value)] if row.terms else []
    sums += (sum_of(each.terms, _("Rating"), each.text) for each in row.ratings)
    if row.cost:
        sums.append(f'<div class="sheet-cost">{sum_of(row.cost_terms, _("Paid"), row.cost)}</div>')
    about = f"{effect and f'<p>{effect}</p>'}{facts(rules, row.facts, row.challenge, row.time)}{chances}"
    return f'{about}<div class="sheet-sums">{"".join(sums)}</div>'


def _chance(rules: Rules, trait: str, rating: Figure, several: bool) -> str:
    meaning, chance = meanings.of_rating(rules, rating.value, trait), meanings.ordinary_chance(rules, rating.value)
    if not (meaning or chance):
        return ""
    title = _("Rating %(rating)s") % {"rating": f"{rating.text} {_using(rating)}" if several else rating.text}
    odds = chance and _("%(chance)s against an ordinary task.") % {"chance": chance}
    return f"<p><strong>{escape(f'{title}, {meaning}' if meaning else title)}.</strong> {explained(rules, odds)}</p>"


def facts(rules: Rules, own: Iterable[tuple[str, str]], challenge: str, time: str) -> SafeString:
    """A line's own facts, and then its entry's."""
    found = [(name, f"<bdi>{escape(text)}</bdi>") for name, text in own]
    if challenge:
        found.append((_("Challenge"), explained(rules, challenge)))
    if time:
        found.append((_("Time"), explained(rules, time)))
    html = " ".join(f"<div><dt>{term_link(rules, name)}</dt> <dd>{text}</dd></div>" for name, text in found)
    return SafeString(html and f'<dl class="sheet-facts">{html}</dl>')


def sum_of(terms: Iterable[Term], name: str, total: str) -> SafeString:
    added = "".join(f"<dt>{escape(term.label)}</dt><dd>{escape(term.text)}</dd>" for term in terms)
    result = f'<dt class="total">{conditional_escape(name)}</dt><dd class="total">{escape(total)}</dd>'
    return SafeString(f'<dl class="sheet-sum">{added}{result}</dl>')


def pools(totals: Iterable[PoolTotal]) -> SafeString:
    html = "".join(map(_pool, totals))
    return SafeString(html and f'<div class="sheet-pools" role="group" aria-label="{escape(_("Points"))}">{html}</div>')


def _pool(pool: PoolTotal) -> str:
    left, span = number_text(pool.left), '<span class="badge bad">' if pool.left < 0 else "<span>"
    figures = {"spent": number_text(pool.spent), "received": number_text(pool.received)}
    return (
        f"<details><summary>{escape(pool.name)} {span}<b>{left}</b> {escape(_('left'))}</span>"
        f"{_small(_('%(spent)s of %(received)s spent') % figures)}</summary>"
        f'<div class="sheet-more">{sum_of(pool.terms, _("Left"), left)}</div></details>'
    )
