import re

import pytest
from django.urls import reverse

from characters import sheets
from characters.corrections import rework
from characters.create import npcs
from characters.kits.suggestions import kits_of, suggested
from rules.engine import load_pack
from tests.characters.builder.clicking import SCRIPT, address, click, fields, house_rule, left, levels, text_of
from tests.support.table import Table, fresh

MEDIC = "a disgraced army medic who drinks"
STEP = "?step=concept"


@pytest.fixture
def client(table, client_of):
    return client_of(table.owner)


def taken(character):
    return [kit["id"] for kit in fresh(character).draft.get("kits", [])]


def cards(page, place="kit"):
    return {id: text_of(card) for id, card in re.findall(f'<li id="{place}-(.*?)"[^>]*>(.*?)</li>', page.text, re.S)}


def typed(client, character, concept):
    return client.post(reverse("concept", args=[character.id]), {"concept": concept}, headers=SCRIPT)


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_a_concept_suggests_its_kits_first_and_they_stack(db, client_of, game):
    table = Table.set(game=game)
    character, client = table.draft(), client_of(table.owner)
    first = list(cards(typed(client, character, MEDIC)))[:3]
    assert (first, fresh(character).concept) == (["medic", "soldier", "drinker"], MEDIC)
    for id in first:
        assert click(client, character, f"kit:{id}").status_code == 200
    assert (taken(character), sheets.draft_sheet(fresh(character)).errors) == (first, [])


def test_a_card_says_what_taking_it_does(table, client):
    character = table.draft()
    card, before = cards(typed(client, character, "medic"))["medic"], left(character)
    click(client, character, "kit:medic")
    paid = {pool: before[pool] - now for pool, now in left(character).items()}
    assert f"Costs {paid['stat']} STAT + {paid['ability']} Ability points" in card
    assert f"First Aid {levels(character)['First Aid']}" in card
    assert "IQ 2 → 3" in card


def test_a_kit_acts_once_and_is_one_undo(table, client):
    character = table.draft()
    blank, sent = character.draft, fields(character, "kit:medic")
    for again in (sent, sent, None):
        client.post(address(character), again or fields(character, "kit:medic"), headers=SCRIPT)
    assert (character.edits.count(), taken(character)) == (1, ["medic"])
    click(client, character, "undo")
    assert fresh(character).draft == blank


def test_starting_over_forgets_the_kits_and_other_edits_do_not(table, client):
    character = table.draft()
    for do in ("kit:medic", "plus:lie"):
        click(client, character, do)
    assert taken(character) == ["medic"]
    click(client, character, "restart")
    assert taken(character) == []


def test_removing_a_kit_later_keeps_and_names_what_its_player_raised(table, client):
    character = table.draft()
    for do in ("kit:medic", "plus:first-aid", "plus:lie"):
        click(client, character, do)
    answer = click(client, character, "kit-off:medic").json()
    assert answer["said"].startswith("Removed the kit Medic, but kept First Aid.")
    assert (set(levels(character)) - set(levels(table.draft())), taken(character)) == ({"First Aid", "Lie"}, [])
    assert levels(character)["IQ"] == 2


def test_without_a_script_a_kit_saves_what_was_typed_and_an_old_page_does_not_undo_that(table, client):
    character = table.draft()
    sent = fields(character, "kit:medic", concept="army\r\n medic", concept_was="")
    page = client.post(address(character, STEP), sent, follow=True)
    assert "Taken" in cards(page)["medic"]
    client.post(address(character, STEP), fields(character, "plus:lie", concept="", concept_was=""))
    assert fresh(character).concept == "army medic"


def test_a_concept_that_is_too_long_is_refused_and_shown_again(table, client):
    character = table.draft()
    page = client.post(address(character, STEP), fields(character, "concept", concept="x" * 201, concept_was=""))
    assert (page.status_code, fresh(character).concept) == (422, "")
    assert "at most 200 characters" in page.text
    assert "x" * 201 in page.text


def test_only_the_cards_that_are_open_can_be_taken(table, client):
    character = table.draft()
    assert client.get(address(character, STEP)).text.count('value="kit:') == 3
    page = client.get(address(character, f"{STEP}&open=any-kit-burglar"))
    assert "Pick Lock" in cards(page, "any-kit")["burglar"]


def test_words_that_fit_no_kit_still_offer_some(table, client):
    page = typed(client, table.draft(), "qqqq zzzz")
    assert ("No kit goes by those words" in page.text, len(cards(page))) == (True, 3)


def test_an_unknown_kit_and_one_whose_module_is_off_are_refused(table, client):
    character = table.draft()
    needing = next(kit.id for kit in load_pack("rtlb").play.kits.kits if kit.modules)
    assert [click(client, character, f"kit:{id}").status_code for id in ("nonesuch", needing)] == [422, 422]


def test_a_banned_entry_is_named_as_left_out_and_is_not_suggested(table, client):
    house_rule(table, traits={"first-aid": {"banned": True}})
    character = table.draft()
    card = cards(typed(client, character, "medic"))["medic"]
    assert re.search(r"Leaves out First Aid \d. This campaign has banned it", card)
    character = fresh(character)
    assert "first-aid" not in suggested(character, sheets.draft_sheet(character))


def test_suggestions_follow_the_kits_and_the_concept_with_no_query(table, client, django_assert_num_queries):
    character = table.draft()
    click(client, character, "kit:burglar")
    typed(client, character, "medic")
    character = fresh(character)
    sheet = sheets.draft_sheet(character)
    with django_assert_num_queries(0):
        assert [kit.id for kit in kits_of(character, sheet)][:2] == ["burglar", "medic"]
        assert {"first-aid", "pick-lock"} <= set(suggested(character, sheet)[:4])


def test_an_advance_takes_as_much_as_its_xp_buys(table, client):
    character = table.approved(xp=12)
    assert click(client, character, "kit:burglar").status_code == 200
    sheet = sheets.draft_sheet(fresh(character))
    assert (sheet.errors, "Pick Lock" in levels(character)) == ([], True)
    click(client, character, "kit-off:burglar")
    assert fresh(character).draft == {}


def test_a_rework_takes_kits(table, client):
    character = table.approved()
    rework.allow_rework(character, table.gm, "Another trade")
    for do in ("restart", "kit:burglar", "plus:lie"):
        assert click(client, character, do).status_code == 200
    assert (taken(character), sheets.draft_sheet(fresh(character)).errors) == (["burglar"], [])


def test_an_npc_takes_kits_past_any_budget(table, client_of):
    npc, gm = npcs.create(table.campaign, "Everyman"), client_of(table.gm)
    wanted = ["medic", "soldier", "burglar", "scholar", "detective", "spy"]
    for id in wanted:
        click(gm, npc, f"kit:{id}")
    assert (taken(npc), fresh(npc).npc) == (wanted, True)
    assert "Costs" not in gm.get(address(npc, STEP)).text


def test_a_card_says_how_much_of_a_quota_it_fills(db, client_of):
    table = Table.set(game="glowing-portal", settings={"disadvantage-points": 40})
    character, client = table.draft(), client_of(table.owner)
    drinker = cards(typed(client, character, MEDIC))["drinker"]
    assert "Costs 8 Skills points · Fills 25 of your GM’s quota of 40" in drinker and "Gives" not in drinker
    click(client, character, "kit:drinker")
    assert "Fills the last 15 of your GM’s quota of 40" in cards(typed(client, character, MEDIC))["disgraced"]
