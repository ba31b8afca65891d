from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.models import Mail, Notification, User
from campaigns import members
from campaigns.models import Membership
from characters.cast import retirement
from characters.factions import services as factions
from play.announcements import services
from play.announcements.access import readable_by
from play.announcements.models import Announcement
from play.announcements.services import Wording
from play.episodes.models import Episode, SignUp
from tests.play.planting import switch_on
from tests.support.factories import MembershipFactory


@pytest.fixture
def table(table, settings):
    """The owner takes mail, and the fellow has turned it off."""
    settings.EMAIL_HOST = "mail.invalid"
    User.objects.update(email="someone@example.org", email_state="confirmed")
    User.objects.filter(id=table.fellow.id).update(wants_mail=False)
    return table


@pytest.fixture
def write(table, client_of):
    gm, url = client_of(table.gm), reverse("new_announcement", args=[table.campaign.id])
    return lambda **typed: gm.post(url, {"to": "everyone", "title": "Boots", "text": "It is **muddy**", **typed})


def readers(table):
    people = {"gm": table.gm, "owner": table.owner, "fellow": table.fellow, "other": table.other_gm}
    return {name for name, user in people.items() if readable_by(user, [table.campaign.id]).exists()}


def told():
    return set(Notification.objects.filter(matter__startswith="announcement:").values_list("user", flat=True))


def test_one_for_everyone_is_previewed_sent_once_mailed_and_cleared_by_reading(table, write, client_of):
    preview = write(preview="1").text
    assert "Reaches 2 people in the site, 1 of them by mail" in preview and "<strong>muddy</strong>" in preview
    assert not Announcement.objects.exists()
    assert write(op="a").url == write(op="a").url == write(op="b").url
    assert (readers(table), told()) == ({"gm", "owner", "fellow"}, {table.owner.id, table.fellow.id})
    mail = Mail.objects.get()
    assert (mail.user, "Boots" in mail.subject, "It is **muddy**" in mail.body) == (table.owner, True, True)
    listed = reverse("announcements", args=[table.campaign.id])
    assert [">New<" in client_of(table.owner).get(listed).text for _visit in range(2)] == [True, False]
    assert [each.user for each in Notification.objects.filter(read=False)] == [table.fellow]
    Membership.objects.filter(user=table.fellow).delete()
    assert readers(table) == {"gm", "owner"}


def test_a_factions_words_stay_with_its_members_and_out_of_mail(table, write, client_of):
    faction, joan, kit = factions.create(table.campaign, "Cabal", True), table.draft(), table.draft(owner=table.fellow)
    factions.enrol(faction, [joan.id])
    url = write(to=f"faction:{faction.id}").url
    assert (readers(table), told()) == ({"gm", "owner"}, {table.owner.id})
    assert client_of(table.fellow).get(url).status_code == 404
    sent = str([*Mail.objects.values_list("subject", "body"), *Notification.objects.values_list("text")])
    assert url in sent and not any(word in sent for word in ("Cabal", "Boots", "muddy"))
    factions.enrol(faction, [kit.id])
    factions.expel(faction, joan.id)
    assert readers(table) == {"gm", "fellow"}
    factions.remove(faction)
    assert readers(table) == {"gm"}
    late = write(to=f"faction:{faction.id}", title="Too late")
    assert (late.status_code, Announcement.objects.count()) == (422, 1)
    assert 'value="Too late"' in late.text and '<option value="">Choose…' in late.text


def test_an_episodes_is_for_those_with_a_place_even_once_it_is_cancelled(table, write):
    switch_on(table.campaign, "episodes")
    episode = Episode.objects.create(campaign=table.campaign, name="Fair", starts=timezone.now() + timedelta(days=3))
    SignUp.objects.create(episode=episode, character=table.draft(), coming=True)
    waiting = SignUp.objects.create(episode=episode, character=table.draft(owner=table.fellow), coming=True, turn=1)
    Episode.objects.update(cancelled=True)
    write(to=f"episode:{episode.id}")
    assert (readers(table), told()) == ({"gm", "owner"}, {table.owner.id})
    SignUp.objects.update(turn=None)
    SignUp.objects.exclude(id=waiting.id).update(coming=False)
    assert readers(table) == {"gm", "fellow"}


def test_a_correction_reaches_unsent_mail_and_a_withdrawal_takes_everything_back(table, write, client_of):
    gm, url = client_of(table.gm), write().url
    assert gm.post(f"{url}edit/", {"seen": 1, "title": "Shoes", "text": "It is dry"}).status_code == 302
    assert "It is dry" in Mail.objects.get().body and "Boots" not in str(Notification.objects.values_list("text"))
    stale = gm.post(f"{url}edit/", {"seen": 1, "title": "Clogs", "text": "Mine"})
    assert (stale.status_code, "It is dry" in stale.text, "Mine" in stale.text) == (409, True, True)
    Mail.objects.all().delete()
    Notification.objects.update(read=True)
    gm.post(f"{url}edit/", {"seen": 2, "title": "Clogs", "tell_again": "on"})
    assert "Clogs (corrected)" in Mail.objects.get().subject and Notification.objects.filter(read=False).count() == 2
    assert client_of(table.owner).post(url, {"do": "withdraw"}).status_code == 403
    assert "Withdrawn" in gm.post(url, {"do": "withdraw"}, follow=True).text
    assert (readers(table), told(), Mail.objects.count()) == (set(), set(), 0)
    assert gm.post(url, {"do": "pin"}).status_code == 409


def test_the_list_has_the_pinned_first_and_no_more_queries_for_more_people(table, write, client_of):
    gm = client_of(table.gm)

    def queries(title):
        with CaptureQueriesContext(connection) as made:
            write(title=title)
            gm.get(reverse("announcements", args=[table.campaign.id]))
        return len(made)

    few = queries("First")
    MembershipFactory.create_batch(12, campaign=table.campaign)
    for number in range(11):
        services.send(table.campaign, table.gm, Wording(f"Number {number}"))
    assert queries("Last") == few
    page = gm.post(Announcement.objects.get(title="First").get_absolute_url(), {"do": "pin"}, follow=True)
    assert [each.title for each in page.context["page"]][:2] == ["First", "Last"] and "Older" in page.text


def test_a_correction_reaches_nobody_who_has_been_removed(table):
    sent = services.send(table.campaign, table.gm, Wording("Meet at the mill", "At noon"))
    members.remove_member(table.campaign, table.gm, table.owner)
    services.correct(sent, table.gm, 1, Wording("Meet at the barn", "Behind the barn"))
    assert {each.user for each in Notification.objects.filter(text__contains="barn")} == {table.fellow}
    assert not Mail.objects.filter(body__contains="barn").exists()


def test_a_character_that_is_out_of_play_counts_as_coming_only_to_a_game_that_has_begun(table):
    switch_on(table.campaign, "episodes")
    episode, joan = table.campaign.episodes.create(starts=timezone.now() + timedelta(days=3)), table.draft()
    episode.sign_ups.create(character=joan, coming=True)
    retirement.retire(joan, table.owner)
    services.send(table.campaign, table.gm, Wording("The gate code"), "episode", episode.id)
    assert (readers(table), told()) == ({"gm"}, set())
    Episode.objects.update(starts=timezone.now() - timedelta(days=1))
    assert readers(table) == {"gm", "owner"}
