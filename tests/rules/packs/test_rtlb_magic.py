"""Magic and the modules that build on it, against the book's figures. An average person has 2 in every STAT."""

from collections import Counter

import pytest

from rules.engine import load_rules
from rules.engine.errors import Unreadable
from tests.rules import builders
from tests.rules.builders import advance, award, errors, line, pick, ratings, value, warnings

MODULES = ["magic", "magic-items", "voodoo", "alchemy"]
MANA = pick("mana", 1)
PRICES = {
    "very-easy": "slow",
    "easy": """magic-allergy require-focus alchemy-id blood-magic draw-power-from cartomancy detect-poison
        direct-damage-yellow healing-spell know-spells light minor-exorcism sense-magic share-mana summon-bind
        enchant-item-curse-item enchant-item-basic-abilities hide-enchantments lock-enchantments""",
    "hard": """familiar magic-resistance alchemy communicate-with-spirit direct-damage-red fumble identify invisibility
        remove-enchantment scry enchant-item-spells enchantment-persistence enchantment-permanence
        enchant-voodoo-doll""",
    "very-hard": "mana port",
    "varies": "create-item",
    "base": "evil-eye mystically-skilled transmogrify",
    2: "minor-curse",
    4: "haste",
    5: "counterspell force-wall",
    7: "ward",
    8: "reflectspell",
}


def sheet(*picks, modules=MODULES, **fields):
    return builders.sheet(*picks, modules=modules, **fields)


def facts(trait, level, *others):
    return dict(line(sheet(pick(trait, level), *others), trait).facts)


def test_each_module_has_the_books_number_of_entries():
    entries = load_rules("rtlb", [*MODULES, "high-magic"]).entries.values()
    counts = Counter(entry.module for entry in entries if entry.kind != "stat")
    assert [counts[id] for id in [*MODULES, "high-magic"]] == [37, 7, 1, 0, 1]


def test_every_entry_has_the_books_price():
    prices = {entry.id: entry.cost for entry in load_rules("rtlb", MODULES).on_offer if entry.module in MODULES}
    assert prices == {id: cost for cost, ids in PRICES.items() for id in ids.split()}


@pytest.mark.parametrize("module", ["high-magic", "magic-items", "voodoo", "alchemy"])
def test_the_other_modules_need_magic(module):
    with pytest.raises(Unreadable, match="needs the module 'magic'"):
        load_rules("rtlb", [module])


@pytest.mark.parametrize(("level", "price"), [(0, 0), (1, 3), (4, 30), (6, 63), (7, 84), (12, 234)])
def test_mana_is_priced_as_a_stat_from_0_with_no_upper_limit(level, price):
    mage = sheet(pick("mana", level), settings={"stat-points": 300})
    assert (errors(mage), mage.left["stat"]) == ([], 264 - price)


def test_the_average_person_has_no_mana():
    assert line(sheet(), "mana").level == 0


def test_the_first_mana_after_creation_costs_6():
    assert sheet(history=[award(1), advance(MANA)]).left["stat"] == 24 + 1 - 6


def test_common_magic_adds_9_stat_and_10_ability_points_only_with_the_module():
    assert sheet(settings={"magic-common": True}).left == {"stat": 33, "ability": 80}
    assert sheet(settings={"magic-common": True}, modules=[]).left == sheet().left == {"stat": 24, "ability": 70}


@pytest.mark.parametrize(("trait", "modules"), [("light", ["magic"]), ("magical-effect", ["magic", "high-magic"])])
@pytest.mark.parametrize(
    ("others", "found"), [((MANA,), []), ((), ["unusable"]), ((MANA, pick("magic-resistance")), ["unusable"])]
)
def test_a_spell_that_cannot_be_cast_is_only_a_warning(trait, modules, others, found):
    mage = sheet(pick(trait), *others, modules=modules)
    assert (errors(mage), warnings(mage)) == ([], found)


@pytest.mark.parametrize(
    ("trait", "cap"),
    [
        ("alchemy-id", "alchemy"),
        ("enchantment-persistence", "enchant-item-curse-item"),
        ("enchantment-persistence", "enchant-item-basic-abilities"),
        ("enchantment-persistence", "enchant-item-spells"),
    ],
)
def test_a_level_stops_at_that_of_its_cap(trait, cap):
    assert [errors(sheet(pick(trait, level), pick(cap, 2))) for level in (2, 3)] == [[], ["needs"]]


def test_the_enchant_item_spells_do_not_add_up_for_persistence():
    assert errors(
        sheet(pick("enchantment-persistence", 2), pick("enchant-item-spells"), pick("enchant-item-curse-item"))
    ) == ["needs"]


def test_permanence_stops_at_persistence():
    below = pick("enchant-item-spells", 2), pick("enchantment-persistence")
    assert [errors(sheet(*below, pick("enchantment-permanence", level))) for level in (1, 2)] == [[], ["needs"]]


def test_there_is_only_one_familiar():
    assert errors(sheet(pick("familiar", 1, "Cat"), pick("familiar", 1, "Toad"))) == ["duplicate"]


@pytest.mark.parametrize(("cost", "found"), [("easy", []), ("hard", []), ("very-easy", ["incomplete"])])
def test_create_item_is_easy_or_hard(cost, found):
    assert errors(sheet(pick("create-item", 1, "Food", cost=cost))) == found


def test_the_gm_is_asked_to_approve_a_focus():
    assert warnings(sheet(pick("require-focus", 1, "Wand"))) == ["ruling"]


@pytest.mark.parametrize(
    ("trait", "level", "terms", "price"),
    [
        ("evil-eye", 3, {"based_on": "limp"}, 6),
        ("evil-eye", 1, {"based_on": "paws-crippled"}, 8),
        ("evil-eye", 2, {"based_on": "allergic-to", "cost": "hard"}, 6),
        ("mystically-skilled", 2, {"based_on": "assassin"}, 9),
        ("transmogrify", 2, {"based_on": "venom"}, 6),
        ("transmogrify", 1, {"based_on": "claws-fangs", "options": {"form": "retractable"}}, 5),
    ],
)
def test_three_spells_cost_what_their_base_does_and_need_neither_it_nor_its_requirements(trait, level, terms, price):
    mage = sheet(pick(trait, level, "Gift", **terms))
    assert (errors(mage), mage.left) == ([], {"stat": 24, "ability": 70 - price})


@pytest.mark.parametrize(
    ("trait", "level", "base", "code"),
    [
        ("evil-eye", 1, "biology", "incomplete"),
        ("mystically-skilled", 1, "luck", "incomplete"),
        ("transmogrify", 1, "limp", "incomplete"),
        ("evil-eye", 2, "illiterate", "level"),
    ],
)
def test_their_base_must_be_of_the_right_kind_and_have_the_levels(trait, level, base, code):
    assert errors(sheet(pick(trait, level, "Gift", based_on=base))) == [code]


@pytest.mark.parametrize(
    ("trait", "fact", "text", "numbers"),
    [
        ("direct-damage-red", "MANA", "{} per Red Star", (3, 3, 2, 2, 1, 1)),
        ("direct-damage-yellow", "MANA", "{} per Yellow Star", (3, 3, 2, 2, 1, 1)),
        ("healing-spell", "MANA", "{} per star", (2, 2, 2, 1, 1, 1)),
        ("port", "MANA", "{}", (6, 5, 4, 3, 2, 1)),
        ("light", "Minutes", "{}", (5, 10, 15, 20, 25, 30)),
    ],
)
def test_the_sheet_shows_a_spells_figures_at_each_level(trait, fact, text, numbers):
    assert [facts(trait, level)[fact] for level in range(1, 7)] == [text.format(number) for number in numbers]


@pytest.mark.parametrize(
    ("trait", "fact", "text"),
    [
        ("identify", "MANA", "At most 3"),
        ("remove-enchantment", "MANA", "At most 3"),
        ("sense-magic", "MANA", "At most 3"),
        ("hide-enchantments", "MANA", "At most 3"),
        ("lock-enchantments", "MANA", "At most 3"),
        ("invisibility", "Minutes for each MANA", "3"),
        ("communicate-with-spirit", "Minutes", "3 + MANA spent"),
        ("cartomancy", "Questions a reading", "3"),
        ("create-item", "Uses", "3 per period"),
        ("blood-magic", "Uses", "3 per period"),
        ("magic-allergy", "Yellow Stars from any magic", "3"),
        ("require-focus", "Extra MANA a spell without it", "3"),
        ("magic-resistance", "Extra MANA for a ritual that you join", "3"),
        ("familiar", "Points over its base animal", "2 STAT and 3 Ability for each level first taken"),
        ("enchant-item-curse-item", "Highest level", "3"),
        ("enchant-item-basic-abilities", "Highest bonus", "3, for 3 MANA a use"),
        ("enchant-item-spells", "Highest level", "3"),
        ("enchantment-persistence", "Each enchantment", "5 MANA and 2 XP"),
        ("enchantment-permanence", "Each enchantment", "9 MANA and 4 XP"),
        ("enchant-voodoo-doll", "Most Blue Stars", "3"),
        ("moral-code", "Tasks a period, if it serves a Loa", "3"),
    ],
)
def test_the_sheet_shows_what_level_3_gives(trait, fact, text):
    assert facts(trait, 3)[fact] == text


def test_blood_and_every_source_add_up_to_the_extra_mana_of_a_period():
    sources = pick("draw-power-from", 2, "Rocks"), pick("draw-power-from", 1, "Air")
    assert value(sheet(pick("blood-magic", 2), *sources), "extra-mana") == 7


@pytest.mark.parametrize(("alchemy", "mana", "potions"), [(3, 2, "2"), (2, 3, "2"), (3, 0, "0")])
def test_starting_potions_are_the_lower_of_alchemy_and_mana(alchemy, mana, potions):
    assert facts("alchemy", alchemy, pick("mana", mana))["Potions at the start of a session"] == potions


@pytest.mark.parametrize(
    ("alchemy", "strength", "minutes", "points"),
    [(2, 5, 10, 8), (2, 3, 5, 5), (4, 10, 5, 10), (6, 2, 15, 2)],
    ids=["strength", "truth", "death", "love"],
)
def test_each_sample_potion_is_just_what_its_points_in_mana_can_brew(alchemy, strength, minutes, points):
    shown = facts("alchemy", alchemy, pick("mana", points))
    assert shown["Strength + minutes ÷ 5 that one period's MANA buys"] == str(strength + minutes // 5)
    assert shown["Complexity"] == f"Points + {alchemy}"


def test_holy_water_is_an_exorcism_on_will():
    assert ratings(sheet(pick("minor-exorcism", 3), pick("iq", 4)), "minor-exorcism") == {"will": 5}


def test_magic_resistance_and_category_defences_add_up_to_6_against_spells():
    def defences(*picks):
        person = sheet(pick("dex", 1), pick("iq", 3), *picks)
        return [value(person, f"defence-{id}") for id in ("magic", "influence-spells", "fumble", "sense-magic")]

    assert defences() == [2, 2, 1, 3]
    assert defences(pick("magic-resistance", 2), pick("stoic", 2), pick("gullibility")) == [4, 5, 3, 5]
    assert defences(pick("magic-resistance", 5), pick("stoic", 3)) == [7, 8, 6, 8]


@pytest.mark.parametrize(
    ("trait", "found"),
    [("light", ["unavailable"]), ("magical-effect", []), ("blood-magic", []), ("enchant-item-spells", [])],
)
def test_high_magic_swaps_only_the_magic_modules_spells(trait, found):
    assert errors(sheet(pick(trait), modules=[*MODULES, "high-magic"])) == found


def test_magical_effect_is_hard_and_rolls_will():
    mage = sheet(pick("magical-effect", 3), pick("iq", 1), modules=["magic", "high-magic"])
    assert (mage.left["ability"], ratings(mage, "magical-effect")) == (58, {"will": 5})


@pytest.mark.parametrize("trait", ["magical-effect", "enchant-item-spells", "enchant-voodoo-doll"])
def test_magic_alone_does_not_bring_the_other_modules_entries(trait):
    assert errors(sheet(pick(trait), modules=["magic"])) == ["unavailable"]


@pytest.mark.parametrize(
    ("trait", "base", "module"),
    [("mystically-skilled", "berserk", "combat-maneuvers"), ("transmogrify", "rapid-healing", "supernatural")],
)
def test_maneuvers_and_supernatural_abilities_can_be_bestowed_only_with_their_modules(trait, base, module):
    spell = pick(trait, 1, "Gift", based_on=base)
    assert [errors(sheet(spell, modules=modules)) for modules in (["magic", module], ["magic"])] == [[], ["incomplete"]]


@pytest.mark.parametrize(("subject", "shown"), [("Spite", "Limp"), ("Limp", None), ("Limp (left leg)", None)])
def test_the_sheet_names_the_base_unless_the_line_is_named_after_it(subject, shown):
    spell = line(sheet(pick("evil-eye", 1, subject, based_on="limp")), "evil-eye")
    assert dict(spell.facts).get("Handicap to inflict") == shown


@pytest.mark.parametrize(
    ("picks", "modules", "warned"),
    [
        ([], [], True),
        ([pick("blood-magic")], [], False),
        ([pick("draw-power-from", 1, "Fire")], [], False),
        ([], ["sanity"], False),
        ([pick("cannot-use-san-for-mana")], ["sanity"], True),
    ],
)
def test_a_spell_with_mana_0_is_a_warning_only_where_nothing_supplies_any(picks, modules, warned):
    assert ("unusable" in warnings(builders.sheet(pick("haste"), *picks, modules=["magic", *modules]))) == warned
