import pytest

from characters.models import Character
from play import features
from tests.play.planting import switch_on


@pytest.fixture
def save(table, client_of):
    def post(features=(), time_zone="", seen="episodes"):
        page, form = (
            ("settings/time-zone", {"time_zone": time_zone}) if time_zone else ("features", {"features": features})
        )
        response = client_of(table.gm).post(f"/campaigns/{table.campaign.id}/{page}/", form | {"seen": seen})
        table.campaign.refresh_from_db()
        return response

    return post


def test_a_gm_switches_features_and_chooses_a_time_zone(table, save):
    assert save(time_zone="Europe/London").status_code == 302
    assert save(["goods"], seen="episodes Europe/London").status_code == 302
    assert (table.campaign.features, table.campaign.zone.key) == (["goods"], "Europe/London")


def test_a_feature_is_refused_without_the_one_that_it_needs(table, save):
    response = save(["downtime"])
    assert response.status_code == 422
    assert "“Between games” needs “Episodes”" in response.text
    assert table.campaign.features == ["episodes"]


@pytest.mark.parametrize(("features", "zone"), [(["auctions"], ""), (["dragons"], ""), ([], "../Mars")])
def test_what_is_not_offered_is_refused(table, save, features, zone):
    assert save(features, zone).status_code == 422
    assert table.campaign.features == ["episodes"]


def test_a_stale_form_overwrites_nothing(table, save):
    features.set_up(table.campaign, "episodes", ["episodes", "goods"], "")
    assert save([]).status_code == 409
    assert table.campaign.features == ["episodes", "goods"]


def test_the_tabs_lead_to_the_first_feature_that_is_on(table, client_of):
    home, joan = f"/campaigns/{table.campaign.id}/", table.draft().get_absolute_url()
    switch_on(table.campaign, "goods")
    assert client_of(table.owner).get(f"{home}season/").url == f"{home}goods/"
    assert client_of(table.owner).get(f"{joan}play/").url == f"{joan}goods/"
    features.set_up(table.campaign, "goods", [], "")
    assert "Schedule a game" in client_of(table.gm).get(f"{home}season/").text
    assert client_of(table.owner).get(f"{home}season/").url == table.campaign.home_url
    assert client_of(table.gm).get(f"{home}episodes/").status_code == 404


def test_scheduling_the_first_game_switches_episodes_on_and_leaves_the_rest(table, client_of):
    home = f"/campaigns/{table.campaign.id}/"
    features.set_up(table.campaign, "episodes", ["goods"], "Europe/London")
    assert client_of(table.owner).post(f"{home}season/").status_code == 403
    assert [client_of(table.gm).post(f"{home}season/").url for _ in range(2)] == [f"{home}episodes/new/"] * 2
    table.campaign.refresh_from_db()
    assert (table.campaign.features, table.campaign.time_zone) == (["episodes", "goods"], "Europe/London")


def test_an_npc_has_no_season_and_a_leavers_character_no_play_tab(table, client_of):
    joan, bear = table.draft(), table.draft(name="Bear", owner=table.gm)
    Character.objects.filter(id=bear.id).update(owner=None, draft=bear.draft | {"exempt": True})
    assert f"{joan.id}/play/" in client_of(table.owner).get(joan.get_absolute_url()).text
    assert client_of(table.gm).get(f"{bear.get_absolute_url()}play/").url.endswith("/live/")
    table.campaign.memberships.filter(user=table.owner).delete()
    assert f"{joan.id}/play/" not in client_of(table.owner).get(joan.get_absolute_url()).text
    assert client_of(table.owner).get(f"{joan.get_absolute_url()}episodes/").status_code == 404
