"""What stars and drink do to each kind of number."""

import pytest

from rules.engine import load_pack
from rules.engine.table.live.ratings import Now
from rules.engine.table.rollables import condition_terms, rollables
from tests.play.live.test_condition import Person

MODULES = ["psionics", "magic", "sanity"]


def roll(person, id):
    tables = load_pack("rtlb").play.tables
    rollable = next(each for each in rollables(person.sheet, tables) if each.id == id)
    terms = condition_terms(Now(person.condition, person.sheet), rollable, tables)
    return rollable.figure.value + sum(term.value for term in terms)


def drunk(*picks, drinks=1, **levels):
    person = Person(*picks, **{"str": 4, "dex": 3, "iq": 3, "will": 4, **levels})
    for _ in range(drinks):
        person.do("take", "alcohol")
    return person


def skilled_at(trait):
    return {"trait": "skilled-drinker", "level": 1, "based_on": trait}


def test_each_star_lowers_every_stat_roll_but_mana_and_san():
    mage = Person(modules=MODULES, str=4, dex=3, iq=5, will=4, psi=3, mana=3, san=4)
    mage.hit(yellow=1, blue=1)
    mage.do("spend", "mana")
    assert [roll(mage, id) for id in ("str", "dex", "iq", "will", "psi")] == [2, 1, 3, 2, 1]
    assert [roll(mage, id) for id in ("mana", "san", "sanity-check")] == [3, 4, 4]
    assert [mage.value(id) for id in ("hit-points", "knockout", "death")] == [8, 8, 16]


@pytest.mark.parametrize(
    ("trait", "defence"),
    [
        ("stoic", "defence-influence"),
        ("lie", "defence-truth-sense"),
        ("alertness", "defence-pick-pocket"),
        ("mind-shield", "defence-mind-shield"),
    ],
)
def test_a_wounded_defence_is_one_number_on_its_line_and_in_its_total(trait, defence):
    person = Person({"trait": trait, "level": 2}, modules=MODULES, str=4, iq=4, will=4, psi=4)
    person.hit(red=3)
    assert person.rating(trait) == person.value(defence) == 4 + 2 - 3


def test_social_drinking_raises_the_defences_of_the_influence_abilities_held():
    host = drunk(social_drinking=2, faithful=1, fearless=1, alertness=1, drinks=3)
    # Two of the three stars count for, and one against.
    assert host.rating("faithful") == host.value("defence-seduce") == 4 + 1 + 2 - 1
    assert [host.value("defence-influence"), host.value("defence-pick-pocket")] == [4 - 3, 3 + 1 - 3]


def test_a_defence_gains_from_drink_once_and_within_the_cap():
    host = drunk(social_drinking=2, stoic=3, faithful=2, fearless=1, drinks=2)
    assert [host.value("defence-intimidate"), host.value("defence-seduce")] == [4 + 4 + 2, 4 + 6]


def test_a_skilled_drinker_gains_wherever_the_skill_is_shown():
    liar = drunk(skilled_at("lie"), lie=2)
    assert liar.rating("lie") == liar.value("defence-truth-sense") == 3 + 2 + 1
    dodger = drunk(skilled_at("dodge"), dodge=1, martial_arts_defend=2)
    assert dodger.rating("dodge") == dodger.value("dodge") == dodger.value("defence-close-attacks") == 3 + 1 + 1


def test_venom_goes_one_star_a_period_besides_natural_healing():
    bitten = Person(str=4, will=4)
    bitten.hit(red=1, venom=3)
    assert bitten.condition.penalty == -4
    bitten.do("begin", "period")
    bitten.do("rest", "venom")
    assert bitten.marks == {"red": 1, "venom": 1}


@pytest.mark.parametrize("track", ["venom", "backlash"])
def test_venom_and_backlash_harm_as_red_stars_do(track):
    victim = Person(modules=["psionics"], str=2, will=2)
    assert victim.do("mark", track, 3).penalty == -3
    assert victim.do("mark", "red").status == "out"
    assert victim.do("mark", track, 4).status == "dead"
