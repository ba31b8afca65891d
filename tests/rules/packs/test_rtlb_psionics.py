"""The Psionics plug-in of Rules To Live By against the book's own figures."""

import pytest

from rules.engine import Unreadable, load_rules
from tests.rules import builders
from tests.rules.builders import advance, award, errors, line, pick, ratings, value, warnings

PRICES = {
    "easy": """feebleminded psi-resistance boost-skill clear-head detect-psi dream-vision intuition know-skills
        know-statistics know-weaknesses mind-shield refresh teleaverse telecompulse telekinesis the-sight""",
    "hard": "resist-backlash amnesia detect-lie item-history mental-link mind-blast stun teleconvince teleread",
    "very-hard": "psi telecommand",
    4: "prone-to-backlash",
    5: "psipher",
    8: "see-invisible",
    12: "precognitive-visions",
}
BACKLASH = [
    "amnesia",
    "detect-lie",
    "know-statistics",
    "teleaverse",
    "telecommand",
    "telecompulse",
    "teleconvince",
    "teleread",
]
PSI = pick("psi", 3)


def sheet(*picks, modules=(), **fields):
    return builders.sheet(*picks, modules=["psionics", *modules], **fields)


def facts(trait, level, *others):
    return dict(line(sheet(PSI, pick(trait, level), *others), trait).facts)


def defences(*picks):
    built = sheet(pick("iq", 3), *picks)
    return [value(built, f"defence-{id}") for id in ("psionics", "psionic-influence", "teleconvince", "amnesia")]


def test_psi_and_thirty_entries_have_the_books_prices():
    found = {entry.id: entry.cost for entry in load_rules("rtlb", ["psionics"]).on_offer if entry.module == "psionics"}
    assert found == {id: cost for cost, ids in PRICES.items() for id in ids.split()}
    assert len(found) == 31


def test_psi_starts_at_0_is_priced_as_a_stat_and_stops_at_6():
    assert line(sheet(), "psi").level == 0
    assert [line(sheet(pick("psi", level)), "psi").cost for level in range(7)] == [0, 3, 9, 18, 30, 45, 63]
    assert errors(sheet(pick("psi", 7), settings={"stat-points": 200})) == ["level"]


def test_the_first_level_of_psi_costs_6_xp():
    assert sheet(history=[award(6), advance(pick("psi", 1))]).left["stat"] == 24


def test_common_psionics_give_9_and_10_points():
    assert sheet().left == {"stat": 24, "ability": 70}
    assert sheet(settings={"psionics-common": True}).left == {"stat": 33, "ability": 80}
    assert builders.sheet(settings={"psionics-common": True}).left == {"stat": 24, "ability": 70}


def test_common_psionics_and_common_magic_add_up():
    both = sheet(modules=["magic"], settings={"psionics-common": True, "magic-common": True})
    assert both.left == {"stat": 42, "ability": 90}


def test_psionics_are_not_on_offer_with_the_module_off():
    assert errors(builders.sheet(pick("teleread"))) == errors(builders.sheet(pick("psi"))) == ["unavailable"]


@pytest.mark.parametrize("trait", ["feebleminded", "psi-resistance"])
def test_feebleminded_and_psi_resistance_need_psi_0(trait):
    assert sheet(pick(trait)).legal
    assert errors(sheet(pick(trait), pick("psi", 1))) == ["excludes"]
    assert errors(sheet(pick(trait), history=[advance(pick("psi", 1))])) == ["excludes"]


def test_opposites_exclude_each_other():
    assert errors(sheet(pick("feebleminded"), pick("psi-resistance"))) == ["excludes"]
    assert errors(sheet(PSI, pick("teleread"), pick("prone-to-backlash"), pick("resist-backlash"))) == ["excludes"]


@pytest.mark.parametrize("trait", ["prone-to-backlash", "resist-backlash"])
def test_backlash_entries_need_an_ability_that_can_cause_it(trait):
    rules = load_rules("rtlb", ["psionics", "sanity"])
    powers = [entry.id for entry in rules.on_offer if entry.kind == "psionic"]
    enough = {id for id in powers if sheet(PSI, pick(id), pick(trait), modules=["sanity"]).legal}
    assert enough == {*BACKLASH, "send-horrific-vision", "item-history", "precognitive-visions", "telekinesis"}


@pytest.mark.parametrize("trait", BACKLASH)
def test_backlash_is_one_red_star_or_two_for_the_prone(trait):
    assert facts(trait, 1)["Red Stars of Backlash"] == "1"
    assert facts(trait, 1, pick("prone-to-backlash"))["Red Stars of Backlash"] == "2"


def test_defences_total_resistance_feeblemindedness_and_influence_defences():
    assert defences() == [2, 2, 3, 3]
    assert defences(pick("feebleminded", 2)) == [0, 0, 1, 1]
    assert defences(pick("psi-resistance", 3), pick("stoic", 1)) == [5, 6, 7, 6]
    assert defences(pick("gullibility", 1)) == [2, 1, 3, 3]
    assert defences(pick("psi-resistance", 5), pick("stoic", 3)) == [7, 8, 9, 8]


def test_mind_shield_is_a_substitute_defence():
    shielded = sheet(PSI, pick("mind-shield", 2))
    assert (value(shielded, "defence-mind-shield"), value(shielded, "defence-psionics")) == (5, 2)


def test_ratings_start_from_psi_but_two_from_will_and_charisma_adds_nothing():
    built = sheet(PSI, pick("charisma", 2), pick("telecommand", 2), pick("dream-vision", 2), pick("refresh", 1))
    found = [ratings(built, id) for id in ("telecommand", "dream-vision", "refresh")]
    assert found == [{"psi": 5}, {"will": 4}, {"will": 3}]


@pytest.mark.parametrize(
    ("trait", "level", "name", "text"),
    [
        ("intuition", 2, "Yes/no questions", "2 per period"),
        ("item-history", 3, "Uses", "3 per period"),
        ("amnesia", 3, "Minutes erased", "15"),
        ("telecommand", 3, "Words", "3"),
        ("telekinesis", 3, "Weight", "60 lb"),
        ("telekinesis", 3, "Minutes", "30 per period"),
        ("resist-backlash", 2, "Backlash stars ignored", "2 per period"),
    ],
)
def test_the_sheet_gives_the_numbers_for_a_level(trait, level, name, text):
    assert facts(trait, level)[name] == text


def test_intuition_with_no_questions_is_a_warning():
    weak = sheet(pick("psi", 1), pick("intuition", 1))
    assert (errors(weak), warnings(weak)) == ([], ["unusable"])
    assert dict(line(weak, "intuition").facts)["Yes/no questions"] == "0 per period"


def test_carla_links_to_mary_and_james_at_level_2():
    carla = sheet(PSI, pick("mental-link", 2, "Mary and James"))
    assert (errors(carla), line(carla, "mental-link").cost) == ([], 6)


def test_a_psionic_ability_without_psi_is_only_a_warning():
    assert (errors(sheet(pick("stun"))), warnings(sheet(pick("stun")))) == ([], ["unusable"])
    assert warnings(sheet(PSI, pick("stun"))) == []


@pytest.mark.parametrize("trait", ["dream-vision", "intuition", "precognitive-visions", "psipher", "see-invisible"])
def test_an_ability_that_does_not_roll_psi_needs_none(trait):
    assert "unusable" not in warnings(sheet(pick(trait)))


@pytest.mark.parametrize(("trait", "module"), [("refresh", "combat-maneuvers"), ("the-sight", "supernatural")])
def test_an_ability_without_the_module_that_it_works_on_is_only_a_warning(trait, module):
    alone = sheet(PSI, pick(trait))
    assert (errors(alone), warnings(alone)) == ([], ["unusable"])
    assert warnings(sheet(PSI, pick(trait), modules=[module])) == []


def test_a_formula_may_name_only_modules_that_exist():
    with pytest.raises(Unreadable, match="unknown module 'psionic'"):
        load_rules("rtlb", house_rules={"values": [{"name": "Odd", "formula": "module.psionic"}]})


def test_psionic_abilities_follow_skills_on_the_sheet():
    titles = [block.title for block in sheet(PSI, pick("stun"), pick("law"), pick("luck")).sections]
    assert titles.index("Skills") < titles.index("Psionic Abilities") < titles.index("Aptitudes")
