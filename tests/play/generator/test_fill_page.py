import re
from html import unescape

import pytest

from characters import sheets
from characters.builder import drafts
from characters.corrections import rework
from characters.kits import edits
from characters.models import Character
from rules.engine.packs.check import further_pack
from rules.install import install
from tests.rules.games import SHELF
from tests.support.table import Table, fresh, ticket

GAMES = ["rtlb", "glowing-portal"]


def medic(table):
    draft = table.draft()
    Character.objects.filter(pk=draft.pk).update(concept="a disgraced army medic who drinks")
    return fresh(draft)


def at(character):
    return f"{character.get_absolute_url()}fill/"


def accepting(page):
    """What Add all sends."""
    form = page.text.partition('class="actions pinned"')[2].partition("</form>")[0]
    return dict(re.findall(r'name="(\w+)" value="([^"]*)"', form))


def another(client, character, page):
    return client.get(at(character) + unescape(re.search(r'href="([^"]*)">Try another', page.text)[1]))


@pytest.mark.parametrize("game", GAMES)
def test_the_list_is_priced_saves_nothing_and_is_added_as_shown_in_one_undo(db, client_of, game):
    table = Table.set(game=game)
    joan, owner = medic(table), client_of(table.owner)
    first = owner.get(at(joan))
    page = another(owner, joan, first)
    plan = page.context["plan"]
    assert plan.after.state.picks != first.context["plan"].after.state.picks
    assert fresh(joan).version == joan.version
    rows = [row for group in plan.groups.values() for row in group]
    assert all(row.line.label in unescape(page.text) for row in rows)
    assert {"first-aid", "medicine"} & {row.line.entry.id for row in rows}
    assert not {"wealth", "addiction", "addiction-to"} & {row.line.entry.id for row in rows}

    first_tap, second_tap = (owner.post(at(joan), accepting(page)) for _ in range(2))
    assert first_tap.url == second_tap.url == f"{joan.get_absolute_url()}build/?step=gear"
    full = fresh(joan)
    sheet = sheets.draft_sheet(full)
    assert {pick.id: pick for pick in sheet.state.picks} == {pick.id: pick for pick in plan.after.state.picks}
    assert sum(row.price for row in rows) == sum(plan.before.left.values()) - sum(sheet.left.values())
    assert sheet.legal and sum(sheet.left.values()) <= 3
    drafts.undo(full, ticket(full))
    assert fresh(joan).draft == joan.draft


def test_a_list_that_the_concept_has_overtaken_adds_nothing(table, client_of):
    joan, owner = medic(table), client_of(table.owner)
    page = owner.get(at(joan))
    Character.objects.filter(pk=joan.pk).update(concept="a burglar")
    again = owner.post(at(joan), accepting(page))
    assert (again.status_code, fresh(joan).draft) == (409, joan.draft)
    assert "Pick Lock" in again.text
    assert owner.post(at(joan), accepting(again)).status_code == 302


def test_a_hidden_entry_is_never_listed(db, client_of):
    table = Table.set(house_rules={"traits": {"surgery": {"hidden": True}}})
    page = client_of(table.owner).get(at(medic(table)))
    assert "First Aid" in page.text
    assert "Surgery" not in page.text


def test_a_line_that_was_secret_comes_back_secret(table, client_of):
    joan = medic(table)
    table.put(joan, {"trait": "first-aid", "secret": True})
    table.minus(joan, "first-aid")
    owner = client_of(table.owner)
    owner.post(at(joan), accepting(owner.get(at(joan))))
    assert [line.secret for line in sheets.draft_sheet(fresh(joan)).lines if line.entry.id == "first-aid"] == [True]


def test_moved_and_stranded_points_are_explained(db, client_of):
    def page_under(modules):
        table = Table.set(game="glowing-portal", modules=modules, settings={"advantage-points": 9})
        return client_of(table.owner).get(at(medic(table))).text

    assert "9 points that buy nothing in Advantages move to Skills." in page_under(["transfers"])
    assert "Nothing more can be bought" in page_under([])


def test_an_advance_returns_to_the_builder(table, client_of):
    joan, owner = fresh(table.approved(xp=20)), client_of(table.owner)
    assert owner.post(at(joan), accepting(owner.get(at(joan)))).url == f"{joan.get_absolute_url()}build/"
    assert "Nothing to add" in owner.get(at(joan)).text


def test_a_bad_address_says_what_is_wrong(table, client_of):
    owner, joan = client_of(table.owner), table.draft()
    seed, concept = owner.get(at(joan), {"seed": "x"}), owner.get(at(joan), {"concept": "mage"})
    assert (seed.status_code, concept.status_code) == (422, 422)
    assert "Seed: Enter a whole number." in seed.text
    assert "not available under these rules" in concept.text


@pytest.mark.parametrize(("points", "kit"), [(0, "Occultist"), (40, "Fire Mage")])
def test_a_wizard_has_powers_only_where_the_campaign_gives_points_for_them(db, client_of, points, kit):
    table = Table.set(game="glowing-portal", settings={"power-points": points})
    draft = table.draft()
    Character.objects.filter(pk=draft.pk).update(concept="a wizard")
    plan = client_of(table.owner).get(at(draft)).context["plan"]
    assert plan.kits == (kit,)
    assert bool(plan.after.build.bought("numina")) == bool(plan.after.build.bought("power")) == bool(points)


def test_a_rework_is_filled_in_from_its_kits_and_keeps_them(table, client_of):
    joan, owner = table.approved(xp=10), client_of(table.owner)
    rework.allow_rework(joan, table.gm, "Another trade")
    drafts.start_over(joan := fresh(joan), ticket(joan))
    edits.take(joan, ticket(joan), "burglar")
    page = owner.get(at(joan))
    assert "This list builds on Burglar." in page.text
    assert owner.post(at(joan), accepting(page), follow=True).status_code == 200
    sheet = sheets.draft_sheet(fresh(joan))
    assert (sheet.errors, [kit.id for kit in sheet.draft.kits]) == ([], ["burglar"])
    assert sum(pool.spendable for pool in sheet.pools if pool.id == "ability") <= 3


def test_a_game_with_no_generator_is_filled_in(db, client_of):
    install(further_pack(SHELF / "skyfarers"))
    table = Table.set(game="skyfarers")
    kit, owner = table.draft(), client_of(table.owner)
    assert owner.post(at(kit), accepting(owner.get(at(kit)))).status_code == 302
    sheet = sheets.draft_sheet(fresh(kit))
    assert sheet.legal
    assert sum(sheet.left.values()) <= 3


@pytest.mark.parametrize("concept", ["a disgraced army medic who drinks", ""])
def test_points_for_powers_are_left_and_explained_where_nothing_calls_for_any(db, client_of, concept):
    table = Table.set(game="glowing-portal", settings={"power-points": 30})
    draft = table.draft()
    Character.objects.filter(pk=draft.pk).update(concept=concept)
    page = client_of(table.owner).get(at(draft))
    after = page.context["plan"].after
    assert (after.build.bought("numina"), after.build.bought("power"), after.left["powers"]) == (0, 0, 30)
    assert "30 points in Powers are left alone" in page.text and not page.context["plan"].stranded
