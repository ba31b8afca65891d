"""A line's secrecy follows the line, and never its first name."""

import pytest

from characters import sheets
from characters.builder import drafts
from characters.corrections import adjustments
from characters.create import services
from characters.review import advances
from characters.sheet import sharing
from rules.engine import Pick
from tests.characters.builder.clicking import click
from tests.characters.corrections import acts
from tests.characters.sheet.making import url, words
from tests.exchange.character_files.moving import checked, exported, imported
from tests.rules.builders import advance, award, file, pick
from tests.support.table import fresh, ticket

FREE = "native-language"


def line(character, subject):
    return next(each for each in sheets.draft_sheet(fresh(character)).lines if each.subject == subject)


def add(table, character, subject, trait="contact"):
    table.put(character, pick(trait, 1, subject))


def mark(character, subject, secret=True):
    sharing.mark_secret(character, line(character, subject).pick.id, secret)


def rename(table, character, old, new):
    table.put(character, line(character, old).pick.but(subject=new))


def remove(table, character, subject):
    table.put(character, line(character, subject).pick.but(level=0))


def shown(character):
    """The subjects that others would read, were the draft approved."""
    return {each.subject for each in sheets.draft_sheet(fresh(character)).public().lines} - {""}


@pytest.fixture
def renamed(table):
    """With a secret Contact that was The mayor, and is The bishop."""
    ann = table.draft(pick("contact", 1, "The mayor"))
    mark(ann, "The mayor")
    rename(table, ann, "The mayor", "The bishop")
    return ann


@pytest.mark.parametrize("order", [("The mayor", "the Bishop"), ("the Bishop", "The mayor")])
@pytest.mark.parametrize("how", ["remove", "start over"])
def test_a_renamed_line_comes_back_secret_and_its_old_name_does_not(table, renamed, order, how):
    if how == "remove":
        remove(table, renamed, "The bishop")
    else:
        drafts.start_over(renamed, ticket(renamed))
    for subject in order:
        add(table, renamed, subject)
    assert shown(renamed) == {"The mayor"}


def test_the_click_that_brings_it_back_shows_it_as_secret(table, renamed, owner):
    remove(table, renamed, "The bishop")
    answer = click(owner, renamed, "put:contact", subject="The bishop", level=1)
    assert 'class="badge secret"' in answer.json()["html"]


def test_revealing_a_line_under_the_old_name_reveals_nothing_that_undo_brings_back(table):
    ann = table.draft(pick("dark-secret", 1, "Lied"))
    rename(table, ann, "Lied", "Killed")
    remove(table, ann, "Killed")
    add(table, ann, "Lied", "dark-secret")
    mark(ann, "Lied", False)
    for _ in range(2):
        drafts.undo(ann, ticket(ann))
    assert line(ann, "Killed").secret


def test_a_rename_that_was_undone_leaves_the_secret_under_the_first_name(table, renamed):
    drafts.undo(renamed, ticket(renamed))
    remove(table, renamed, "The mayor")
    add(table, renamed, "The bishop")
    add(table, renamed, "The mayor")
    assert shown(renamed) == {"The bishop"}


def test_a_line_that_was_secret_in_its_file_comes_back_secret(table):
    ann = imported(table, file(pick("contact", 1, "The mayor", secret=True)))
    remove(table, ann, "The mayor")
    add(table, ann, "The mayor")
    assert shown(ann) == set()


def test_a_copy_remembers_both_names(table, renamed):
    remove(table, renamed, "The bishop")
    twin = services.copy(renamed, table.campaign, table.owner, "Twin")
    add(table, twin, "The mayor")
    add(table, twin, "The bishop")
    assert shown(twin) == {"The mayor"}


@pytest.mark.parametrize("by", ["player", "gm", "api"])
def test_a_line_that_a_gm_took_away_comes_back_secret(table, renamed, by):
    acts.approve(table, renamed)
    acts.set_level(table, renamed, "contact", 0)
    picks = [Pick(trait="contact", subject=subject) for subject in ("The mayor", "The bishop")]
    if by == "api":
        advances.advance(fresh(renamed), table.owner, picks, "Met them")
    for each in picks:
        if by == "gm":
            adjustments.set_line(*acts.given(table, renamed), each)
        elif by == "player":
            table.put(fresh(renamed), each)
    assert shown(renamed) == {"The mayor"}


def test_an_advance_through_the_api_can_hide_a_line_that_was_once_revealed(table):
    ann = table.approved(pick("contact", 1, "The mayor"), xp=9)
    mark(ann, "The mayor", False)
    advances.advance(ann, table.owner, [Pick(trait="contact", subject="The mayor", level=2, secret=True)], "Dined")
    assert shown(ann) == set()


def test_a_line_renamed_in_an_advance_is_secret_when_a_rework_buys_it_again(table):
    ann = table.approved(pick("contact", 1, "The mayor"))
    mark(ann, "The mayor")
    rename(table, ann, "The mayor", "The bishop")
    acts.approve(table, ann)
    acts.rework(table, ann)
    drafts.start_over(ann, ticket(ann))
    add(table, ann, "The bishop")
    assert shown(ann) == set()


def test_a_line_that_a_files_history_hid_stays_secret_through_a_rework(table):
    history = [award(9), advance(pick("contact", 2, "The mayor", secret=True))]
    ann = imported(table, file(pick("contact", 1, "The mayor"), history=history))
    acts.approve(table, ann)
    acts.rework(table, ann)
    assert shown(ann) == set()


@pytest.mark.parametrize("approved", [False, True])
def test_a_free_line_can_be_kept_secret_and_revealed(table, owner, client, approved):
    ann = table.approved() if approved else table.draft()
    sharing.open_link(ann)
    assert "Native Language" in client.get(url("shared", ann)).text
    answer = click(owner, ann, f"hide:{FREE}:{FREE}")
    assert (answer.status_code, 'class="badge secret"' in answer.json()["html"]) == (200, True)
    assert "Native Language level 4 Secret" in words(owner.get(url("character", ann)))
    assert "Native Language" not in client.get(url("shared", ann)).text
    owner.post(url("share_secret", ann), {"reveal": FREE})
    assert "Native Language" in client.get(url("shared", ann)).text


@pytest.mark.parametrize("terms", [{"subject": "Polish"}, {"level": 1}])
def test_a_secret_free_line_stays_secret_when_it_is_named_or_raised(table, terms):
    ann = table.draft()
    sharing.mark_secret(ann, FREE, True)
    table.put(ann, sheets.draft_sheet(ann).pick(FREE).but(**terms))
    assert FREE not in {each.entry.id for each in sheets.public_sheet(fresh(ann)).lines}


@pytest.mark.parametrize("approved", [False, True])
def test_a_secret_free_line_travels_in_a_file_and_a_copy(table, approved):
    ann = table.approved() if approved else table.draft()
    sharing.mark_secret(ann, FREE, True)
    for twin in imported(table, exported(ann)), services.copy(ann, table.campaign, table.owner, "Twin"):
        assert FREE not in {each.entry.id for each in sheets.public_sheet(fresh(twin)).lines}
    assert [each["trait"] for each in checked(exported(ann))["lines"] if each.get("secret")] == [FREE]
