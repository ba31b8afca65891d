import pytest

from rules.engine import load_pack
from tests.characters.roster.pages import words
from tests.rules.games import SKYFARERS

RTLB, PORTAL = load_pack("rtlb"), load_pack("glowing-portal")


def sizes(pack):
    return {group.name: len(group.items) for group in pack.gear.groups}


def test_every_list_of_rules_to_live_by_is_there():
    assert sizes(RTLB) == {
        "Weapons": 19,
        "Armor": 4,
        "Equipment": 7,
        "Medicines": 9,
        "Street drugs": 8,
        "Bombs and grenades": 5,
        "Unarmed charts": 3,
        "Close weapon charts": 13,
        "Ranged weapon charts": 10,
        "Creature charts": 1,
        "Artillery": 1,
        "Sample potions": 4,
        "Sample magic items": 15,
        "Everyday things": 19,
        "Tools of a trade": 13,
    }


def test_both_tables_of_glowing_portal_are_there():
    book = {"Unarmed attacks": 7, "Melee weapons": 10, "Ranged weapons": 12, "Armor": 5}
    assert sizes(PORTAL) == book | {"Everyday things": 21, "Tools of a trade": 14}


@pytest.mark.parametrize(
    ("pack", "id", "price", "numbers"),
    [
        (RTLB, "axe", None, {"Red Stars": 2, "Yellow Stars": 1}),
        (RTLB, "suit-of-plate-mail", 1000, {"Stars a hit": 3, "Stars in total": 10, "Complexity": 8}),
        (RTLB, "electrical-repair-kit", 150, {"Bonus": 1}),
        (RTLB, "grenade", None, {"Red Stars": 2}),
        (RTLB, "simple-grenade", 150, {"Red Stars": 3}),
        (RTLB, "potion-of-death", None, {"Alchemy Points": 10, "Minutes to brew": 50}),
        (RTLB, "the-book-of-evil", None, {"MANA": 4 + 2 + 2 + 15 + 27, "XP": 3 * (2 + 4)}),
        (RTLB, "magic-sword", None, {"MANA": 17, "XP": 2}),
        (PORTAL, "rifle", None, {"SDmg": 7, "MDmg": 6, "Penetration": 1}),
        (PORTAL, "great-maul", None, {"SDmg": "7 + ½ Str", "MDmg": "3 + ½ Str", "Size": "Long"}),
        (PORTAL, "kevlar-vest", None, {"DF": 5, "Armor": 4}),
    ],
)
def test_an_item_has_the_books_figures_as_corrected(pack, id, price, numbers):
    item = pack.gear.items[id]
    assert (item.price, {name: item.numbers[name] for name in numbers}) == (price, numbers)


def test_a_damage_chart_has_a_result_for_each_face_of_a_d10():
    assert {len(row) for item in RTLB.gear.items.values() for row in item.chart.values()} == {10}
    assert " ".join(RTLB.gear.items["chainsaw-chart"].chart["Damage"]) == "1Y 1R 2R 2R 3R 1Y+3R 4R 5R 5R 6R"


def test_an_item_knows_its_group_module_and_money_and_is_no_part_of_the_rules():
    rod = SKYFARERS.gear.items["lightning-rod"]
    assert (rod.group, rod.module, rod.price_text) == ("Storm gear", "storms", "1,200 crowns")
    assert "Lightning Rod" not in SKYFARERS.rules(["storms"]).json


def found(client, **query):
    shelves = client.get("/catalogue/rtlb/gear/", query).context["shelves"]
    return [item.name for _, _, items in shelves for item in items]


def test_a_visitor_reads_numbers_prices_modules_and_rulings(client, db):
    page = words(client.get("/catalogue/rtlb/gear/"))
    assert "131 items" in page
    assert "Suit of Plate Mail $1,000" in page
    assert "Stars in total 10 Complexity 8" in page
    assert "From the Alchemy" in page
    assert "the sample prints 40" in page
    assert "the sample prints 40" in words(client.get("/catalogue/rtlb/rulings/"))


def test_gear_is_found_by_name_words_or_group(client, db):
    assert found(client, q="HEROIN")[0] == "Opiate"
    assert {"Cocaine", "Opiate", "PCP", "Speed"} <= set(found(client, q="addictive"))
    assert found(client, q="vest", group="armor") == ["Bulletproof Vest", "Leather Vest"]
    assert "Nothing matches" in words(client.get("/catalogue/rtlb/gear/", {"q": "<zeppelin>\0"}))


def test_an_unknown_game_has_no_gear_page(client, db):
    assert client.get("/catalogue/chess/gear/").status_code == 404
