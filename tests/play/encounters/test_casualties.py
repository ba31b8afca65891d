"""Combatants who come to a fight wounded, armoured, unconscious or dead."""

import re
from datetime import UTC, datetime

import pytest

from campaigns.models import Campaign
from characters.cast.retirement import set_standing
from characters.models import Standing
from play.encounters.scenes import stamp_of
from play.live.conditions import condition_of
from play.live.services import record
from rules.engine.table.live.changes import Change
from rules.engine.table.live.ratings import Now
from rules.engine.table.one_round_combat import brawler_of
from tests.play.encounters.test_one_round import brawler, fight
from tests.play.encounters.test_tracker import MIKE, Fight
from tests.play.live.test_condition import Person
from tests.rules.builders import pick
from tests.support.table import Table, fresh


def knight(*modules, **levels):
    """Attack 8, Defend 8 and 8 Hit Points."""
    return Person(modules=["one-round-combat", *modules], str=4, dex=4, will=4, **levels)


def entering(person, side="A", bare=False):
    return brawler_of("k", "k", person.sheet, side, Now(person.condition, person.sheet), False, False, bare)


def suffer(person, fate):
    for change in fate.changes:
        person.do(**change.model_dump(exclude={"numbers"}))
    return person.marks


def test_each_star_comes_off_str_and_dex_but_not_hit_points():
    hurt = knight()
    hurt.hit(red=1, blue=1)
    bout, fates = fight(entering(hurt), brawler("x", "B"))
    assert (fates["x"].attack, fates["k"].defend, bout.sides[0].strength) == (8 - 4, 8, 6)


@pytest.mark.parametrize(("bare", "marks", "left"), [(False, {"red": 1, "yellow": 2}, 2), (True, {"red": 3}, 4)])
def test_chainmail_turns_two_of_the_charts_red_stars_and_wears(bare, marks, left):
    armoured = knight()
    armoured.do("wear", "chainmail-shirt")
    fate = fight(entering(armoured, bare=bare), brawler("x", "B"), die_k=12)[1]["k"]
    assert (fate.result, fate.wounds) == (8, marks)
    assert (suffer(armoured, fate), armoured.condition.armour_left) == (marks, left)


def test_natural_armor_counts_in_defend_and_not_again():
    beast = knight("supernatural", natural_armor=1)
    beast.do("wear", "leather-vest")
    fate = fight(entering(beast), brawler("x", "B"), die_k=14)[1]["k"]
    assert (fate.defend, suffer(beast, fate)) == (10, {"red": 2, "yellow": 1})


def test_the_unconscious_add_nothing_and_hurt_nobody_but_still_roll_for_wounds():
    down = knight(close_weapons=6)
    down.do("mark", "blue", 8)
    bout, fates = fight(entering(down), brawler("w", "A", pick("dex", 1)), brawler("x", "B"), die_k=7)
    assert (bout.sides[0].bases, bout.sides[0].heroes, bout.winner.name) == ([("w", 3.5)], ["w"], "B")
    assert (fates["x"].attacker, fates["k"].wounds) == ("w", {"red": 1})


@pytest.mark.parametrize("track", ["green", "venom"])
def test_a_non_lethal_fight_allows_for_every_star_that_kills(track):
    sick = knight("infection")
    sick.do("mark", track, 7)
    suffer(sick, fight(entering(sick), brawler("x", "B"), die_k=30, lethal=False)[1]["k"])
    assert (sum(sick.marks.values()), sick.condition.status) == (15, "out")


def test_stars_that_hold_your_alcohol_shrugs_off_do_not_help_to_knock_out():
    drinker = knight(hold_your_alcohol=1)
    drinker.do("take", "alcohol")
    suffer(drinker, fight(entering(drinker), brawler("x", "B"), side_B=10)[1]["k"])
    assert drinker.condition.status == "out"


@pytest.fixture
def brawl(db, client_of):
    table = Table.set(modules=["one-round-combat"])
    return Fight(table, client_of(table.gm), table.approved(*MIKE, name="Mike"), bear=1)


@pytest.mark.parametrize("how", ["wounds", Standing.DEAD, Standing.RETIRED])
def test_the_dead_and_the_departed_take_no_more_turns(brawl, how):
    mike, gm = fresh(brawl["Mike"].character), brawl.table.gm
    brawl.do("start")
    stamp = stamp_of(brawl.encounter)
    assert brawl.acting() == ["Mike"]
    if how == "wounds":
        record(mike, gm, Change(kind="mark", what="red", amount=10))
    else:
        set_standing(mike, gm, how)
    assert stamp_of(brawl.encounter) != stamp
    brawl.do("roll", "Mike", 422, number=3)
    for _ in range(4):
        assert "Mike" not in brawl.acting()
        brawl.do("next")
    assert brawl.scene.round.number == 2
    assert "Mike" not in brawl.client.get(f"{brawl.url}one-round/").text


def test_a_side_that_is_all_unconscious_cannot_fight(brawl):
    brawl.do("hit:", "Mike", hit_blue=5)
    plan = {"seed": "s", f"in-{brawl['Mike'].id}": "A", f"in-{brawl['Bear 1'].id}": "B"}
    page = brawl.client.post(f"{brawl.url}one-round/", plan)
    assert (page.status_code, "someone conscious" in page.text) == (422, True)


def test_a_card_offers_to_stay_up_anyway(db, client_of):
    table = Table.set(game="glowing-portal")
    shmoo = table.draft(pick("endurance", 2), name="Dr. Shmoo")
    fight = Fight(table, client_of(table.gm), shmoo)
    fight.do("hit:", "Dr. Shmoo", hit_sdmg=10)
    fight.do("fail:sdmg", "Dr. Shmoo")
    assert "take:stay-up-anyway" in fight.client.get(fight.url).text
    fight.do("take:stay-up-anyway", "Dr. Shmoo")
    assert f"{4 + 15} against 16" in fight.client.get(fight.url).text
    assert condition_of(shmoo).amount("mdmg") == 2


def test_next_skips_nobody_when_the_one_whose_turn_was_shown_has_died(brawl):
    brawl.do("start")
    shown = re.search(r'name="due" value="(\d+)"', brawl.client.get(brawl.url).text)[1]
    set_standing(fresh(brawl["Mike"].character), brawl.table.gm, Standing.DEAD)
    following = brawl.acting()
    brawl.do("next", None, 409, due=shown)
    assert brawl.acting() == following
    brawl.do("next", due=brawl.scene.due_mark)
    assert brawl.acting() != following


def test_the_log_names_the_campaigns_zone(brawl):
    Campaign.objects.update(time_zone="Asia/Tokyo")
    brawl.encounter.moves.update(created=datetime(2026, 1, 1, 12, 30, tzinfo=UTC))
    assert "21:30 JST" in brawl.client.get(brawl.url).text
