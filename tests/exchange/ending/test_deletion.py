from datetime import timedelta
from unittest import mock

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from characters import sheets
from characters.cast import departures
from characters.create import services
from characters.ledger import checkpoints
from characters.models import Character, PrivateNote
from characters.review import approval
from exchange.campaign_files import stand_ins
from exchange.campaign_files.importer import cleanup
from exchange.character_files import possessions
from exchange.ending import deletion
from rules.engine.character_file.record import Possessions
from tests.characters.sheet.making import give_portrait
from tests.play.planting import switch_on
from tests.support.table import Table, fresh


@pytest.fixture
def table(db):
    return Table.set(name="The Miller’s Daughter")


def address(table):
    return reverse("ending", args=[table.campaign.id])


def work(now=None):
    while cleanup.step(now or timezone.now()):
        pass


def test_the_gm_is_offered_the_export_and_sees_what_goes(client_of, table):
    table.draft()
    services.create(table.campaign, None, "The Abbot")
    page = client_of(table.gm).get(address(table), {"delete": ""}).text
    assert page.index(reverse("campaign_files:download", args=[table.campaign.id])) < page.index('name="name"')
    assert "A private copy of 1 character" in page
    assert "1 character that no player has claimed" in page


def test_a_wrong_name_or_a_player_deletes_nothing(client_of, table):
    page = client_of(table.gm).post(address(table), {"do": "delete", "name": "The Mill"})
    assert (page.status_code, 'value="The Mill"' in page.text) == (422, True)
    assert client_of(table.owner).post(address(table), {"do": "delete", "name": table.campaign.name}).status_code == 403
    assert table.campaign.memberships.count() == 3


def test_each_player_keeps_one_whole_copy_and_is_told_where(client_of, table):
    joan = table.approved(xp=5)
    give_portrait(joan)
    Character.objects.filter(id=joan.id).update(biography="Born at sea")
    PrivateNote.objects.create(character=joan, by=table.owner, text="Ask about the ring")
    stand_ins.stand_in_for(table.campaign.id, "Ann").save()
    form, gm = {"do": "delete", "name": "the miller's daughter ", "op": "first"}, client_of(table.gm)
    assert [gm.post(address(table), form).url for _ in range(2)] == ["/", "/"]

    kept = table.owner.characters.get()
    assert (kept.campaign.solo, kept.biography, kept.claims.count()) == (True, "Born at sea", 2)
    assert kept.portrait.image
    assert PrivateNote.objects.get().character == kept
    assert not Campaign.objects.filter(id=table.campaign.id).exists()
    assert not User.objects.filter(display_name="Ann").exists()
    assert {each.url for each in table.owner.notifications.all()} <= {kept.get_absolute_url(), "/"}
    assert table.owner.notifications.get(read=False).url == kept.get_absolute_url()
    assert "has been deleted" in table.fellow.notifications.get().text
    assert {each.url for each in table.gm.notifications.all()} == {"/"}


def test_a_process_that_dies_loses_no_copy_and_doubles_none(client_of, table):
    cast = sorted((table.draft(name=name) for name in "ABC"), key=lambda each: each.id)
    job = deletion.delete(table.campaign, table.gm)

    def dying(original, user):
        kept = departures.keepsake(original, user)
        if original == cast[1]:
            raise SystemExit
        return kept

    with mock.patch("exchange.ending.aftermath.keepsake", dying), pytest.raises(SystemExit):
        cleanup.sweep(job)
    assert "has been deleted" in client_of(table.owner).get(cast[1].get_absolute_url()).text
    assert client_of(table.gm).get(cast[1].get_absolute_url()).status_code == 404
    work()
    assert sorted(table.owner.characters.values_list("name", "campaign__solo")) == [(name, True) for name in "ABC"]


def test_a_character_that_cannot_be_copied_is_kept_and_holds_up_no_other(table):
    cast = sorted((table.draft(name=name) for name in "AB"), key=lambda each: each.id)
    deletion.delete(table.campaign, table.gm)
    faulty = mock.Mock(side_effect=lambda each, user: {cast[1]: departures.keepsake}[each](each, user))
    with mock.patch("exchange.ending.aftermath.keepsake", faulty):
        work()
    assert table.campaign.characters.get(owner=table.owner) == cast[0]
    work(timezone.now() + timedelta(hours=2))
    assert table.owner.characters.filter(campaign__solo=True).count() == 2
    assert not Campaign.objects.filter(id=table.campaign.id).exists()


@pytest.mark.parametrize("has_gear", [False, True])
def test_a_copy_has_its_money_items_effects_and_xp_once(client_of, table, has_gear):
    switch_on(table.campaign)
    joan = fresh(table.approved(xp=7))
    held = {
        "money": 12,
        "items": [{"name": "Silver ring", "quantity": 2}],
        "effects": [{"name": "Limp", "date": timezone.now(), "target": "iq", "add": -1}],
        "has_gear": has_gear,
    }
    possessions.grant(joan, table.gm, Possessions.model_validate(held))

    def holds(character):
        sheet = sheets.sheet_in_play(fresh(character))
        return sheet.belongings, sheet.left, sheet.state.gained

    before = holds(joan)
    deletion.delete(table.campaign, table.gm)
    work()
    kept = table.owner.characters.get()
    assert (holds(kept), before[2]) == (before, 7)
    page = client_of(table.owner).get(kept.get_absolute_url()).text
    assert ("Silver ring" in page, "Limp" in page) == (True, True)
    approval.submit(kept, table.owner, kept.version)
    assert (holds(kept), checkpoints.rebuild(kept)) == (before, False)
