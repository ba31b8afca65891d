import pytest
from django.utils.html import strip_tags

from campaigns.services import change_rules, solo_campaign
from characters.create import services
from characters.ledger import steps
from characters.review import approval
from characters.sheet import sharing
from characters.sheets import draft_sheet, sheet_in_force
from tests.rules.builders import line
from tests.support.table import fresh


@pytest.fixture
def veteran(table):
    """Joan with 11 XP, of which a new Hard skill took 2 + 6."""
    character = table.approved(xp=11)
    table.plus(character, "disguise")
    approval.approve(table.submit(character), table.gm)
    return character


def test_a_copy_keeps_its_prices_when_the_rules_have_changed(table, veteran):
    change_rules(table.campaign, table.gm, 1, [], {}, house_rules={"traits": {"disguise": {"cost": "very-hard"}}})
    copy = fresh(services.copy(veteran, table.campaign, table.owner, "Joan II"))
    assert (copy.status, draft_sheet(copy).left) == ("draft", {"stat": 3, "ability": 0})

    approval.approve(table.submit(copy), table.gm)
    copy = fresh(copy)
    assert [step.step for step in copy.ledger.all()] == [step.step for step in veteran.ledger.all()]
    assert sheet_in_force(copy).left == {"stat": 3, "ability": 0}


def test_a_copys_awards_count_only_once_a_gm_accepts_them(table, veteran):
    copy = services.copy(veteran, table.campaign, table.owner, "Joan II")
    assert (copy.approved, copy.ledger.count(), copy.claims.count()) == (False, 0, 3)


def test_a_copy_can_be_advanced_before_its_first_review(table, veteran):
    copy = services.copy(veteran, table.campaign, table.owner, "Joan II")
    table.minus(copy, "lightweight")
    approval.approve(table.submit(copy), table.gm)
    assert [step.kind for step in copy.ledger.all()] == ["opening", "award", "advance", "advance"]
    assert line(sheet_in_force(fresh(veteran)), "lightweight").level == 2


def test_a_copy_without_history_is_the_character_as_first_built(table, veteran):
    copy = services.copy(veteran, table.campaign, table.owner, "Young Joan", history=False)
    sheet = draft_sheet(fresh(copy))
    assert (sheet.creation, sheet.left, sheet.build.level("disguise")) == (True, {"stat": 0, "ability": 0}, 0)
    assert line(sheet, "area-of-knowledge").cost == 15


def test_a_copy_keeps_its_secrets_and_starts_private(table, veteran):
    sharing.mark_secret(veteran, "surgery", True)
    sharing.share(veteran, "sheet")
    sharing.open_link(veteran)
    copy = fresh(services.copy(veteran, table.campaign, table.owner, "Joan II"))
    assert (line(draft_sheet(copy), "surgery").secret, copy.sharing, copy.link_token) == (True, "private", None)


def test_a_gm_is_told_that_a_copy_began_with_more_points_than_theirs_do(table, client_of):
    rich = services.create(solo_campaign(table.owner, "rtlb", [], {"stat-points": 300}), table.owner, "Croesus")
    table.submit(rich)
    steps.award(rich, table.owner, 1)
    revision = table.submit(services.copy(rich, table.campaign, table.owner, "Croesus"))
    page = strip_tags(client_of(table.gm).get(revision.get_absolute_url()).text)
    assert "began with 300 STAT and 70 Ability points, and claims awards of 1 in all" in page
    assert "STAT points: 300 → 60" in page
