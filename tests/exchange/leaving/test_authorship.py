"""What a player wrote or uploaded goes with their account, and nothing that anyone else did."""

import pytest

from campaigns import services as campaigns
from characters import portraits
from characters.models import FacePortrait, Portrait
from characters.services import casting, faces, profile
from exchange.leaving.deleting import delete_account, prospect_of
from printing.models import Job
from tests.characters.pages.linked import MODULES, morgana
from tests.characters.pages.making import give_portrait, picture
from tests.exchange.archives.files import exported, imported
from tests.printing.packs.jobs import printed
from tests.table import Table, fresh


def write(character, biography):
    now = fresh(character)
    profile.describe(now, now.profile_version, now.name, "Tall", biography)


def cast(table, character, user):
    change = casting.Recasting(casting.billing(fresh(character)), f"@{user.username}")
    casting.recast(table.campaign, {character.id: change})


def delete(user):
    delete_account(user, prospect_of(user).mark)


@pytest.mark.parametrize("first", ["nothing", "leaves", "is recast"])
def test_the_next_player_gets_no_biography_or_portrait_of_a_deleted_account(db, client_of, first):
    table = Table.set(modules=MODULES)
    write(witch := morgana(table), "My own childhood")
    give_portrait(witch)
    faces.set_portrait(witch, "count", portraits.prepared(picture()))
    if first == "leaves":
        campaigns.leave(table.campaign, table.owner)
    elif first == "is recast":
        cast(table, witch, table.fellow)
    delete(table.owner)
    cast(table, witch, table.fellow)
    page = client_of(table.fellow).get(witch.get_absolute_url())
    assert ("Tall" in page.text, "childhood" in page.text, "portrait.jpg" in page.text) == (True, False, False)
    assert (Portrait.objects.count(), FacePortrait.objects.count(), witch.faces.get().portrait_tag) == (0, 0, "")


def test_what_the_gm_wrote_for_them_stays_unless_they_replaced_it(table):
    [joan] = casting.write(table.campaign, [("Joan", "")])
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


def test_it_goes_from_a_campaign_that_has_moved(table):
    write(table.approved(), "My own childhood")
    joan = imported(table.other_gm, exported(table.campaign)).characters.get()
    casting.claim(joan, joan.claim_token, table.fellow)
    delete(table.fellow)
    assert fresh(joan).biography == ""


def test_a_stored_print_of_the_biography_goes_too(table):
    table.draft(name="Mike", owner=table.fellow)
    without = printed(table.campaign, "sheet")
    write(table.draft(), "My own childhood")
    printed(table.campaign, "sheet")
    delete(table.owner)
    assert list(Job.objects.all()) == [without]
