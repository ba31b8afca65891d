"""The ways in which people fill in a character's cells and head its columns."""

import pytest

from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.cast.columns import layout_of
from exchange.spreadsheets.cast.headings import Headings
from exchange.spreadsheets.cast.parse import parse_cast
from exchange.spreadsheets.reader.rows import Column, Row
from exchange.spreadsheets.reader.table import Table
from rules.engine import load_pack, load_rules
from tests.exchange.spreadsheets.casts import bring, plan_for, written
from tests.support.factories import CampaignFactory


@pytest.fixture(scope="module")
def rtlb():
    return Headings(Vocabulary(load_rules("rtlb", ["psionics", "sanity", "status", "experienced-characters"])))


@pytest.fixture(scope="module")
def portal():
    return Headings(Vocabulary(load_rules("glowing-portal")))


def parsed(known, *pairs):
    """From a sheet of one row, given as pairs of a heading and a cell."""
    titles, cells = zip(("Character", "Ada"), ("Player", "Kim"), *pairs, strict=True)
    columns = {str(index): Column(index, title, known(title)) for index, title in enumerate(titles)}
    assert all(column.name for column in columns.values()), titles
    table = Table(columns=columns, rows=[Row(2, cells, columns)])
    (found,) = parse_cast(layout_of(table, known), known.words, "")
    return found


def read(known, *pairs):
    """Each pick as "trait/subject level", then ? if it is in doubt, or ! if the sheet gave no level."""
    found = parsed(known, *pairs)
    assert not found.faults, pairs
    return "; ".join(
        f"{each.pick.trait}{'/' * bool(each.pick.subject)}{each.pick.subject} {each.pick.level}"
        + ("?" if each.doubt else "" if each.stated else "!")
        for each in found.placed
        if each.pick.level
    )


NOTHING = (
    "None|none.|NONE|(none)|NA|n/a|N/A|N.A.|-|--|—|no|No.|N|FALSE|0|0.0|nil|null|nothing|nope|Not applicable|☐|✗|❌"
)
NOTHING += "|None at the moment|N/A - none|NaN|None yet"
NOTHING += "|None of the above|I don't have one|?|TBD|None; n/a|None (0)|○○○"


def test_nothing_is_no_trait_and_no_subject(rtlb, portal):
    for text in NOTHING.split("|"):
        for title in ("Dark Secret", "Contact", "Language", "Haggle", "Limp", "Night Vision", "Handicaps", "Trait"):
            assert read(rtlb, (title, text)) == "", (title, text)
        for title in ("Enemy", "Driving", "Climbing", "Ambidextrous", "Disadvantages"):
            assert read(portal, (title, text)) == "", (title, text)
    assert read(rtlb, ("Addiction To", "No addictions"), ("Dark Secret", "No, she is honest")) == ""
    assert read(rtlb, ("Moral Code", "No killing")) == "moral-code/No killing 1?"
    assert read(rtlb, ("Contact", '"None" 2')) == "contact/None 2"
    assert read(rtlb, ("Trait", "Haggle"), ("Level", "2"), ("Subject", "N/A"), ("Own name", "None")) == "haggle 2"
    assert read(rtlb, ("Trait", "Limp"), ("Level", "FALSE")) == ""


def test_a_tick_is_the_trait(rtlb, portal):
    for text in ("yes", "Y", "Yes.", "TRUE", "x", "X", "✓", "✔️", "☑", "✅"):
        assert read(rtlb, ("Limp", text), ("Dark Secret", text)) == "limp 1!; dark-secret 1!", text
        assert read(portal, ("Ambidextrous", text), ("Climbing", text)) == "ambidextrous 1!; climbing 1!", text
    assert (
        read(rtlb, ("Limp", "Limp"), ("Large", "Yes - very"), ("Haggle", "3 (expert)"))
        == "limp 1!; large 1?; haggle 3?"
    )
    assert read(rtlb, ("Contact", "kim@example.org"), ("Language", "French: no; Urdu: yes")) == "language/Urdu 1!"
    assert read(rtlb, ("Addiction To", "Yes, gin 2")) == "addiction-to/gin 2"
    assert read(rtlb, ("Addiction To", "Yes (gin)")) == "addiction-to/gin 1!"


SURE = (
    "French 3|French [3]|French[3]|French (3)|French(3)|French {3}|French <3>|French: 3|French:3|French = 3|French - 3"
)
SURE += "|French – 3|French, 3|French x3|French X3|French x 3|French ×3|French×3|French *3|French @3|French lvl 3"
SURE += "|French Lv.3|French L3|French level 3|French at level 3|French (level 3)|French, level 3|French rank 3"
SURE += (
    "|French -> 3"
    "|French 3 levels|French 3/6|French +3|French 3.|French 3.0|French (III)|French level III|French ●●●|French●●●○○"
)
SURE += (
    "|French ● ● ●|French •••|French ***|French ★★★|French (●●●)|3x French|3 x French|3 - French|3: French|(3) French"
)
SURE += "|Level 3 French|3 levels of French|3 (French)|(French) 3|(French 3)|French 3 (6 pts)|- French 3|French ３"


def test_a_level_is_never_swallowed(rtlb, portal):
    for text in SURE.split("|"):
        assert read(rtlb, ("Language", text)) == "language/French 3", text
        assert read(portal, ("Languages", text)) == "languages/French 3", text
        assert read(rtlb, ("Trait", "Language"), ("Subject", text)) == "language/French 3", text
        if text.startswith("French"):
            assert read(rtlb, ("Skills", f"Lie 1, Language: {text}, Law 2")) == "lie 1; language/French 3; law 2", text
    for text in (
        "3 French",
        "French III",
        "French iii",
        "French three",
        "French3",
        "French-3",
        "French/3",
        "French 3+",
        "French³",
        "French...",
    ):
        assert read(rtlb, ("Language", text)) == "language/French 3?", text
    for text in ("3", "[3]", "(3)", "x3", "Level 3", "III", "three", "●●●○○", "3/6", "+3", "3 (6 points)"):
        assert read(rtlb, ("Haggle", text), ("Skills", f"Lie {text}")) == "haggle 3; lie 3", text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Area 51", "Area 51 1?"),
        ("Area 51 3", "Area 51 3"),
        ("Area 51 (3)", "Area 51 3"),
        ("Area 51: 3", "Area 51 3"),
        ("Catch-22 x2", "Catch-22 2"),
        ("1920s jazz 2", "1920s jazz 2"),
        ("Jazz (1920) 2", "Jazz (1920) 2"),
        ("Apollo 8 (2)", "Apollo 8 2?"),
        ("Clocks level 12", "Clocks 12"),
        ('"Area 51" 12', "Area 51 12"),
        ("Clocks\n3", "Clocks 3"),
        ("MI5", "MI5 1!"),
        ("World War II (3)", "World War II 3"),
        ("Malcolm X 3", "Malcolm X 3"),
        ("Formula 1 racing 3", "Formula 1 racing 3?"),
        ('"Apollo 8" 2', "Apollo 8 2"),
        ('The "Red" Baron 2', 'The "Red" Baron 2'),
        ("Chinese (Mandarin) 3", "Chinese (Mandarin) 3"),
        ("French 3 - fluent", "French (fluent) 3"),
        ("Forged her diploma, and lied 3", "Forged her diploma, and lied 3"),
        ("Paris, France 3", "Paris, France 3?"),
        ("Clocks 3 easy", "Clocks 3"),
        ("Clocks (3, easy)", "Clocks 3"),
        ("Clocks, 3, easy", "Clocks 3"),
    ],
)
def test_a_subject_keeps_its_own_numbers(rtlb, text, expected):
    assert read(rtlb, ("Area of Knowledge", text)) == f"area-of-knowledge/{expected}"


def test_lists_have_any_separator(rtlb, portal):
    for mark in ("; ", ";", ", ", ",", "\n", " | ", " / ", "/", " and ", ", and ", " & ", " + ", " • ", ". "):
        for form in ("{} {}", "{} ({})", "{} [{}]", "{}: {}"):
            if mark != ". " or form.endswith("{}"):
                two = mark.join((form.format("French", 3), form.format("Urdu", 2)))
                assert read(rtlb, ("Language", two)) == "language/French 3; language/Urdu 2", two
                two = mark.join((form.format("First Aid", 3), form.format("Logic/Deduction", 2)))
                assert read(rtlb, ("Skills", two)) == "first-aid 3; logic-deduction 2", two
        assert read(rtlb, ("Handicaps", f"Limp{mark.replace('.', ',')}Large")) == "limp 1!; large 1!", mark
    assert read(rtlb, ("Language", "French, Urdu")) == "language/French 1?; language/Urdu 1?"
    assert read(rtlb, ("Language", "French 3 Urdu 2")) == "language/French 3?; language/Urdu 2?"
    assert read(rtlb, ("Language", "French ●●● Urdu ●")) == "language/French 3?; language/Urdu 1?"
    assert read(rtlb, ("Skills", "Haggle (3) Lie ●●○ Law 1")) == "haggle 3; lie 2; law 1"
    assert read(rtlb, ("Language", "3 French, 2 Urdu")) == "language/French 3?; language/Urdu 2?"
    assert read(rtlb, ("Skills", "3 Haggle, 2 Lie")) == read(rtlb, ("Skills", "Haggle 3 Lie 2")) == "haggle 3; lie 2"
    assert read(rtlb, ("Skills", "Language (French 3, Urdu 2), Lie 1")) == "language/French 3; language/Urdu 2; lie 1"
    assert read(rtlb, ("Skills", "Detect: Poison 2; Detect Information 1")) == "detect/Poison 2; detect-information 1"
    assert read(portal, ("Skills", "Driving (Car) 2, Build/Repair: Boats 1")) == "driving/Car 2; build-repair/Boats 1"
    assert "Did you mean “Haggle”" in str(parsed(rtlb, ("Skills", "Language: French 3, Hagle 2")).faults[0])


def test_a_choice_is_known_by_its_first_words(portal):
    for text, subject in (("Major", ""), ("The Baron (major)", "The Baron"), ("Major – endangers the group", "")):
        (placed,) = parsed(portal, ("Enemy", text)).placed
        assert (placed.pick.subject, placed.pick.options) == (subject, {"degree": "major"})


def test_levels_may_have_a_column_of_their_own(rtlb):
    assert read(rtlb, ("Language", "French"), ("Language level", "3")) == "language/French 3"
    assert read(rtlb, ("Contact", "Agent 7"), ("Level", "2"), ("Skills", "Lie 1")) == "contact/Agent 7 2; lie 1"
    slots = [("Skill 1", "Haggle"), ("Skill 1 level", "3"), ("Skill 2", "Lie"), ("Level 2", "2")]
    assert read(rtlb, *slots) == read(rtlb, *slots[::2], *slots[:0:-2]) == "haggle 3; lie 2"
    assert read(rtlb, ("Language level", "3"), ("Language", "French")) == "language/French 3"
    assert read(rtlb, ("Language 1", "French 3"), ("Language 2", "Urdu 2")) == "language/French 3; language/Urdu 2"


RTLB_HEADINGS = {
    "str 2": "Strength|Str.|Strength (STR)|STR (Strength)|Strength (1-6)|STATs [STR]|STAT: Strength|Strength score"
    "|What is your character's Strength?|3. Strength *|Choose your stats. [Strength]",
    "iq 2": "Intelligence|INT|I.Q.|Intellect",
    "will 2": "Willpower|Will power|WIL",
    "san 2": "Sanity",
    "haggle 2": "Skills [Haggle]|Rate your skills (1-6) [Haggle]|Haggle level|IQ: Haggle|Haggle (IQ)|Haggling"
    "|How many levels of Haggle do you have?|Influence: Haggle|Social [Haggle]",
    "language/French 2": "Languages [French]|Which languages do you speak? [French]|Language (French)"
    "|Skills [Language: French]",
    "area-of-knowledge/History 2": "Area of Knowledge [History]",
    "status 2": "Status|STAT: Status",
}
PORTAL_HEADINGS = {
    "strength 2": "STR|Attributes [Strength]",
    "will 2": "Willpower",
    "precision 2": "Prec",
    "reflexes 2": "REF",
}


def test_a_heading_may_be_long_short_or_a_question(rtlb, portal):
    for known, cases in ((rtlb, RTLB_HEADINGS), (portal, PORTAL_HEADINGS)):
        for expected, titles in cases.items():
            assert {title: read(known, (title, "2")) for title in titles.split("|")} == dict.fromkeys(
                titles.split("|"), expected
            )
    for title in ("Dark Secret (if any)", "Do you have a dark secret?", "Dark secrets", "Dark Secret (optional):"):
        assert read(rtlb, (title, "Forger 2")) == "dark-secret/Forger 2", title
    assert read(rtlb, ("Which handicaps do you have? (tick all that apply)", "Limp, Large")) == "limp 1!; large 1!"
    for title in ("Haggle rating", "Haggle (cost)", "Cost [Haggle]", "Rating: Haggle", "XP per session", "Last name"):
        assert rtlb(title) is None, title
    assert portal("PRE") is rtlb("Language: Cost") is rtlb("Skill points left") is None
    assert portal("Skill points left") == "left:skills"


def test_people_and_experience_are_known_by_ordinary_words(rtlb, portal):
    cases = {
        "character": "Character's name|What is your character’s name?|Name of character|PC name|Name (character)"
        "|What is your character called?|Character name (first and last)",
        "player": "Your name|What is your name?|Player's real name|Name (player)|Who plays this character?",
        "unspent": "XP (unspent)|XP: Unspent|Unused experience points|How much XP do you have left?|XP to spend"
        "|Total unspent XP|Exp. remaining|Banked XP|XP not yet spent|Points left",
        "earned": "Total XP|XP (total)|Experience earned|Lifetime XP|How much XP have you earned so far?",
        "spent": "XP spent|Used XP|Total XP spent|How much XP did you spend?",
    }
    for name, titles in cases.items():
        for title in titles.split("|"):
            assert (rtlb(title), portal(title.replace("XP", "CP")), portal(title)) == (name,) * 3, title


@pytest.mark.parametrize(
    ("titles", "cells"),
    [("Total XP,XP spent", "20,13"), ("XP,XP left", "20,7"), ("XP,Total XP", "7,20"), ("XP left,XP spent", "7 XP,13")],
)
def test_any_two_figures_of_experience_give_the_third(table, titles, cells):
    ada = bring(table.campaign, f"Name,IQ,{titles}\nAda,3,{cells}")["Ada"]
    assert (ada.summary["left"]["stat"], ada.checkpoint["gained"]) == (7, 20)


def test_figures_of_experience_that_disagree_are_refused(table):
    (error,) = plan_for(table.campaign, "Name,IQ,Total XP,XP spent,XP left\nAda,3,20,13,8").errors
    assert "comes to 7" in error.text


def test_what_is_assumed_is_said(table):
    text = "Name,Contact,Language,Dark Secret,Addiction\nAda,Agent 47,French III,yes,TBD"
    warnings = " ".join(plan_for(table.campaign, text).writes[0].warnings)
    assert "“Agent 47” is read as “Contact: Agent 47” at level 1" in warnings
    assert "“French III” is read as “Language: French” at level 3" in warnings
    assert "Kept and flagged: Dark Secret needs its blank filled in" in warnings
    assert plan_for(table.campaign, "Name,Any allergies?\nAda,Nuts").notes == [
        "Read as traits of another name: B (Any allergies?) → Allergic To."
    ]
    assert "“TBD” in column E (Addiction) is read as nothing" in warnings


FORM = [
    ["Timestamp", "Email Address", "Name", "What is your character's name?", "STATs [IQ]", "Handicaps", "XP left"],
    ["3/14/2026 19:02:11", "kim@example.org", "Kim", "Ada Vane", "4", "Limp, Large", "4"],
    ["3/14/2026 9:30:00", "kim@example.org", "Kim", "Ada Vane", "oops", "Limp", "3"],
    ["3/15/2026 8:00:00", "lee@example.org", "Lee", "Bram", "2", "None of the above", "0"],
    ["3/16/2026 8:00:00", "lee@example.org", "Lee", "Bram Tull", "3", "", "0"],
]


def test_of_a_form_answered_twice_the_later_answer_counts(table):
    plan = plan_for(table.campaign, written(FORM))
    assert [each.status for each in plan.outcomes] == ["new", "skip", "new", "new"]
    assert plan.outcomes[1].text == "The later answer in row 2 is used."
    assert any("also answered in row 4" in each for each in plan.outcomes[3].warnings)
    assert set(plan.unused) == {0, 1}
    ada = bring(table.campaign, written(FORM))["Ada Vane"]
    assert (ada.player_name, ada.summary["left"]["stat"]) == ("Kim", 4)
    assert {"IQ 4", "Limp 1", "Large 1"} <= set(plan.outcomes[0].details)


def test_two_players_who_chose_one_name_are_not_merged(table):
    rows = [*FORM[:2], [FORM[3][0], *FORM[3][1:3], *FORM[1][3:]]]
    assert "Row 2 has the same name" in plan_for(table.campaign, written(rows)).errors[0].text


@pytest.mark.parametrize("corner", ["Character", "", "Stat"])
def test_characters_may_be_columns(table, corner):
    text = f"{corner},Ada,Bram\nPlayer,Kim,Lee\nStrength,2,3\nLanguage,French [3],None\nLanguage,Urdu 1,\nXP,7,4"
    ada, bram = plan_for(table.campaign, text).writes
    assert {"STR 2", "Language: French 3", "Language: Urdu 1"} <= set(ada.details)
    assert (bram.label, bram.text) == ("Bram", "Played by Lee · Left: STAT 4, Ability 0")


def test_a_row_full_of_traits_is_not_taken_for_the_headings(table):
    for text in ("Name,Skill,Skill,Skill\nAda,Haggle,Lie,Law", "Name,Skills\nAda,Limp;Haggle;Lie;Law;Large"):
        (ada,) = plan_for(table.campaign, text).writes
        assert {"Haggle 1", "Lie 1", "Law 1"} <= set(ada.details)


def test_a_list_with_its_levels_is_no_column_of_levels(table):
    (ada,) = plan_for(table.campaign, "Name,Skills and their levels,Other skills\nAda,Haggle 3,Lie 2").writes
    assert {"Haggle 3", "Lie 2"} <= set(ada.details)


def test_a_second_row_under_one_name_adds_to_the_first(table):
    (ada,) = plan_for(table.campaign, "Name,IQ,Language\nAda,3,French 3\nAda,,Urdu 2").outcomes
    assert {"IQ 3", "Language: French 3", "Language: Urdu 2"} <= set(ada.details)


def test_status_and_experience_are_told_from_their_namesakes_by_their_cells(db):
    campaign = CampaignFactory(modules=["status", "experienced-characters"])
    cast = bring(campaign, "Name,Status,Experience,Status,XP\nAda,Retired,Old Hand,7,3")
    picks = {pick["trait"]: pick for pick in cast["Ada"].checkpoint["picks"]}
    assert (cast["Ada"].standing, cast["Ada"].summary["left"]["stat"]) == ("retired", 3)
    assert (picks["status"]["level"], picks["experience"]["options"]) == (7, {"tier": "old-hand"})
    assert bring(campaign, "Name,IQ,Experience\nBram,3,5")["Bram"].summary["left"]["stat"] == 5


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_every_alias_names_its_entry(game):
    pack = load_pack(game)
    for id, names in pack.play.aliases.entries.items():
        module = pack.rules().entries[id].module
        words = Vocabulary(pack.rules(pack.with_required([module])))
        assert [[entry.id for entry in words.called(name)] for name in names] == [[id]] * len(names)
