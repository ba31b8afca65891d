from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from accounts import tokens
from campaigns import invitations, read_only
from characters.cast import assignment
from characters.create import services
from characters.sheet import sharing
from exchange.account_data.deletion import delete_account
from exchange.ending import archive
from play.episodes.models import Episode, Reminder
from play.episodes.reminders import send_due
from tests.exchange.campaign_files.files import exported
from tests.safety.routes import routes
from tests.support.factories import CampaignFactory, MembershipFactory
from tests.support.table import fresh


@pytest.fixture
def joan(table):
    joan = table.approved(xp=5)
    sharing.share(joan, "sheet")
    sharing.open_link(joan)
    archive.archive(table.campaign, table.gm)
    return fresh(joan)


def at(route, thing):
    return reverse(route, args=[thing.id])


def test_a_gm_archives_and_restores_once_and_the_others_are_told(client_of, table):
    address, gm = at("ending", table.campaign), client_of(table.gm)
    assert client_of(table.owner).post(address, {"do": "archive"}).status_code == 403
    for deed in ("archive", "archive", "restore", "restore"):
        page = gm.post(address, {"do": deed}, follow=True)
        assert ("This campaign was archived on" in page.text) == (deed == "archive")
    assert ["restored" in each.text for each in table.owner.notifications.order_by("id")] == [False, True]
    assert not table.gm.notifications.exists()


def test_its_pages_say_so_and_offer_no_edits(client_of, table, joan):
    for user in (table.owner, table.gm):
        for address in (at("character", joan), at("campaign", table.campaign)):
            page = client_of(user).get(address).text
            assert "This campaign was archived on" in page
            for offer in (at("builder", joan), reverse("new_character"), at("award", table.campaign)):
                assert f'href="{offer}' not in page
    assert table.campaign.name not in client_of(table.owner).get(reverse("new_character")).text


def test_a_change_is_refused_in_words_and_what_was_typed_is_given_back(client_of, table, joan):
    page = client_of(table.owner).post(at("profile", joan), {"name": "Joan", "biography": "A long story"})
    assert (page.status_code, "is archived" in page.text, "A long story" in page.text) == (403, True, True)
    assert client_of(table.other_gm).post(at("profile", joan)).status_code == 404


def test_the_api_reads_but_does_not_write(client, table, joan):
    headers = {"Authorization": f"Bearer {tokens.issue(table.gm, 'Bot')}"}
    answer = client.post(f"/api/v1/characters/{joan.id}/awards", {"points": 3}, "application/json", headers=headers)
    assert (answer.status_code, "is archived" in answer.json()["detail"]) == (403, True)
    assert client.get("/api/v1/campaigns", headers=headers).json()["items"][0]["archived"] is True


def test_a_player_can_show_less_but_not_more(client_of, table, joan):
    owner = client_of(table.owner)
    assert owner.post(at("revoke_link", joan)).status_code == 302
    assert owner.post(at("share", joan), {"sharing": "private"}).status_code == 302
    assert owner.post(at("share", joan), {"sharing": "summary"}).status_code == 403
    assert owner.post(at("open_link", joan)).status_code == 403
    assert (fresh(joan).sharing, fresh(joan).link_token) == ("private", None)


def test_a_character_is_copied_out_but_not_in(client_of, table, joan):
    owner, other = client_of(table.owner), CampaignFactory()
    MembershipFactory(campaign=other, user=table.owner)
    for place, status in ((other.id, 302), ("alone", 302), (table.campaign.id, 422)):
        form = {"name": "Twin", "campaign": place, "history": "kept"}
        assert owner.post(at("copy", joan), form).status_code == status
    assert table.campaign.characters.count() == 1


def test_it_can_be_printed_and_exported(client_of, table, joan):
    gm = client_of(table.gm)
    assert (
        gm.post(
            at("print_jobs:print", table.campaign), {"layout": "summary", "selection": "everyone", "paper": "a4"}
        ).status_code
        == 302
    )
    assert gm.get(at("campaign_files:download", table.campaign)).status_code == 200


def test_its_export_imports_as_an_archived_campaign(client_of, table, joan, user):
    file = SimpleUploadedFile("old.pointwright", exported(table.campaign))
    page = client_of(user).post(reverse("campaign_files:upload"), {"file": file}, follow=True)
    assert (page.status_code, "Restore it" in page.text) == (200, True)
    assert user.memberships.get().campaign.archived_at


def test_members_leave_and_delete_their_accounts(client_of, table, joan):
    client_of(table.owner).post(at("campaigns:leave", table.campaign))
    delete_account(table.fellow)
    assert table.campaign.memberships.get().user == table.gm
    assert table.owner.characters.get().campaign.solo


def test_links_and_reminders_stop_until_it_is_restored(client_of, table, user):
    campaign, now = table.campaign, timezone.now()
    invitation, part = invitations.invite(campaign, table.gm), services.create(campaign, None, "The Abbot")
    assignment.open_claim(part)
    campaign.features = ["episodes"]
    campaign.save()
    Episode.objects.create(campaign=campaign, starts=now + timedelta(days=2), advances_close=now + timedelta(days=1))
    links, newcomer = (invitation.get_absolute_url(), reverse("claim", args=[part.claim_token])), client_of(user)
    archive.archive(campaign, table.gm)
    send_due(now)
    assert [ask(link).status_code for link in links for ask in (newcomer.get, newcomer.post)] == [410, 410, 404, 404]
    assert not Reminder.objects.exists()
    archive.restore(campaign, table.gm)
    send_due(now)
    assert [newcomer.post(link).status_code for link in links] == [302, 302]
    assert (fresh(part).owner, Reminder.objects.count()) == (user, 1)


def test_its_invitation_opens_no_account_on_a_site_for_the_invited(client, settings, table):
    settings.INVITED_ONLY = True
    address = f"{reverse('account_signup')}?next={invitations.invite(table.campaign, table.gm).get_absolute_url()}"
    assert 'type="password"' in client.get(address).text
    archive.archive(table.campaign, table.gm)
    assert 'type="password"' not in client.get(address).text


def test_each_exception_names_a_route():
    assert {name for _route, name, _parameters in routes()} >= read_only.STILL_OPEN | read_only.COPIES_FROM
