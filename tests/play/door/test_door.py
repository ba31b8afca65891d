from datetime import timedelta

import pytest
from django.utils import timezone

from characters import access
from characters.create import services
from characters.ledger import steps
from characters.sheet import alternate_identities
from play.door import arrivals
from play.episodes.models import Attendee, Episode, SignUp
from printing.access import printable
from rules.engine import Draft
from tests.play.checkout.desk import Desk, crowd, played, sign_up
from tests.play.planting import switch_on
from tests.rules.builders import JOAN, pick
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh

HTMX = {"HX-Request": "true"}


@pytest.fixture
def episode(table):
    switch_on(table.campaign, "episodes")
    episode = played(table.campaign)
    episode.starts = timezone.now()
    episode.save()
    return episode


@pytest.fixture
def joan(table, episode):
    sign_up(episode, character := table.approved())
    return character


class Door:
    def __init__(self, client, episode):
        self.client, self.url = client, f"/episodes/{episode.id}/door/"

    def read(self, **query):
        return self.client.get(self.url, query).text

    def do(self, verb, character):
        return self.client.post(self.url, {"do": f"{verb}:{character.id}"}, headers=HTMX).status_code


@pytest.fixture
def door(table, episode, client_of):
    return Door(client_of(MembershipFactory(campaign=table.campaign, role="staff").user), episode)


def code_of(user, id):
    return "/check/" + printable(access.view_for(user, id)).check_url.partition("/check/")[2]


def test_twice_is_once_and_another_phone_hears_of_it(table, episode, joan, door, client_of):
    stamp = door.client.get(door.url).context["stamp"]
    assert door.client.get(door.url, {"stamp": stamp}, headers=HTMX).status_code == 204
    assert door.do("tick", joan) == 204
    first = SignUp.objects.get().arrived_at
    assert Door(client_of(table.gm), episode).do("tick", joan) == 204
    assert SignUp.objects.get().arrived_at == first
    assert "1 of 1 arrived" in door.client.get(door.url, {"stamp": stamp}, headers=HTMX).text
    assert [door.do("undo", joan) for _ in range(2)] == [204, 204]
    assert "0 of 1 arrived" in door.read()
    assert Door(client_of(table.owner), episode).do("tick", joan) == 403
    Episode.objects.update(checked_out_at=first)
    assert (door.do("tick", joan), SignUp.objects.get().arrived_at) == (422, None)


@pytest.mark.parametrize(
    ("answer", "badge"), [(None, "Not signed up"), ((False, None), "Said not coming"), ((True, 4), "Waiting list")]
)
def test_a_walk_in_is_admitted_knowingly_and_undo_puts_the_answer_back(table, episode, joan, door, answer, badge):
    Episode.objects.update(cap=1)
    kit = table.approved(name="Kit", owner=table.fellow)
    if answer:
        episode.sign_ups.create(character=kit, coming=answer[0], turn=answer[1])
    before = list(SignUp.objects.order_by("id").values())
    assert badge in door.read(q="KIT")
    assert door.do("tick", kit) == 409
    assert door.do("admit", kit) == 204
    assert episode.sign_ups.placed().count() == 2
    assert "1 of 2 arrived" in door.read()
    door.do("undo", kit)
    assert list(SignUp.objects.order_by("id").values()) == before


def test_a_row_says_who_has_paid_and_whether_the_last_print_is_current(table, episode, joan, door, client_of):
    listed = f"/episodes/{episode.id}/"
    assert all(words in door.read(q=table.owner.username) for words in ("Joan", "No sheet printed"))
    assert "Not paid" not in door.read() + client_of(table.gm).get(listed).text
    kit = table.approved(name="Kit", owner=table.fellow)
    sign_up(episode, kit)
    Attendee.objects.create(episode=episode, player=table.fellow, character=kit, paid=True)
    assert "Not paid" in door.read()
    assert "Not paid" in client_of(table.gm).get(listed).text
    Attendee.objects.create(episode=episode, player=table.owner, character=joan, paid=True)
    revision = printable(access.view_for(table.owner, joan.id)).revision
    assert all(words in door.read() for words in (">Paid<", f"Sheet {revision} is current"))
    steps.award(fresh(joan), table.gm, 5, "")
    printable(access.view_for(table.owner, joan.id), "summary")
    assert "Sheet out of date" in door.read()
    printable(access.view_for(table.owner, joan.id))
    assert "is current" in door.read()


def test_a_scanned_sheet_offers_the_tick_on_a_game_day_and_leads_back(table, episode, joan, door):
    code = code_of(table.owner, joan.id)
    assert f'value="tick:{joan.id}"' in door.client.get(code).text
    back = door.client.post(door.url, {"do": f"tick:{joan.id}"}, follow=True)
    assert f'id="latest-{joan.id}" class="guest is-in"' in back.text
    assert "Already ticked in" in door.client.get(code).text
    Episode.objects.update(starts=timezone.now() + timedelta(days=3))
    assert "The door" not in door.client.get(code).text
    assert "The door" in door.client.get(code, {"episode": episode.id}).text


def test_an_alternate_identity_leads_to_nobody(client_of):
    table = Table.set(modules=["supernatural"])
    switch_on(table.campaign, "episodes")
    episode = Episode.objects.create(campaign=table.campaign, name="The Fog", starts=timezone.now())
    parts = [{"id": "count", "kind": "identity", "name": "Count"}]
    draft = Draft.model_validate({"picks": [*JOAN, pick("alternate-identity")], "parts": parts})
    sign_up(episode, joan := services.create(table.campaign, table.owner, "Joan", draft))
    alternate_identities.describe(joan, "count", 1, "Count Orlok", "")
    alternate_identities.share(joan, "count", "sheet")
    face, staff = joan.faces.get(), MembershipFactory(campaign=table.campaign, role="staff").user
    door = Door(client_of(staff), episode)
    page = door.client.get(code_of(table.fellow, face.id)).text
    assert "cannot be ticked in" in page
    assert joan.id not in page + door.read(q="orlok")
    assert "Joan" not in page
    assert (door.do("admit", face), SignUp.objects.get().arrived_at) == (409, None)


def test_of_two_games_in_a_day_the_second_takes_over_before_it_starts(table, episode):
    morning = episode.starts.astimezone(table.campaign.zone).replace(hour=10, minute=0)
    Episode.objects.update(starts=morning)
    evening = Episode.objects.create(campaign=table.campaign, name="Evening", starts=morning + timedelta(hours=9))
    found = [arrivals.todays(table.campaign, morning + timedelta(hours=hours)) for hours in (-11, -5, 2, 7, 22)]
    assert found == [None, episode, episode, evening, None]


def test_arrivals_fill_the_grid_and_leave_what_a_gm_typed(table, episode, joan, door, client_of):
    absent, helper = crowd(episode, joan, 2)

    def ticked():
        page = Desk(client_of(table.gm), episode)
        return [each for each in (joan, absent, helper) if page.cell(each, "here")]

    assert ticked() == [joan, absent, helper]
    Desk(client_of(table.gm), episode).type(helper, here="", banked=2).save()
    assert [door.do("tick", each) for each in (joan, helper)] == [204, 204]
    assert ticked() == [joan]
    assert Desk(client_of(table.gm), episode).cell(helper, "banked") == "2"


def test_staff_find_the_door_and_players_do_not(table, episode, door, client_of):
    pages = [episode.get_absolute_url(), *(f"/campaigns/{table.campaign.id}/{page}/" for page in ("episodes", "desk"))]
    assert [door.url in door.client.get(page).text for page in pages] == [True] * 3
    assert not any(door.url in client_of(table.owner).get(page).text for page in pages)
