import re
import secrets

import pytest
from django.urls import reverse

from characters import sheets
from characters.models import CampaignKit, Character
from characters.rule_changes.unlocks import set_unlocked
from rules.engine import Draft
from tests.characters.builder.clicking import address, click, levels, text_of
from tests.characters.rule_changes.changing import change
from tests.exchange.campaign_files.files import exported, imported
from tests.rules.builders import JOAN, pick
from tests.support.table import fresh

NEW = "/characters/new/"
GUARD = (pick("str", 3), pick("close-weapons", 3), pick("law", 1), pick("dark-secret", 1, "Took a bribe"))


@pytest.fixture
def gm(table, client_of):
    return client_of(table.gm)


def ticked(gm, character):
    return re.findall('name="line" value="([^"]*)" checked', gm.get(reverse("save_kit", args=[character.id])).text)


def post(client, route, id, **fields):
    return client.post(reverse(route, args=[id]), {"op": secrets.token_hex(8), **fields})


def save(gm, character, every_line=False, **fields):
    lines = [line.id for line in sheets.draft_sheet(character).state.picks if line.trait not in ("dex", "iq", "will")]
    fields = {"name": "City Watch", "keywords": "guard, sentry", **fields}
    assert post(gm, "save_kit", character.id, line=lines if every_line else ticked(gm, character), **fields).url
    return CampaignKit.objects.get(name=fields["name"])


def concept_step(client, character, concept="sentry"):
    Character.objects.filter(id=character.id).update(concept=concept)
    return client.get(address(character, "?step=concept")).text


def test_a_players_draft_becomes_a_kit_without_its_secrets(table, gm, client_of):
    kit = save(gm, table.draft(*GUARD))
    assert "bribe" not in str(kit.draft)
    other, fellow = table.draft(owner=table.fellow), client_of(table.fellow)
    assert f'<li id="kit-{kit.id}"' in concept_step(fellow, other)
    click(fellow, other, f"kit:{kit.id}")
    assert levels(other) == {**levels(table.draft()), "STR": 3, "Close Weapons": 3, "Law": 1}


def test_the_builders_search_finds_the_campaigns_kits(table, gm, client_of):
    kit, character = save(gm, table.draft(*GUARD)), table.draft()
    assert f"open=any-kit-{kit.id}" in client_of(table.owner).get(address(character, "?q=sentr")).text


def test_a_secret_line_that_is_ticked_goes_only_to_npcs(table, gm, client_of):
    kit = save(gm, table.draft(*GUARD), every_line=True, ready_made="on")
    other, fellow = table.draft(owner=table.fellow), client_of(table.fellow)
    assert "bribe" not in concept_step(fellow, other) + click(fellow, other, f"kit:{kit.id}").text
    fellow.post(NEW, {"campaign": table.campaign.id, "concept": kit.id})
    assert "Dark Secret: Took a bribe" not in {**levels(other), **levels(Character.objects.get(name=kit.name))}
    post(gm, "new_npc", table.campaign.id, name="Sergeant", template=kit.id)
    assert "Dark Secret: Took a bribe" in levels(Character.objects.get(name="Sergeant"))


def test_a_hidden_entry_reaches_only_those_for_whom_it_is_unlocked(table, gm, client_of):
    change(table, "keep", {"law": {"hidden": True}})
    table.campaign.refresh_from_db()
    source = table.draft(*GUARD[:2])
    set_unlocked(source, table.gm, "law", True)
    table.plus(fresh(source), "law")
    assert "law" not in ticked(gm, source)
    kit, other, fellow = save(gm, fresh(source), True), table.draft(owner=table.fellow), client_of(table.fellow)
    card = re.compile(f'<li id="kit-{kit.id}".*?</li>', re.S)
    assert "Law" not in card.search(concept_step(fellow, other))[0]
    set_unlocked(other, table.gm, "law", True)
    click(fellow, other, "adopt")
    assert "Law 1" in card.search(concept_step(fellow, other))[0]


def test_a_ready_made_starts_a_character_as_it_was_saved(table, gm, client_of):
    joan = table.draft(*JOAN)
    kit, fellow = save(gm, joan, name="Old Joan", ready_made="on"), client_of(table.fellow)
    assert f'name="concept" value="{kit.id}"' in fellow.get(NEW).text
    fellow.post(NEW, {"campaign": table.campaign.id, "concept": kit.id, "idea": " a  nurse "})
    made = Character.objects.get(name="Old Joan")
    assert (levels(made), made.concept, made.owner) == (levels(joan), "a nurse", table.fellow)


def test_a_ready_made_survives_a_ban_and_fewer_points(table, gm, client_of):
    kit = save(gm, table.draft(*JOAN), name="Old Joan", ready_made="on")
    change(table, "keep", {"first-aid": {"banned": True}}, settings={"stat-points": 40, "ability-points": 12})
    client_of(table.fellow).post(NEW, {"campaign": table.campaign.id, "concept": kit.id})
    sheet = sheets.draft_sheet(Character.objects.get(name="Old Joan"))
    assert (sheet.errors, sheet.build.bought("first-aid")) == ([], 0)
    assert sum(sheet.left.values()) <= 3
    assert "banned it" in gm.get(kit.get_absolute_url()).text


def test_another_campaign_cannot_use_it(table, gm, client_of):
    kit, stranger = save(gm, table.draft(*GUARD), ready_made="on"), client_of(table.other_gm)
    campaign = table.other_gm.memberships.get().campaign
    assert stranger.post(NEW, {"campaign": campaign.id, "concept": kit.id}).status_code == 422
    stranger.post(NEW, {"campaign": campaign.id, "name": "Spy"})
    assert click(stranger, Character.objects.get(name="Spy"), f"kit:{kit.id}").status_code == 422


def test_players_have_none_of_the_gms_pages(table, gm, client_of):
    kit, owner = save(gm, character := table.draft(*GUARD)), client_of(table.owner)
    paths = [reverse("save_kit", args=[character.id]), reverse("campaign_kits", args=[table.campaign.id])]
    assert [owner.get(path).status_code for path in (*paths, kit.get_absolute_url())] == [403, 403, 404]


@pytest.mark.parametrize(
    ("fields", "status", "words"),
    [
        ({"name": "city watch", "line": "law"}, 422, "already has a kit called"),
        ({"name": "Empty"}, 422, "Tick at least one line"),
        ({"name": "Late", "line": "gone"}, 409, "has changed since"),
    ],
)
def test_a_refused_kit_keeps_what_was_typed(table, gm, fields, status, words):
    save(gm, character := table.draft(*GUARD))
    page = post(gm, "save_kit", character.id, summary="Keeps the peace", **fields)
    assert (page.status_code, words in page.text, "Keeps the peace" in page.text) == (status, True, True)
    assert CampaignKit.objects.count() == 1


def test_renaming_from_an_old_page_is_refused_once(table, gm):
    kit = save(gm, table.draft(*GUARD))
    assert post(gm, "kit", kit.id, name="Night Watch", seen=1).status_code == 302
    stale = post(gm, "kit", kit.id, name="Day Watch", seen=1)
    assert (stale.status_code, 'name="seen" value="2"' in stale.text) == (409, True)
    assert "Night Watch" in text_of(gm.get(reverse("campaign_kits", args=[table.campaign.id])).text)


def test_a_deleted_kit_is_not_offered_can_still_be_removed_and_can_be_restored(table, gm, client_of):
    kit, character, owner = save(gm, table.draft(*GUARD)), table.draft(), client_of(table.owner)
    click(owner, character, f"kit:{kit.id}")
    post(gm, "delete_kit", kit.id)
    assert f'value="kit-off:{kit.id}"' in concept_step(owner, character)
    click(owner, character, f"kit-off:{kit.id}")
    assert ("Law" in levels(character), kit.id in concept_step(owner, character)) == (False, False)
    post(gm, "restore_kit", kit.id)
    assert f'value="kit:{kit.id}"' in concept_step(owner, character)


def test_kits_travel_in_the_campaigns_file(table, gm, client_of):
    kit, character = save(gm, table.draft(*GUARD)), table.draft(name="Recruit")
    click(client_of(table.owner), character, f"kit:{kit.id}")
    campaign = imported(table.other_gm, exported(table.campaign))
    copy = campaign.kits.get()
    assert (copy.name, copy.keywords, copy.draft) == (kit.name, kit.keywords, kit.draft)
    assert [each.id for each in Draft.model_validate(campaign.characters.get(name="Recruit").draft).kits] == [copy.id]
