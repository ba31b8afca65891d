import sqlite3
from contextlib import closing
from datetime import timedelta
from io import BytesIO

import pytest
import segno
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import tokens
from accounts.models import User
from campaigns import invitations
from campaigns.models import Membership
from characters.create import services
from characters.sheet import sharing
from play.checkout.models import Receipt
from play.episodes.models import Episode
from tests.campaigns.pages import url


def people(client_of, table, user, **query):
    return client_of(user).get(url("members", table.campaign), query)


def names_on(page):
    return [member.seat.user for member in page.context["page"]]


def away(user, days):
    Membership.objects.filter(user=user).update(last_visit=timezone.localdate() - timedelta(days=days))


def days_away(user):
    return (timezone.localdate() - user.memberships.get().last_visit).days


def test_a_gm_sees_characters_attendance_and_last_visit(client_of, table):
    joan, twin, now = table.draft(), table.draft(name="Twin"), timezone.now()
    first, second, _third, _ahead = (
        Episode.objects.create(campaign=table.campaign, starts=now, checked_out_at=over)
        for over in (now, None, now, None)
    )
    for character in (joan, twin):
        Receipt.objects.create(episode=first, character=character, periods=1, xp=1, bonus=0, banked=0)
    second.sign_ups.create(character=joan, coming=True, arrived_at=now)
    away(table.owner, 3)
    page = people(client_of, table, table.gm).text
    for words in ("Joan", "Twin", "Draft", "2 of 3", "0 of 3", "3 days ago", "No character yet"):
        assert words in page


def test_a_player_sees_and_finds_only_what_is_shared(client_of, table):
    table.draft(name="Hidden")
    sharing.share(table.draft(name="Open"), "summary")
    away(table.owner, 3)
    page = people(client_of, table, table.fellow, sort="visit")
    assert "Open" in page.text
    assert [words for words in ("Hidden", "Draft", "days ago", "Longest away") if words in page.text] == []
    assert names_on(page)[0] == table.gm
    assert names_on(people(client_of, table, table.fellow, q="hidden")) == []
    assert names_on(people(client_of, table, table.gm, q="hidden")) == [table.owner]
    assert names_on(people(client_of, table, table.gm, sort="visit"))[0] == table.owner


def test_at_600_members_it_is_paged_small_and_makes_no_more_queries(client_of, table):
    gm, campaign, counts = client_of(table.gm), table.campaign, []
    invitations.invite(campaign, table.gm)
    for numbers in (range(60), range(60, 600)):
        users = User.objects.bulk_create(User(username=f"extra{number}") for number in numbers)
        Membership.objects.bulk_create(Membership(campaign=campaign, user=user) for user in users)
        services.store([services.unsaved(campaign, user, "Joan", campaign.rules_id, {}) for user in users])
        with CaptureQueriesContext(connection) as queries:
            page = gm.get(url("members", campaign), {"page": 2})
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert (len(page.content) < 200_000, len(names_on(page))) == (True, 40)


def test_a_change_of_role_keeps_the_place_in_the_list(client_of, campaign, gm, seat):
    answer = client_of(gm).post(url("set_role", campaign) + "?page=2&q=a", {"member": seat.pk, "role": "staff"})
    assert answer.url == url("members", campaign) + "?page=2&q=a"


def test_the_invitation_has_a_code_for_gms_to_show_and_download(client_of, campaign, gm, player, invitation):
    address = url("invitation_code", campaign)
    code, picture = segno.make_qr(f"http://testserver{invitation.get_absolute_url()}", error="m"), BytesIO()
    code.save(picture, kind="png", scale=20)
    for page in (address, url("members", campaign)):
        assert code.svg_inline(omitsize=True, light="#fff") in client_of(gm).get(page).text
    assert client_of(gm).get(address, {"download": "png"}).content == picture.getvalue()
    assert client_of(player).get(address).status_code == 403
    invitations.revoke(invitation, gm)
    assert client_of(gm).get(address).url == url("members", campaign)


def test_a_visit_is_written_once_a_day_and_a_script_makes_none(client, client_of, table):
    joan, owner = table.draft(), client_of(table.owner)
    away(table.owner, 3)
    client.get(f"/api/v1/characters/{joan.id}", headers={"Authorization": f"Bearer {tokens.issue(table.owner, 'Bot')}"})
    assert days_away(table.owner) == 3
    with CaptureQueriesContext(connection) as queries:
        owner.get(joan.get_absolute_url())
        owner.get(table.campaign.get_absolute_url())
    assert sum(each["sql"].startswith('UPDATE "campaigns_membership"') for each in queries) == 1
    assert days_away(table.owner) == 0


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite has one lock for all writers.")
def test_a_reader_does_not_wait_for_the_write_lock(transactional_db, client_of, campaign, player):
    client = client_of(player)
    away(player, 3)
    with closing(sqlite3.connect(connection.settings_dict["NAME"], isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert client.get(url("members", campaign)).status_code == 200
    assert days_away(player) == 3
    client.get(url("members", campaign))
    assert days_away(player) == 0
