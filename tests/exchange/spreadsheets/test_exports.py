import csv
import io
from fractions import Fraction

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.factions import services
from characters.review import approval
from characters.rule_changes import unlocks
from exchange.spreadsheets.exports import formats
from play.goods.services import pay
from tests.characters.rule_changes.changing import change
from tests.play.planting import switch_on
from tests.rules.builders import pick
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh

FORMULAS = ["=1+1", "+1", "-2+3", "@SUM(A1)", " =1", "\t=1"]


def cells(raw):
    return list(openpyxl.load_workbook(io.BytesIO(raw)).active.rows)


def records(client, address):
    header, *rows = ([cell.value for cell in row] for row in cells(client.get(f"{address}.xlsx").content))
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_in_a_workbook_text_stays_text_and_numbers_stay_numbers():
    texts = [*FORMULAS, "#N/A", "007"]
    (row,) = cells(formats.as_xlsx([[*texts, -3, Fraction(7, 2), "a\x00b\x1b\uffff", "é" * 50_000]]))
    assert [(cell.value, cell.data_type) for cell in row[:-1]] == [
        *((text, "s") for text in texts),
        *((-3, "n"), (3.5, "n"), ("a\ufffdb\ufffd\ufffd", "s")),
    ]
    assert row[-1].value == "é" * 32_766 + "…"


def test_a_csv_file_has_a_bom_and_no_formula():
    raw = formats.as_csv([[*FORMULAS, "Zoë", -3]])
    assert raw.startswith(b"\xef\xbb\xbf")
    (row,) = csv.reader(io.StringIO(raw.decode("utf-8-sig")))
    assert row == [*(f"'{text}" for text in FORMULAS), "Zoë", "-3"]


@pytest.fixture
def ada(table):
    ada = table.approved(pick("lie", 2), pick("dark-secret", 1, "Forger", secret=True), name="=Ada", xp=7)
    table.plus(fresh(ada), "lie")
    approval.approve(table.submit(fresh(ada)), table.gm)
    return fresh(ada)


def test_the_roster_has_points_money_factions_and_traits(table, ada, client_of):
    switch_on(table.campaign, "goods")
    pay([fresh(ada)], table.gm, 12)
    services.enrol(services.create(table.campaign, "Guild", secret=True), [ada.id])
    (row,) = records(client_of(table.gm), f"/campaigns/{table.campaign.id}/roster")
    # Lie is Easy: level 3 costs 6 of the 70 Ability points.
    expected = {
        "Character": "=Ada",
        "Status": "Approved",
        "Factions": "Guild",
        "Ability left": 64,
        "Money": 12,
        "IQ": 1,
    }
    assert row.items() >= expected.items()
    assert "Lie 3" in row["Traits"] and "Forger" in row["Secret traits"] and "Forger" not in row["Traits"]


def test_the_ledger_has_each_price_and_adds_up(table, ada, client_of):
    rows = records(client_of(table.owner), f"/characters/{ada.id}/ledger")
    assert rows == records(client_of(table.gm), f"/campaigns/{table.campaign.id}/ledger")
    shown = ("What", "For", "From level", "To level", "Pool", "Change")
    assert [tuple(row[name] for name in shown) for row in rows[-2:]] == [
        ("Award", "7 XP", None, None, "STAT", 7),
        ("Advance", "Lie", 2, 3, "Ability", -3),
    ]
    assert sum(row["Change"] for row in rows if row["Pool"] == "Ability") == rows[-1]["Ability left"] == 64


def test_who_may_download_what(table, ada, client_of):
    staff = MembershipFactory(campaign=table.campaign, role="staff").user
    clients = [client_of(user) for user in (table.gm, table.owner, table.fellow, staff, table.other_gm, None)]
    expected = {
        f"/campaigns/{table.campaign.id}/roster.csv": [200, 403, 403, 403, 404, 302],
        f"/campaigns/{table.campaign.id}/ledger.csv": [200, 403, 403, 403, 404, 302],
        f"/campaigns/{table.campaign.id}/catalogue.csv": [200, 200, 200, 200, 404, 302],
        f"/characters/{ada.id}/ledger.csv": [200, 200, 404, 403, 404, 302],
        f"/characters/{ada.id}/ledger.exe": [404, 404, 404, 403, 404, 302],
    }
    assert {address: [client.get(address).status_code for client in clients] for address in expected} == expected


def test_a_hidden_entry_is_exported_only_to_those_who_know_it(table, client_of):
    change(table, "", house_rules={"entries": [{"name": "Vanish", "kind": "skill", "cost": 4, "hidden": True}]})
    table.campaign.refresh_from_db()
    unlocks.set_unlocked(table.draft(), table.gm, "vanish", True)
    address = f"/campaigns/{table.campaign.id}/catalogue.csv"
    texts = [client_of(user).get(address).text for user in (table.gm, table.owner, table.fellow)]
    assert [('"Vanish","Skill","",4,' in text, '"Hidden"' in text) for text in texts[:2]] == [(True, True)] * 2
    assert '"vanish"' not in texts[2].lower() and '"Hidden"' not in texts[2]


def test_the_public_catalogue_exports_what_the_page_shows(db, client):
    assert (
        "/catalogue/rtlb/entries.csv?kind=stat&amp;modules=magic"
        in client.get("/catalogue/?kind=stat&modules=magic").text
    )
    response = client.get("/catalogue/rtlb/entries.csv?kind=stat&modules=magic")
    assert response["Content-Disposition"] == 'attachment; filename="rules-to-live-by-catalogue.csv"'
    assert [row[0] for row in csv.reader(io.StringIO(response.text))][1:] == ["STR", "DEX", "IQ", "WILL", "MANA"]


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_exports_take_no_more_queries_for_more_characters(db, client_of, game):
    table = Table.set(game=game)
    gm, first = client_of(table.gm), pick("iq" if game == "rtlb" else "will", 2)
    switch_on(table.campaign)

    def queries():
        with CaptureQueriesContext(connection) as seen:
            for name in ("roster", "ledger", "catalogue"):
                assert gm.get(f"/campaigns/{table.campaign.id}/{name}.csv").status_code == 200
        return len(seen)

    table.approved(first, xp=1)
    few = queries()
    table.approved(first, xp=2, owner=table.fellow)
    table.draft()
    assert queries() == few
