"""Hiding an entry takes effect at once, under whatever rules its holder is kept on."""

import pytest

from accounts import tokens
from campaigns.services import solo_campaign
from characters import sheets
from characters.cast import retirement
from characters.create import npcs, services
from characters.review import approval
from characters.rule_changes import unlocks
from characters.sheet import alternate_identities, sharing
from tests.characters.builder.clicking import click
from tests.characters.rule_changes.changing import change
from tests.characters.sheet.linked import MODULES, morgana
from tests.exchange.character_files.moving import exported
from tests.rules.builders import pick
from tests.safety.routes import everything_in
from tests.support.table import Table, fresh

VAMPIRISM = {"name": "Vampirism", "kind": "skill", "cost": "easy"}


def house(table, choice="keep", **fields):
    change(table, choice, house_rules={"entries": [VAMPIRISM | fields]})


def is_shown(character, trait="vampirism"):
    return trait in {line.entry.id for line in sheets.public_sheet(fresh(character)).lines}


def holder(table, approved=True):
    house(table)
    picks = pick("vampirism", 2), pick("biology")
    ann = table.approved(*picks, xp=9) if approved else table.draft(*picks)
    sharing.share(ann, "sheet")
    sharing.open_link(ann)
    return ann


def bought_in_hiding(table):
    house(table, hidden=True)
    ann = table.draft(pick("biology"))
    unlocks.set_unlocked(ann, table.gm, "vampirism", True)
    table.plus(ann, "vampirism")
    approval.approve(table.submit(ann), table.gm)
    return ann


@pytest.mark.parametrize("approved", [True, False])
def test_it_leaves_every_public_view_of_a_kept_character(table, client_of, approved):
    ann, fellow, owner = holder(table, approved), client_of(table.fellow), client_of(table.owner)
    here, link = ann.get_absolute_url(), f"/s/{ann.link_token}/"
    token = {"Authorization": f"Bearer {tokens.issue(table.fellow, 'Bot')}"}

    def naming_it():
        pages = [fellow.get(base + rest) for base in (here, link) for rest in ("", "text/", "sheet.pdf")]
        pages += [fellow.get(f"/api/v1/characters/{ann.id}", headers=token), owner.get(f"{here}text/")]
        assert {page.status_code for page in pages} == {200}
        return ["vampirism" in everything_in(page).lower() for page in pages]

    assert all(naming_it())
    house(table, hidden=True)
    assert not any(naming_it())
    assert [line.secret for line in sheets.sheet_in_force(fresh(ann)).lines if line.entry.id == "vampirism"] == [True]


def test_a_hidden_book_entry_changes_no_public_figure_of_a_kept_character(table):
    ann = table.approved(*(pick(stat, 2) for stat in ("str", "dex", "iq", "will")), pick("healthy"))
    change(table, "keep", {"healthy": {"hidden": True}})
    sheet = sheets.sheet_in_force(fresh(ann))
    assert (sheet.values["hit-points"].value, sheet.public().values["hit-points"].value) == (5, 4)


def test_it_stays_hidden_on_one_that_was_archived_at_the_time(table):
    ann = holder(table)
    retirement.archive(ann, table.owner)
    house(table, hidden=True)
    retirement.restore(ann, table.owner)
    assert not is_shown(ann)


def test_it_stays_hidden_when_it_is_locked_again_and_its_holder_advances(table):
    ann = holder(table)
    house(table, hidden=True)
    unlocks.set_unlocked(fresh(ann), table.gm, "vampirism", False)
    table.plus(ann := fresh(ann), "biology")
    approval.approve(table.submit(ann), table.gm)
    assert not is_shown(ann)


def test_it_stays_hidden_when_the_gm_then_deletes_the_entry(table):
    ann = holder(table)
    house(table, hidden=True)
    change(table, "keep", house_rules={})
    assert not is_shown(ann)


def test_it_leaves_a_kept_npcs_shared_sheet(table):
    house(table)
    table.plus(count := npcs.create(table.campaign, "Count"), "vampirism")
    house(table, hidden=True)
    assert not is_shown(count)


def test_it_leaves_the_sheet_of_a_kept_identity(db, client):
    table = Table.set(modules=MODULES)
    alternate_identities.open_link(witch := morgana(table), "count")
    link = f"/s/{witch.faces.get().link_token}/"
    assert "Wealth" in client.get(link).text
    change(table, "keep", {"wealth": {"hidden": True}})
    assert "Wealth" not in client.get(link).text


def test_its_holder_cannot_reveal_it(table, client_of):
    ann = holder(table)
    house(table, hidden=True)
    assert "The GMs have hidden Vampirism" in click(client_of(table.owner), ann, "reveal:vampirism:vampirism").text
    assert 'value="vampirism"' not in client_of(table.owner).get(f"{ann.get_absolute_url()}sharing/").text
    assert not is_shown(ann)


def test_it_is_secret_in_a_copy_and_in_a_file(table):
    ann = holder(table)
    house(table, hidden=True)
    assert not is_shown(services.copy(fresh(ann), solo_campaign(table.owner, "rtlb"), table.owner, "Twin"))
    assert [line["secret"] for line in exported(ann)["picks"] if line["trait"] == "vampirism"] == [True]


@pytest.mark.parametrize("choice", ["keep", "reprice"])
def test_a_line_that_was_open_is_open_again_when_the_hiding_is_undone(table, choice):
    ann = holder(table)
    house(table, choice, hidden=True)
    house(table, choice)
    assert is_shown(ann)


@pytest.mark.parametrize("choice", ["keep", "reprice"])
def test_a_line_bought_in_hiding_waits_for_its_player_to_reveal_it(table, choice):
    ann = bought_in_hiding(table)
    house(table, choice)
    assert not is_shown(ann)
    sharing.mark_secret(fresh(ann), "vampirism", False)
    assert is_shown(ann)


def test_a_line_stays_secret_when_its_entry_stops_starting_secret(table):
    house(table, secret=True)
    ann = table.draft(pick("vampirism"))
    house(table, "reprice")
    assert not is_shown(ann)
