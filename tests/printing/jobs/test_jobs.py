import threading
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from builder.worker import tasks
from jobs import leases
from printing.jobs import services, worker
from printing.models import Chunk, Job, LastPrint, Output
from tests.printing.jobs.jobs import printed, work
from tests.printing.reading import text
from tests.support.factories import MembershipFactory
from tests.support.table import Table

pytestmark = pytest.mark.postgresql
FORM = {"layout": "pack", "selection": "everyone", "paper": "a4", "op": "1"}


@pytest.fixture
def print_page(table):
    table.draft()
    return f"/campaigns/{table.campaign.id}/print/"


def test_a_gm_orders_a_pack_watches_it_and_opens_it(table, print_page, client_of):
    gm = client_of(table.gm)
    assert "Those who are coming" not in gm.get(print_page).text
    address = gm.post(print_page, FORM)["Location"]
    worker.step(timezone.now())
    waiting = gm.get(address).text
    assert 'max="1" value="0"' in waiting and '<noscript><meta http-equiv="refresh"' in waiting
    assert "HX-Refresh" not in gm.get(address, headers={"HX-Request": "true"})
    assert gm.get(f"{address}print.pdf").status_code == 404
    work()
    assert gm.get(address, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert "Open the PDF" in gm.get(address).text and f"{address}print.pdf" in gm.get(print_page).text
    assert "Joan" in text(gm.get(f"{address}print.pdf").content)
    assert not Chunk.objects.exists()


def test_a_double_click_or_a_second_tab_makes_one_job(table, print_page, client_of):
    gm = client_of(table.gm)
    assert len({gm.post(print_page, FORM | {"op": op})["Location"] for op in "112"}) == Job.objects.count() == 1


@pytest.mark.parametrize("wrong", [{"layout": "scroll"}, {"paper": "a0"}, {"selection": "coming"}])
def test_a_wrong_choice_is_refused(table, print_page, client_of, wrong):
    assert client_of(table.gm).post(print_page, FORM | wrong).status_code == 422
    assert not Job.objects.exists()


def test_only_its_gms_reach_a_job(table, print_page, client_of):
    address = printed(table.campaign).get_absolute_url()
    staff = MembershipFactory(campaign=table.campaign, role="staff").user
    for user, status in ((table.owner, 403), (table.fellow, 403), (staff, 403), (table.other_gm, 404), (None, 302)):
        client = client_of(user)
        assert {client.get(each).status_code for each in (print_page, address, f"{address}print.pdf")} == {status}
        assert {
            client.post(each, FORM).status_code for each in (print_page, f"{address}again/", f"{address}discard/")
        } == {status}
    theirs = table.other_gm.memberships.get().campaign_id
    assert client_of(table.other_gm).get(f"{address}print.pdf".replace(table.campaign.id, theirs)).status_code == 404
    assert Job.objects.count() == 1


def test_an_empty_selection_says_so(table, client_of):
    assert "Nothing to print" in client_of(table.gm).get(printed(table.campaign).get_absolute_url()).text


def test_a_job_whose_worker_dies_is_reported_and_can_be_run_again(table, print_page, client_of):
    gm, address = client_of(table.gm), printed(table.campaign, finish=False).get_absolute_url()
    held = leases.lease(Job.objects.all(), timezone.now() - 2 * leases.LEASE)
    assert "This print failed" in gm.get(address).text
    work()
    with pytest.raises(leases.LeaseLost):
        worker.work_on(held)
    again, twin = (gm.post(f"{address}again/", {"op": "1"})["Location"] for _ in range(2))
    work()
    assert again == twin and "Open the PDF" in gm.get(again).text
    assert Job.objects.count() == 1


def test_a_write_that_fails_is_reported_and_counts_nobody_as_printed(table, print_page, client_of, monkeypatch):
    def full(*args, **kwargs):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(Output, "save", full)
    job = printed(table.campaign)
    assert "It could not be saved" in client_of(table.gm).get(job.get_absolute_url()).text
    assert not LastPrint.objects.exists() and not Chunk.objects.exists()


def test_a_job_cancelled_during_a_step_leaves_nothing(table, print_page):
    job = printed(table.campaign, finish=False)
    worker.step(timezone.now())
    held = leases.lease(Job.objects.all(), timezone.now())
    services.discard(job)
    with pytest.raises(leases.LeaseLost):
        worker.work_on(held)
    assert not Chunk.objects.exists()


def test_two_servers_never_hold_one_job(at_once):
    printed(Table.set().campaign, finish=False)
    taken = at_once(*[lambda: leases.lease(Job.objects.all(), timezone.now())] * 4)
    assert sorted(type(each).__name__ for each in taken) == ["Job", "NoneType", "NoneType", "NoneType"]


def test_old_output_is_cleared(table, print_page):
    printed(table.campaign)
    services.clear_old(timezone.now() + timedelta(days=6))
    assert Output.objects.exists()
    services.clear_old(timezone.now() + timedelta(days=8))
    assert not Output.objects.exists() and LastPrint.objects.exists()


def test_a_long_job_goes_straight_on_but_lets_other_tasks_have_their_turns(transactional_db):
    stop, turns = threading.Event(), []

    def long_job(now):
        turns.append("print")
        if len(turns) > 4:
            stop.set()
        return True

    reminders = tasks.Task("reminders", lambda now: turns.append("remind"), 0)
    tasks.keep_running([tasks.Task("print", long_job, 3600, stepwise=True), reminders], stop)
    assert turns == ["print", "remind", "print", "remind", "print"]
