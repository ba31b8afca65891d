import pytest

from characters.models import Character
from play import features
from tests.play.planting import switch_on


@pytest.fixture
def save(table, client_of):
    def post(features, time_zone="", seen="episodes"):
        form = {"features": features, "time_zone": time_zone, "seen": seen}
        response = client_of(table.gm).post(f"/campaigns/{table.campaign.id}/features/", form)
        table.campaign.refresh_from_db()
        return response

    return post


def test_a_gm_switches_features_and_chooses_a_time_zone(table, save):
    assert save(["goods"], "Europe/London").status_code == 302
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


def test_the_tabs_lead_to_the_first_feature_that_is_on_or_to_the_set_up(table, client_of):
    home, joan = table.campaign.get_absolute_url(), table.draft().get_absolute_url()
    switch_on(table.campaign, "goods")
    assert client_of(table.owner).get(f"{home}season/").url == f"{home}goods/"
    assert client_of(table.owner).get(f"{joan}play/").url == f"{joan}goods/"
    features.set_up(table.campaign, "goods", [], "")
    assert client_of(table.gm).get(f"{home}season/").url == f"{home}features/"
    assert client_of(table.owner).get(f"{home}season/").url == home
    assert client_of(table.gm).get(f"{home}episodes/").status_code == 404


def test_an_npc_has_no_season_and_a_leavers_character_no_play_tab(table, client_of):
    joan, bear = table.draft(), table.draft(name="Bear", owner=table.gm)
    Character.objects.filter(id=bear.id).update(owner=None, draft=bear.draft | {"exempt": True})
    assert f"{joan.id}/play/" in client_of(table.owner).get(joan.get_absolute_url()).text
    assert client_of(table.gm).get(f"{bear.get_absolute_url()}play/").url.endswith("/live/")
    table.campaign.memberships.filter(user=table.owner).delete()
    assert f"{joan.id}/play/" not in client_of(table.owner).get(joan.get_absolute_url()).text
    assert client_of(table.owner).get(f"{joan.get_absolute_url()}episodes/").status_code == 404
