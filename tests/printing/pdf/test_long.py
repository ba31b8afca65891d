"""PDFs too long to set at once, or to wait for. Small limits stand in for the real ones."""

import re
from io import BytesIO

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.urls import reverse
from pypdf import PdfReader

from characters.models import Character
from printing.jobs import worker
from printing.jobs.kinds import KINDS
from printing.models import Job
from printing.pdf import cards, pieces
from printing.pdf.content import Claim, Insert
from printing.pdf.handouts import Handouts
from printing.pdf.sheets import render
from printing.views import handouts
from rules.engine import load_rules
from rules.engine.character.belongings import Belongings
from tests.printing.jobs.jobs import pdf_of, printed, work
from tests.printing.pdf.test_sheets import character
from tests.printing.reading import pages, text
from tests.rules.builders import JOAN, pick, sheet
from tests.support.factories import CampaignFactory


@pytest.fixture
def small_pieces(monkeypatch):
    monkeypatch.setattr(pieces, "PIECE", 2_000)


def marks(letter, count):
    return [f"{letter}{number}q" for number in range(count)]


@pytest.mark.parametrize(("layout", "printed_marks"), [("sheet", "SIBN"), ("pocket", "SIN"), ("booklet", "SN")])
def test_a_long_character_is_set_in_pieces_and_loses_nothing(small_pieces, layout, printed_marks):
    held = sheet(*(pick("language", 1, mark) for mark in marks("S", 9)))
    held = held.carrying(Belongings(items=[{"name": mark} for mark in marks("I", 9)]))
    more = {
        "inserts": [Insert("Note", "\n\n".join(marks("N", 9)))],
        "claim": Claim("K7QM", "https://x.test/", "https://x.test/K7QM/"),
    }
    read = pages(render([character(held, biography="\n\n".join(marks("B", 9)), **more)], layout=layout).pdf)
    whole = " ".join(read)
    assert re.findall(r"[SIBN]\dq", whole) == [mark for letter in printed_marks for mark in marks(letter, 9)]
    assert re.findall(rf"Page (\d+) of {len(read)}", whole) == [str(number + 1) for number in range(len(read))]
    assert len(read) > 1 and whole.count("Your claim code") == 1


def test_no_piece_is_much_heavier_than_the_limit_however_long_the_content():
    rows = [{"summary": "x" * 50_000} for _ in range(100)]
    cut = list(pieces.cut({"parts": [{"sections": [{"rows": rows}]}]}))
    assert sum(len(each["parts"][0]["sections"][0]["rows"]) for each in cut) == 100
    assert max(map(pieces.weight, cut)) < 1.5 * pieces.PIECE


def test_a_long_envelope_has_one_cover(monkeypatch):
    monkeypatch.setattr(pieces, "PIECE", 40)
    read = text(Handouts(load_rules("rtlb")).envelope("Open at five", "\n\n".join(marks("M", 9))).pdf)
    assert (read.count("Open at five"), re.findall(r"M\dq", read)) == (1, marks("M", 9))


@pytest.mark.parametrize(("layout", "piece"), [("sheet", 2_000), ("sheet", 45_000), ("booklet", 45_000)])
def test_in_a_job_each_long_character_has_one_bookmark_and_its_own_leaves(table, monkeypatch, layout, piece):
    monkeypatch.setattr(pieces, "PIECE", piece)
    table.draft(*JOAN, name="Ann"), table.draft(*JOAN, name="Bob")
    pdf = pdf_of(printed(table.campaign, layout, double_sided=True))
    reader, read = PdfReader(BytesIO(pdf), strict=True), pages(pdf)
    assert [each.title.rpartition(" ")[2] for each in reader.outline] == ["Ann", "Bob"]
    bob = reader.get_destination_page_number(reader.outline[1])
    assert "Page 2" in read[1] and bob % 2 == 0
    assert "Bob" not in "".join(read[:bob]) and "Ann" not in "".join(read[bob:])


@pytest.fixture
def hoard(table):
    table.campaign.features = ["goods"]
    table.campaign.save()
    for name in "Zoe", "Émile", "Adam":
        items = [{"name": f"{name}’s {thing}"} for thing in ("gem", "key", "map")]
        Character.objects.filter(id=table.approved(name=name).id).update(belongings={"items": items})


@pytest.mark.postgresql
@pytest.mark.parametrize(
    ("route", "limit"),
    [("items_pdf", "MOST_CARDS"), ("items_pdf", "MOST_CHARACTERS"), ("badges_pdf", "MOST_CHARACTERS")],
)
def test_past_a_size_an_address_starts_a_job_that_prints_the_same(table, hoard, client_of, monkeypatch, route, limit):
    gm, address = client_of(table.gm), f"{reverse(route, args=[table.campaign.id])}?code=wealth&paper=letter"
    at_once = pages(gm.get(address).content)
    assert not Job.objects.exists()
    monkeypatch.setattr(handouts, limit, 2)
    monkeypatch.setitem(KINDS, "badge", KINDS["badge"]._replace(chunk=1))
    job = gm.get(address)["Location"]
    assert gm.get(address)["Location"] == job and "<progress" in gm.get(job).text
    work()
    assert pages(gm.get(f"{job}print.pdf").content) == at_once
    assert at_once[0].index("Adam") < at_once[0].index("Émile") < at_once[0].index("Zoe")
    for user, status in (table.owner, 403), (table.other_gm, 404), (None, 302):
        assert {client_of(user).get(each).status_code for each in (address, job, f"{job}print.pdf")} == {status}


def test_cards_are_set_a_page_or_more_at_a_time(table, hoard, client_of, monkeypatch):
    monkeypatch.setattr(cards, "AT_ONCE", 8)
    read = pages(client_of(table.gm).get(reverse("items_pdf", args=[table.campaign.id])).content)
    assert [page.count("For ") for page in read] == [8, 1]


@pytest.mark.postgresql
def test_a_long_pdf_is_stored_in_slices_and_downloads_whole(table, hoard, client_of, monkeypatch):
    monkeypatch.setattr(worker, "SLICE", 4_000)
    job = printed(table.campaign, "items")
    answer = client_of(table.gm).get(f"{job.get_absolute_url()}print.pdf")
    assert job.output.count() > 2 and answer["Content-Type"] == "application/pdf"
    assert "Zoe’s map" in text(b"".join(answer))


@pytest.mark.long
@pytest.mark.postgresql
def test_a_pdf_stored_in_one_row_outlives_the_upgrade(transactional_db, client_of):
    campaign = CampaignFactory()
    executor, first = MigrationExecutor(connection), [("printing", "0001_initial")]
    last = executor.loader.graph.leaf_nodes("printing")
    executor.migrate(first)
    try:
        model = executor.loader.project_state(first).apps.get_model
        choices = {"layout": "pack", "only_changed": False, "double_sided": False, "state": "done", "pages": 1}
        job = model("printing", "Job").objects.create(campaign_id=campaign.id, **choices)
        model("printing", "Output").objects.create(job=job, pdf=b"%PDF-kept")
    finally:
        MigrationExecutor(connection).migrate(last)
    assert (
        client_of(campaign.gm).get(reverse("print_jobs:download", args=[campaign.id, job.id])).content == b"%PDF-kept"
    )
