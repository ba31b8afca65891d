"""A game with no `play/` files and no `awards`."""

import json

import pytest

from characters.cast import newcomers
from characters.ledger import steps
from exchange.character_files import importer
from play import features
from play.checkout import xp_bank
from rules.engine import Unreadable, evaluate, read_character
from rules.games import games
from tests.characters.roster.pages import at, words
from tests.characters.rule_changes.changing import change
from tests.exchange.spreadsheets.saving import as_csv, planned
from tests.play.checkout.desk import Desk, played, sign_up
from tests.rules.builders import pick
from tests.safety.routes import Walker
from tests.support.table import Table, fresh
from tests.system.pack_upgrades.walking import walk
from web.refusals import Refused

AWARDS = "awards: {pool: fame"
CREW = (pick("brawn", 4), pick("wits", 3), pick("sabre", 2))
FILE = json.dumps({"format": 1, "ruleset": "skyfarers", "name": "Kit", "picks": CREW, "history": [{"award": 5}]})


@pytest.fixture
def table(skyfarers):
    skyfarers.install((AWARDS, f"# {AWARDS}"))
    table = Table.set(game="skyfarers")
    features.set_up(table.campaign, "", ["episodes", "goods"], "")
    return table


@pytest.mark.parametrize("who", ["gm", "owner"])
def test_no_link_is_a_dead_end(table, who):
    kit = table.approved(*CREW)
    table.draft(*CREW)
    opened, faults = walk(getattr(table, who), at(table), kit.get_absolute_url())
    assert faults == []
    assert f"{kit.get_absolute_url()}goals/" in opened
    assert (at(table, "settings/all/") in opened) == (who == "gm")


def test_a_link_to_the_table_opens_the_first_tool_that_there_is(skyfarers, table, client_of):
    gm = client_of(table.gm)
    assert gm.get(at(table, "table/")).url == at(table, "season/")
    (skyfarers.folder / "play").mkdir()
    (skyfarers.folder / "play" / "envelopes.yaml").write_text("decoy: Nothing happens.")
    skyfarers.install()
    assert gm.get(at(table, "table/")).url == at(table, "envelopes/")


def test_a_sheet_offers_rolls_as_soon_as_the_pack_has_dice_and_only_so_long(skyfarers, table, client_of):
    sheet, owner = table.approved(*CREW).get_absolute_url(), client_of(table.owner)
    assert f"{sheet}roll/" not in owner.get(sheet).text
    (dice := skyfarers.folder / "play" / "dice.yaml").parent.mkdir()
    dice.write_text("systems: [{id: bones, name: Bones, kind: total, dice: 2, sides: 6}]")
    skyfarers.install()
    assert f"{sheet}roll/" in owner.get(sheet).text
    assert owner.get(f"{sheet}roll/").status_code == 200
    dice.unlink()
    skyfarers.install()
    assert f"{sheet}roll/" not in owner.get(sheet).text


def test_a_files_award_is_an_error(table):
    sheet = evaluate(games()["skyfarers"].rules(), read_character(FILE.encode()))
    assert not sheet.legal
    assert sheet.errors[0].message.startswith("History step 1: This game has no experience to award.")
    with pytest.raises(Refused, match="no experience to award"):
        importer.bring(table.campaign, table.owner, table.owner, FILE.encode())


def test_a_gms_award_is_not_offered_and_is_refused(table):
    kit, gm = table.approved(*CREW), Walker(table.gm).client
    for page in (at(table), kit.get_absolute_url()):
        assert "/award/" not in gm.get(page).text
    assert "no experience to award" in words(gm.post(at(table, "award/"), {"character": kit.id, "points": 5}))
    answer = gm.post(f"/api/v1/characters/{kit.id}/awards", {"points": 5}, "application/json")
    assert answer.status_code == Refused.status
    assert "no experience to award" in answer.text
    assert fresh(kit).position == 1


def test_experience_for_newcomers_and_for_the_bank_is_refused(table):
    with pytest.raises(Refused, match="no experience to award"):
        newcomers.set_terms(table.campaign, newcomers.terms_of(table.campaign).mark, 5, 0)
    with pytest.raises(Refused, match="no experience to award"):
        xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: 5})


def test_a_spreadsheet_of_awards_is_refused(table):
    table.approved(*CREW, name="Kit")
    with pytest.raises(Unreadable, match="no experience to award"):
        planned(table, "awards", as_csv([["Character", "XP"], ["Kit", "5"]]))


def test_a_check_out_records_who_came_and_refuses_experience(table, client_of):
    kit, episode = table.approved(*CREW), played(table.campaign)
    sign_up(episode, kit)
    desk = Desk(client_of(table.gm), episode)
    desk.type(kit, bonus=2)
    assert "no experience to award" in desk.confirm().html
    desk.type(kit, bonus="")
    desk.confirm()
    episode.refresh_from_db()
    assert episode.checked_out_at
    assert fresh(kit).position == 1


def test_awards_begin_once_the_pack_has_them_and_the_gm_confirms(skyfarers, table):
    kit = table.approved(*CREW)
    skyfarers.install((f"# {AWARDS}", AWARDS))
    change(table, "keep")
    steps.award(fresh(kit), table.gm, 5)
    assert fresh(kit).summary["left"]["fame"] == 10  # The first 15 points come at a rate of 2.
