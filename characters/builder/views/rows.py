"""An entry's row in the builder: its lines, and what plus and minus would do to each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from characters.builder.views.linked_switcher import Link, links_of
from rules.engine import Figure, Offer, Problem, Sheet, offers
from rules.engine.character.wording import base_text, label_of, number_text
from rules.engine.editing.offers import for_sale, lines_offered, repeatable
from rules.engine.formulas import Number
from rules.engine.points.ledger import is_kept
from rules.engine.ruleset.entries import PROPOSED, VARIES
from rules.engine.sheet.lines import Line
from rules.glossary import meanings

Ratings = tuple[tuple[str, Number], ...]


class Flag(NamedTuple):
    message: str
    error: bool
    trait: str
    key: str
    remedy: str
    href: str = ""  # Where to go, if it is about another of the linked characters.


class Held(NamedTuple):
    id: str
    label: str
    alias: str
    title: str  # What sets it apart from its entry's other lines.
    level: str
    cost: str
    facts: tuple[tuple[str, str], ...]
    secret: bool
    apart: bool  # Set out under its own name, because the entry's does not identify it.
    has_terms: bool
    lower: str | None  # What minus would do, or None where it cannot.
    flags: tuple[Flag, ...]
    links: tuple[Link, ...]
    mutual: bool


class Stepper(NamedTuple):
    held: Held | None
    price: int | None
    asks: bool
    at_top: bool
    flat: bool  # One simply has it or lacks it.


class Row(NamedTuple):
    trait: str
    name: str
    pool: str
    steppers: tuple[Stepper, ...]
    # Three for each stepper: its rating, what plus gives, and its obstacle. One STAT can change a hundred rows' texts.
    texts: tuple[str, ...]

    @property
    def lines(self) -> Iterator[tuple[Stepper, str, str, str]]:
        return zip(self.steppers, self.texts[0::3], self.texts[1::3], self.texts[2::3], strict=True)

    @property
    def owned(self) -> bool:
        return any(stepper.held for stepper in self.steppers)

    def within(self, points: int) -> bool:
        """Whether plus is open on some line, for no more than this."""
        return any(
            not (stepper.at_top or obstacle) and (stepper.price or 0) <= max(points, 0)
            for stepper, _rating, _gives, obstacle in self.lines
        )


class Rows:
    """The rows of one page, each made when it is first asked for. A closed draft has only those that it holds."""

    def __init__(self, sheet: Sheet, remedies: Mapping[str, str], editable: bool) -> None:
        self.sheet, self.remedies, self.editable = sheet, remedies, editable
        self._asked, self._made, rules = set[str](), dict[str, Row](), sheet.rules
        held = filter(sheet.may_hold, sorted(sheet.build.held, key=rules.order.__getitem__))
        self.lines = {trait: lines for trait in held if (lines := lines_offered(sheet, rules.entries[trait]))}
        self.owned = list(self.lines)

    def of(self, traits: Iterable[str]) -> dict[str, Row]:
        """In the order given, without those that are not on offer."""
        traits = [trait for trait in traits if self.editable or trait in self.lines]
        if new := set(traits) - self._asked:
            self._made |= rows_of(self.sheet, self.remedies, new)
            self._asked |= new
        return {trait: row for trait in traits if (row := self._made.get(trait))}

    def has(self, trait: str) -> bool:
        """Whether it has a row, without making it."""
        if trait in self.lines or not self.editable:
            return trait in self.lines
        entry = self.sheet.rules.entries.get(trait)
        return entry is not None and for_sale(self.sheet, entry) and self.sheet.may_hold(trait)


def flag_of(problem: Problem, remedy: str = "") -> Flag:
    return Flag(problem.message, problem.is_error, next(iter(problem.traits), ""), problem.key, remedy)


def rows_of(sheet: Sheet, remedies: Mapping[str, str], only: Iterable[str] | None = None) -> dict[str, Row]:
    rows, gives_text = {}, cache(_gives)  # Most entries are offered in the same few words.
    for trait, made in offers(sheet.rules, sheet, only).items():
        steppers, texts = [], list[str]()
        # The offer of a new line comes first, so that it stays in place as lines are added under it.
        for offer in made if made[-1].pick else (made[-1], *made[:-1]):
            held, rating = None, ""
            if offer.pick:
                line = sheet.line(offer.pick)
                held, rating = _held(sheet, line, offer, len(made) > 1, remedies), _meaning(sheet, line)
            # A line of free levels alone has no base yet, so its first bought level asks for one as a new line does.
            unbought = not offer.pick or not offer.pick.level
            flat = isinstance(offer.entry.cost, int)
            steppers.append(Stepper(held, offer.price, offer.asks and unbought, offer.at_top, flat))
            least = offer.asks and bool(offer.entry.options or offer.entry.cost in (VARIES, PROPOSED))
            gives = gives_text(offer.price, _ratings(offer.ratings), least, bool(held), len(made) > 1)
            if offer.entry.cost == PROPOSED and not held:
                gives = _("you propose the price")
            texts += (rating, "" if offer.at_top else gives, offer.obstacle.message if offer.obstacle else "")
        rows[trait] = Row(trait, offer.entry.name, offer.entry.pool or "", tuple(steppers), tuple(texts))
    return rows


def _held(sheet: Sheet, line: Line, offer: Offer, several: bool, remedies: Mapping[str, str]) -> Held:
    entry = offer.entry
    if line.pick.locked:
        cost = _("locked: from an auction or draw")
    elif line.cost > 0 and not entry.pool:
        cost = _("worth %(points)s") % {"points": _points(line.cost)}
    elif sheet.creation:
        cost = _paid(line.paid)
    else:
        charge = next((charge for charge in sheet.step.charges if charge.pick == line.pick.id), None)
        cost = _paid(line.paid) if line.level else ""
        if charge:
            cost = _("%(points)s in this advance") % {"points": _points(int(charge.points))}
    real_name = label_of(sheet.rules, line.pick.but(alias="")) if line.pick.alias else line.label
    return Held(
        id=line.pick.id,
        label=line.label,
        alias=line.pick.alias,
        title=(real_name.removeprefix(entry.name).removeprefix(":").strip() if line.subject else "")
        or base_text(sheet.rules, line.pick)
        or (_("Free levels") if entry.base and line.level_terms else "")
        or (entry.name if entry.subject_optional else ""),
        level=str(line.level) if line.levelled or not line.level else "✓",
        cost=cost,
        facts=line.facts,
        secret=line.secret,
        apart=several
        or repeatable(sheet.rules, entry)
        or bool(line.subject if entry.subject_optional else entry.subject),
        has_terms=not line.pick.locked
        and (is_kept(sheet.rules, line.pick) or bool(entry.subject or entry.options or line.pick.cost is not None)),
        lower=None if offer.lower is None else _lowering(offer.lower, sheet.creation),
        flags=tuple(flag_of(p, remedies.get(p.key, "")) for p in sheet.problems if p.pick == line.pick.id),
        links=links_of(sheet, entry.id),
        mutual=entry.mutual,
    )


def _meaning(sheet: Sheet, line: Line) -> str:
    """Such as "rating 7, professional" or, for a level that is rolled by itself, "average"."""
    rules, ratings = sheet.rules, _ratings(line.ratings)
    if not ratings:
        return meanings.of_level(rules, line.entry.id, line.level)
    if not line.level:
        return ""
    word = meanings.of_rating(rules, ratings[0][1], line.entry.id) if len(ratings) == 1 else ""
    return f"{_rated(ratings)}, {word}" if word else _rated(ratings)


def _ratings(figures: Sequence[Figure]) -> Ratings:
    return tuple([(figure.name, figure.value) for figure in figures])


def _points(price: int) -> str:
    if price < 0:
        return ngettext("gives %(n)s point", "gives %(n)s points", -price) % {"n": -price}
    return ngettext("%(n)s point", "%(n)s points", price) % {"n": price} if price else _("free")


def _paid(price: int) -> str:
    if price > 0:
        return ngettext("%(n)s point spent", "%(n)s points spent", price) % {"n": price}
    return _points(price)


def _lowering(price: int, creation: bool) -> str:
    """After creation minus can cost points, and that must not come as a surprise."""
    return _("Lower: %(points)s") % {"points": _points(price)} if price > 0 and not creation else ""


def _rated(ratings: Ratings) -> str:
    if len(ratings) > 1:
        each = (_("%(n)s on %(base)s") % {"n": number_text(value), "base": name} for name, value in ratings)
        return _("rating %(rating)s") % {"rating": ", ".join(each)}
    return _("rating %(rating)s") % {"rating": number_text(ratings[0][1])} if ratings else ""


def _gives(price: int | None, ratings: Ratings, least: bool, held: bool, another: bool) -> str:
    text = _("priced by its base") if price is None else _points(price)
    if least and price and price > 0:
        text = _("from %(points)s") % {"points": text}
    if ratings:
        text = f"{text} → {_rated(ratings)}"
    if held or another:
        return (_("Next: %(offer)s") if held else _("Another: %(offer)s")) % {"offer": text}
    return text
