import re
import shutil
from html import unescape

import pytest

from characters import sheets
from characters.builder import steps
from rules.engine import Unreadable, load_pack, load_rules
from rules.engine.editing.guided_steps import guided_steps
from rules.engine.packs.check import further_pack
from rules.engine.parsing import validate
from rules.engine.play_schemas.guide.steps import Steps
from tests.characters.builder.clicking import SCRIPT, address, fields, house_rule, row_text, rows_shown, text_of
from tests.rules.builders import JOAN, pick
from tests.rules.games import SHELF
from tests.support.table import Table

RTLB = ["Concept", "STATs", "Abilities", "Handicaps", "Gear", "Story", "Check"]


def names(character):
    return [step.name for step in steps.steps_of(character, sheets.draft_sheet(character)).values()]


def current(page):
    return re.search(r'aria-current="\w+">([^<]*)', page.text.partition('<nav class="steps"')[2])[1]


def pools(page):
    return re.findall(r'id="pool-([\w-]+)"', page.text)


def groups(page):
    return {name: id for id, name in re.findall(r'data-shelf="([^"]+)"[^>]*><bdi>([^<]+)', page.text)}


def test_the_steps_are_those_that_the_pack_declares(table):
    assert names(table.draft()) == RTLB


def test_a_pack_that_declares_none_gets_them_from_its_kinds():
    found = [step.name for step in guided_steps(load_rules("rtlb"), None).values()]
    assert found == ["Concept", "STATs", "Handicaps", "Resources", "Skills", "Aptitudes", "Gear", "Story", "Check"]


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_every_entry_of_every_module_is_on_one_step_which_has_two_sentences(game):
    pack = load_pack(game)
    for module in pack.modules:
        rules = pack.rules(pack.with_required([module]))
        found = guided_steps(rules, pack.play.steps).values()
        placed = [id for step in found for id in step.entries if not rules.entries[id].unavailable]
        assert sorted(placed) == sorted(entry.id for entry in rules.on_offer)
        assert {len(re.findall(r"\.(?: |$)", step.summary)) for step in found} == {2}


@pytest.mark.parametrize(
    ("declared", "cause"),
    [
        ([{"name": "Both", "kinds": "skill", "page": "gear"}], "either `kinds` or `page`"),
        ([{"name": "All", "kinds": "skill"}], "the builder's own"),
        ([{"name": "One", "kinds": "skill"}, {"name": "Two", "kinds": "skill"}], "'skill' is listed twice"),
    ],
)
def test_a_faulty_step_is_named(declared, cause):
    with pytest.raises(Unreadable, match=cause):
        validate(Steps, {"steps": declared})


def test_a_step_may_name_only_what_the_pack_declares(tmp_path):
    folder = shutil.copytree(SHELF / "skyfarers", tmp_path / "skyfarers")
    (folder / "play").mkdir(exist_ok=True)
    (folder / "play/steps.yaml").write_text("steps: [{name: Work, kinds: trad}]")
    with pytest.raises(Unreadable, match=r"steps\.yaml: Work: kinds: unknown kind 'trad'; did you mean 'trade'"):
        further_pack(folder)


def test_a_required_choice_comes_first_until_it_is_made(db, client_of):
    table = Table.set(modules=["experienced-characters"])
    character, client = table.draft(), client_of(table.owner)
    assert names(character) == ["Experience", *RTLB]
    assert rows_shown(client.get(address(character))) == ["experience"]
    table.put(character, {"trait": "experience", "options": {"tier": "rookie"}})
    assert current(client.get(address(character))) == "Concept"


def test_the_builder_opens_where_there_is_most_to_do(table, client_of):
    client = client_of(table.owner)
    opened = [current(client.get(address(each))) for each in (table.draft(), table.draft(*JOAN), table.approved())]
    assert opened == ["Concept", "My picks", "Spend"]


def test_a_link_to_a_row_opens_its_step_and_group(table, client_of):
    page = client_of(table.owner).get(address(table.draft(), "?show=row:surgery"))
    assert (current(page), {"surgery", "physician"} <= set(rows_shown(page))) == ("Abilities", True)


def test_all_entries_is_remembered_until_a_step_is_chosen(table, client_of):
    character, client = table.draft(), client_of(table.owner)
    for chosen, opens in (("all", "All entries"), ("picks", "All entries"), ("stats", "Concept")):
        client.get(address(character, f"?step={chosen}"))
        assert current(client.get(address(character))) == opens


def test_advancing_still_opens_on_what_xp_can_buy_after_building_from_all_entries(table, client_of):
    client = client_of(table.owner)
    client.get(address(table.draft(), "?step=all"))
    assert current(client.get(address(table.approved()))) == "Spend"


def test_a_row_names_the_stat_that_it_uses(table, client_of):
    page = client_of(table.owner).get(address(table.draft(), "?step=all"))
    assert "uses STR" in row_text(page, "thrown-weapons")


def test_a_shortage_offers_the_move_that_ends_it(db, client_of):
    """Strength 10 and Will 10 cost 200, and Precision 10 and Reflexes 8 cost 270. That is 20 over, which 30 buy."""
    table = Table.set(game="glowing-portal", modules=["transfers"])
    character = table.draft(pick("strength", 10), pick("will", 10), pick("precision", 10), pick("reflexes", 8))
    client = client_of(table.owner)
    link = unescape(re.search(r'href="([^"#]*show=moves)', client.get(address(character)).text)[1])
    moves = client.get(address(character, link)).context["moves"]
    assert (moves["asked"], moves["chosen"]) == (True, {"from": "skills", "to": "attributes", "points": "30"})


def test_a_step_shows_its_own_pools_and_those_that_it_has_come_to_draw_on(table, client_of):
    client, new, spent = client_of(table.owner), table.draft(), table.draft(*JOAN)
    assert pools(client.get(address(new, "?step=abilities"))) == ["ability"]
    assert pools(client.get(address(new, "?step=handicaps"))) == ["stat"]
    assert pools(client.get(address(spent, "?step=abilities"))) == ["stat", "ability"]


def test_a_long_step_has_suggestions_then_what_is_held_then_closed_groups(table, client_of):
    character, client = table.draft(pick("surgery", 1)), client_of(table.owner)
    page = client.get(address(character, "?step=abilities"))
    assert "surgery" in rows_shown(page)[4:]
    assert "physician" not in rows_shown(page)
    medical = groups(page)["Medical"]
    opened = rows_shown(client.get(address(character, f"?step=abilities&open={medical}")))
    assert ("physician" in opened, len(opened)) == (True, len(set(opened)))
    fetched = client.get(address(character, f"?step=abilities&open={medical}&show=shelves"), headers=SCRIPT).json()[
        "html"
    ]
    assert 'id="e-physician"' in fetched


def test_a_modules_kind_is_a_group_of_the_step_that_pays_alike(db, client_of):
    table = Table.set(modules=["magic"])
    assert "Spells" in groups(client_of(table.owner).get(address(table.draft(), "?step=abilities")))


def test_a_banned_entry_is_neither_suggested_nor_named_in_a_group(table, client_of):
    house_rule(table, traits={"persuade": {"banned": True}})
    page = client_of(table.owner).get(address(table.draft(), "?step=abilities")).text
    assert "Persuade" not in page.partition('id="shelves"')[2]


def test_my_picks_has_what_the_character_holds_and_nothing_else(table, client_of):
    page = client_of(table.owner).get(address(table.draft(pick("lie", 2), pick("limp")), "?step=picks"))
    assert set(rows_shown(page)) - {"native-language"} == {"str", "dex", "iq", "will", "limp", "lie"}


def test_advancing_opens_on_what_the_xp_can_buy(table, client_of):
    """With 4 XP, Joan can raise First Aid from 3 for 4, but not Biology from 4 for 5. A new Easy skill costs 4."""
    joan, client = table.approved(xp=4), client_of(table.owner)
    page = client.get(address(joan))
    raising = page.text.partition('id="g-raise"')[2].partition("</section>")[0]
    assert ('id="e-first-aid"' in raising, 'id="e-biology"' in raising) == (True, False)
    new = client.get(address(joan, "?step=advance&open=new&show=shelves"), headers=SCRIPT).json()["html"]
    assert ('id="e-botany"' in new, 'id="e-persuade"' in new) == (True, False)


def test_a_click_on_a_step_renews_the_miniature_and_no_row_of_another_step(table, client_of):
    character = table.draft(pick("iq", 2), pick("first-aid", 1))
    sent = fields(character, "plus:iq")
    answer = client_of(table.owner).post(address(character, "?step=stats"), sent, headers=SCRIPT).json()
    assert text_of(answer["small"]["first-aid"][1]) == "First Aid 1 4"
    assert "biology" not in answer["texts"]


@pytest.mark.parametrize("step", ["gear", "nonsense", "advance"])
def test_a_step_that_is_not_a_list_of_this_character_shows_something(table, client_of, step):
    page = client_of(table.owner).get(address(table.draft(), f"?step={step}"), follow=True)
    assert current(page) == ("Gear" if step == "gear" else "All entries")


@pytest.mark.parametrize("step", ["stats", "abilities", "picks", "all"])
def test_each_takes_three_queries(table, client_of, django_assert_num_queries, step):
    character, client = table.draft(*JOAN), client_of(table.owner)
    with django_assert_num_queries(3):
        client.get(address(character, f"?step={step}"))
