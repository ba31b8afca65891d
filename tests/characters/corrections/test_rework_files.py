"""A rework of a character that came from a file or a spreadsheet, or that goes to one."""

from characters.create import services
from characters.models import Character
from characters.sheets import draft_sheet
from tests.characters.corrections.acts import approve, buy, rework
from tests.characters.corrections.reworks import HARD, STATS, drafted, levels, lower, pools
from tests.characters.linked import MODULES, mage
from tests.characters.rule_changes.changing import change
from tests.exchange.character_files.moving import accepted, assert_survives, exported, imported, told
from tests.exchange.spreadsheets.casts import bring
from tests.rules.builders import pick
from tests.support.table import Table, fresh


def from_spreadsheet(table, **cells):
    text = f"Character,{','.join(cells)}\nAda,{','.join(map(str, cells.values()))}\n".replace("_", " ")
    character = bring(table.campaign, text)["Ada"]
    Character.objects.filter(pk=character.pk).update(owner=table.owner)
    return fresh(character)


def test_a_veteran_from_a_spreadsheet_keeps_the_three_points_that_it_has_not_spent(table):
    skills = {"Dodge": 5, "Close_Weapons": 6, "Lie": 4, "Fast_Talk": 4, "First_Aid": 5, "Contact: Police": 4}
    ada = from_spreadsheet(table, STR=5, DEX=4, IQ=3, WILL=4, **skills, Unspent_XP=12)
    buy(table, ada, "lie", "zoology")  # 5, and 1 + 3.
    rework(table, ada)
    assert drafted(ada) == pools(ada) == (3, 0)
    approve(table, ada)
    assert (pools(ada), levels(ada, "str", "lie", "zoology")) == ((3, 0), (5, 5, 1))


def test_points_that_a_spreadsheet_says_are_gone_do_not_come_back(table):
    ada = from_spreadsheet(table, STR=3, DEX=3, IQ=2, WILL=2, Lie=5, First_Aid=5, Unspent_XP=2, Ability_left=0)
    rework(table, ada)
    approve(table, ada)
    assert pools(ada) == (2, 0)


def test_a_copy_of_one_from_a_spreadsheet_has_the_same_points(table):
    ada = from_spreadsheet(table, STR=5, DEX=4, IQ=3, WILL=4, Unspent_XP=12)
    assert pools(accepted(table, services.copy(ada, table.campaign, table.owner, "Twin"))) == (12, 0)


def test_the_reviewer_of_a_veterans_file_gets_no_advice_meant_for_its_builder(table):
    file = exported(from_spreadsheet(table, STR=6, DEX=1, IQ=1, WILL=1, Unspent_XP=0))
    said = told(table, imported(table, file))
    assert "The STAT pool is 12 points short." in said and "Lower something" not in said


def test_a_file_with_unspent_experience_keeps_it(table):
    history = [{"award": 12}, {"picks": [pick("str", 3)]}, {"award": 3}]
    file = {"format": 1, "ruleset": "rtlb", "name": "Ada", "picks": STATS, "history": history}
    ada = accepted(table, imported(table, file))
    rework(table, ada)
    approve(table, ada)
    assert (pools(ada), levels(ada, "str")) == ((24 + 3, 70), (3,))


def test_a_reworked_character_travels_and_needs_no_explaining(table, liar):
    buy(table, liar, "surgery")
    rework(table, liar)
    lower(table, liar, "surgery")
    table.plus(liar, "lie")
    approve(table, liar)
    twin = assert_survives(table, liar)
    assert "Step " not in told(table, twin)
    bare = services.copy(liar, table.campaign, table.owner, "As built", history=False)
    assert (draft_sheet(bare).build.level("lie"), drafted(bare)) == (4, (24, 60))


def test_a_reopening_travels_in_a_file(table, liar):
    change(table, "reopen", HARD)
    liar = fresh(liar)
    table.plus(liar, "zoology")
    twin = accepted(table, assert_survives(table, liar))
    assert (pools(twin), drafted(twin)) == ((24, 64), (24, 70 - 12 - 1))


def test_a_familiar_built_on_an_animal_travels(db):
    table = Table.set(modules=MODULES)
    morgan, _wolf = mage(table)
    approve(table, morgan)
    assert_survives(table, morgan)
