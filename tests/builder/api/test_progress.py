from datetime import timedelta

import pytest
from django.forms.models import model_to_dict
from django.utils import timezone

from characters.models import Character
from play.episodes import services
from tests.play.planting import switch_on
from tests.rules.builders import JOAN, file, pick
from tests.support.table import fresh

BLASTING = {"picks": [pick("demolitions")], "note": "Night school"}  # New and hard: 2 + 6.
AID = {"picks": [pick("first-aid", 4)], "note": "Fire brigade"}


def codes(response):
    assert response.status_code == 422, response.content
    return {problem["code"] for problem in response.json()["problems"]}


def everything_of(character):
    return model_to_dict(fresh(character)), character.revisions.count(), character.edits.count()


def test_a_character_goes_from_a_file_to_an_approved_advance(table, api):
    owner, gm = api(table.owner), api(table.gm)
    made = owner.post(f"campaigns/{table.campaign.id}/characters", file(*JOAN, name="Joan"))
    assert (made.status_code, made.json()["status"]) == (201, "draft")
    joan = f"characters/{made.json()['id']}"
    assert owner.post(f"{joan}/submit").json()["status"] == "waiting"
    assert owner.post(f"{joan}/submit").status_code == 409
    assert gm.post(f"{joan}/return").json()["status"] == "returned"
    assert owner.post(f"{joan}/submit").json()["revision"] == 2
    assert gm.post(f"{joan}/approve", {"revision": 1}).status_code == 409
    left = gm.post(f"{joan}/approve", {"revision": 2}).json()["report"]["left"]["stat"]
    assert gm.post(f"{joan}/approve").status_code == 409
    assert gm.post(f"{joan}/awards", {"points": 10, "note": "Episode 1"}).json()["report"]["left"]["stat"] == left + 10
    waiting = owner.post(f"{joan}/advances", BLASTING).json()
    assert (waiting["status"], waiting["review"]["cost"]) == ("waiting", 8)
    assert "demolitions" not in str(waiting["report"])
    assert "demolitions" in str(gm.post(f"{joan}/approve").json()["report"])
    assert owner.post(f"{joan}/advances", BLASTING).status_code == 409
    steps = owner.get(f"{joan}/ledger").json()["items"]
    assert [(step["kind"], step["note"]) for step in steps[1:]] == [("award", "Episode 1"), ("advance", "Night school")]
    assert [charge["points"] for charge in steps[2]["charges"]] == [8]
    assert api(table.owner).post("check", owner.get(f"{joan}/export").content).json()["legal"]


def test_an_illegal_draft_is_kept_but_cannot_be_submitted(table, api):
    owner = api(table.owner)
    greedy = file(*(pick(stat, 6) for stat in ("str", "dex", "iq", "will")), settings={"stat-points": 900})
    made = owner.post(f"campaigns/{table.campaign.id}/characters", greedy).json()
    assert not made["report"]["legal"]
    assert "overspent" in codes(owner.post(f"characters/{made['id']}/submit"))


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"picks": [pick("demolitions", 6)], "note": "x"}, "overspent"),
        ({"picks": [pick("iq", 1)], "note": "x"}, "no-refund"),
        ({"picks": [pick("demolitions"), pick("demolitions")], "note": "x"}, "duplicate"),
        ({"picks": [pick("demolitons")], "note": "x"}, "unreadable"),
        ({"picks": [pick("demolitions", locked=True)], "note": "x"}, "unreadable"),
        ({"picks": [pick("demolitions")]}, "refused"),
        ("{", "unreadable"),
    ],
)
def test_a_refused_advance_leaves_the_draft_in_hand_as_it_was(table, api, body, code):
    joan = table.approved(xp=10)
    table.plus(joan, "first-aid")
    before = everything_of(joan)
    body = body if isinstance(body, str) else {**body, "replace": True}
    assert code in codes(api(table.owner).post(f"characters/{joan.id}/advances", body))
    assert everything_of(joan) == before


def test_a_draft_in_hand_gives_way_only_when_asked(table, api):
    joan, owner = table.approved(xp=10), api(table.owner)
    table.plus(joan, "first-aid")
    before = everything_of(joan)
    assert owner.post(f"characters/{joan.id}/advances", BLASTING).status_code == 409
    assert everything_of(joan) == before
    assert owner.post(f"characters/{joan.id}/advances", {**BLASTING, "replace": True}).json()["review"]["cost"] == 8


def test_a_returned_advance_gives_way_until_it_is_edited(table, api):
    joan, owner, gm = table.approved(xp=20), api(table.owner), api(table.gm)
    path = f"characters/{joan.id}"
    owner.post(f"{path}/advances", AID)
    assert gm.post(f"{path}/return", {"comment": "Not yet"}).json()["review"]["comment"] == "Not yet"
    assert owner.post(f"{path}/advances", BLASTING).json()["review"]["cost"] == 8
    gm.post(f"{path}/return")
    table.plus(fresh(joan), "first-aid")
    assert owner.post(f"{path}/advances", AID).status_code == 409


def test_an_advance_past_the_cut_off_leaves_nothing_behind(table, api):
    joan, now, day = table.approved(xp=10), timezone.now(), timedelta(days=1)
    switch_on(table.campaign, "episodes")
    services.schedule(table.campaign, table.gm, services.Plan("Fair", now + day, advances_close=now - day), ["Day"])
    before = everything_of(joan)
    late = api(table.owner).post(f"characters/{joan.id}/advances", BLASTING)
    assert codes(late) == {"refused"} and "Advances for the episode “Fair” closed" in late.json()["detail"]
    assert everything_of(joan) == before


def test_a_post_with_a_key_acts_once(table, api):
    joan, gm = table.approved(), api(table.gm)
    path = f"characters/{joan.id}/awards"
    assert gm.post(path, {"points": 0}, key="a").status_code == 422
    first, again = (gm.post(path, {"points": 5}, key="a") for _ in range(2))
    assert (again.status_code, again.json()) == (200, first.json())
    assert gm.post(path, {"points": 6}, key="a").status_code == 409
    assert joan.ledger.filter(kind="award").count() == 1
    made = [api(user).post(f"campaigns/{table.campaign.id}/characters", file(), key="a") for user in [table.fellow] * 2]
    assert made[0].json()["id"] == made[1].json()["id"] == Character.objects.get(owner=table.fellow).id


def test_twenty_requests_to_spend_the_same_xp_spend_it_once(at_once, table, api):
    joan, owner, gm = table.approved(xp=10), api(table.owner), api(table.gm)
    path, before = f"characters/{joan.id}", sum(fresh(joan).summary["left"].values())
    sent = at_once(*[lambda: owner.post(f"{path}/advances", BLASTING).status_code] * 20)
    assert sorted(sent) == [200] + [409] * 19
    approved = at_once(*[lambda: gm.post(f"{path}/approve").status_code] * 20)
    assert sorted(approved) == [200] + [409] * 19
    assert sum(fresh(joan).summary["left"].values()) == before - 8
    assert joan.ledger.filter(kind="advance").count() == 1


def test_twenty_repeats_of_an_award_give_it_once(at_once, table, api):
    joan, gm = table.approved(), api(table.gm)
    repeat = lambda: gm.post(f"characters/{joan.id}/awards", {"points": 5}, key="a").status_code  # noqa: E731
    assert at_once(*[repeat] * 20) == [200] * 20
    assert joan.ledger.filter(kind="award").count() == 1
