import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.create import npcs
from characters.models import Character
from play.encounters import turns
from play.encounters.models import Encounter
from play.encounters.scenes import scene_of
from play.live import services as live
from play.live.conditions import condition_of
from tests.rules.builders import pick
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh
from web.refusals import Stale

MIKE = (pick("str", 3), pick("dex", 2), pick("iq", 2), pick("will", 2))


class Fight:
    def __init__(self, table, client, *characters, **creatures):
        self.table, self.client = table, client
        self.encounter = Encounter.objects.create(campaign=table.campaign, name="Ambush")
        self.url = self.encounter.get_absolute_url()
        many = {f"creature-{id}": count for id, count in creatures.items()}
        assert (
            client.post(f"{self.url}add/", {"characters": [each.id for each in characters], **many}).status_code == 302
        )

    @property
    def scene(self):
        return scene_of(self.encounter)

    def __getitem__(self, name):
        return next(each for each in self.scene.fighters.values() if each.name == name)

    def do(self, do, who=None, status=302, **fields):
        sent = {"do": do, "seen": self.scene.version, "who": self[who].id if who else ""}
        response = self.client.post(self.url, sent | {name.replace("_", "-"): value for name, value in fields.items()})
        assert response.status_code == status
        return response.content.decode()

    def undo(self):
        self.do(f"undo:{self.encounter.moves.filter(undone=False).latest('number').number}")

    def acting(self):
        scene = self.scene
        return [scene.fighters[turn.id].name for turn in scene.due]


@pytest.fixture
def mike(table):
    return table.approved(*MIKE, name="Mike")


@pytest.fixture
def fight(table, mike, client_of):
    return Fight(table, client_of(table.gm), mike, bear=2)


def test_the_death_of_mike_reaches_his_live_sheet(fight, mike):
    fight.do("mark:blue", "Mike")
    assert (condition_of(mike).status, condition_of(mike).penalty) == ("up", -1)
    fight.do("hit:", "Mike", hit_red=4)
    assert condition_of(mike).status == "out"
    fight.do("hit:", "Mike", hit_yellow=5)
    assert condition_of(mike).status == "out"
    assert "Bleeding to death" in fight.client.get(fight.url).text
    fight.do("convert:", "Mike")
    assert (condition_of(mike).status, condition_of(mike).amount("red")) == ("dead", 5)
    fight.undo()
    assert condition_of(mike).status == "out"


def test_creatures_are_numbered_wounded_apart_and_are_no_characters(fight):
    fight.do("mark:red", "Bear 2")
    fight.client.post(f"{fight.url}add/", {"creature-bear": 1})
    assert [fight[f"Bear {n}"].condition.amount("red") for n in (1, 2, 3)] == [0, 1, 0]
    assert Character.objects.count() == 1
    fight.undo()
    fight.undo()
    assert [each.condition.amount("red") for each in fight.scene.fighters.values()] == [0, 0, 0]


def test_only_a_gm_renames_an_encounter_and_a_late_repeat_changes_nothing(fight, mike, client_of):
    address = f"{fight.url}name/"
    assert address in fight.client.get(fight.url).text
    assert client_of(mike.owner).post(address, {"name": "Picnic"}).status_code in (403, 404)
    assert fight.client.post(address, {"name": " "}).status_code == 422
    assert 'value="Ambush"' in fight.client.get(address).text
    first = {"name": "Ford", "seen": "Ambush", "op": "first"}
    for sent in (first, {"name": "Bridge", "seen": "Ford", "op": "second"}, first):
        assert fight.client.post(address, sent).url == fight.url
    assert Encounter.objects.get().name == "Bridge"


def test_a_rename_never_replaces_one_that_the_gm_has_not_seen(fight):
    address = f"{fight.url}name/"
    fight.client.post(address, {"name": "The <b>ford</b>", "seen": "Ambush", "op": "first"})
    late = fight.client.post(address, {"name": "The bridge", "seen": "Ambush", "op": "second"})
    assert late.status_code == 409
    assert "renamed “The &lt;b&gt;ford&lt;/b&gt;” while" in late.text
    assert 'value="The bridge"' in late.text
    assert Encounter.objects.get().name == "The <b>ford</b>"
    seen = re.search(r'name="seen" value="([^"]*)"', late.text)[1]
    assert fight.client.post(address, {"name": "The bridge", "seen": seen, "op": "third"}).url == fight.url
    assert Encounter.objects.get().name == "The bridge"


def test_a_blank_name_does_not_count_as_having_seen_another_rename(fight):
    address = f"{fight.url}name/"
    fight.client.post(address, {"name": "Ford", "seen": "Ambush", "op": "first"})
    blank = fight.client.post(address, {"name": " ", "seen": "Ambush", "op": "second"})
    seen = re.search(r'name="seen" value="([^"]*)"', blank.text)[1]
    assert fight.client.post(address, {"name": "Bridge", "seen": seen, "op": "third"}).status_code == 409
    assert Encounter.objects.get().name == "Ford"


def test_the_caller_has_the_first_round_and_then_the_lowest_will_declares(fight):
    fight.do("start", caller=fight["Bear 2"].id)
    assert fight.acting() == ["Bear 2"]
    for _ in range(3):
        fight.do("next")
    assert (fight.scene.round.number, fight.acting()) == (2, ["Mike"])
    fight.do("remove", "Mike")
    assert "Mike" not in fight.acting()
    fight.undo()
    assert fight.acting() == ["Mike"]
    fight.do("end")
    assert "Over" in fight.client.get(f"/campaigns/{fight.table.campaign.id}/encounters/").text


def test_two_gms_pass_one_turn_but_both_their_wounds_count(fight, table, client_of):
    other = client_of(MembershipFactory(campaign=table.campaign, role="gm").user)
    fight.do("start")
    seen, mark = fight.scene.version, {"do": "mark:red", "who": fight["Mike"].id}
    fight.do("next")
    assert other.post(fight.url, {"do": "next", "seen": seen}).status_code == 409
    assert other.post(fight.url, {"do": f"undo:{seen}"}).status_code == 409
    fight.do("mark:red", "Mike")
    for _ in range(2):
        other.post(fight.url, mark | {"seen": seen, "op": "one-tap"})
    assert fight["Mike"].condition.amount("red") == 2


def test_two_gms_at_the_same_instant_pass_one_turn(at_once, client_of):
    table = Table.set()
    fight = Fight(table, client_of(table.gm), bear=3)
    fight.do("start")
    seen = fight.scene.version
    results = at_once(*[lambda: turns.advance(fight.encounter, table.gm, seen)] * 2)
    assert sorted(isinstance(each, Stale) for each in results) == [False, True]


def test_a_wound_that_its_player_undid_can_still_be_undone_here(fight, mike, table):
    fight.do("mark:red", "Mike")
    live.undo(fresh(mike), table.owner, 1)
    fight.undo()
    assert condition_of(mike).amount("red") == 0


def test_the_board_is_sent_again_only_after_a_change(fight):
    stamp = re.search('name="stamp" value="(.*?)"', fight.client.get(fight.url).text)[1]
    assert fight.client.get(fight.url, {"stamp": stamp}, headers={"HX-Request": "true"}).status_code == 204
    fight.do("mark:red", "Bear 1")
    assert "Bear 1: Red +1" in fight.client.get(fight.url, {"stamp": stamp}, headers={"HX-Request": "true"}).text


def test_bad_input_is_refused_and_changes_nothing(fight):
    fight.do("start")
    made = fight.encounter.moves.count()
    assert "whole number" in fight.do("hit:", "Mike", 422, hit_red="lots")
    assert "from 0 up" in fight.do("hit:", "Mike", 422, hit_red=-1)
    assert "from 1 to 10" in fight.do("roll", "Mike", 422, number=11)
    for do in ("mark:mauve", "heal:red", "aside", "dance", "undo:x"):
        fight.do(do, "Mike", 422)
    assert fight.client.post(f"{fight.url}add/", {"creature-bear": 200}).status_code == 422
    assert fight.encounter.moves.count() == made


def test_only_its_own_gms_find_an_encounter(fight, table, client_of):
    staff = MembershipFactory(campaign=table.campaign, role="staff").user
    for user, status in ((table.owner, 403), (table.fellow, 403), (staff, 403), (table.other_gm, 404), (None, 302)):
        client = client_of(user)
        for url in (
            fight.url,
            f"{fight.url}add/",
            f"{fight.url}one-round/",
            f"/campaigns/{table.campaign.id}/encounters/",
        ):
            assert {client.get(url).status_code, client.post(url, {"do": "start"}).status_code} == {status}
    assert fight.client.get(f"{fight.url}one-round/").status_code == 404


def test_queries_do_not_grow_with_the_fight(fight, table):
    def queries():
        fight.client.get(fight.url)
        with CaptureQueriesContext(connection) as made:
            fight.client.get(fight.url)
        return len(made)

    few = queries()
    turns.add(fight.encounter, table.gm, [npcs.create(table.campaign, f"Thug {n}").id for n in range(3)], {"boar": 9})
    fight.do("mark:red", "Boar 4")
    assert queries() == few


def test_dr_shmoo_is_shot_and_his_wounds_wait_for_the_next_initiative(db, client_of):
    table = Table.set(game="glowing-portal")
    shmoo = table.draft(pick("reflexes", 3), pick("intelligence", 3), name="Dr. Shmoo")
    fight = Fight(table, client_of(table.gm), shmoo, dog=1)
    fight.do("start")
    fight.do("roll", "Dr. Shmoo", number=18)
    fight.do("roll", "Dog 1", number=3)
    fight.do("hit:", "Dr. Shmoo", hit_sdmg=2, hit_mdmg=4)
    assert condition_of(shmoo).tracks == {"sdmg": 4, "mdmg": 4, "pdmg": 0}
    fight.do("hit:", "Dr. Shmoo", hit_sdmg=6)
    assert "against 16" in fight.client.get(fight.url).text
    assert fight.scene.due[0].total == 18 + 6
    fight.do("delay", "Dr. Shmoo", 422, number=24)
    fight.do("delay", "Dr. Shmoo", number=1)
    assert fight.acting() == ["Dog 1"]
    fight.do("fail:sdmg", "Dr. Shmoo")
    fight.do("next")
    fight.do("next")
    assert (fight.scene.round.number, fight.acting()) == (2, ["Dog 1"])
    assert fight.scene.round.place(fight["Dr. Shmoo"].id).hindrance == -2


def test_one_round_combat_is_explained_and_marks_nothing_until_it_is_confirmed(db, client_of):
    table = Table.set(modules=["one-round-combat"])
    mike = table.approved(*MIKE, pick("luck", 1), name="Mike")
    thug = npcs.create(table.campaign, "Thug")
    fight = Fight(table, client_of(table.gm), mike, thug)
    url, m, t = f"{fight.url}one-round/", fight["Mike"].id, fight["Thug"].id
    plan = {"seed": "s", f"in-{m}": "A", f"in-{t}": "B", "side-A": 5, "side-B": 5, f"die-{m}": 6, f"die-{t}": 2}
    assert fight.client.post(url, plan | {f"in-{t}": "A"}).status_code == 422
    assert fight.client.post(url, plan | {"side-A": 11}).status_code == 422
    plan[f"luck-{m}"] = "on"
    page = fight.client.post(url, plan)
    assert "Side A wins" in page.text
    assert "Attack 4 (<bdi>Thug</bdi>) − Defend 5 + roll 6" in page.text
    assert not any(condition_of(mike).tracks.values())
    plan |= {"do": "confirm", "seen": page.context["seen"]}
    assert fight.client.post(url, plan | {f"die-{m}": 10}).status_code == 409
    assert fight.client.post(url, plan).status_code == 302
    assert fight.client.post(url, plan).status_code == 409
    assert (condition_of(mike).amount("red"), sum(condition_of(mike).spent.values())) == (1, 1)
    assert (condition_of(thug).amount("red"), condition_of(thug).amount("yellow")) == (2, 2)
    fight.undo()
    assert not any(condition_of(mike).tracks.values()) and not any(condition_of(thug).tracks.values())
