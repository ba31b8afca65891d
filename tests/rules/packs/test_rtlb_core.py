"""The core of Rules To Live By against the book's own figures. An average person has 2 in every STAT."""

from collections import Counter

import pytest

from rules.engine import load_rules
from tests.rules.builders import JOAN, errors, line, pick, ratings, sheet, value, warnings

CURVES = {"very-easy": 3, "easy": 6, "hard": 12, "very-hard": 18}  # The price of level 3.
PRICES = {
    "very-easy": """absentminded delusional large slow-reflexes ancient-language gamble-gaming language
        native-language faithful fearless quick-reflexes""",
    "hard": """combat-paralysis overconfident responsibilities blackmail-material stash-site alien-language
        computer-science cryptography demolitions detect-information disguise electronics fast-talk hypnotize
        impersonate interrogate intimidate martial-arts-attack martial-arts-defend mechanics orate parabiology persuade
        pharmacy pick-lock speed-reader sprinting surgery third-degree fierce forceful-punch impervious-to-pain luck
        skilled-drinker social-drinking tough venom""",
    "very-hard": """str dex iq will alternate-identity spare-time assassin logic-deduction see-through-disguise
        truth-sense charisma healthy inscrutable natural-armor stoic""",
    "varies": "allergic-to item-source area-of-knowledge artisan-craftsman operate performer repair",
}
YES_NO_SKILLS = """administration anthropology archaeology area-of-knowledge biology botany business chemistry fine-arts
    law logic-deduction mathematics navigation-cartography parabiology pharmacy physics zoology"""
CLAWS = pick("claws-fangs", options={"form": "fixed"})


@pytest.fixture(scope="module")
def entries():
    return {entry.id: entry for entry in load_rules("rtlb", []).on_offer}


def facts(trait, level, *others):
    return dict(line(sheet(pick(trait, level), *others), trait).facts)


def repair(level, base):
    return pick("repair", level, "Clocks", cost="easy", based_on=base)


def test_the_catalogue_has_four_stats_the_books_129_entries_and_a_native_language(entries):
    kinds = Counter(entry.kind for entry in entries.values())
    assert kinds == {"stat": 4, "handicap": 23, "resource": 7, "skill": 76 + 1, "aptitude": 23}


def test_every_summary_fits_a_row_of_the_builder(entries):
    assert [entry.id for entry in entries.values() if not 0 < len(entry.summary) < 110] == []


def test_every_rated_ability_says_what_it_is_rolled_against(entries):
    assert [entry.id for entry in entries.values() if entry.rating and not entry.challenge] == []


def test_each_entry_has_the_books_cost_type(entries):
    expected = dict.fromkeys(entries, "easy")
    expected |= {trait: cost for cost, traits in PRICES.items() for trait in traits.split()}
    expected |= {"illiterate": 7, "paws-crippled": 8, "quick-draw": 2}
    expected |= {"claws-fangs": "options", "night-vision": "options"}
    assert {entry.id: entry.cost for entry in entries.values()} == expected


def test_only_titles_with_a_blank_take_a_subject(entries):
    blanks = """achilles-heel addiction-to allergic-to aversion-to compulsion-toward dark-secret delusional moral-code
        contact item-source stash-site alien-language ancient-language area-of-knowledge artisan-craftsman detect
        gamble-gaming impersonate language operate performer repair skilled-drinker native-language"""
    assert {entry.id for entry in entries.values() if entry.subject} == set(blanks.split())


def test_six_skills_can_be_tried_on_a_bare_stat(entries):
    anyone = sheet(pick("str", 1), pick("dex", 2), pick("iq", 3))
    assert {entry.id: value(anyone, entry.id) for entry in entries.values() if entry.unskilled} == {
        "close-weapons": 1,
        "thrown-weapons": 1,
        "unarmed-combat": 1,
        "dodge": 2,
        "ranged-weapons": 2,
        "library-use": 3,
    }


def test_dark_secrets_and_alternate_identities_start_secret(entries):
    assert {entry.id for entry in entries.values() if entry.secret} == {"dark-secret", "alternate-identity"}


def test_joan_spends_every_point_and_has_the_books_ratings():
    joan = sheet(*JOAN)
    assert (errors(joan), joan.left) == ([], {"stat": 0, "ability": 0})
    assert ratings(joan, "area-of-knowledge") == {"iq": 9, "library-use": 12}
    assert ratings(joan, "biology") == {"library-use": 11}


def test_everyone_has_a_native_language_at_4_for_nothing():
    native = line(sheet(), "native-language")
    assert (native.level, native.cost) == (4, 0)


@pytest.mark.parametrize(
    ("bought", "cost"),
    [
        *((pick("operate", 3, "Cars", cost=curve), cost) for curve, cost in CURVES.items()),
        (pick("allergic-to", 2, "Cats", cost="easy"), -3),
        (pick("allergic-to", 2, "Unknown", cost="hard"), -6),
        (pick("illiterate"), -7),
        (pick("paws-crippled"), -8),
        (pick("quick-draw"), 2),
        (CLAWS, 3),
        (pick("claws-fangs", options={"form": "retractable"}), 5),
        (pick("night-vision", options={"range": "dim"}), 1),
        (pick("night-vision", options={"range": "total"}), 3),
    ],
)
def test_flat_and_chosen_prices(bought, cost):
    character = sheet(bought)
    assert (errors(character), line(character, bought["trait"]).cost) == ([], cost)


@pytest.mark.parametrize(
    ("picks", "expected"),
    [
        ([pick("absentminded", 3), pick("biology", 2), pick("computer-science", 3)], []),
        ([pick("absentminded", 4), pick("biology", 2), pick("computer-science", 3)], ["needs"]),
        ([pick("absentminded"), pick("history"), pick("current-events"), pick("autopsy")], ["needs"]),
        ([pick("impersonate", 2, "The Queen"), pick("disguise", 2)], []),
        ([pick("impersonate", 3, "The Queen"), pick("disguise", 2)], ["needs"]),
        ([repair(2, "mechanics"), pick("mechanics", 2)], []),
        ([repair(2, "electronics"), pick("electronics", 2)], []),
        ([repair(2, "area-of-knowledge:Clocks"), pick("area-of-knowledge", 2, "Clocks", cost="easy")], []),
        ([repair(3, "mechanics"), pick("mechanics", 2), pick("electronics", 3)], ["needs"]),
        ([repair(1, "biology"), pick("biology")], ["incomplete"]),
        ([pick("skilled-drinker", 2, "Physics", based_on="physics"), pick("physics", 2)], []),
        ([pick("skilled-drinker", 3, "Physics", based_on="physics"), pick("physics", 2)], ["needs"]),
        ([pick("skilled-drinker", 1, "Dodge", based_on="dodge")], ["needs"]),
        ([pick("skilled-drinker", 1, "Luck", based_on="luck"), pick("luck")], ["incomplete"]),
        ([pick("venom", 3), CLAWS], []),
        ([pick("venom")], ["needs"]),
        ([pick("large"), pick("tiny")], ["excludes"]),
        ([pick("poverty"), pick("wealth")], ["excludes"]),
        ([pick("slow-reflexes"), pick("quick-reflexes")], ["excludes"]),
        ([pick("illiterate"), pick("library-use")], ["excludes"]),
        ([pick("illiterate"), pick("ancient-language", 1, "Latin"), pick("alien-language", 1, "Wolf")], []),
        ([pick("paws-crippled"), pick("close-weapons")], ["excludes"]),
        ([pick("paws-crippled"), pick("ranged-weapons")], ["excludes"]),
        ([pick("responsibilities"), pick("spare-time")], []),
        ([pick("allergic-to", 1, "Cats", cost="very-hard")], ["incomplete"]),
        ([pick("lie", 7)], ["level"]),
        ([pick("quick-draw", 2)], ["level"]),
    ],
)
def test_caps_requirements_and_exclusions(picks, expected):
    assert errors(sheet(*picks)) == expected


@pytest.mark.parametrize(
    ("picks", "expected"),
    [
        ([pick("paws-crippled"), pick("fencing")], ["unusable"]),
        ([pick("paws-crippled"), pick("thrown-weapons")], ["unusable"]),
        ([pick("paws-crippled"), pick("surgery")], ["unusable"]),
        ([pick("paws-crippled"), pick("unarmed-combat")], []),
        ([pick("paws-crippled")], []),
        ([pick("illiterate"), pick("computer-science")], ["unusable"]),
        ([pick("illiterate"), pick("language", 1, "Urdu")], ["unusable"]),
        ([pick("illiterate"), pick("ancient-language", 1, "Latin")], []),
        ([CLAWS], ["ruling"]),
        ([pick("natural-armor")], ["ruling"]),
        ([pick("tiny", 1)], []),
        ([pick("tiny", 2)], ["ruling"]),
        ([pick("large")], ["ruling"]),
        ([pick("alien-language", 1, "Wolf")], ["ruling"]),
        ([pick("delusional", 1, "Owls report on me")], ["ruling"]),
        ([pick("moral-code", 1, "Never kill")], ["ruling"]),
        ([pick("aversion-to", 1, "Spiders")], ["ruling"]),
    ],
)
def test_what_is_useless_or_needs_the_gms_word_is_only_a_warning(picks, expected):
    character = sheet(*picks)
    assert (errors(character), warnings(character)) == ([], expected)


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        ({"str": 3}, {"hit-points": 5, "knockout": 5, "death": 10}),
        ({"healthy": 2, "low-pain-threshold": 1}, {"hit-points": 6, "knockout": 5, "death": 12}),
        ({"dodge": 1, "tiny": 3}, {"dodge": 6}),
        ({"large": 3}, {"dodge": -1}),
        ({"will": 3, "quick-reflexes": 2}, {"combat-order": 5, "first-strike": 4}),
        ({"dex": 4, "slow-reflexes": 1}, {"combat-order": 1, "first-strike": 3}),
        ({"illiterate": 1}, {"library-use": 0}),
        ({"paws-crippled": 1}, {"close-weapons": 0, "ranged-weapons": 0, "thrown-weapons": 2, "unarmed-combat": 2}),
        ({"spare-time": 1, "responsibilities": 2}, {"between-game-actions": 5}),
        ({"natural-armor": 2, "impervious-to-pain": 3}, {"damage-absorbed": 2, "stars-ignored": 3}),
        ({"gullibility": 1}, {"defence-influence": 1, "defence-seduce": 1, "defence-intimidate": 1}),
        ({"gullibility": 1}, {"defence-third-degree": 2, "defence-haggle": 2}),
        ({"stoic": 1, "faithful": 2}, {"defence-influence": 3, "defence-seduce": 5, "defence-intimidate": 3}),
        ({"stoic": 1, "fearless": 2}, {"defence-intimidate": 5, "defence-third-degree": 3}),
        ({"stoic": 3, "faithful": 6}, {"defence-seduce": 8}),
        ({"stoic": 3, "faithful": 6, "gullibility": 1}, {"defence-seduce": 7}),
        ({"iq": 3, "stoic": 1, "haggle": 2}, {"defence-haggle": 6}),
        ({"charisma": 2}, {"defence-influence": 2, "defence-haggle": 2}),
        ({"inscrutable": 1, "lie": 2}, {"defence-truth-sense": 5, "defence-detect-information": 3}),
        ({"inscrutable": 2, "lie": 6}, {"defence-truth-sense": 8}),
        ({"inscrutable": 1, "disguise": 3, "impersonate": 2}, {"defence-see-through-disguise": 6}),
        ({"hold-out": 3, "alertness": 2}, {"defence-pat-down": 5, "defence-pick-pocket": 4}),
        ({"martial-arts-defend": 3, "dodge": 1}, {"defence-close-attacks": 5, "dodge": 3}),
        ({"martial-arts-defend": 1, "dodge": 2}, {"defence-close-attacks": 4}),
        *(({trait: 3}, {"yes-no-questions": 3}) for trait in YES_NO_SKILLS.split()),
    ],
)
def test_numbers_on_the_sheet(levels, expected):
    character = sheet(*(pick(trait, level) for trait, level in levels.items()))
    assert {id: value(character, id) for id in expected} == expected


@pytest.mark.parametrize(
    ("trait", "table"), [("wealth", [150, 225, 338, 506, 760, 1140]), ("poverty", [75, 56, 42, 32, 24, 18])]
)
def test_money_follows_the_printed_tables(trait, table):
    assert [value(sheet(pick(trait, level)), "money-percent") for level in range(1, 7)] == table


def test_responsibilities_cannot_take_more_actions_than_there_are():
    assert value(sheet(pick("responsibilities", 2), settings={"actions-per-period": 1}), "between-game-actions") == 0


@pytest.mark.parametrize(
    ("trait", "expected"),
    [
        ("contact", {"fixed": 7}),
        ("item-source", {"fixed": 7}),
        ("physics", {"library-use": 6}),
        ("pharmacy", {"iq": 6}),
        ("operate", {"iq": 6, "dex": 5}),
        ("fencing", {"dex": 5}),
        ("martial-arts-attack", {"str": 3}),
        ("martial-arts-defend", {"dex": 5}),
        ("conceal-in-virtual-location", {"iq": 6}),
        ("gamble-gaming", {"iq": 6}),
        ("fierce", {"str": 3}),
        ("language", {}),
        ("autopsy", {}),
        ("third-degree", {"str": 3}),
        ("stoic", {"will": 4}),
        ("seduce", {"iq": 6 + 1}),
        ("intimidate", {"str": 3 + 1, "iq": 6 + 1}),
        ("hypnotize", {"iq": 6 + 1, "will": 4 + 1}),
    ],
)
def test_a_rating_is_base_plus_level_and_charisma_helps_only_influence_skills(trait, expected):
    character = sheet(pick("str", 1), pick("dex", 3), pick("iq", 4), pick("charisma"), pick(trait, 2))
    assert ratings(character, trait) == expected


def test_an_illiterate_researches_from_0():
    assert ratings(sheet(pick("illiterate"), pick("biology", 2)), "biology") == {"library-use": 2}


@pytest.mark.parametrize(
    ("traits", "expected"),
    [
        (YES_NO_SKILLS, "3 per period"),
        ("current-events history absentminded overconfident unlucky detect haggle truth-sense", "3 per period"),
        ("luck tough electronics mechanics", "3 per period"),
        ("blackmail-material artisan-craftsman impersonate", "3 per session"),
        ("sprinting tactics forceful-punch power-hitter", "3 per combat"),
        ("computer-science assassin orate", "1 per period"),
        ("fierce", "1 per combat"),
        ("autopsy", "3 per body"),
        ("cryptography", "3 per document"),
        ("forensics", "3 per crime scene"),
        ("detect-information", "3 per person each session"),
    ],
)
def test_uses_at_level_3(traits, expected):
    assert [trait for trait in traits.split() if expected not in facts(trait, 3).values()] == []


@pytest.mark.parametrize(
    ("trait", "level", "expected"),
    [
        ("aversion-to", 3, "4 on sight, 6 on contact"),
        ("large", 2, "\N{MULTIPLICATION SIGN}3"),
        ("tiny", 3, "÷4"),
        ("electronics", 4, "3"),
        ("mechanics", 4, "3"),
        ("alertness", 1, "+2"),
        ("alertness", 2, "+0"),
        *(("speed-reader", level, f"{time}%") for level, time in enumerate([75, 66, 50, 33, 25, 25], start=1)),
        *((trait, 3, "3") for trait in ("achilles-heel", "lightweight", "addiction-to", "allergic-to", "moral-code")),
        *((trait, 3, "3") for trait in ("compulsion-toward", "combat-paralysis", "limp", "alternate-identity")),
        *((trait, 3, "3") for trait in ("first-aid", "physician", "surgery", "venom", "hold-your-alcohol")),
    ],
)
def test_a_line_shows_its_own_numbers(trait, level, expected):
    assert expected in facts(trait, level).values()


def test_impersonate_replaces_disguise_in_its_own_defence():
    assert facts("impersonate", 1, pick("disguise", 3), pick("inscrutable", 2))["Against See Through Disguise"] == "5"


def test_timed_escape_swaps_the_roll_for_five_minutes_a_level():
    assert ratings(sheet(pick("escape-artist", 3)), "escape-artist") == {"dex": 5}
    timed = line(sheet(pick("escape-artist", 3), modules=["timed-escape"]), "escape-artist")
    assert (timed.entry.name, timed.cost, timed.ratings) == ("Escape Artist (Alternate)", 6, ())
    assert dict(timed.facts) == {"Uses": "3 per period", "Minutes off the wait": "15"}
