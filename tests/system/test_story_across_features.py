"""Questions, ties, frozen stories and threads, where they meet one another and the other features."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from accounts.models import Notification
from characters import access
from characters.builder import drafts
from characters.cast import assignment, retirement
from characters.conversation import inbox
from characters.conversation import services as conversation
from characters.ledger import steps
from characters.models import FrozenText, Tie
from characters.notes import services as notes
from characters.questions.services import Choice
from characters.review import approval, story_changes
from characters.sheet import frozen_stories, profile, sharing
from exchange.account_data.deletion import delete_account
from exchange.account_data.download import write_archive
from exchange.campaign_files import handovers
from exchange.models import Handover
from printing.access import printable
from printing.stamps import revisions
from printing.stamps.last_sheets import last_sheets
from tests.characters.questions.asking import answer, ask, change, propose, shared, tie
from tests.characters.sheet.making import url
from tests.exchange.campaign_files.files import exported, forged, imported, tables_in
from tests.support.table import fresh, ticket


@pytest.fixture
def joan(table):
    return shared(table, "Joan")


@pytest.fixture
def piet(table):
    return shared(table, "Piet", table.fellow)


@pytest.fixture
def rival(table):
    return ask(table, "Rival", "tie", for_group=True)


@pytest.fixture
def guild(table):
    return ask(table, "Guild", "one", ["Smiths", "Bakers"], for_group=True)


def write(character, name=None, biography=""):
    character = fresh(character)
    profile.describe(character, character.profile_version, name or character.name, "", biography)


def reword(question):
    first, second = question.offered
    change(question, choices=[Choice("Blacksmiths", first), Choice("Bakers", second)])


def edits(character):
    accepted = story_changes.of(character).accepted_id
    return frozen_stories.differing(frozen_stories.read([accepted])[accepted], frozen_stories.present(fresh(character)))


def asked_of(user):
    return list(Notification.objects.filter(user=user, read=False).exclude(matter="").values_list("text", flat=True))


def test_a_reworded_choice_or_a_renamed_rival_is_not_the_players_edit(table, client_of, joan, piet, guild, rival):
    answer(joan, guild, "Smiths"), tie(joan, rival, piet)
    revision = table.submit(fresh(joan))
    reword(guild), write(piet, "Pieter")
    assert "Edited since it was submitted" not in client_of(table.gm).get(revision.get_absolute_url()).text
    approval.approve(revision, table.gm)
    assert story_changes.of(joan) is None
    answer(joan, guild, "Bakers"), propose(joan, rival, piet, "Sworn foes")
    assert edits(joan) == [f"answer/{guild.key}", f"answer/{rival.key}"]
    write(piet, "Peter")
    answer(joan, guild, "Blacksmiths"), propose(joan, rival, piet)
    assert story_changes.of(joan) is None


def test_nor_is_it_after_the_campaign_has_moved(table, joan, piet, guild, rival):
    answer(joan, guild, "Smiths"), tie(joan, rival, piet)
    approval.approve(table.submit(fresh(joan)), table.gm)
    write(joan, biography="A prince")
    moved = imported(table.gm, exported(table.campaign))
    reword(moved.questions.get(name="Guild")), write(moved.characters.get(name="Piet"), "Pieter")
    assert edits(moved.characters.get(name="Joan")) == ["biography"]


def test_a_tie_or_a_groups_answer_puts_the_sheets_that_show_it_out_of_date(table, joan, piet, guild, rival):
    def printed(view):
        return printable(view).check_url.split("/")[-2]

    def current(*codes):
        return [revisions.check(table.gm, code).current for code in codes]

    sharing.share(joan, "sheet"), sharing.open_link(joan), answer(joan, guild, "Smiths")
    by_link, by_fellow = printed(access.view_by_link(joan.link_token)), printed(access.view_for(table.fellow, joan.id))
    assert current(by_link, by_fellow) == [True, True]
    answer(joan, guild, "Bakers")
    own, named = printed(access.view_for(table.owner, joan.id)), printed(access.view_for(table.fellow, piet.id))
    assert current(by_link, by_fellow, own, named) == [True, False, True, True]
    by_fellow = printed(access.view_for(table.fellow, joan.id))
    tie(joan, ask(table, "Lover", "tie"), piet)
    assert current(by_link, by_fellow, own, named) == [True, True, False, False]
    assert not last_sheets([fresh(piet)])[piet.id].current


def test_a_note_from_before_threads_reads_as_it_was_typed(table, joan, client_of):
    notes.write_for_gms(joan, table.gm, "For the GMs")
    tables, typed = tables_in(raw := exported(table.campaign)), "[Password]: swordfish\n\nRoll 2*3*4"
    [note], [character] = tables["characters.note"], tables["characters.character"]
    tables["characters.note"] = [note | {"audience": "player", "reader": character["owner"], "text": typed}]
    tables.pop("characters.message", None)
    moved = imported(table.gm, forged(raw, tables))
    for page in (url("conversation", moved.characters.get()), url("inbox", moved)):
        assert all(line in client_of(table.gm).get(page).text for line in typed.split("\n\n"))


def test_a_message_that_looks_like_a_links_definition_is_shown(table, joan, client_of):
    conversation.send(joan, table.owner, "[OOC]: **thanks**", table.owner.pk)
    assert "[OOC]: <strong>thanks</strong>" in client_of(table.gm).get(url("conversation", joan)).text


def test_a_former_player_downloads_their_own_words_and_not_the_characters_new_name(table, joan, piet, rival):
    conversation.send(joan, table.owner, "Mine", table.owner.pk), notes.write_private(joan, table.owner, "Secret")
    tie(joan, rival, piet)
    assignment.pass_on(joan := fresh(joan), table.fellow)
    write(joan, "The Assassin")
    write_archive(table.owner, out := BytesIO())
    files = {name: ZipFile(out).read(name) for name in ZipFile(out).namelist()}
    assert [name for name, content in files.items() if b"Assassin" in content] == []
    assert [row["words"] for row in json.loads(files["ties.json"])] == ["Old friends"]


def test_a_ties_words_follow_their_writer_through_a_move_and_go_with_their_account(table, joan, piet, rival):
    tie(joan, rival, piet)
    twin = imported(table.other_gm, exported(table.campaign)).characters.get(name="Joan")
    assignment.claim(twin, twin.claim_token, table.owner)
    delete_account(table.owner)
    assert list(Tie.objects.values_list("words", flat=True)) == ["", ""]


def test_a_deleted_account_leaves_no_edit_of_its_tie_in_the_queue(table, joan, piet, rival):
    tie(joan, rival, piet)
    approval.approve(table.submit(fresh(joan)), table.gm)
    write(joan, biography="A prince")
    delete_account(table.owner)
    assert story_changes.of(joan) is None
    assert not FrozenText.objects.filter(text__contains="Old friends").exists()


def test_a_mistaken_handover_gives_back_the_messages_but_not_what_its_holder_rewrote(table, joan):
    conversation.send(joan, table.gm, "A note", table.owner.pk)
    conversation.send(joan, table.owner, "A reply", table.owner.pk)
    twin = imported(table.other_gm, exported(table.campaign)).characters.get()
    assignment.claim(twin, twin.claim_token, table.fellow)
    conversation.correct(twin.messages.get(text="A reply"), 1, "My own secret")
    handover = Handover.objects.get()
    handovers.take_back(twin.campaign, handover.stand_in, table.fellow.username)
    holders = dict(twin.messages.values_list("text", "player"))
    assert holders == {"A note": handover.stand_in_id, "My own secret": table.fellow.pk}


def test_a_question_still_waits_for_its_answer_once_a_mistaken_recasting_is_undone(table, joan):
    conversation.send(joan, table.owner, "Well?", table.owner.pk)
    assignment.pass_on(joan, table.fellow)
    assert list(inbox.unanswered([table.campaign.id])) == []
    assignment.pass_on(joan, table.owner)
    assert list(inbox.unanswered([table.campaign.id])) == [joan]


@pytest.mark.parametrize("archived", [0, 1])
def test_archiving_either_end_of_a_proposed_tie_clears_its_notification(table, joan, piet, rival, archived):
    propose(joan, rival, piet)
    retirement.archive((joan, piet)[archived], table.gm)
    assert asked_of(table.fellow) == []


def test_a_tie_to_a_part_is_no_longer_the_gms_to_answer_once_it_is_claimed(table, joan, rival):
    [part] = assignment.write(table.campaign, [("Kit", "Robin")])
    sharing.share(part, "summary"), propose(joan, rival, part)
    assignment.claim(part, part.claim_token, table.fellow)
    assert asked_of(table.gm) == []


def test_archiving_clears_the_notification_of_a_story_edit(table):
    write(joan := table.approved(), biography="A prince")
    retirement.archive(joan, table.owner)
    assert asked_of(table.gm) == []


def test_starting_over_clears_the_notification_of_a_returned_advance(table):
    steps.award(joan := table.approved(), table.gm, 20)
    table.plus(joan, "zoology")
    approval.send_back(table.submit(joan), table.gm, "No")
    drafts.start_over(joan := fresh(joan), ticket(joan))
    assert asked_of(table.owner) == []
