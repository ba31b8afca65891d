"""Where other pages lead someone who has, or has not, chosen All entries."""

import re
import secrets

import pytest

from characters.corrections import rework
from tests.characters.builder.clicking import address, fields
from tests.rules.builders import pick
from tests.support.table import Table


def fill(client, character):
    return client.post(f"{character.get_absolute_url()}fill/", fields(character, ""), follow=True)


@pytest.mark.parametrize(("idea", "step"), [("", "all"), ("a medic", "concept")])
def test_a_new_character_opens_on_the_full_list_unless_it_has_a_concept(table, client_of, idea, step):
    owner = client_of(table.owner)
    owner.get(address(table.draft(), "?step=all"))
    sent = {"op": secrets.token_hex(8), "campaign": table.campaign.id, "name": "Ann", "idea": idea}
    assert owner.post("/characters/new/", sent, follow=True).context["step_id"] == step
    assert owner.cookies["full_list"].value


def test_fill_in_the_rest_comes_back_to_the_full_list(table, client_of):
    joan, owner = table.draft(), client_of(table.owner)
    owner.get(address(joan, "?step=all"))
    assert fill(owner, joan).context["step_id"] == "all"


def test_a_rework_has_no_gear_step_so_filling_it_in_ends_beside_undo(table, client_of):
    rework.allow_rework(
        joan := table.approved(pick("str", 2), pick("dex", 2), pick("iq", 2), pick("will", 2)), table.gm, "Oops"
    )
    page = fill(client_of(table.owner), joan)
    assert (page.context["step_id"], 'value="undo"' in page.text) == ("picks", True)


def test_checks_link_to_move_points_does_not_choose_the_full_list(db, client_of):
    table = Table.set(
        game="glowing-portal", modules=["transfers"], settings={"attribute-points": 50, "advantage-points": 0}
    )
    joan, owner = table.draft(pick("strength", 10)), client_of(table.owner)
    [link] = set(re.findall('href="([^"]*)#transfers"', owner.get(address(joan, "submit/")).text))
    assert link.endswith("?step=attributes&amp;show=moves")
    assert 'id="transfers"' in owner.get(link.replace("&amp;", "&")).text
    assert "full_list" not in owner.cookies
