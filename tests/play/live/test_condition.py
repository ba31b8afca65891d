import pytest
from pydantic import ValidationError

from rules.engine import Draft, load_pack, load_rules, propose
from rules.engine.play_schemas.live import Live
from rules.engine.table.live.apply import Impossible, make, replay, stamped
from rules.engine.table.live.changes import Change
from rules.engine.table.live.counters import counters
from rules.engine.table.live.ratings import Now


class Person:
    def __init__(self, *picks, game="rtlb", modules=(), **levels):
        picks = [*picks, *({"trait": trait.replace("_", "-"), "level": level} for trait, level in levels.items())]
        self.sheet = propose(load_rules(game, modules), None, Draft.model_validate({"picks": picks}))
        self.condition, self.record = replay(load_pack(game).play.live, self.sheet), []

    def do(self, kind, what="", amount=1, **fields):
        self.record.append(stamped(self.condition, Change(kind=kind, what=what, amount=amount, **fields)))
        self.condition = make(self.condition, self.sheet, self.record[-1])
        return self.condition

    def hit(self, penetration=0, bare=False, **amounts):
        return self.do("hit", amounts=amounts, penetration=penetration, bare=bare)

    @property
    def marks(self):
        return {id: amount for id, amount in self.condition.tracks.items() if amount}

    def rating(self, trait):
        line = next(line for line in self.sheet.lines if line.entry.id == trait)
        return Now(self.condition, self.sheet).rating(line, line.ratings[0]).value

    def value(self, id):
        return Now(self.condition, self.sheet).value(self.sheet.values[id]).value

    def counter(self, name):
        return next(each for each in counters(self.condition, self.sheet) if each.name == name)


def portal(**levels):
    return Person(game="glowing-portal", modules=["rerolls"], **levels)


def beaten_mike():
    mike = Person(str=3, will=2)
    assert mike.do("take", "alcohol").status == "up"
    assert mike.hit(red=4).status == "out"
    assert mike.hit(yellow=5).status == "out"
    return mike


def test_the_death_of_mike():
    mike = beaten_mike()
    assert mike.condition.bleeding
    assert mike.do("convert").status == "dead"
    assert mike.marks == {"red": 5, "blue": 1}
    with pytest.raises(Impossible, match="dead"):
        mike.do("heal", "red")


def test_first_aid_keeps_mike_alive():
    assert beaten_mike().do("tend").status == "out"


def test_twice_the_hit_points_kills_at_once():
    assert beaten_mike().hit(yellow=1).status == "dead"


def test_joe_comes_through_surgery():
    joe = Person(str=4, will=3)
    assert (joe.hit(red=11).status, joe.condition.bleeding) == ("out", True)
    assert joe.do("heal", "red", 6).status == "up"


def test_each_star_lowers_ratings_but_not_hit_points():
    person = Person(str=4, will=4, dex=2, iq=3, biology=2)
    person.hit(yellow=2, red=1, blue=1)
    assert [person.rating("biology"), person.value("dodge"), person.value("hit-points")] == [1, -2, 8]


def test_chainmail_softens_two_a_hit_and_four_in_all():
    knight = Person(str=6, will=6, dex=3, iq=3, biology=1)
    knight.do("wear", "chainmail-shirt")
    assert [knight.value("dodge"), knight.rating("biology")] == [2, 4]
    knight.hit(red=3)
    assert knight.marks == {"red": 1, "yellow": 2}
    knight.hit(red=1, bare=True)
    knight.hit(red=3)
    knight.hit(red=1)
    assert (knight.marks, knight.condition.armour_left) == ({"red": 4, "yellow": 4}, 0)


def test_chloroform_wears_off_a_star_at_a_time():
    victim = Person(str=2, will=2)
    assert victim.do("take", "chloroform").status == "out"
    assert victim.do("fade", "chloroform").amount("blue") == 4
    assert victim.do("fade", "chloroform").status == "up"


def test_an_opiate_masks_two_stars_for_each_of_its_own():
    patient = Person(str=6, will=6)
    patient.hit(red=5)
    assert patient.do("take", "opiate").penalty == -3
    assert patient.do("fade", "opiate").penalty == -4


def test_entries_that_change_what_drink_does():
    assert Person(str=6, lightweight=2).do("take", "sedative").amount("blue") == 3
    hardened = Person(hold_your_alcohol=2)
    hardened.do("take", "alcohol")
    assert (hardened.do("take", "alcohol").status, hardened.condition.penalty) == ("up", 0)
    host = Person(str=3, will=3, iq=3, persuade=1, biology=1, social_drinking=1)
    sober = host.rating("persuade")
    host.do("take", "alcohol")
    assert [host.rating("persuade"), host.rating("biology")] == [sober + 1, 3]


def test_speed_trades_wits_for_quickness():
    user = Person(str=3, will=3, dex=2, iq=3, biology=1)
    user.do("take", "speed")
    assert [user.value("dodge"), user.rating("biology")] == [3, 2]


def test_a_new_period_resets_what_the_book_resets():
    addiction = {"trait": "addiction-to", "level": 2, "subject": "Gin"}
    mage = Person(addiction, modules=["magic"], str=4, will=4, mana=3, luck=2, artisan_craftsman=1)
    mage.hit(red=2)
    for name in ("MANA", "Luck", "Artisan/Craftsman"):
        mage.do("spend", mage.counter(name).id)
    mage.do("begin", "combat")
    assert mage.counter("Luck").left == 1
    mage.do("begin", "period")
    assert [mage.counter(name).left for name in ("MANA", "Luck", "Artisan/Craftsman")] == [3, 2, 0]
    mage.do("rest", "red")
    assert mage.marks == {"red": 1, "addiction": 2}
    with pytest.raises(Impossible, match="natural healing"):
        mage.do("rest", "red")
    mage.do("begin", "episode")
    assert mage.counter("Artisan/Craftsman").left == 1


def test_doctor_beckwith_loses_and_regains_sanity():
    doctor = Person(modules=["sanity"], str=2, will=2, san=5)
    doctor.hit(red=1)
    doctor.do("spend", "san", 2)
    assert doctor.do("spend", "san").left("san") == doctor.value("sanity-check") == 2
    doctor.do("spend", "san", 2)
    assert doctor.do("regain", "san").emptied == {"san"}
    assert (doctor.do("begin", "period").left("san"), doctor.condition.emptied) == (5, set())


def test_reserves_come_with_their_modules():
    plain = Person(str=2)
    assert counters(plain.condition, plain.sheet) == []
    with pytest.raises(Impossible):
        plain.do("mark", "green")


@pytest.mark.parametrize(("sdmg", "taken"), [(2, 4), (5, 5)])
def test_dr_shmoo_takes_at_least_as_much_sdmg_as_mdmg(sdmg, taken):
    shmoo = portal(endurance=2)
    shmoo.hit(sdmg=sdmg, mdmg=4)
    assert shmoo.marks == {"sdmg": taken, "mdmg": 4}


def test_sdmg_waits_for_its_mdmg_to_heal():
    hero = portal(endurance=2)
    hero.hit(sdmg=8, mdmg=4)
    assert hero.do("heal", "sdmg", 8).amount("sdmg") == 4
    hero.do("heal", "mdmg")
    assert hero.do("heal", "sdmg", 8).amount("sdmg") == 3


def test_only_the_better_of_armour_and_dampening_counts():
    hero = portal(endurance=10)
    hero.do("wear", "leather-jacket")
    assert hero.hit(sdmg=6).amount("sdmg") == 2
    hero.do("wear", "kevlar-vest")
    hero.hit(sdmg=8, mdmg=4, penetration=1)
    assert hero.marks == {"sdmg": 5, "mdmg": 1}


@pytest.mark.parametrize(("sdmg", "target", "mdmg"), [(10, 16, 1), (19, 16, 1), (20, 19, 2), (30, 22, 3)])
def test_each_ten_calls_for_a_roll_and_gives_a_point_of_mdmg(sdmg, target, mdmg):
    hero = portal(endurance=2)
    (roll,) = hero.hit(sdmg=sdmg).rolls
    assert (roll.target, roll.due, hero.marks) == (target, True, {"sdmg": sdmg, "mdmg": mdmg})
    assert hero.do("fail", "sdmg").status == "out"
    assert hero.do("heal", "sdmg", sdmg).status == "up"


def test_pain_lowers_actions_but_not_the_roll_to_stay_conscious():
    hero = portal(endurance=3, perception=3)
    hero.do("mark", "sdmg", 7)
    hero.do("mark", "pdmg", 3)
    assert [hero.value("awareness"), hero.value("stay-conscious-sdmg")] == [4, 6]
    assert hero.do("take", "ignore-the-pain").penalty == 0
    assert hero.do("begin", "turn").penalty == -2


def test_staying_up_costs_mdmg_without_sdmg_and_eleven_kills():
    hero = portal(endurance=3)
    hero.do("take", "stay-up-anyway")
    assert hero.marks == {"mdmg": 1}
    assert hero.do("mark", "mdmg", 9).status == "up"
    assert hero.do("take", "stay-up-anyway").status == "dead"


def test_a_session_brings_back_rerolls_but_no_will_reserve():
    hero = portal(reflexes=9, will=6, numina=2)
    hero.do("spend", "rerolls-reflexes", 2)
    hero.do("spend", "numina-reserve", 15)
    hero.do("take", "refresh-numina")
    hero.do("begin", "session")
    assert [hero.condition.left(id) for id in ("rerolls-reflexes", "numina-reserve", "will-reserve")] == [2, 20, 1]


def test_an_advance_does_not_change_an_old_wound():
    hero = portal(endurance=2)
    hero.hit(sdmg=6)
    assert replay(hero.condition.live, portal(endurance=10).sheet, hero.record).amount("sdmg") == 6


def test_a_pack_must_name_tracks_that_it_has():
    fields = load_pack("rtlb").play.live.model_dump()
    with pytest.raises(ValidationError, match="no track 'pink'"):
        Live.model_validate({**fields, "death": {"tracks": "pink", "at": "death"}})
