"""The Sanity plug-in of Rules To Live By against the book's own figures."""

import pytest

from rules.engine import load_rules
from tests.rules import builders
from tests.rules.builders import advance, award, errors, line, pick, ratings, value, warnings

PRICES = {
    "easy": "dread-fear hideous-visage psychoanalysis disguise-true-nature send-horrific-vision",
    "hard": "meditation extremely-stable functional-insanity heal-sanity",
    1: "cannot-use-san-for-mana",
    2: "insane-effort",
}


def sheet(*picks, modules=(), **fields):
    return builders.sheet(*picks, modules=["sanity", *modules], **fields)


def test_eleven_entries_have_the_books_prices():
    entries = load_rules("rtlb", ["sanity", "magic", "psionics"]).on_offer
    found = {entry.id: entry.cost for entry in entries if entry.module == "sanity" and entry.kind != "stat"}
    assert found == {id: cost for cost, ids in PRICES.items() for id in ids.split()}
    assert len(found) == 11


def test_san_starts_at_4_for_nothing():
    assert (line(sheet(), "san").level, sheet().left) == (4, {"stat": 24, "ability": 70})


@pytest.mark.parametrize(("level", "cost"), [(1, -18), (2, -9), (3, -3), (4, 0), (5, 3), (6, 9)])
def test_san_has_its_own_price_table(level, cost):
    built = sheet(pick("san", level))
    assert (errors(built), built.left["stat"]) == ([], 24 - cost)


@pytest.mark.parametrize(("level", "xp"), [(2, 9), (3, 12), (4, 15), (5, 18), (6, 21)])
def test_raising_san_in_play_costs_as_any_stat(level, xp):
    raised = sheet(pick("san", level - 1), history=[award(xp), advance(pick("san", level))])
    assert (errors(raised), raised.left) == ([], sheet(pick("san", level - 1)).left)


def test_san_runs_from_1_to_6_and_cannot_be_sold_in_play():
    assert errors(sheet(pick("san", 0))) == errors(sheet(pick("san", 7))) == ["level"]
    assert errors(sheet(history=[advance(pick("san", 3))])) == ["no-refund"]


def test_low_san_counts_toward_neither_handicap_limit():
    built = sheet(pick("san", 1), pick("unlucky", 3), pick("limp", 2), pick("lightweight", 1))
    assert (errors(built), built.left["stat"]) == ([], 24 + 18 + 10)


@pytest.mark.parametrize(
    ("trait", "module"),
    [
        ("cannot-use-san-for-mana", "magic"),
        ("disguise-true-nature", "psionics"),
        ("heal-sanity", "psionics"),
        ("send-horrific-vision", "psionics"),
    ],
)
def test_some_entries_need_a_second_module(trait, module):
    picks = pick(trait), pick("hideous-visage")
    assert errors(sheet(*picks)) == ["unavailable"]
    assert errors(builders.sheet(pick(trait), modules=[module])) == ["unavailable"]
    assert sheet(*picks, modules=[module]).legal


def test_psychoanalysis_is_replaced_by_one_that_treats_dread_fear():
    assert "Dread Fear" in line(sheet(pick("psychoanalysis")), "psychoanalysis").entry.summary
    assert "Dread Fear" not in line(builders.sheet(pick("psychoanalysis")), "psychoanalysis").entry.summary
    assert ratings(sheet(pick("psychoanalysis", 3)), "psychoanalysis") == {"iq": 5}


@pytest.mark.parametrize(("visage", "found"), [(0, ["needs"]), (1, ["needs"]), (2, [])])
def test_disguise_true_nature_cannot_pass_hideous_visage(visage, found):
    built = sheet(pick("hideous-visage", visage), pick("disguise-true-nature", 2), modules=["psionics"])
    assert errors(built) == found


def test_disguise_true_nature_shows_what_is_left_of_the_visage():
    built = sheet(pick("hideous-visage", 3), pick("disguise-true-nature", 2), modules=["psionics"])
    assert dict(line(built, "disguise-true-nature").facts)["Hideous Visage while on"] == "1"


def test_the_sea_monster_is_a_check_against_6_and_needs_the_gms_approval():
    monster = sheet(pick("hideous-visage", 2))
    assert dict(line(monster, "hideous-visage").facts)["Target for onlookers"] == "6"
    assert (errors(monster), warnings(monster)) == ([], ["ruling"])


def test_sanity_checks_add_extremely_stable_and_lose_a_dread_fear():
    built = sheet(pick("san", 5), pick("extremely-stable", 2), pick("dread-fear", 3, "Coyotes"))
    assert value(built, "sanity-check") == 7
    assert dict(line(built, "dread-fear").facts)["Check at full SAN"] == "4 against 5"


def test_functional_insanity_never_becomes_a_bonus():
    lines = [line(sheet(pick("functional-insanity", level)), "functional-insanity") for level in range(1, 7)]
    assert [dict(held.facts)["Penalty while insane"] for held in lines] == list("432100")


def test_two_temporary_san_buy_one_mana_unless_something_bars_it():
    def mana(*picks, modules=("magic", "supernatural")):
        return value(sheet(pick("san", 5), *picks, modules=modules), "mana-from-san")

    assert mana() == 2
    assert mana(modules=()) == mana(pick("cannot-use-san-for-mana")) == mana(pick("no-sanity-loss")) == 0
