"""What a sheet says of a character apart from its picks, read from a cell and written to one."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from characters.models import Standing
from characters.models.character import status_label
from exchange.spreadsheets.cast.answers import ANSWER, answer_in
from exchange.spreadsheets.cast.cells.levels import is_nothing
from exchange.spreadsheets.cast.cells.picks import at
from exchange.spreadsheets.cast.cells.quotes import as_names, masked, names_in
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.cast.columns import Layout
from exchange.spreadsheets.cast.headings import LEFT
from exchange.spreadsheets.reader.rows import Row
from exchange.spreadsheets.reader.spelling import key, suggestion
from rules.engine import Rules, Transfer, Unreadable
from rules.engine.character.waivers import waiver_name
from rules.engine.fields import MAX_NAME
from rules.engine.formulas import Number, exact

DRAFT, SUBMITTED, ADVANCING, NPC, ARCHIVED = "draft", "submitted", "advancing", "npc", "archived"
LACKS = "lacks-"  # How an override begins by which a creature goes without an entry.


class Status(NamedTuple):
    standing: str = Standing.ACTIVE.value
    stage: str = ""


def readers(layout: Layout, words: Vocabulary, currency: str) -> dict[str, Callable[[Row, str], Any]]:
    """By the name of each column that the sheet has."""
    points = partial(_points, words.rules)
    found: dict[str, Callable[[Row, str], Any]] = {
        "player": lambda row, column: "" if row.blank(column) else _player(row.name(column)),
        **dict.fromkeys(("id", "linked_to", "linked_as"), lambda row, column: row.text(column, 3 * MAX_NAME, True)),
        **dict.fromkeys(("description", "biography"), partial(Row.text, dates=True)),
        **dict.fromkeys(
            ("unspent", "earned", "spent", *(name for name in layout.columns if name.startswith(LEFT))), points
        ),
        **{name: answer_in for name in layout.columns if name.startswith(ANSWER)},
        "lent": Row.whole,
        "money": lambda row, column: row.decimal(column, currency),
        "status": partial(Row.choice, choices=_statuses()),
        **dict.fromkeys(("factions", "linked"), _each(_name)),
        "transfers": _each(partial(_transfer, words.rules)),
        "waivers": _each(partial(_waiver, words.rules)),
        "values": _each(partial(_value, words)),
    }
    return {name: read for name, read in found.items() if name in layout.columns}


def _statuses() -> dict[str, Status]:
    found = {name: Status(each.value) for each in Standing for name in (str(each.label), each.value)}
    found |= dict.fromkeys(("Alive", "Playing", "In play", status_label("approved", True)), Status())
    found |= {"Inactive": Status(Standing.HIATUS.value), "Deceased": Status(Standing.DEAD.value)}
    found |= {status_label(stage, False): Status(stage=stage) for stage in (DRAFT, NPC, ARCHIVED)}
    for status, approved, reworking in product(("waiting", "returned"), (False, True), (False, True)):
        stage = ADVANCING if approved or reworking else SUBMITTED
        found[status_label(status, approved, reworking)] = Status(stage=stage)
    return found


def _player(name: str) -> str:
    return "" if key(name) in (key(_("No player")), "tba", "tbd", "tbc") or not name.strip("?") else name


def _points(rules: Rules, row: Row, column: str) -> Number | None:
    """Whole, unless these rules can award a fraction."""
    awards = rules.game.awards
    if (number := row.decimal(column, awards.name if awards else "")) is None:
        return None
    if number % 1 and not (awards and any(rate % 1 for rate in awards.rates)):
        raise row.fault(column, _("“%(text)s” is not a whole number.") % {"text": row.text(column)})
    return exact(Fraction(number).limit_denominator(10_000))


def _each(read: Callable[[str], Any]) -> Callable[[Row, str], tuple[Any, ...] | None]:
    def listed(row: Row, column: str) -> tuple[Any, ...] | None:
        with at(row, column):
            return None if is_nothing(row.text(column)) else tuple(map(read, names_in(row.text(column))[:500]))

    return listed


def _name(text: str) -> str:
    if len(text) > MAX_NAME:
        raise Unreadable(_("This is over the limit of %(limit)s characters.") % {"limit": MAX_NAME})
    return " ".join(text.split())


def _transfer(rules: Rules, text: str) -> Transfer:
    for source, target in product(rules.pools.values(), repeat=2):
        if found := re.fullmatch(rf"(\d{{1,6}})from{key(source.name)}to{key(target.name)}", key(text)):
            return Transfer.model_validate({"from": source.id, "to": target.id, "points": int(found[1])})
    cause = _("Write a transfer as “12 from one pool to another”, not “%(text)s”.")
    raise Unreadable(cause % {"text": text[:MAX_NAME]})


def transfers_text(rules: Rules, transfers: Iterable[Transfer]) -> str:
    names = {id: pool.name for id, pool in rules.pools.items()}
    return as_names(
        [f"{t.points} from {names.get(t.source, t.source)} to {names.get(t.target, t.target)}" for t in transfers]
    )


def _waiver(rules: Rules, text: str) -> str:
    if not waiver_name(rules, text):
        raise Unreadable(_("These rules have nothing called “%(text)s”.") % {"text": text[:MAX_NAME]})
    return text


def _value(words: Vocabulary, text: str) -> tuple[str, int]:
    """`Hit Points 12`, or `without Native Language`."""
    if text.casefold().startswith("without "):
        return LACKS + words.entry(masked(text[8:]))[0].id, 1
    values, found = words.rules.values, re.fullmatch(r"(.+?):? ([+-]?\d{1,6})", text)
    ids = {key(value.name): id for id, value in values.items()} | {key(id): id for id in values}
    if not found or key(found[1]) not in ids:
        cause = _("These rules have nothing called “%(text)s”.") % {"text": text[:MAX_NAME]}
        raise Unreadable(cause + suggestion(text, (value.name for value in values.values())))
    return ids[key(found[1])], int(found[2])


def values_text(words: Vocabulary, numbers: Mapping[str, int], signed: bool) -> str:
    rules, found = words.rules, []
    spellings = [key(name) for value in rules.values.values() for name in {key(value.name), key(value.id)}]
    for id, number in numbers.items():
        if id in rules.values:
            name = rules.values[id].name
            found.append(f"{name if spellings.count(key(name)) == 1 else id} {number:{'+' * signed}}")
        elif entry := rules.entries.get(id.removeprefix(LACKS)):
            found.append(f"without {words.written(entry)}")
    return as_names(found)
