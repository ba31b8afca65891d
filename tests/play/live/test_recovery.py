"""Bleeding, healing, waking and sanity."""

import pytest

from rules.engine.table.live.apply import Impossible, effects_for, replay, retries_for
from rules.engine.table.live.changes import Change
from tests.play.live.test_condition import Person, beaten_mike, portal

OCCULT = ["magic", "sanity", "supernatural"]


def test_a_tended_character_stops_bleeding_until_the_next_wound():
    mike = beaten_mike()
    assert not mike.do("tend").bleeding
    with pytest.raises(Impossible, match="nothing to convert"):
        mike.do("convert")
    assert not mike.do("mark", "blue").bleeding
    assert mike.do("mark", "yellow").bleeding
    assert not mike.do("heal", "yellow").bleeding
    mike.do("heal", "red")
    assert mike.do("mark", "red").bleeding


def test_a_kept_record_in_which_the_tended_were_converted_again_leaves_them_alive():
    mike = beaten_mike()
    mike.do("tend")
    assert replay(mike.condition.live, mike.sheet, [*mike.record, Change(kind="convert")]).status == "out"


def test_rapid_healing_converts_after_five_minutes():
    assert "ten minutes" in Person(str=2).condition.conversion_text
    assert "five minutes" in Person(modules=OCCULT, rapid_healing=1).condition.conversion_text


@pytest.mark.parametrize("trait", ["cannot-use-san-for-mana", "no-sanity-loss"])
def test_some_cannot_trade_san_for_mana(trait):
    assert Person(modules=OCCULT, mana=1).do("take", "san-for-mana").left("mana") == 2
    mage = Person({"trait": trait}, modules=OCCULT, mana=1)
    assert "san-for-mana" not in [each.id for each in effects_for(mage.condition, mage.sheet)]
    with pytest.raises(Impossible):
        mage.do("take", "san-for-mana")


def test_no_sanity_loss_loses_none():
    with pytest.raises(Impossible, match="never loses"):
        Person({"trait": "no-sanity-loss"}, modules=OCCULT).do("spend", "san")


@pytest.mark.parametrize(("level", "penalty"), [(2, 3), (5, 0), (6, 0)])
def test_functional_insanity_keeps_every_ability_at_five_less_its_level(level, penalty):
    doctor = Person(modules=OCCULT, iq=4, biology=2, functional_insanity=level)
    (text,) = doctor.do("spend", "san", 4).emptied_texts
    assert "all your abilities work" in text
    assert doctor.rating("biology") == 6 - penalty
    doctor.do("begin", "period")
    assert doctor.rating("biology") == 6


def test_anyone_else_who_goes_insane_can_only_fight():
    doctor = Person(modules=OCCULT)
    assert "Only Martial Skills" in doctor.do("spend", "san", 4).emptied_texts[0]
    assert doctor.condition.penalty == 0


@pytest.fixture
def battered():
    hero = portal(endurance=3, will=2)
    hero.do("mark", "sdmg", 10)
    hero.do("mark", "pdmg", 10)
    return hero


def test_passing_one_roll_does_not_wake_someone_who_failed_the_other(battered):
    battered.do("fail", "sdmg")
    assert battered.do("pass", "pdmg").status == "out"
    assert battered.do("pass", "sdmg").status == "up"


def test_healing_wakes_only_from_the_roll_that_is_no_longer_called_for(battered):
    battered.do("fail", "sdmg")
    battered.do("fail", "pdmg")
    assert battered.do("heal", "pdmg").status == "out"
    battered.do("mark", "pdmg")
    assert battered.do("heal", "sdmg", 3).status == "up"


def test_staying_up_anyway_adds_fifteen_to_one_try_of_the_failed_roll(battered):
    def rolls():
        return [battered.value("stay-conscious-sdmg"), battered.value("stay-conscious-pdmg")]

    battered.do("fail", "sdmg")
    (effect,) = retries_for(battered.condition, battered.sheet)
    assert battered.do("take", effect.id).amount("mdmg") == 2 + 1
    assert rolls() == [6 + 15, 4]
    battered.do("pass", "pdmg")
    assert rolls() == [6 + 15, 4]
    assert battered.do("pass", "sdmg").status == "up"
    assert rolls() == [6, 4]


def test_five_mdmg_heal_only_with_care():
    condition = portal(endurance=3).do("mark", "mdmg", 5)
    assert "with care: 1 week" in condition.band(condition.live.tracks[1])
