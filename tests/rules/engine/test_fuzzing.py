"""Whatever a pack, a house rule or a formula says, the outcome is a result or one line that says what is wrong."""

import copy
from fractions import Fraction
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.engine import Draft, Pack, Rules, Unreadable, described, load_pack
from rules.engine.formulas import CEILING, FUNCTIONS, formula
from rules.engine.packs.load import BUILT_IN
from rules.engine.parsing import parse_yaml
from rules.engine.ruleset.entries import Entry
from rules.engine.sheet.steps import opening
from tests.support.sizes import examples

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")
FEW = settings(max_examples=examples(15), derandomize=True)
LONGEST_REFUSAL = 1_500
GAME = """
id: tiny
name: Tiny
pools: [{name: Points, start: setting.budget}]
settings: [{name: Budget, default: 20}, {name: Tier, default: low, choices: [Low, High]}]
curves: [{name: Easy, total: level, surcharge: 1, buy_off: 2}]
kinds:
  - {name: Stat, plural: Stats, pool: points, everyone: true, min: 1, max: 5, default: 1, costs: [easy]}
  - {name: Skill, plural: Skills, pool: points, max: 5, costs: [easy]}
values: [{name: Health, formula: 2 * wit}]
limits: [{name: Skills, of: {kinds: skill}, count: 3}]
awards: {name: XP, pool: points}
sheet: [{title: Stats, kinds: stat}]
entries:
  - {name: Wit, kind: stat, cost: easy}
  - {name: Lie, kind: skill, cost: easy, rating: wit, needs: [{trait: wit, level: 2}], facts: {Time: "{level} hours"}}
  - {name: Luck, kind: skill, cost: 3, bonuses: {to: health, add: 1}, options: [{name: Sort, choices: [{name: Dumb}]}]}
"""
MODULE = """
name: Extra
traits: {lie: {cost: 2, at_most: luck}}
grants: [{trait: lie, level: 1, name: Gift}]
incomes: [{pool: points, name: Gift, add: 5}]
entries: [{name: Mimic, kind: skill, cost: base, base: {kinds: skill}, uses: {count: level, per: day}}]
"""
HOUSE_RULES = """
traits: {lie: {cost: hard, needs: [iq], excludes: [tiny]}, impersonate: {lifts: disguise}, dodge: {banned: true}}
entries: [{name: Juggle, kind: skill, cost: easy, rating: dex, max: 3, at_most: dex, hidden: true}]
incomes: [{name: Gift, pool: stat, add: 5}]
"""
PLAY = {f"play/{path.name}": path.read_text() for path in sorted(BUILT_IN.glob("*/play/*.yaml"))}
FILES = {"pack.yaml": GAME, "extra.yaml": MODULE, **PLAY}

words = st.sampled_from(
    ["level", "base", "cost", "wit", "lie", "luck", "mimic", "iq", "easy", "skill", "stat", "points", "varies", "if"]
)
atoms = words | st.sampled_from(
    ["0", "7", "1" * 12, "1" * 13, "1.5", "True", "'a'", "value.health", "rating.lie", "option.sort", "setting.tier"]
)
formulas = st.recursive(
    atoms,
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from([*"+-*/%<", "**", "==", "and", "if 1 else"]), inner)
        | st.builds("{} {}".format, st.sampled_from(["-", "not", "~", "lambda:"]), inner)
        | st.builds("{}({})".format, st.sampled_from([*FUNCTIONS, "eval"]), st.lists(inner, max_size=3).map(", ".join))
    ),
    max_leaves=8,
)
long_formulas = st.builds(
    lambda piece, times, end: piece * times + end,
    st.sampled_from(["-", "(", "1+", "9*", "not ", "abs(", "a.", "1<", "~", "[", "1**", "a()", "1if 1else "]),
    st.integers(1, 499),
    st.sampled_from(["1", "a", ""]),
)
keys = st.sampled_from([*Entry.model_fields, "lifts", "trait", "all", "of", "test", "text", "add", "rates", "every"])
scalars = st.one_of(
    st.sampled_from([None, True, -1, 0, 1, 10**6, -(10**6), 10**17, "", "1/2", "{", "{0}", "x" * 60_000]),
    words,
    formulas,
    st.text(max_size=8),
)
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys | words, inner, max_size=2), max_leaves=3
)


@cache
def parsed(text):
    return parse_yaml(text.encode())


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from slots(node[key])


@st.composite
def damaged(draw, text):
    """The document with one value replaced, removed or added."""
    document = copy.deepcopy(parsed(text))
    places = list(slots(document))
    node, key = places[draw(st.integers(0, len(places) - 1))]
    how = draw(st.sampled_from(["replace", "add", "remove"]))
    if how == "remove":
        del node[key]
    else:
        node[draw(keys) if how == "add" and isinstance(node, dict) else key] = draw(values)
    return document


@st.composite
def garbled(draw, text):
    raw, at = text.encode(), draw(st.integers(0, len(text)))
    marks = [
        b"!!int ",
        b"!!float ",
        b"!!binary ",
        b"!!set ",
        b"!!timestamp ",
        b"!!bool ",
        b"&a ",
        b"*a",
        b"? ",
        b"---\n",
    ]
    return raw[:at] + draw(st.binary(max_size=4) | st.sampled_from(marks)) + raw[at + draw(st.integers(0, 9)) :]


def assert_clear(refusal):
    assert refusal.cause and "\n" not in str(refusal) and len(str(refusal)) < LONGEST_REFUSAL


def assert_usable(rules, traits):
    assert Rules.from_json(rules.json).hash == rules.hash
    held = [trait for trait in traits if trait in rules.entries]
    sheet = opening(rules, Draft.model_validate({"picks": [{"trait": trait} for trait in held]}), "Ada")
    assert sheet.legal == (not sheet.errors) and sheet.sections is not None
    assert all(described(rules, trait).price for trait in held)


def try_pack(name, raw):
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "tiny")
        (folder / "play").mkdir(parents=True)
        for each, text in {"pack.yaml": GAME.encode(), "extra.yaml": MODULE.encode(), name: raw}.items():
            (folder / each).write_bytes(text)
        try:
            rules = Pack(folder).read_in_full().rules(["extra"])
        except Unreadable as refusal:
            assert_clear(refusal)
            return None
    assert_usable(rules, rules.entries)
    return rules


@pytest.mark.parametrize("name", FILES)
def test_the_undamaged_files_are_read(name):
    assert set(try_pack(name, FILES[name].encode()).entries) == {"wit", "lie", "luck", "mimic"}


@pytest.mark.parametrize("names", [["pack.yaml"], ["extra.yaml"], list(PLAY)], ids=["game", "module", "play"])
@FEW
@given(st.data())
def test_a_damaged_pack_is_usable_or_refused(names, data):
    name = data.draw(st.sampled_from(names))
    try_pack(
        name, data.draw(damaged(FILES[name]).map(lambda each: yaml.safe_dump(each).encode()) | garbled(FILES[name]))
    )


@FEW
@given(damaged(HOUSE_RULES))
def test_damaged_house_rules_are_usable_or_refused(house_rules):
    try:
        rules = load_pack("rtlb").rules(house_rules=house_rules)
    except Unreadable as refusal:
        assert_clear(refusal)
    else:
        assert_usable(rules, ["lie", "impersonate", "dodge", "juggle"])


class Constant:
    def __init__(self, number):
        self.number = number

    def read(self, name):
        return self.number


@settings(FEW, max_examples=100)
@given(formulas | long_formulas | st.text(max_size=20), st.sampled_from([0, -3, Fraction(1, 3), CEILING]))
def test_a_formula_gives_an_exact_bounded_number_or_is_refused(text, number):
    try:
        compiled = formula(text)
    except Unreadable as refusal:
        assert_clear(refusal)
    else:
        result = compiled.run(Constant(number))
        assert isinstance(result, int | Fraction) and abs(result) <= CEILING
        assert sum(formula(term).names <= compiled.names for _, term in compiled.terms) == len(compiled.terms)
