import json

import pytest
from django.urls import reverse

from accounts import tokens
from campaigns import services as campaigns
from characters.cast import assignment, retirement, succession
from characters.create import services
from characters.review import approval
from characters.sheet import default_sharing, sharing
from rules.engine import Draft
from tests.characters.sheet.linked import MODULES, morgana
from tests.exchange.campaign_files.files import exported, imported
from tests.rules.builders import JOAN
from tests.support.table import Table, fresh


@pytest.fixture
def table(db):
    return Table.set(default_sharing="summary")


def cast_page(client_of, table):
    return client_of(table.fellow).get(reverse("cast_portraits", args=[table.campaign.id])).text


def approve(table, character):
    approval.approve(character.revisions.get(decision="waiting"), table.gm)
    return fresh(character)


def test_a_new_group_shares_summaries_and_someone_alone_shares_nothing(user):
    assert campaigns.create(user, "The Mill", "rtlb").default_sharing == "summary"
    alone = services.create(campaigns.solo_campaign(user, "rtlb"), user, "Joan", Draft(picks=JOAN))
    approval.submit(alone, user, alone.version)
    assert (fresh(alone).approved, fresh(alone).sharing) == (True, "private")


def test_the_cast_page_fills_at_the_approval_and_says_why_it_was_empty(client_of, table):
    joan = table.draft(*JOAN)
    check = client_of(table.owner).get(reverse("submit", args=[joan.id])).text
    assert "the group will see its summary" in check
    assert 'value="summary" checked' in check
    table.submit(joan)
    before = cast_page(client_of, table)
    assert "Joan" not in before
    assert "once a GM approves them" in before
    approve(table, joan)
    assert "Joan" in cast_page(client_of, table)


@pytest.mark.parametrize("choice", ["private", "sheet"])
def test_the_choice_in_the_check_step_wins(client_of, table, choice):
    joan = table.draft(*JOAN)
    client_of(table.owner).post(reverse("submit", args=[joan.id]), {"version": joan.version, "sharing": choice})
    assert fresh(joan).sharing == "private"
    assert approve(table, joan).sharing == choice


def test_a_garbled_choice_submits_nothing(client_of, table):
    joan = table.draft(*JOAN)
    page = client_of(table.owner).post(reverse("submit", args=[joan.id]), {"version": joan.version, "sharing": "all"})
    assert (page.status_code, joan.revisions.count()) == (422, 0)


def test_choosing_private_while_it_waits_wins(table):
    table.submit(joan := table.draft(*JOAN))
    sharing.share(joan, "private")
    assert approve(table, joan).sharing == "private"


def test_a_changed_default_reaches_drafts_alone(client_of, table):
    approved, waiting, draft = table.approved(), table.draft(*JOAN), table.draft(*JOAN)
    table.submit(waiting)
    address = reverse("default_sharing", args=[table.campaign.id])
    assert client_of(table.owner).post(address, {"sharing": "sheet"}).status_code == 403
    assert "1 of 1 approved" in client_of(table.gm).post(address, {"sharing": "sheet"}, follow=True).text
    table.submit(fresh(draft))
    found = [fresh(approved), approve(table, waiting), approve(table, draft)]
    assert [each.sharing for each in found] == ["summary", "summary", "sheet"]


def test_a_draft_from_an_earlier_release_keeps_its_setting(table):
    joan = table.draft(*JOAN)
    joan.planned_sharing = ""  # As the migration and an older campaign file leave it.
    joan.save()
    table.submit(joan)
    assert approve(table, joan).sharing == "private"


def test_a_written_part_is_shared_only_once_claimed_and_its_player_is_told(table, user):
    part = services.create(table.campaign, None, "Joan", Draft(picks=JOAN))
    assignment.submit_approved(part, table.gm, part.version)
    assignment.open_claim(part)
    assert fresh(part).sharing == "private"
    assignment.claim(part, part.claim_token, user)
    assert fresh(part).sharing == "summary"
    assert user.notifications.get().url == reverse("sharing", args=[part.id])


def test_a_character_with_an_alternate_identity_stays_private_and_its_player_is_told_why(client_of):
    table = Table.set(default_sharing="summary", modules=MODULES)
    character = morgana(table, approved=False)
    check = client_of(table.owner).get(reverse("submit", args=[character.id])).text
    assert ("has an alternate identity" in check, 'value="private" checked' in check) == (True, True)
    table.submit(character)
    assert approve(table, character).sharing == "private"


def test_one_players_plan_does_not_bind_the_next(table):
    joan = table.draft(*JOAN)
    joan.planned_sharing = "sheet"
    joan.save()
    change = assignment.Recasting(f"@{table.owner.username}", f"@{table.fellow.username}")
    assignment.recast(table.campaign, {joan.id: change})
    assert default_sharing.once_approved(fresh(joan)) == "summary"


def test_copies_successors_and_files_follow_the_default_but_npcs_do_not(client, table):
    retirement.retire(joan := table.approved(), table.owner)
    file = json.dumps({"format": 1, "ruleset": "rtlb", "name": "Ada", "picks": []})
    headers = {"Authorization": f"Bearer {tokens.issue(table.owner, 'Bot')}"}
    client.post(f"/api/v1/campaigns/{table.campaign.id}/characters", file, "application/json", headers=headers)
    made = [
        table.campaign.characters.get(name="Ada"),
        services.copy(joan, table.campaign, table.owner, "Twin"),
        succession.start(joan, "Heir"),
    ]
    assert {(each.sharing, default_sharing.once_approved(each)) for each in made} == {("private", "summary")}
    assert services.create(table.campaign, None, "Bear", Draft(exempt=True)).planned_sharing == ""


@pytest.mark.parametrize(
    ("default", "choice", "claimant", "shown"),
    [
        ("sheet", "private", "owner", "private"),
        ("sheet", "summary", "owner", "summary"),
        ("private", "sheet", "owner", "sheet"),
        ("sheet", "summary", "fellow", "summary"),
        ("summary", "sheet", "fellow", "summary"),
    ],
)
def test_a_choice_outlasts_an_import_and_a_claim(db, default, choice, claimant, shown):
    table = Table.set(default_sharing=default)
    for user, name in ((table.owner, "Ann"), (table.fellow, "Bo")):
        user.display_name = name
        user.save()
    default_sharing.take_choice(table.submit(table.draft(*JOAN)), {"sharing": choice})
    joan = imported(table.gm, exported(table.campaign)).characters.get()
    assignment.claim(joan, joan.claim_token, getattr(table, claimant))
    assert approve(table, joan).sharing == shown
