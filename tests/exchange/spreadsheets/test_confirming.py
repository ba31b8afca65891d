"""What a confirmation does under the lock, and how a large import gets through the worker."""

from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from campaigns.house_rules import proposals
from campaigns.models import Campaign, Membership
from characters.cast import retirement
from characters.ledger import checkpoints, steps
from characters.models import Character, LedgerStep
from exchange.models import Annex, Upload, UploadJob
from exchange.spreadsheets.awards import writer
from exchange.spreadsheets.cast import writer as cast
from exchange.spreadsheets.uploads import flow
from exchange.spreadsheets.uploads.kinds import KINDS
from play.goods.models import Economy
from tests.exchange.spreadsheets.saving import bring, planned
from tests.support.table import fresh
from web.refusals import Refused, Stale

pytestmark = pytest.mark.postgresql
CAST = b"Name,IQ,Money\nAda,3,12.50\nBram,2,\nCleo,4,1"
AWARDS = b"Name,XP,Note\nAnn,1,a\nBea,2,b\nCat,3,c\nAnn,4,d"
FILES = {"characters": CAST, "awards": b"Name,XP\nJoan,3", "entries": b"Name,Cost\nLie,Hard"}


@pytest.fixture
def large(monkeypatch):
    """Every file is left to the worker, and every character is a batch."""
    monkeypatch.setattr(flow, "QUICK_BYTES", 0)
    monkeypatch.setattr(cast, "BATCH", 1)
    monkeypatch.setattr(writer, "BATCH", 1)


@pytest.fixture
def three(table):
    return sorted((table.approved(name=name) for name in ("Ann", "Bea", "Cat")), key=lambda each: each.id)


def work(after=timedelta()):
    while flow.step(timezone.now() + after):
        pass


def swept():
    while cast.sweep(timezone.now() + timedelta(hours=1)):
        pass


def names(table):
    return sorted(table.campaign.characters.values_list("name", flat=True))


def awarded():
    return sorted((step.character.name, step.priced.awarded) for step in LedgerStep.objects.filter(kind="award"))


def after(monkeypatch, owner, name, then):
    """`then` happens once, when that has next returned."""
    real = getattr(owner, name)

    def both(*args):
        monkeypatch.setattr(owner, name, real)
        result = real(*args)
        then()
        return result

    monkeypatch.setattr(owner, name, both)


def die():
    raise KeyboardInterrupt


@pytest.mark.parametrize("kind", FILES)
def test_the_plan_is_made_outside_any_transaction(table, client_of, monkeypatch, kind):
    table.approved()
    upload, plan = planned(table, kind, FILES[kind])
    depths, outside = [], len(connection.atomic_blocks)
    after(monkeypatch, type(KINDS[kind]), "plan", lambda: depths.append(len(connection.atomic_blocks)))
    page = client_of(table.gm).post(upload.get_absolute_url(), {"op": "1", "seen": plan.digest}, follow=True)
    assert depths == [outside] and "imported on" in page.text and not UploadJob.objects.exists()


@pytest.mark.parametrize("kind", FILES)
def test_what_moves_between_the_plan_and_the_lock_stops_the_import(table, monkeypatch, kind):
    joan, version = table.approved(), proposals.current(table.campaign).version
    moves = {
        "characters": lambda: table.draft(name="BRAM"),
        "awards": lambda: steps.award(joan, table.gm, 3, "From a spreadsheet"),
        "entries": lambda: proposals.save(table.campaign, table.gm, version, note="Mine"),
    }
    after(monkeypatch, KINDS[kind].writer, "prepare", moves[kind])
    with pytest.raises(Stale):
        bring(table, kind, FILES[kind])
    assert "Ada" not in names(table) and len(awarded()) <= 1 and not proposals.current(table.campaign).house_rules


def test_an_unrelated_newcomer_stops_nothing(table, monkeypatch):
    after(monkeypatch, cast.CastWriter, "prepare", lambda: table.draft(name="Zed"))
    bring(table, "characters", CAST)
    assert names(table) == ["Ada", "Bram", "Cleo", "Zed"]


@pytest.mark.parametrize("kind", FILES)
def test_a_double_click_whose_twin_gets_there_first_acts_once(table, monkeypatch, kind):
    table.approved()
    upload, plan = planned(table, kind, FILES[kind])
    twin = Upload.objects.get()
    after(monkeypatch, KINDS[kind].writer, "prepare", lambda: flow.confirm(twin, table.gm, {}, plan.digest))
    flow.confirm(upload, table.gm, {}, plan.digest)
    assert (len(names(table)), len(awarded())) == {"characters": (4, 0), "awards": (1, 1), "entries": (1, 0)}[kind]


def test_a_large_cast_is_previewed_and_imported_by_the_worker_and_appears_at_once(table, client_of, large, monkeypatch):
    Economy.objects.create(campaign=table.campaign, currency="{} groats")
    gm, campaigns = client_of(table.gm), Campaign.objects.count()
    address = flow.receive(table.campaign, "characters", "cast.csv", CAST).get_absolute_url()
    assert "<progress" in gm.get(address, follow=True).text
    work()
    assert gm.get(address, headers={"HX-Request": "true"}).headers["HX-Refresh"] == "true"
    seen = gm.get(address).context["plan"].digest
    for _click in range(2):
        assert "<progress" in gm.post(address, {"seen": seen}, follow=True).text
    assert "has not finished" in gm.get(f"/campaigns/{table.campaign.id}/data/").text
    midway = []
    after(monkeypatch, cast.CastWriter, "prepare", lambda: midway.extend([Character.objects.count(), names(table)]))
    work()
    assert midway == [3, []] and names(table) == ["Ada", "Bram", "Cleo"]
    ada = Character.objects.get(name="Ada")
    assert "groats" in ada.belongings["money"] and not checkpoints.rebuild(ada)
    assert ada.claim_token in gm.post(address, {"seen": seen}, follow=True).text
    assert (Campaign.objects.count(), Annex.objects.count(), UploadJob.objects.count()) == (campaigns, 0, 0)


@pytest.mark.parametrize("batch", [1, cast.BATCH])
def test_factions_are_joined_or_made_and_an_npc_has_no_link(table, client_of, monkeypatch, batch):
    monkeypatch.setattr(cast, "BATCH", batch)
    table.campaign.factions.create(name="The Guild")
    upload = bring(table, "characters", b"Name,IQ,Status,Factions\nAda,3,,the guild; Rats\nBram,2,NPC,Rats")
    factions = {each.name: (each.secret, each.members.count()) for each in table.campaign.factions.all()}
    assert factions == {"The Guild": (False, 1), "Rats": (True, 2)}
    receipt = client_of(table.gm).get(upload.get_absolute_url()).text
    assert "Claim link of Ada" in receipt and "Make a claim link" not in receipt


def test_a_cast_whose_worker_dies_midway_shows_nothing_and_is_then_imported_once(table, large, monkeypatch):
    bring(table, "characters", CAST)
    after(monkeypatch, cast.CastWriter, "prepare", die)
    with pytest.raises(KeyboardInterrupt):
        work()
    assert names(table) == [] and not cast.sweep(timezone.now())
    work(after=timedelta(minutes=5))
    swept()
    assert names(table) == ["Ada", "Bram", "Cleo"] and Character.objects.count() == LedgerStep.objects.count() == 3
    assert not Annex.objects.exists()


@pytest.mark.parametrize("mishap", ["cancelled", "overtaken", "no longer a GM", "archived"])
def test_a_large_cast_that_is_stopped_leaves_nothing(table, client_of, large, monkeypatch, mishap):
    upload, campaigns = bring(table, "characters", CAST), Campaign.objects.count()
    mishaps = {
        "cancelled": lambda: client_of(table.gm).post(upload.get_absolute_url(), {"cancel": ""}),
        "overtaken": lambda: table.draft(name="Cleo"),
        "no longer a GM": lambda: Membership.objects.filter(user=table.gm).update(role="player"),
        "archived": lambda: Campaign.objects.filter(id=table.campaign.id).update(archived_at=timezone.now()),
    }
    after(monkeypatch, cast.CastWriter, "prepare", mishaps[mishap])
    work()
    swept()
    assert not Character.objects.filter(name="Ada").exists() and Campaign.objects.count() == campaigns
    if mishap == "overtaken":
        page = client_of(table.gm).get(upload.get_absolute_url())
        assert "Nothing was imported" in page.text and "Import all 2" in page.text


def test_many_awards_go_on_after_a_crash_and_after_a_failure(table, three, client_of, large, monkeypatch):
    gm, address = client_of(table.gm), bring(table, "awards", AWARDS).get_absolute_url()
    flow.step(timezone.now())
    after(monkeypatch, steps, "store", die)
    with pytest.raises(KeyboardInterrupt):
        work()
    assert {name for name, _points in awarded()} == {three[0].name}

    def full():
        raise OperationalError

    after(monkeypatch, steps, "store", full)
    work(after=timedelta(minutes=5))
    assert "Part of the file has been imported" in gm.post(address, {"cancel": ""}, follow=True).text
    gm.post(address, {"retry": ""})
    work()
    assert awarded() == [("Ann", 1), ("Ann", 4), ("Bea", 2), ("Cat", 3)]
    assert "10 XP in all went to 3 characters" in gm.get(address).text
    assert not any(checkpoints.rebuild(each) for each in three)


def test_an_award_is_priced_again_if_its_character_moves_and_is_named_if_it_cannot_be_given(
    table, three, client_of, large, monkeypatch
):
    upload = bring(table, "awards", AWARDS)
    flow.step(timezone.now())
    retirement.retire(three[2], table.owner)
    after(monkeypatch, writer.AwardWriter, "resume", lambda: steps.award(three[1], table.gm, 50))
    work()
    assert (three[1].name, 50) in awarded() and not checkpoints.rebuild(fresh(three[1]))
    assert {name for name, points in awarded() if points < 50} == {three[0].name, three[1].name}
    assert f"{three[2].name} is retired" in client_of(table.gm).get(upload.get_absolute_url()).text


def test_awards_wait_for_an_earlier_file_that_is_partly_written(table, three, large, monkeypatch):
    bring(table, "awards", AWARDS)
    flow.step(timezone.now())
    monkeypatch.setattr(flow, "QUICK_BYTES", 1000)
    with pytest.raises(Refused, match="not all imported yet"):
        bring(table, "awards", AWARDS, again=True)


def test_a_small_file_whose_rows_take_long_is_left_to_the_worker(table, monkeypatch):
    monkeypatch.setattr(flow, "QUICK_SECONDS", -1)
    bring(table, "entries", FILES["entries"])
    assert not proposals.current(table.campaign).house_rules
    work()
    assert proposals.current(table.campaign).house_rules == {"traits": {"lie": {"cost": "hard"}}}
