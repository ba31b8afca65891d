import pytest

from campaigns.house_rules import proposals
from campaigns.services import pack_of
from characters.rule_changes import impact
from exchange.spreadsheets.entries import cells
from exchange.spreadsheets.entries.importer import Entries
from exchange.spreadsheets.exports import catalogue, formats
from exchange.spreadsheets.uploads import previews
from rules.pinning import pinned
from tests.exchange.spreadsheets.saving import SPELLINGS, as_csv, bring, outcomes, planned
from tests.rules.builders import pick
from tests.support.table import Table
from web.refusals import Refused

SAMPLE = [
    ["Name", "Kind", "Cost", "Rating", "Needs", "Banned", "Summary"],
    ["Lie", "", "Hard", "", "", "", ""],
    ["Achilles' Heel", "", "", "", "", "yes", ""],
    ["Épée Dance", "Skill", "Very Hard", "DEX", "Sailor's Luck; IQ 3", "", "Fight, with flair."],
    ["Sailor's Luck", "Aptitude", "4", "", "", "no", ""],
]


def waiting(table):
    return proposals.current(table.campaign).house_rules


def facts(patch):
    own = {each["id"]: (each["kind"], each["cost"], each.get("rating"), each.get("needs")) for each in patch["entries"]}
    return patch["traits"], own


def test_every_spelling_gives_the_same_house_rules_and_none_adds_them_twice(table):
    expected = (
        {"lie": {"cost": "hard"}, "achilles-heel": {"banned": True}},
        {
            "epee-dance": ("skill", "very-hard", "dex", ["sailors-luck", {"trait": "iq", "level": 3}]),
            "sailors-luck": ("aptitude", 4, None, None),
        },
    )
    for name, spelt in SPELLINGS.items():
        _, plan = planned(table, "entries", spelt(SAMPLE))
        assert not plan.errors and facts(plan.work[1]) == expected, name
    assert waiting(table) == {}
    bring(table, "entries", as_csv(SAMPLE))
    assert facts(waiting(table)) == expected
    for name, spelt in SPELLINGS.items():
        assert {each.status for each in outcomes(table, "entries", spelt(SAMPLE))} == {"skip"}, name


def test_entries_wait_for_the_impact_preview_and_open_in_their_forms(table, client_of):
    table.approved(pick("lie", 2), name="Liar")
    in_force, gm = table.campaign.rules_id, client_of(table.gm)
    assert "/settings/preview/" in gm.get(bring(table, "entries", as_csv(SAMPLE)).get_absolute_url()).text
    table.campaign.refresh_from_db()
    assert table.campaign.rules_id == in_force
    assert [case.character.name for case in impact.preview(table.campaign).cases] == ["Liar"]
    assert "Fight, with flair." in gm.get(f"/campaigns/{table.campaign.id}/settings/entries/epee-dance/").text


def test_a_later_file_changes_only_what_it_says(table):
    bring(table, "entries", as_csv(SAMPLE))
    raw = b"Name,Cost,Banned\nepee dance,5 points,\nLie,easy,"
    assert [each.text for each in outcomes(table, "entries", raw)] == ["Very Hard → 5 points", "Hard → Easy"]
    bring(table, "entries", raw)
    traits, own = facts(waiting(table))
    assert traits == {"achilles-heel": {"banned": True}}
    assert own["epee-dance"][:3] == ("skill", 5, "dex")


@pytest.mark.parametrize(
    ("row", "column", "cause"),
    [
        ("Juggle,Skill,Hrad,,", "C (Cost)", "Did you mean “Hard”?"),
        ("Juggle,Skill,,,", "C (Cost)", "A new entry needs a cost."),
        ("Juggle,Skill,-3,,", "C (Cost)", "no sign"),
        ("Juggle,Skil,Easy,,", "B (Kind)", "Did you mean “Skill”?"),
        ("Disguse,,Easy,,", "A (Name)", "Did you mean “Disguise”?"),
        ("Disguise,Handicap,Easy,,", "B (Kind)", "of the kind Skill"),
        ("Juggle,Skill,Easy,Disguse 2,", "D (Needs)", "Did you mean “Disguise”?"),
        ("Juggle,Skill,Easy,Disguise 9,", "D (Needs)", "Disguise stops at level 6."),
        ("Juggle,Skill,Easy,Vanish,", "D (Needs)", "would reveal it"),
        ("IQ,,,,yes", "E (Hidden)", "Everyone has all STATs"),
        ("VANISH,Skill,Easy,,", "A (Name)", "Row 2 is for this entry too."),
    ],
)
def test_a_bad_row_names_its_place_and_cause_and_stops_them_all(table, row, column, cause):
    raw = f"Name,Kind,Cost,Needs,Hidden\nVanish,Skill,Hard,,yes\n{row}".encode()
    good, bad = outcomes(table, "entries", raw)
    assert good.status == "new" and bad.text.startswith(f"Row 3, column {column}: ") and cause in bad.text
    with pytest.raises(Refused):
        bring(table, "entries", raw)
    assert waiting(table) == {}


@pytest.mark.parametrize("every_module", [True, False])
@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_the_template_and_the_exported_catalogue_change_nothing(db, game, every_module):
    table = Table.set(game=game, modules=list(pack_of(game).modules) * every_module)
    rules = pinned(table.campaign.rules_id)
    for rows in (Entries().template(table.campaign, "entries"), catalogue.table(rules, rules.on_offer)):
        found = outcomes(table, "entries", formats.as_csv(rows))
        assert found and [each for each in found if each.status != "skip" or each.warnings] == []
        assert {each.text for each in found} == {"The rules already say this."}


def test_the_exported_catalogue_carries_house_rules_to_another_campaign(table):
    more = [
        ["Name", "Kind", "Cost", "Blank", "Category", "Needs", "Capped by", "Excludes", "Hidden"],
        ["Area 51", "Skill", "Easy", "Hangar", "Lore; odd", "", "Lie", "", ""],
        ["Cut; Thrust", "Skill", "Hard", "", "", "Area 51 2", "", "Sailor's Luck", ""],
        ["剣術", "Skill", "Hard", "", "", "cut-thrust", "", "", "yes"],
        ["Haggle", "", "", "", "", "IQ 2", "", "", ""],
    ]
    for rows in (SAMPLE[:2] + SAMPLE[3:], more):
        bring(table, "entries", as_csv(rows))
    rules, other = proposals.rules_of(proposals.current(table.campaign)), Table.set()
    upload, _plan = planned(other, "entries", raw := formats.as_csv(catalogue.table(rules, rules.on_offer)))
    assert not any(column.unknown for column in previews.preview_of(upload, {}).columns)
    bring(other, "entries", raw)
    assert len(waiting(other)["entries"]) == 5
    assert proposals.rules_of(proposals.current(other.campaign)).entries == rules.entries


@pytest.mark.parametrize("heading", ["Needs", "Requirements"])
def test_a_required_level_is_read_however_it_is_written(table, heading):
    ways = ["Disguise 2", "Disguise (2)", "Disguise[2]", "Disguise: 2+", "disguise at level 2"]
    rows = [["Name", "Kind", "Cost", heading], *([f"Trick {n}", "Skill", "Easy", way] for n, way in enumerate(ways))]
    needs = [each["needs"] for each in planned(table, "entries", as_csv(rows))[1].work[1]["entries"]]
    assert needs == [[{"trait": "disguise", "level": 2}]] * len(ways)


def test_a_flat_price_is_read_however_it_is_written(table):
    ways = ["12", "12 pts", "12 XP", "1.2E+01"]
    rows = [["Name", "Kind", "Cost"], *([f"Knack {n}", "Aptitude", way] for n, way in enumerate(ways))]
    assert [each["cost"] for each in planned(table, "entries", as_csv(rows))[1].work[1]["entries"]] == [12] * len(ways)


def test_a_new_entry_that_may_be_a_slip_or_a_renaming_draws_a_warning(table):
    raw = b"Name,Kind,Cost,ID\nDisgiuse,Skill,Easy,\nHaggles,Skill,Easy,\nFib,Skill,Easy,lie\nOrigami,Skill,Easy,"
    found = [" ".join(each.warnings) for each in outcomes(table, "entries", raw)]
    assert "“Disguise”?" in found[0] and "“Haggle”?" in found[1] and "that of “Lie”" in found[2] and not found[3]


def test_new_entries_are_not_compared_with_every_entry_that_there_is(table, monkeypatch):
    monkeypatch.setattr(cells, "suggestion", None)
    raw = b"Name,Kind,Cost" + b"".join(b"\nDisguis%c,Skill,Easy" % letter for letter in b"abc")
    assert [len(each.warnings) for each in outcomes(table, "entries", raw)] == [1, 1, 1]
