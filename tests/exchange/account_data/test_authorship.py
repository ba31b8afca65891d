"""What a player wrote or uploaded goes with their account, and nothing that anyone else did."""

import pytest
from django.urls import reverse

from campaigns import members
from characters.cast import assignment
from characters.models import FacePortrait, Portrait, Sharing
from characters.roster import summaries
from characters.sheet import alternate_identities, portraits, profile
from exchange.account_data.deletion import delete_account, prospect_of
from printing.models import Job
from rules.engine.character.answers import Answer
from tests.characters.sheet.linked import MODULES, morgana
from tests.characters.sheet.making import give_portrait, picture
from tests.exchange.campaign_files.files import exported, imported
from tests.printing.jobs.jobs import printed
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh


def write(character, biography):
    now = fresh(character)
    profile.describe(now, now.profile_version, now.name, "Tall", biography)


def cast(table, character, user):
    change = assignment.Recasting(assignment.billing(fresh(character)), f"@{user.username}")
    assignment.recast(table.campaign, {character.id: change})


def delete(user):
    delete_account(user, prospect_of(user).mark)


@pytest.mark.parametrize("first", ["nothing", "leaves", "is recast"])
def test_the_next_player_gets_no_biography_or_portrait_of_a_deleted_account(db, client_of, first):
    table = Table.set(modules=MODULES)
    write(witch := morgana(table), "My own childhood")
    give_portrait(witch)
    alternate_identities.set_portrait(witch, "count", portraits.prepared(picture()))
    if first == "leaves":
        members.leave(table.campaign, table.owner)
    elif first == "is recast":
        cast(table, witch, table.fellow)
    delete(table.owner)
    cast(table, witch, table.fellow)
    page = client_of(table.fellow).get(witch.get_absolute_url())
    assert ("Tall" in page.text, "childhood" in page.text, "portrait.jpg" in page.text) == (True, False, False)
    assert (Portrait.objects.count(), FacePortrait.objects.count(), witch.faces.get().portrait_tag) == (0, 0, "")


def test_what_the_gm_wrote_for_them_stays_unless_they_replaced_it(table):
    [joan] = assignment.write(table.campaign, [("Joan", "")])
    write(joan, "A spy for Ruritania")
    give_portrait(joan)
    cast(table, joan, table.owner)
    give_portrait(joan)
    delete(table.owner)
    assert (fresh(joan).biography, fresh(joan).portrait_tag) == ("A spy for Ruritania", "")


def test_what_the_next_player_wrote_stays(table):
    write(joan := table.draft(), "First")
    cast(table, joan, table.fellow)
    write(joan, "Second")
    delete(table.owner)
    assert fresh(joan).biography == "Second"


def test_their_concept_and_answers_go_but_not_an_answer_that_the_next_player_rewrote(table):
    first = [Answer(id=id, question=id, text="First") for id in ("past", "hopes")]
    profile.describe(joan := table.draft(), 1, "Joan", "", "", "A medic", first)
    cast(table, joan, table.fellow)
    second = first[1].but(text="Second")
    profile.describe(joan, fresh(joan).profile_version, "Joan", "", "", answers=[second])
    delete(table.owner)
    assert (fresh(joan).concept, fresh(joan).answered) == ("", (second,))


@pytest.mark.parametrize("stage", ["draft", "approved"])
def test_it_goes_from_a_campaign_that_has_moved(table, stage):
    write(getattr(table, stage)(), "My own childhood")
    joan = imported(table.other_gm, exported(table.campaign)).characters.get()
    assignment.claim(joan, joan.claim_token, table.fellow)
    delete(table.fellow)
    assert fresh(joan).biography == ""


def test_a_stored_print_of_the_biography_goes_too(table):
    table.draft(name="Mike", owner=table.fellow)
    without = printed(table.campaign, "sheet")
    write(table.draft(), "My own childhood")
    printed(table.campaign, "sheet")
    delete(table.owner)
    assert list(Job.objects.all()) == [without]


def test_a_moved_biography_is_not_the_next_players(table):
    write(table.approved(), "My own childhood")
    moved = imported(table.other_gm, exported(table.campaign))
    joan = moved.characters.get()
    MembershipFactory(campaign=moved, user=table.fellow)
    assignment.recast(
        moved, {joan.id: assignment.Recasting(joan.player_name, f"@{table.fellow.username}", another=True)}
    )
    delete(table.fellow)
    assert fresh(joan).biography == "My own childhood"


def test_a_player_is_told_beforehand_that_a_shared_identity_would_lose_its_portrait(db, client_of):
    table = Table.set(modules=MODULES)
    alternate_identities.set_portrait(witch := morgana(table), "count", portraits.prepared(picture()))
    owner, url = client_of(table.owner), reverse("account_data:delete")
    assert "could guess" not in owner.get(url).text
    alternate_identities.share(witch, "count", Sharing.SUMMARY)
    assert "could guess" in owner.get(url).text


def test_recasting_changes_nothing_that_the_group_sees_of_an_identity(db, client_of):
    table = Table.set(modules=MODULES)
    alternate_identities.set_portrait(witch := morgana(table), "count", portraits.prepared(picture()))
    alternate_identities.share(witch, "count", Sharing.SUMMARY)
    alternate_identities.open_link(witch, "count")
    link, before = witch.faces.get().link_token, summaries.shared_with(table.fellow, table.campaign)
    cast(table, witch, table.gm)
    assert summaries.shared_with(table.fellow, table.campaign) == before != []
    assert client_of(table.owner).get(f"/s/{link}/").status_code == 404
