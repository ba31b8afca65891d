"""A campaign that release 0.2.0 pinned, moved to today's rulings. Power Hitter's levels each cost their own number."""

import lzma
from pathlib import Path

import pytest

from campaigns.models import Campaign
from characters.review import approval
from rules.engine import Pack, Rules
from tests.characters import linked
from tests.characters.corrections.acts import buy, in_force, rework
from tests.characters.roster.pages import at, words
from tests.characters.rule_changes.changing import change, propose
from tests.exchange.character_files.moving import exported, imported, told
from tests.play.workshops.inventing import Maker
from tests.rules.builders import line, pick
from tests.support.table import Table, fresh

MODULES = ["default-power-hitter", "magic", "psionics", "supernatural", "weird-science"]
STRONG = pick("str", 6), pick("power-hitter", 2)


@pytest.fixture(scope="module")
def earlier():
    return Rules.from_json(lzma.decompress((Path(__file__).parent / "rules-0.2.0.json.xz").read_bytes()).decode())


@pytest.fixture
def table(db, earlier, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Pack, "rules", lambda *choices, **named: earlier)
        table = Table.set(modules=MODULES, settings={"stat-points": 100})
    Campaign.objects.update(pack_digest="0.2.0")
    table.campaign.refresh_from_db()
    return table


def figures(character, trait="power-hitter"):
    sheet = in_force(character)
    return line(sheet, trait).level, sheet.left["ability"]


def test_the_pinned_rules_keep_their_hash_and_their_prices(table, earlier):
    assert earlier.hash == "b5661cf6ae574bfeecebb43b9cad240de06dd506d4b374d4141c8c077518cfa1"
    assert figures(table.approved(pick("str", 6), pick("power-hitter", 6))) == (8, 70 - 21)


def test_the_preview_says_what_changes_in_words_and_in_points(table, client_of):
    table.approved(*STRONG)
    table.approved(pick("zoology"), name="Untouched")
    page = words(client_of(table.gm).get(at(table, "settings/preview/")))
    for said in ("Free levels come first", "PSI may pass 6", "run by a player", "rolls PSI", "roll for its blueprint"):
        assert said in page
    assert "needs Supernatural Creature" not in page
    (case,) = propose(table).cases
    assert ("Ability", "67", "63") in case.approved.pools


def test_the_preview_leaves_out_field_names_and_modules_that_are_off(table, client_of):
    page = words(client_of(table.gm).get(at(table, "settings/preview/")))
    assert "New wording for Native Language, Social Drinking, PSI, Familiar" in page
    assert "PSI: highest level 6 → no limit" in page
    for noise in ("changed (", "Other details", "Magical Effect"):
        assert noise not in page


def test_a_file_from_before_the_upgrade_is_explained_without_its_wording(table):
    file = exported(table.approved(*STRONG, xp=5))
    change(table, "keep")
    said = told(table, imported(table, file))
    assert "together stop at 6; PSI 0 raises" in said and "reworded" not in said


def test_what_an_advance_does_to_a_kept_sheet_is_said_beforehand(table, client_of):
    character, drop = table.approved(pick("str", 6), pick("power-hitter", 6)), "Power Hitter 8 → becomes Power Hitter 6"
    gm, owner = client_of(table.gm), client_of(table.owner)
    page = words(gm.get(at(table, "settings/preview/")))
    assert f"These changes are made at its next advance, with no charge or refund: {drop}" in page
    assert "Would break" not in page
    change(table, "keep")
    assert figures(character) == (8, 70 - 21)
    table.plus(character := fresh(character), "lie")
    builder = f"{character.get_absolute_url()}build/"
    assert drop in words(owner.get(builder)) and drop in words(owner.get(f"{builder}submit/"))
    revision = table.submit(character)
    assert drop in words(gm.get(revision.get_absolute_url()))
    approval.approve(revision, table.gm)
    assert figures(character) == (6, 70 - 21 - 4)
    assert "earlier rules" not in words(owner.get(builder))


def test_a_remedy_counts_bought_levels_where_the_line_shows_free_ones_too(table, client_of):
    character = table.approved(pick("str", 6), pick("power-hitter", 6))
    change(table, "reopen")
    page = words(client_of(table.owner).get(f"{character.get_absolute_url()}build/"))
    assert "Lower Power Hitter to 4 bought levels" in page


@pytest.mark.parametrize(("choice", "paid"), [("keep", 1 + 2), ("reprice", 3 + 4)])
def test_keep_and_reprice_and_then_the_next_level(table, choice, paid):
    character = table.approved(*STRONG)
    change(table, choice)
    assert figures(character) == (4, 70 - paid)
    buy(table, fresh(character), "power-hitter")
    assert figures(character) == (5, 70 - paid - 5)


def test_reopen_builds_it_again_at_the_new_price(table):
    character = table.approved(*STRONG)
    change(table, "reopen")
    approval.approve(table.submit(fresh(character)), table.gm)
    assert figures(character) == (4, 70 - 3 - 4)


@pytest.mark.parametrize(("created", "click"), [(4, "plus"), (6, "minus")])
def test_repricing_counts_the_stat_as_a_rework_has_left_it(table, created, click):
    character = table.approved(pick("str", created), pick("power-hitter", 2))
    rework(table, character)
    getattr(table, click)(fresh(character), "str")
    approval.approve(table.submit(fresh(character)), table.gm)
    change(table, "reprice")
    assert figures(character) == (3, 70 - 2 - 3)


def test_the_blueprint_roll_loses_its_penalty_with_the_upgrade_and_not_before(table, client_of):
    skills = pick("iq", 4), pick("mechanics", 2), pick("weird-science", 2, "Mechanical", based_on="mechanics")
    maker = Maker(table, table.approved(*skills), client_of(table.owner), client_of(table.gm))
    assert maker.send("weird-science", "Ray gun").context["appraisal"].figures[-1].text == "4 against 5"
    change(table, "reprice")
    assert maker.send("weird-science", "Death ray").context["appraisal"].figures[-1].text == "6 against 5"


def test_levels_bought_before_the_stat_rose_are_not_repriced(table):
    character = table.approved(pick("str", 4), pick("power-hitter", 2))
    buy(table, character, "str", "str")
    buy(table, character, "power-hitter")
    change(table, "reprice")
    assert figures(character) == (5, 70 - 1 - 2 - 5)


def test_a_human_past_6_is_shown_as_such_and_pays_only_for_the_levels_that_stay(table):
    character = table.approved(pick("str", 6), pick("power-hitter", 6), pick("native-language", 3))
    effect = change(table, "reprice").cases[0].approved
    assert ("", "Power Hitter 8", "Power Hitter 6") in effect.figures
    assert "Native Language stops at 6, counting its 4 free levels." in effect.broken
    assert figures(character) == (6, 70 - (3 + 4 + 5 + 6) - 3)


@pytest.mark.parametrize(("choice", "level"), [("keep", 3), ("reprice", 1)])
def test_repricing_takes_back_the_points_that_later_levels_gave_a_familiar(table, choice, level):
    character, wolf = linked.mage(table, level=1)
    approval.approve(table.submit(character), table.gm)
    buy(table, character, "familiar", "familiar")
    change(table, choice)
    buy(table, fresh(character), "familiar")
    assert in_force(character).parts[wolf].left == {"stat": 2 * level, "ability": 3 * level}
