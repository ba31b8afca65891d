"""The preview's page: what it says was left out, and the choices that it offers."""

import io

import pytest
from openpyxl import Workbook

from campaigns.house_rules import proposals
from characters.models import Character
from exchange.spreadsheets.uploads import flow, preview_page
from tests.exchange.spreadsheets.casts import workbook


@pytest.fixture
def gm(table, client_of):
    return client_of(table.gm)


def address_of(table, kind, raw):
    return flow.receive(table.campaign, kind, "sheet", raw).get_absolute_url()


def confirmed(gm, page, **changed):
    sent = {**page.context["choices"].as_sent, "seen": page.context["plan"].digest, **changed}
    return gm.post(page.request["PATH_INFO"], sent, follow=True)


def test_the_gm_says_what_unknown_columns_are_without_uploading_again(table, gm):
    address = address_of(table, "characters", b"Wer,Klugheit,Lieblingsessen,Lie\nAda,3,Suppe,2\nBram,2,Brot,1")
    page = gm.get(address)
    assert 'role="alert"' in page.text and 'name="seen"' not in page.text
    assert all(f'name="column-{index}"' in page.text for index in range(4)) and "Suppe, Brot" in page.text
    answers = {"column-0": "Character", "column-1": "IQ", "column-2": "-", "column-3": ""}
    page = gm.post(address, {"retry": "", **answers}, follow=True)
    assert "1 column left out" in page.text and "As you chose." in page.text
    assert '<input type="hidden" name="column-1" value="IQ">' in page.text
    assert "2 imported" in confirmed(gm, page).text
    levels = {pick["trait"]: pick["level"] for pick in Character.objects.get(name="Ada").checkpoint["picks"]}
    assert (levels["iq"], levels["lie"]) == (3, 2)


def test_a_column_that_was_recognised_wrongly_can_be_corrected(table, gm):
    address = address_of(table, "entries", b"Name,Kind,Cost,Type\nJuggle,Skill,Easy,Circus")
    assert "mean the same" in gm.get(address).text
    page = gm.get(address, {"column-3": "Summary"})
    assert "change=column-3" in page.text and '<select id="column-3"' not in page.text
    assert "<option selected>Summary</option>" in gm.get(address, {"column-3": "Summary", "change": "column-3"}).text
    confirmed(gm, gm.get(address, {"column-3": "Category"}))
    assert proposals.current(table.campaign).house_rules["entries"][0]["category"] == "Circus"


def test_a_choice_that_was_changed_and_not_previewed_is_shown_first(table, gm):
    page = gm.get(address_of(table, "characters", b"Name,IQ,Zzz\nAda,3,2"))
    page = confirmed(gm, page, **{"column-2": "Lie"})
    assert page.status_code == 409 and "Lie 2" in page.text and not Character.objects.exists()


def test_everything_that_is_left_out_is_counted_and_explained(table, gm):
    book, file = Workbook(), io.BytesIO()
    for row in (["Name", "IQ", "Zzz"], ["Ada", 3, 1], ["Bram", 2, 1], ["Cleo", 4, 1], ["Total", 9, 3]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(file)
    address = address_of(table, "characters", file.getvalue())
    text = gm.get(address).text
    assert all(part in text for part in ("2 ready", "2 rows left out", "1 column left out", "Unknown heading."))
    assert "Row 3 (<bdi>Bram</bdi>)" in text and "Row 5 (<bdi>Total</bdi>)" in text and 'name="hidden"' in text
    assert "3 ready" in gm.get(address, {"hidden": "read"}).text


def test_another_tab_can_be_chosen_when_the_first_cannot_be_read_and_forgets_the_answers(table, gm):
    raw = workbook(Notes=[["Bring", "snacks"], ["and", "dice"]], Cast=[["Name", "IQ"], ["Ada", 3]])
    address = address_of(table, "characters", raw)
    page = gm.get(address, {"sheet": "Notes", "column-1": "-"})
    assert 'role="alert"' in page.text and 'href="?sheet=Cast"' in page.text
    assert "1 ready" in gm.get(address, {"sheet": "Cast"}).text


def test_the_encoding_can_be_chosen_when_the_file_cannot_be_read(table, gm):
    address = address_of(table, "characters", "Name,IQ\nŁucja,3".encode("cp1250"))
    assert 'name="encoding"' in gm.get(address, {"encoding": "utf-8"}).text
    confirmed(gm, gm.get(address, {"encoding": "cp1250"}))
    assert Character.objects.get().name == "Łucja"


def test_a_question_about_the_file_must_be_answered_first(table, gm):
    table.approved()
    address = address_of(table, "awards", b"Name,XP,Date\nJoan,3,5/9/2026")
    page = gm.get(address)
    assert 'name="dates"' in page.text and 'name="seen"' not in page.text and confirmed(gm, page).status_code == 422
    assert "3 XP went to 1 character" in confirmed(gm, gm.get(address, {"dates": "dmy"})).text


def test_many_rows_are_paged_with_errors_first_and_can_be_searched(table, gm, monkeypatch):
    monkeypatch.setattr(preview_page, "PAGE", 2)
    address = address_of(table, "entries", "Name,Zzz\nLie,Hard\nHaggle,Hard\nDisguise,Easy\nÉpée,Easy".encode())

    def labels(**query):
        return [each.label for each in gm.get(address, {"column-1": "Cost", **query}).context["page"]]

    assert labels() == ["Épée", "Lie"] and labels(show="errors") == labels(q="epee") == ["Épée"]
    assert "column-1=Cost&amp;show=&amp;q=&amp;page=2" in gm.get(address, {"column-1": "Cost"}).text


@pytest.mark.parametrize("query", [{"encoding": "x"}, {"column-99": "IQ"}, {"column-0": "\0"}, {"page": "x"}])
def test_nonsense_in_the_address_breaks_nothing(table, gm, query):
    address = address_of(table, "characters", b"Name,IQ\nAda,3")
    assert gm.get(address, query).status_code == 200 and gm.post(address, query).status_code in (409, 422)
    assert not Character.objects.exists()
