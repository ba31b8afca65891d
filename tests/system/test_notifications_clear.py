"""A notification stops counting once its matter is dealt with, or its news is seen."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.notifications import notify
from campaigns import members
from characters.cast import assignment, retirement
from characters.corrections import rework
from characters.review import approval
from exchange.ending import archive
from play.envelopes import services as envelopes
from play.episodes import reminders
from play.episodes.models import Kind
from tests.play.downtime.making import act, schedule
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh


def asked(user):
    return list(user.notifications.filter(read=False).exclude(matter="").values_list("text", flat=True))


@pytest.fixture
def co_gm(table):
    return MembershipFactory(campaign=table.campaign, role="gm").user


def test_a_submission_rings_for_whoever_has_it_and_clears_for_every_gm(table, co_gm):
    joan = table.draft()
    revision = table.submit(joan)
    approval.price_again(revision, table.gm)
    assert (len(asked(table.gm)), len(asked(co_gm))) == (1, 1)
    approval.send_back(joan.revisions.latest("number"), table.gm, "Too plain")
    assert (asked(table.gm), asked(co_gm), len(asked(table.owner))) == ([], [], 1)
    approval.withdraw(table.submit(fresh(joan)), table.owner)
    assert asked(table.owner) + asked(co_gm) == []
    approval.approve(table.submit(fresh(joan)), table.gm)
    assert asked(co_gm) == []


@pytest.mark.parametrize("ending", ["called off", "archived", "recast"])
def test_a_rework_stops_ringing_once_it_is_out_of_the_players_hands(table, ending):
    joan = table.approved()
    rework.allow_rework(joan, table.gm, "Start afresh")
    assert "Joan is open for a rework." in asked(table.owner)
    if ending == "called off":
        rework.call_off(joan, table.gm, "A slip")
    elif ending == "archived":
        retirement.archive(joan, table.gm)
    else:
        assignment.recast(table.campaign, {joan.id: assignment.Recasting(assignment.billing(joan), "")})
    assert "Joan is open for a rework." not in asked(table.owner)


def test_a_vacancy_clears_for_every_gm_once_one_fills_it(table, co_gm):
    joan = table.draft()
    members.leave(table.campaign, table.owner)
    assert len(asked(co_gm)) == 1
    wanted = assignment.Recasting(assignment.billing(fresh(joan)), f"@{table.fellow.username}")
    assignment.recast(table.campaign, {joan.id: wanted})
    assert asked(co_gm) == []


def test_a_reminder_and_an_envelope_clear_when_the_player_acts(table):
    joan, episode = table.approved(), schedule(table)
    table.owner.notifications.all().delete()
    reminders.remind(episode, Kind.ACTIONS, timezone.now())
    envelope = envelopes.write(table.campaign, {"label": "Dusk", "contents": "Run", "trigger": "gm"}, [joan.id])
    envelopes.allow(envelope)
    assert len(asked(table.owner)) == 2
    act(joan, episode)
    assert asked(table.owner) == ["Joan may open an envelope."]
    envelopes.unseal(joan, envelope, table.owner)
    assert asked(table.owner) == []


def test_news_is_read_by_opening_its_page_and_the_bell_on_that_page_knows(user, client_of):
    def queries(**headers):
        with CaptureQueriesContext(connection) as made:
            page = client.get(address, headers=headers).text
        return len(made), page

    client, address = client_of(user), reverse("account_change_password")
    plain, _page = queries()
    for url, matter in ((address, ""), (f"{address}#foot", ""), (f"{address}more/", ""), (address, "kind:1")):
        notify([user.pk], "Something", url, matter)
    assert queries(accept="*/*")[0] == queries(hx_request="true")[0] == plain
    count, page = queries()
    assert (count, '<span class="count">2<' in page) == (plain + 1, True)
    assert queries()[0] == plain


def test_the_sheet_reports_its_news_as_seen_in_a_request_of_its_own(table, client_of):
    address, client = table.approved().get_absolute_url(), client_of(table.owner)
    report = f"{reverse('notifications')}?seen={address}"
    page = client.get(address).text
    assert (f'<img src="{report}"' in page, '<span class="count">' in page) == (True, False)
    assert client.get(report).status_code == 204
    assert not table.owner.notifications.filter(read=False).exists()
    assert report not in client.get(address).text


def test_an_archived_campaign_stops_ringing_and_no_other(table):
    other = Table.set(gm=table.gm)
    for each, name in ((table, "Joan"), (other, "Ada")):
        each.submit(each.draft(name=name))
    archive.archive(table.campaign, table.gm)
    assert ["Ada" in text for text in asked(table.gm)] == [True]
