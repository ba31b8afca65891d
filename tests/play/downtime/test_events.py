from datetime import UTC, datetime

import pytest

from accounts.models import Notification
from campaigns.models import Campaign
from characters.factions import services
from characters.models import Character
from play.downtime.models import Event

FIELDS = {"name": "Midnight rite", "audience": "everyone", "starts": "2099-07-04T19:30", "description": "Bring salt"}


@pytest.fixture
def plan(table, joan, client_of):
    def make(**fields):
        Notification.objects.all().delete()
        for _ in range(2):
            client_of(table.gm).post(f"/campaigns/{table.campaign.id}/events/new/", FIELDS | fields | {"op": "once"})
        return Event.objects.get()

    return make


def test_times_are_read_and_shown_in_the_campaigns_zone(table, plan, client_of):
    Campaign.objects.update(time_zone="America/New_York")
    event = plan()
    assert event.starts == datetime(2099, 7, 4, 23, 30, tzinfo=UTC)
    assert "19:30 EDT" in client_of(table.fellow).get(event.get_absolute_url()).text
    assert "2099-07-04T19:30" in client_of(table.gm).get(f"/events/{event.id}/edit/").text
    assert {note.user for note in Notification.objects.all()} == {table.owner, table.fellow}


@pytest.mark.parametrize("starts", ["0001-01-01T00:00", "9999-12-31T23:59", "soon"])
def test_an_impossible_date_is_refused_and_the_rest_kept(table, episode, client_of, starts):
    Campaign.objects.update(time_zone="America/New_York")
    response = client_of(table.gm).post(f"/campaigns/{table.campaign.id}/events/new/", FIELDS | {"starts": starts})
    assert response.status_code == 422
    assert "Bring salt" in response.text


@pytest.mark.parametrize("secret", [True, False])
def test_a_factions_event_is_known_to_its_members_alone(table, joan, plan, client_of, secret):
    faction = services.create(table.campaign, "The Salted", secret)
    services.enrol(faction, [joan.id])
    event = plan(audience=faction.id)
    users = (table.owner, table.gm, table.fellow, table.other_gm)
    assert [client_of(user).get(event.get_absolute_url()).status_code for user in users] == [200, 200, 404, 404]
    for listing in ("events", "downtime"):
        assert "Midnight" not in client_of(table.fellow).get(f"/campaigns/{table.campaign.id}/{listing}/").text
    note = Notification.objects.get()
    assert note.user == table.owner
    assert not {"Salted", "Midnight"} & set(note.text.split())
    services.remove(faction)
    assert [client_of(user).get(event.get_absolute_url()).status_code for user in users] == [404, 200, 404, 404]


def test_attending_shows_no_private_character(table, joan, plan, client_of):
    path, owner, fellow = plan().get_absolute_url(), client_of(table.owner), client_of(table.fellow)
    assert fellow.post(path, {"coming": joan.id}).status_code == 422
    owner.post(path, {"coming": joan.id})
    assert client_of(table.gm).get(path).context["attending"] == [joan]
    assert fellow.get(path).context["attending"] == []
    Character.objects.update(sharing="summary")
    assert fellow.get(path).context["attending"] == [joan]
    owner.post(path, {"not_coming": joan.id})
    assert fellow.get(path).context["attending"] == []


def test_only_a_gm_edits_and_not_over_another(table, joan, plan, client_of):
    event, gm = plan(), client_of(table.gm)
    path = f"/events/{event.id}/edit/"
    assert client_of(table.owner).post(path, FIELDS | {"seen": 1}).status_code == 403
    assert gm.post(path, FIELDS | {"seen": 1, "cancelled": "on"}).status_code == 302
    late = gm.post(path, FIELDS | {"seen": 1, "description": "Bring iron"})
    assert late.status_code == 409
    assert "Bring iron" in late.text
    assert client_of(table.owner).post(event.get_absolute_url(), {"coming": joan.id}).status_code == 422
