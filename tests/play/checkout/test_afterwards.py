"""Lasting effects and debriefs."""

from characters.models import Sharing
from characters.sheet import sharing
from play.checkout.models import Debrief, Effect
from play.demo import checkout
from tests.play.checkout.desk import awards
from tests.support.table import fresh


def test_a_lasting_effect_is_on_the_sheet_until_a_gm_ends_it(table, joan, desk, client_of):
    desk().type(joan, effect="Twisted ankle", add="-1", target="dodge").confirm()
    assert fresh(joan).belongings["effects"][0]["bonuses"] == [{"to": "dodge", "add": -1}]
    owner, sheet = client_of(table.owner), joan.get_absolute_url()
    assert "Twisted ankle" in owner.get(sheet).text
    end = f"{sheet}effects/{Effect.objects.get().id}/end/"
    assert owner.post(end).status_code == 403
    assert "Ended" in client_of(table.gm).post(end, follow=True).text
    assert "Twisted ankle" not in owner.get(sheet).text


def test_a_gm_adds_a_secret_effect_once_and_the_group_does_not_see_it(table, joan, client_of):
    sharing.share(joan, Sharing.SHEET)
    sheet, form = joan.get_absolute_url(), {"op": "a", "new.seen": "new", "new.secret": "on"}
    assert client_of(table.gm).post(f"{sheet}effects/", form).status_code == 422
    for _ in range(2):
        client_of(table.gm).post(f"{sheet}effects/", form | {"new.effect": "Lycanthropy"})
    assert Effect.objects.count() == 1
    assert "Lycanthropy" in client_of(table.owner).get(sheet).text
    assert "Lycanthropy" not in client_of(table.fellow).get(sheet).text


def test_debriefs_are_for_the_owner_and_the_gms(table, episode, joan, kit, desk, client_of):
    url = f"{joan.get_absolute_url()}debriefs/{episode.id}/"
    client_of(table.owner).post(url, {"text": "I hid the key", "seen": 0})
    page = desk()
    assert "I hid the key" in page.html
    page.type(joan, debrief="She was seen").confirm()
    for user in (table.owner, table.gm):
        text = client_of(user).get(f"{joan.get_absolute_url()}episodes/").text
        assert "I hid the key" in text
        assert "She was seen" in text
    for path in (url, episode.get_absolute_url(), f"{joan.get_absolute_url()}episodes/"):
        text = client_of(table.fellow).get(path).text
        assert "I hid the key" not in text
        assert "She was seen" not in text


def test_a_debrief_written_in_two_tabs_loses_neither(table, episode, joan, client_of):
    owner, url = client_of(table.owner), f"{joan.get_absolute_url()}debriefs/{episode.id}/"
    owner.post(url, {"text": "First tab", "seen": 0})
    second = owner.post(url, {"text": "Second tab", "seen": 0})
    assert (second.status_code, Debrief.objects.get().text) == (409, "First tab")
    assert "First tab" in second.text
    assert "Second tab" in second.text


def test_the_demo_checks_out_past_episodes(table, joan, kit):
    checkout.stock(table.campaign, table.gm)
    assert (awards(joan), awards(kit), Effect.objects.count()) == ([4], [2], 1)
