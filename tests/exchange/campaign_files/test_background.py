"""A large import is a job: nothing of it shows until all of it does, and nothing stays if it does not finish."""

from datetime import timedelta
from io import BytesIO, StringIO
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.utils import timezone

from campaigns.models import Campaign
from characters.factions import services
from characters.models import Character
from characters.rule_changes import wording_updates
from exchange.account_data.deletion import delete_account
from exchange.campaign_files import container
from exchange.campaign_files.importer import cleanup, steps, stored_file
from exchange.campaign_files.importer import jobs as importer_jobs
from exchange.campaign_files.models import CampaignImport
from jobs import leases
from play.episodes.models import Episode, Reminder
from play.episodes.reminders import send_due
from rules.engine import Unreadable
from tests.characters.sheet.making import give_portrait
from tests.exchange.campaign_files.files import (
    comparable,
    everything,
    exported,
    forged,
    imported,
    members_of,
    ordered,
    tables_in,
    work,
    zipped,
)
from tests.exchange.campaign_files.test_pages import send
from tests.play.auctions.planting import plant as plant_auction
from tests.play.planting import plant
from tests.support.factories import UserFactory
from tests.support.table import fresh
from web.refusals import Refused

pytestmark = pytest.mark.postgresql
PROGRESS = "/import-campaign/progress/"
OF_THE_JOB = ("exchange.CampaignImport", "accounts.Notification", "sessions.Session")


@pytest.fixture(autouse=True)
def slowly(monkeypatch):
    """Any file is large, and a turn is two batches of one row."""
    monkeypatch.setattr(importer_jobs, "SMALL", 0)
    monkeypatch.setattr(stored_file, "PIECE", 10_000)
    monkeypatch.setattr(steps, "BATCH_ROWS", 1)
    monkeypatch.setattr(steps, "BATCH_CHARACTERS", 1)
    monkeypatch.setattr(leases, "TURN_SECONDS", 0)


@pytest.fixture
def raw(table):
    give_portrait(fresh(table.approved(xp=5)))
    table.draft(name="Ann", owner=table.fellow)
    return exported(table.campaign)


def site():
    return {label: rows for label, rows in everything().items() if label not in OF_THE_JOB}


def halfway():
    """As far as characters whose ledgers have not come yet."""
    while not Character.objects.filter(campaign__importing=True).exists():
        assert importer_jobs.step(timezone.now())


def test_it_shows_progress_and_then_the_whole_campaign(raw, table, user, client_of):
    client, shares = client_of(user), []
    assert send(client, raw, name="Second run").url == PROGRESS
    assert '<noscript><meta http-equiv="refresh"' in client.get(PROGRESS).text
    while (job := CampaignImport.objects.get()).running:
        assert not user.memberships.exists()
        shares.append(job.done)
        importer_jobs.step(timezone.now())
    assert shares == sorted(shares) and len(set(shares)) > 3
    assert client.get(PROGRESS, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    twin = Campaign.objects.get(name="Second run", importing=False)
    assert twin.characters.get(name="Joan").claim_token in client.get(PROGRESS, follow=True).text
    assert user.notifications.get().url == f"/campaigns/{twin.id}/casting/"
    work()
    assert not job.pieces.exists() and not job.batches.exists()
    assert client_of(table.fellow).get(PROGRESS).url == "/import-campaign/"


def test_every_table_arrives_whole_across_many_steps(table, user, monkeypatch):
    monkeypatch.setattr(steps, "BATCH_ROWS", 2)
    joan = table.approved()
    services.enrol(services.create(table.campaign, "The Guild", secret=True), [joan.id])
    plant(table, fresh(joan), "secret")
    raw = exported(table.campaign)
    assert comparable(exported(imported(user, raw))) == comparable(raw)


def test_a_small_import_that_proves_slow_passes_to_the_worker(raw, user, monkeypatch):
    monkeypatch.setattr(importer_jobs, "SMALL", container.MAX_UNPACKED)
    monkeypatch.setattr(importer_jobs, "SMALL_SECONDS", 3)
    monkeypatch.setattr(importer_jobs, "time", SimpleNamespace(thread_time=iter(range(9)).__next__))
    job = ordered(user, raw)
    assert job.running and job.bookmark
    work()
    assert comparable(exported(Campaign.objects.get(id=job.new_id))) == comparable(raw)


def test_a_small_import_that_fails_leaves_nothing_however_short_a_turn_is(raw, user, monkeypatch):
    monkeypatch.setattr(importer_jobs, "SMALL", container.MAX_UNPACKED)
    tables, before = tables_in(raw), everything()
    tables["characters.ledgerstep"][1]["character"] = "nobody"
    with pytest.raises(Unreadable, match="refers to something"):
        ordered(user, forged(raw, tables))
    assert everything() == before


def test_nothing_acts_on_half_a_campaign(table, user):
    table.approved(xp=5)
    soon = timezone.now() + timedelta(days=1)
    Campaign.objects.update(features=["episodes"])
    Episode.objects.create(campaign=table.campaign, name="One", starts=soon, advances_close=soon, remind_days=3)
    job = ordered(user, exported(table.campaign))
    halfway()
    half = list(Campaign.objects.filter(id=job.new_id).values("words_digest", "characters__checkpoint"))
    send_due(timezone.now())
    wording_updates.follow_packs()
    call_command("rebuild_checkpoints", stdout=StringIO())
    call_command("reconcile", stdout=StringIO())
    assert set(Reminder.objects.values_list("episode__campaign", flat=True)) == {table.campaign.id}
    assert list(Campaign.objects.filter(id=job.new_id).values("words_digest", "characters__checkpoint")) == half


def test_cancelling_leaves_nothing(raw, user, client_of, table):
    client, stranger = client_of(user), client_of(table.fellow)
    before, job = site(), ordered(user, raw)
    halfway()
    stranger.post(PROGRESS, {"job": job.id})
    assert CampaignImport.objects.get().running
    assert "is cancelled" in client.post(PROGRESS, {"job": job.id}, follow=True).text
    assert "It was cancelled" in client.get(PROGRESS).text
    work()
    assert site() == before


def test_another_file_can_be_sent_while_a_cancelled_one_is_cleared_away(raw, user, monkeypatch):
    with monkeypatch.context() as busy:
        busy.setattr(cleanup, "sweep", lambda job: False)
        first = ordered(user, raw)
        halfway()
        importer_jobs.cancel(user, first.id)
        second = ordered(user, raw)
    work()
    assert Campaign.objects.get(memberships__user=user, id=second.new_id).characters.count() == 2
    assert not Campaign.objects.filter(id=first.new_id).exists()


def test_cancelling_too_late_deletes_nothing(raw, user, client_of):
    twin = imported(user, raw)
    assert client_of(user).post(PROGRESS, {"job": CampaignImport.objects.get().id}).url.endswith("/casting/")
    work()
    assert twin.characters.count() == 2


def test_a_worker_that_dies_leaves_nothing_and_says_so(raw, user, client_of):
    client = client_of(user)
    before = site()
    ordered(user, raw)
    halfway()
    leases.lease(CampaignImport.objects.all(), timezone.now() - 2 * leases.LEASE)
    assert "stopped part of the way through" in client.get(PROGRESS).text
    work()
    assert site() == before
    assert user.notifications.get().url == PROGRESS


def test_an_account_deleted_meanwhile_leaves_nothing(table):
    plant_auction(table, table.draft(), "secret")
    before = site()
    ordered(user := UserFactory(), exported(table.campaign))
    halfway()
    delete_account(user)
    work()
    assert site() == before
    cleanup.step(timezone.now() + timedelta(days=8))
    assert not CampaignImport.objects.exists()


def test_an_upgrade_meanwhile_ends_it(raw, user, monkeypatch):
    ordered(user, raw)
    halfway()
    monkeypatch.setattr(steps, "version", lambda name: "99")
    work()
    assert "upgraded" in CampaignImport.objects.get().fault


def test_a_late_fault_is_named_and_the_same_form_can_be_sent_again(raw, user, client_of):
    client, tables = client_of(user), tables_in(raw)
    tables["characters.ledgerstep"][1]["character"] = "nobody"
    before = site()
    send(client, forged(raw, tables))
    work()
    assert "characters.ledgerstep: row 2: character: refers to something" in client.get(PROGRESS).text
    assert site() == before
    send(client, forged(raw, tables))
    assert "<progress" in client.get(PROGRESS).text


def test_a_double_click_is_one_job_and_a_second_file_must_wait(raw, user, client_of):
    client = client_of(user)
    assert send(client, raw).url == send(client, raw).url == PROGRESS
    assert "importing a campaign already" in send(client, raw, op="two").text
    assert CampaignImport.objects.count() == 1


def test_one_member_cannot_fill_the_disk(raw, user, table, monkeypatch):
    monkeypatch.setattr(importer_jobs, "DAILY_BYTES", 3 * container.Reader(BytesIO(raw)).size // 2)
    importer_jobs.cancel(user, ordered(user, raw).id)
    with pytest.raises(Refused, match="in a day"):
        ordered(user, raw)
    monkeypatch.setattr(importer_jobs, "connection", SimpleNamespace(vendor="sqlite"))
    monkeypatch.setattr(
        importer_jobs.shutil, "disk_usage", lambda path: SimpleNamespace(free=importer_jobs.SPARE_BYTES)
    )
    with pytest.raises(Refused, match="too little room"):
        ordered(table.fellow, raw)


def test_a_zip_with_too_long_a_list_of_members_is_not_opened(raw, user, monkeypatch):
    crowded = zipped(members_of(raw) | dict.fromkeys(map(str, range(100)), ""))
    monkeypatch.setattr(container, "MAX_LIST", 2_000)
    with pytest.raises(Unreadable, match="too many"):
        ordered(user, crowded)


@pytest.mark.parametrize("limit", ["MAX_UNPACKED", "MAX_PIECE", "MAX_ROWS", "MAX_PEOPLE", "MAX_RULESETS"])
def test_the_largest_campaign_that_exports_also_imports(raw, table, user, client_of, monkeypatch, limit):
    tables, sizes = tables_in(raw), [each.file_size for each in ZipFile(BytesIO(raw)).infolist()[:-1]]
    needed = {
        "MAX_UNPACKED": sum(sizes),
        "MAX_PIECE": max(sizes),
        "MAX_ROWS": sum(map(len, tables.values())),
        "MAX_PEOPLE": len(tables["people"]),
        "MAX_RULESETS": 1,
    }[limit]
    for most, status in ((needed - 1, 422), (needed, 200)):
        for module in ("container", "exporter", "importer.rows"):
            monkeypatch.setattr(f"exchange.campaign_files.{module}.{limit}", most, raising=False)
        response = client_of(table.gm).get(f"/campaigns/{table.campaign.id}/data/whole/")
        assert response.status_code == status
    assert imported(user, response.getvalue()).characters.count() == 2
