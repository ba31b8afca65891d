import pytest

from campaigns.services import change_rules
from characters.builder import drafts
from characters.cast import retirement
from characters.ledger import steps
from characters.sheet import sharing
from characters.sheets import draft_sheet, sheet_in_force
from tests.rules.builders import JOAN, errors, line, pick
from tests.support.table import Table, fresh, ticket
from web.refusals import Refused, Stale


def level(character, trait):
    return draft_sheet(fresh(character)).build.level(trait)


def left(character):
    return draft_sheet(fresh(character)).left


def test_a_new_character_is_an_average_person(table):
    character = table.draft()
    assert [level(character, stat) for stat in ("str", "dex", "iq", "will")] == [2, 2, 2, 2]
    assert character.status == "draft"
    assert character.summary["left"] == left(character)


def test_a_repeated_click_acts_once(table):
    character = table.draft()
    click = ticket(character)
    for _ in range(2):
        drafts.step(fresh(character), click, "first-aid", +1)
    assert level(character, "first-aid") == 1


def test_a_repeat_that_arrives_after_later_clicks_still_acts_once(table):
    character = table.draft()
    first = ticket(character)
    drafts.step(character, first, "first-aid", +1)
    table.plus(character, "first-aid")
    drafts.step(character, first, "first-aid", +1)
    assert level(character, "first-aid") == 2


def test_a_second_tab_never_overwrites_an_edit(table):
    character = table.draft()
    other_tab = ticket(character)
    table.plus(character, "first-aid")
    with pytest.raises(Stale):
        drafts.step(fresh(character), other_tab, "first-aid", -1)
    assert level(character, "first-aid") == 1


def test_of_two_simultaneous_clicks_one_is_told_that_it_was_late(at_once):
    character = Table.set().draft()
    clicks = [(fresh(character), ticket(character)) for _ in range(2)]
    results = at_once(*(lambda click=click: drafts.step(*click, "first-aid", +1) for click in clicks))
    assert sorted(type(result).__name__ for result in results) == ["Edited", "Stale"]
    assert level(character, "first-aid") == 1


def test_undo_restores_points_and_level_together(table):
    character = table.draft()
    for _ in range(3):
        table.plus(character, "first-aid")
    seen = []
    for _ in range(3):
        seen.append((level(character, "first-aid"), left(character)["ability"], character.last_edit))
        drafts.undo(character, ticket(character))
    assert seen == [(3, 64, "Raised First Aid to 3"), (2, 67, "Raised First Aid to 2"), (1, 69, "Added First Aid 1")]
    assert (level(character, "first-aid"), fresh(character).summary["left"]["ability"]) == (0, 70)
    with pytest.raises(Refused, match="nothing to undo"):
        drafts.undo(character, ticket(character))


def test_a_repeated_undo_takes_back_one_edit(table):
    character = table.draft()
    for _ in range(2):
        table.plus(character, "first-aid")
    click = ticket(character)
    for _ in range(2):
        drafts.undo(character, click)
    assert level(character, "first-aid") == 1


def test_starting_over_can_be_undone(table):
    character = table.draft(*JOAN)
    drafts.start_over(character, ticket(character))
    assert level(character, "biology") == 0
    drafts.undo(character, ticket(character))
    assert level(character, "biology") == 4


def test_a_purchase_that_breaks_a_rule_is_refused_with_its_remedy(table):
    character = table.draft()
    with pytest.raises(drafts.Blocked) as refusal:
        table.put(character, pick("impersonate", 2, "The Queen"))
    assert refusal.value.remedy.text == "Add Disguise 2 for 6 points"
    assert level(character, "impersonate") == 0

    table.put(character, pick("impersonate", 2, "The Queen"), mend=True)
    assert (level(character, "impersonate"), level(character, "disguise")) == (2, 2)
    drafts.undo(character, ticket(character))
    assert (level(character, "impersonate"), level(character, "disguise")) == (0, 0)


def test_lowering_a_requirement_flags_what_depended_on_it_and_removes_nothing(table):
    character = table.draft(pick("disguise", 2), pick("impersonate", 2, "The Queen"))
    sheet = table.minus(character, "disguise").sheet
    assert (errors(sheet), line(sheet, "impersonate").level) == (["needs"], 2)
    with pytest.raises(Refused, match="The Queen 2 needs Disguise 2"):
        table.submit(character)

    assert drafts.mend_problem(character, ticket(character), sheet.errors[0].key).sheet.legal
    assert level(character, "disguise") == 2


def test_overspending_is_allowed_in_a_draft_and_blocks_submission(table):
    character = table.draft(*JOAN)
    assert errors(table.plus(character, "first-aid").sheet) == ["overspent"]
    with pytest.raises(Refused, match="4 points short"):
        table.submit(character)


def test_mending_a_subject_keeps_the_line_and_what_is_based_on_it(table):
    clocks = pick("area-of-knowledge", 3, "Cloks", cost="easy")
    character = table.draft(clocks, pick("repair", 2, "Clocks", cost="easy", based_on="area-of-knowledge:Cloks"))
    id = line(draft_sheet(character), "area-of-knowledge").pick.id
    sheet = table.put(character, {**clocks, "id": id, "subject": "Clocks"}).sheet
    assert sheet.legal
    assert line(sheet, "repair").pick.based_on == "area-of-knowledge:Clocks"


def test_an_entry_that_the_rules_lack_is_refused(table):
    character = table.draft()
    with pytest.raises(Refused, match="no entry called “juggling”"):
        table.plus(character, "juggling")
    with pytest.raises(Refused, match="no entry called “juggling”"):
        table.put(character, pick("repair", 1, "Clubs", cost="easy", based_on="juggling"))


def test_the_approved_sheet_stays_in_force_while_an_advance_is_drafted(table):
    character = table.approved(xp=7)
    table.plus(character, "first-aid")
    assert (level(character, "first-aid"), left(character)["stat"]) == (4, 3)
    in_force = sheet_in_force(fresh(character))
    assert (line(in_force, "first-aid").level, in_force.left["stat"], fresh(character).summary["left"]["stat"]) == (
        3,
        7,
        7,
    )


def test_buying_a_handicap_off_costs_points_and_never_pays(table):
    character = table.approved(xp=7)
    table.minus(character, "lightweight")
    assert left(character)["stat"] == 7 - 3
    table.minus(character, "lightweight")
    assert left(character)["stat"] == 7 - 3 - 2


def test_an_approved_ability_cannot_be_sold_back(table):
    character = table.approved()
    with pytest.raises(drafts.Blocked, match="cannot be lowered after creation"):
        table.minus(character, "biology")


def test_an_award_does_not_make_an_open_builder_stale(table):
    character = table.approved(xp=1)
    click = ticket(character)
    steps.award(fresh(character), table.gm, 6)
    assert drafts.step(character, click, "first-aid", +1).sheet.left["stat"] == 7 - 4


def test_a_waiting_or_retired_character_cannot_be_edited(table):
    waiting, retired = table.draft(), table.approved(xp=7)
    table.submit(waiting)
    retirement.retire(retired, table.owner)
    for character, reason in ((waiting, "Withdraw"), (retired, "Restore")):
        with pytest.raises(Refused, match=reason):
            table.plus(character, "first-aid")


def test_a_change_of_rules_reaches_a_draft_only_when_its_player_adopts_it(table):
    character = table.draft()
    change_rules(table.campaign, table.gm, 1, [], {"ability-points": 50})
    character = fresh(character)
    assert left(character)["ability"] == 70
    with pytest.raises(Refused, match="rules have changed"):
        table.submit(character)
    drafts.adopt_rules(character, ticket(character))
    assert left(character)["ability"] == 50
    assert table.submit(character).rules_id == table.campaign.rules_id


def test_a_new_subject_for_a_bought_line_needs_a_ruling(table):
    character = table.approved()
    latin = line(draft_sheet(character), "ancient-language").pick
    sheet = table.put(character, pick("ancient-language", 2, "Sumerian", id=latin.id)).sheet
    assert [problem.message for problem in sheet.problems] == [
        "Ancient Language: Latin becomes “Sumerian” at no cost, for the GM to confirm."
    ]


def test_a_secret_line_that_is_removed_and_added_again_is_still_secret(table):
    character = table.draft(pick("lie"))
    sharing.mark_secret(character, "lie", True)
    table.minus(character, "lie")
    assert line(table.plus(character, "lie").sheet, "lie").secret


def test_a_secret_base_stays_unnamed_after_it_is_removed(table):
    bombs = pick("area-of-knowledge", 1, "Bombs", cost="easy", secret=True)
    character = table.draft(bombs, pick("repair", 1, "Clocks", cost="easy", based_on="area-of-knowledge:Bombs"))
    table.minus(character, "area-of-knowledge", line(draft_sheet(character), "area-of-knowledge").pick.id)
    assert "Bombs" not in str(line(sheet_in_force(character).public(), "repair").facts)
