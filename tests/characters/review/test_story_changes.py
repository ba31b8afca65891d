from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from accounts.models import Notification
from characters.cast import assignment
from characters.ledger import steps
from characters.models import CampaignQuestion, FormerPortrait, FrozenStory, FrozenText, Revision
from characters.questions import ties
from characters.review import approval, story_changes
from characters.review.word_diff import excerpt, runs
from characters.sheet import frozen_stories, portraits, profile
from exchange.account_data.deletion import delete_account
from exchange.account_data.download import write_archive
from tests.characters.roster.pages import at
from tests.characters.sheet.making import picture, url, words
from tests.exchange.campaign_files.files import comparable, exported, imported
from tests.support.table import fresh


def write(character, biography):
    character = fresh(character)
    profile.describe(character, character.profile_version, character.name, "", biography)


def paint(character, colour):
    profile.set_portrait(character, portraits.prepared(picture(Image.new("RGB", (8, 8), colour))))


def flagged(table):
    return list(story_changes.waiting([table.campaign.id]))


def download(user):
    write_archive(user, file := BytesIO())
    return file


def mark(character):
    return frozen_stories.mark_of(frozen_stories.present(fresh(character)))


@pytest.fixture
def revision(table):
    write(joan := table.draft(), "Born in Ohio on a farm")
    paint(joan, "red")
    return table.submit(joan)


@pytest.fixture
def joan(table, revision):
    approval.approve(revision, table.gm)
    return revision.character


@pytest.mark.parametrize("frozen", [True, False])
def test_many_saves_are_one_flag_and_editing_back_clears_it(table, client_of, joan, frozen):
    if not frozen:
        FrozenStory.objects.all().delete()
    for place in ("Utah", "Peru", "Mars"):
        write(joan, f"Born in {place} on a farm")
    paint(joan, "blue")
    told = Notification.objects.filter(matter=f"story:{joan.id}")
    assert (flagged(table), told.get().user) == ([joan], table.gm)
    assert "Born in <del>Ohio </del><ins>Mars </ins>on a farm" in client_of(table.gm).get(at(table, "review/")).text

    write(joan, "Born in Ohio on a farm")
    assert flagged(table) == [joan]
    paint(joan, "red")
    assert (flagged(table), told.get().read, FormerPortrait.objects.count()) == ([], True, 0)


def test_a_gm_accepts_only_what_they_read_or_takes_it_up(table, client_of, joan):
    def send(op, **fields):
        return gm.post(url("story_change", joan), {"op": op, "player": table.owner.pk, "story": mark(joan)} | fields)

    gm, seen = client_of(table.gm), mark(joan)
    write(joan, "A prince")
    assert client_of(table.owner).post(url("story_change", joan), {"accept": "yes"}).status_code == 403
    stale = send("a", accept="yes", story=seen, message="Fine")
    assert (stale.status_code, "Fine</textarea>" in stale.text, send("b").status_code) == (409, True, 422)

    send("c", message="No princes")
    assert (flagged(table), joan.messages.get().text) == ([], "No princes")
    assert "Joan With the player" in words(gm.get(at(table, "review/?show=raised")))
    write(joan, "A duke")
    assert flagged(table) == [joan]
    assert "<del>Born in Ohio on a farm</del><ins>A duke</ins>" in gm.get(url("story_change", joan)).text
    send("d", accept="yes")
    assert flagged(table) == []
    write(joan, "A baker")
    assert "<del>duke</del><ins>baker</ins>" in gm.get(url("story_change", joan)).text


@pytest.mark.parametrize("read_the_edit", [True, False])
def test_an_edit_made_while_it_waits_is_flagged_unless_the_gm_saw_it(table, client_of, revision, read_the_edit):
    gm, joan = client_of(table.gm), revision.character
    seen, red = mark(joan), joan.portrait_tag
    write(joan, "A prince")
    paint(joan, "blue")
    story, _, edits = words(gm.get(revision.get_absolute_url())).partition("Edited since it was submitted")
    assert ("Ohio" in story, "prince" in story, "prince" in edits) == (True, False, True)
    assert gm.get(url("story_portrait", joan), {"v": red}).content == FormerPortrait.objects.get().image
    gm.post(f"/revisions/{revision.id}/approve/", {"op": "a", "story": mark(joan) if read_the_edit else seen})
    assert (fresh(joan).approved, flagged(table)) == (True, [] if read_the_edit else [joan])


def test_an_advance_shares_the_frozen_story_and_approving_it_unread_leaves_the_flag(table, joan):
    steps.award(joan, table.gm, 20)
    table.plus(joan, "zoology")
    advance = table.submit(joan)
    assert (FrozenStory.objects.count(), FormerPortrait.objects.count()) == (1, 0)
    write(joan, "A prince")
    approval.approve_each([Revision.objects.get(id=advance.id)], table.gm)
    assert flagged(table) == [joan]


def test_a_tie_is_part_of_the_story(table, joan):
    question = CampaignQuestion.objects.create(campaign=table.campaign, name="Rival", kind="tie")
    tie = ties.propose(joan, question, table.owner, table.draft(name="Kit").id, "Stole her work", False)
    assert flagged(table) == [joan]
    ties.end(joan, tie.key, table.owner)
    assert flagged(table) == []


def test_a_gms_edits_raise_no_flag(table, joan):
    for owner in (table.gm, None):
        assignment.pass_on(joan := fresh(joan), owner)
        write(joan, f"Played by {owner}")
        assert flagged(table) == []


def test_what_a_player_took_back_is_not_the_next_players_and_goes_with_their_account(table, client_of, joan):
    red = joan.portrait_tag
    write(joan, "A prince")
    paint(joan, "blue")
    assignment.pass_on(joan := fresh(joan), table.fellow)
    fellow = client_of(table.fellow)
    for page in (joan.revisions.get().get_absolute_url(), url("story_change", joan)):
        assert ("Ohio" in fellow.get(page).text, "Ohio" in client_of(table.gm).get(page).text) == (False, True)
    assert fellow.get(url("story_portrait", joan), {"v": red}).status_code == 404

    with ZipFile(download(table.owner)) as archive:
        assert b"Ohio" in archive.read("frozen-stories.json")
        assert archive.read("former-portraits/1.jpg") == FormerPortrait.objects.get().image
    assert b"Ohio" not in ZipFile(download(table.fellow)).read("frozen-stories.json")
    delete_account(table.owner)
    assert list(FrozenText.objects.values_list("text", flat=True)) == ["Joan"]
    assert (FormerPortrait.objects.count(), flagged(table)) == (0, [])


def test_a_flag_and_its_former_portrait_travel_in_the_campaign_file(table, client_of, joan):
    write(joan, "Born in Utah on a farm")
    paint(joan, "blue")
    twin = imported(table.gm, raw := exported(table.campaign))
    assert comparable(exported(twin)) == comparable(raw)
    [copy] = story_changes.waiting([twin.id])
    page = client_of(table.gm).get(url("story_change", copy)).text
    assert ("<del>Ohio </del>" in page, copy.former_portraits.get().tag in page) == (True, True)


def test_a_long_text_is_compared_word_by_word_and_shown_around_its_changes():
    before = " ".join(f"Sentence {number} says little." for number in range(600))
    after = before.replace("e 7 says", "e 7 shouts").replace("590 says little", "590 says much")
    changed = [run for run in runs(before, after) if run.how in ("removed", "added")]
    assert changed == [("removed", "says "), ("added", "shouts "), ("removed", "little. "), ("added", "much. ")]
    assert sum(len(run.text) for run in runs(before, after)) < 700
    assert ("added", "shouts ") in excerpt(before, after)
