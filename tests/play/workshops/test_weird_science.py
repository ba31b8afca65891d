from random import Random

import pytest

from play.workshops.models import Design
from play.workshops.rules_to_live_by import gadget_work
from tests.characters.sheet.making import give_belongings
from tests.play.workshops.inventing import Maker

TYPES = [f"parts_{id}" for id in ("power-source", "input-device", "wire-or-connector", "output-device", "odd-part")]
ROBOT = {**dict(zip(TYPES, (3, 2, 5, 3, 4), strict=True)), "time_factor": 30}


@pytest.fixture
def maker(client_of):
    return Maker.set(client_of)


@pytest.fixture
def approved(maker):
    maker.send("weird-science", "Ray gun")
    maker.approve()
    return maker


def build(maker, *qualities, outcome="won", **values):
    return maker.act("build", outcome=outcome, **dict(zip(TYPES, qualities, strict=True)), **values)


def standing(response):
    progress = response.context["progress"]
    return dict(progress.facts)["State"], [part.quality for _, part in progress.context["parts"]]


def test_what_she_carries_counts_in_her_rolls(maker):
    give_belongings(maker.character, items=[{"name": "Goggles", "bonuses": [{"to": "weird-science", "add": 2}]}])
    assert maker.send("weird-science", "Ray gun").context["appraisal"].figures[-1].text == "10 against 5"
    maker.approve()
    assert "8 against 5" in build(maker, *"55555").text


def test_margarets_robot_goes_from_the_page_to_her_inventory(maker):
    figures = maker.send("weird-science", "Robot servant", **ROBOT).context["appraisal"].figures
    assert [figure.text for figure in figures] == ["17", "9 h", "17", "8 against 17"]
    steps, parts = maker.character.ledger.count(), [" ".join("5" * ROBOT[type]) for type in TYPES]
    maker.approve()
    assert standing(build(maker, *parts, outcome="lost")) == ("Not built", [])
    assert maker.items == []

    maker.act("side-effect", by=maker.gm, side_effect="Noisy")
    response = build(maker, *parts, helpers=5, **{"strain_temporary-san": 4, "strain_permanent-san": 1})
    assert "12 against 17" in response.text
    assert standing(response) == ("Working", [5] * 17)
    assert dict(response.context["progress"].facts)["Side effects"] == "Noisy"
    assert (maker.items, maker.character.ledger.count()) == (["Robot servant"], steps)


def test_a_gadget_wears_breaks_and_is_mended(approved):
    build(approved, "1", "3", "5", "2*", "4")
    broken = approved.act("wear", dice="2 4 5 6 1")
    assert standing(broken) == ("Broken", [0, 2, 5, 2, 4])
    assert "wear" not in [action.id for action in broken.context["progress"].actions]

    assert approved.act("repair", part=0, outcome="won").status_code != 200
    repaired = approved.act("repair", part=1, outcome="won")
    assert "8 against 5" in repaired.text
    assert standing(repaired) == ("Broken", [0, 3, 5, 2, 4])
    assert standing(approved.act("replace", part=4, quality=5, outcome="lost")) == ("Broken", [0, 3, 5, 2, 3])
    assert standing(approved.act("replace", part=0, quality=4, outcome="won")) == ("Working", [4, 3, 5, 2, 3])

    salvaged = approved.act("salvage", outcome="lost")
    assert "Power source 3, Input device 2, Wire or connector 4" in salvaged.text
    assert standing(salvaged) == ("Not built", [])


def test_the_page_rolls_what_the_table_has_not(approved, monkeypatch):
    monkeypatch.setattr(gadget_work, "random", Random(0))
    assert "Rolled here: 12 against 5" in build(approved, *"55555", outcome="", helpers=6).text
    state, qualities = standing(approved.act("wear"))
    assert state == "Working" and set(qualities) <= {4, 5}


def test_only_a_gm_requires_another_part_and_it_raises_the_target(approved):
    assert approved.act("add-part", type="odd-part").status_code == 403
    response = approved.act("add-part", by=approved.gm, type="odd-part")
    assert dict(response.context["progress"].facts)["Target to build"] == "6"
    assert "Give a number for each part: 2, not 1." in build(approved, *"55555").text
    assert "“6” is not a number from 1 to 5." in build(approved, *"5555", "5 6").text
    assert approved.items == []


def test_a_blueprint_needs_the_skill_and_one_of_each_part(maker):
    assert "Odd parts: every gadget needs at least 1." in maker.send("weird-science", "Box", **{TYPES[-1]: 0}).text
    maker.character = maker.table.approved()
    assert "A blueprint takes Weird Science, which Joan lacks." in maker.send("weird-science", "Box").text
    assert not Design.objects.exists()
