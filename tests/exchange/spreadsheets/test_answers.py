import io
from zipfile import ZipFile

from characters.questions import services
from exchange.account_data.download import write_archive
from exchange.character_files.exporter import as_bytes, export
from exchange.character_files.importer import bring as bring_file
from exchange.character_files.importer import priced_ahead
from exchange.spreadsheets.cast.importer import Characters
from exchange.spreadsheets.exports import roster
from tests.characters.questions.asking import answer, ask, propose, shared, texts, tie
from tests.exchange.spreadsheets.casts import bring, plan_for, written
from tests.support.table import Table


def ask_all(table):
    return (
        ask(table, "Home town", for_group=True, ask="Where were you born?"),
        ask(table, "Plots", "several", ["War", "Love, lost", "None"]),
        ask(table, "Faction", "one", ["Red", "Blue"]),
        ask(table, "Rival", "tie"),
    )


def test_a_column_for_a_question_is_in_the_template_and_is_imported(table):
    ask_all(table)
    for slug in ("characters", "picks"):
        assert {"Home town", "Plots", "Question: Faction"} <= set(Characters().template(table.campaign, slug)[0])
    sheet = written(
        [
            ["Character", "IQ", "2. Where were you born? *", "PLOTS", "Question: Faction", "Rival", "Plot hook"],
            ["Ada", 3, "Riga", "love, lost, war", "Red", "Bo", "Saw it"],
            ["Bo", 3, "-", "None", "Reed", "", ""],
        ]
    )
    plan = plan_for(table.campaign, sheet)
    assert "“Reed” is not a choice for “Faction”, so it is kept as written. Did you mean" in str(
        plan.outcomes[1].warnings
    )
    assert "The group will read these answers once it can see the character: Home town." in plan.notes
    cast = bring(table.campaign, sheet)
    assert dict(texts(cast["Ada"])) == {
        "Plot hook": "Saw it",
        "Rival (note)": "Bo",
        "Home town": "Riga",
        "Plots": "War; Love, lost",
        "Faction": "Red",
    }
    assert texts(cast["Ada"], private=False) == [("Home town", "Riga")]
    assert texts(cast["Bo"]) == [("Plots", "None"), ("Faction", "Reed")]
    notes = plan_for(table.campaign, "Character,IQ,Faction\nCy,3,Red").notes
    assert any("head it “Question: Faction”" in note for note in notes)


def test_the_roster_the_character_file_and_the_own_download_carry_answers(table):
    (town, plots, faction, rival), other = ask_all(table), Table.set()
    ask_all(other)
    joan, piet = shared(table, "Joan"), shared(table, "Piet", table.fellow)
    answer(joan, town, "Riga"), answer(joan, plots, "War; Love, lost"), answer(joan, faction, "Red")
    tie(joan, rival, piet)
    services.remove(faction)
    rows = list(roster.table(table.campaign))
    cells = dict(zip(*rows[:2], strict=True))
    assert [cells[each] for each in ("Home town", "Plots", "Rival", "Biography")] == [
        *("Riga", "War; Love, lost", "Piet: Old friends", "# Faction\n\nRed")
    ]
    twin = bring(other.campaign, written(rows))["Joan"]
    assert (dict(texts(twin))["Plots"], texts(twin, private=False)) == ("War; Love, lost", [])
    read = priced_ahead(as_bytes(export(joan)), other.campaign)
    twin = bring_file(other.campaign, other.owner, other.owner, read)
    assert dict(texts(twin)) == dict(texts(joan)[:3]) | {"Rival (note)": "Piet: Old friends"}
    assert texts(twin, private=False) == [("Home town", "Riga")]
    propose(joan, rival, piet, "Not agreed yet")
    write_archive(table.owner, file := io.BytesIO())
    assert b"Not agreed yet" in ZipFile(file).read("ties.json")
