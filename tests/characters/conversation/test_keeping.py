"""Messages and private notes in files, and when their people come and go."""

import io
import json
from zipfile import ZipFile

import pytest
from django.urls import reverse

from campaigns import members, services
from characters.cast import assignment
from characters.create.services import create
from characters.models import Message, Note, PrivateNote
from characters.notes import services as notes
from exchange.account_data.deletion import delete_account
from exchange.account_data.download import write_archive
from tests.characters.factions.sending import post
from tests.characters.sheet.making import url
from tests.exchange.campaign_files.files import exported, forged, imported, tables_in
from tests.support.table import fresh


@pytest.fixture
def private(table, joan, client_of):
    post(client_of(table.owner), "notes", joan, audience="private", text="I suspect the GM")
    return PrivateNote.objects.get()


def downloaded(user, name):
    write_archive(user, out := io.BytesIO())
    return [row["text"] for row in json.loads(ZipFile(out).read(name))]


def test_a_private_note_reaches_only_its_writer(table, joan, private, client_of):
    def shown_to(user):
        return any("I suspect" in client_of(user).get(at).text for at in (url("notes", joan), url("note", private)))

    assert [shown_to(table.owner), shown_to(table.gm)] == [True, False]
    assert post(client_of(table.gm), "notes", joan, audience="private", text="Mine").status_code == 403
    assert post(client_of(table.gm), "delete_note", private, seen=1).status_code == 404
    assert "I suspect" not in str(tables_in(exported(table.campaign)))
    assignment.pass_on(joan, table.fellow)
    assert not shown_to(table.fellow)
    assert downloaded(table.owner, "private-notes.json") == ["I suspect the GM"]


def test_edits_from_two_tabs_lose_nothing(table, private, client_of):
    owner = client_of(table.owner)
    post(owner, "note", private, seen=1, text="First tab")
    stale = post(owner, "note", private, seen=1, text="Second tab")
    assert (stale.status_code, "First tab" in stale.text, "Second tab" in stale.text) == (409, True, True)


def test_someone_who_builds_alone_has_private_notes_and_no_thread(user, client_of):
    alone, client = create(services.solo_campaign(user, "rtlb"), user, "Hermit", None), client_of(user)
    post(client, "notes", alone, audience="private", text="Buy rope")
    page = client.get(url("notes", alone)).text
    assert ("Buy rope" in page, "GMs" in page) == (True, False)
    assert client.get(url("conversation", alone)).status_code == 404


def test_private_notes_leave_with_the_players_copy(table, joan, private, say, client_of):
    say(table.gm, "Theirs")
    say(table.owner, "Mine")
    members.leave(table.campaign, table.owner)
    assert "I suspect" in client_of(table.owner).get(url("notes", table.owner.characters.get())).text
    assert downloaded(table.owner, "messages.json") == ["Mine"]
    assert (joan.messages.count(), fresh(joan).unanswered_since) == (2, None)


def test_a_players_own_words_go_with_their_account(table, joan, private, say, client_of):
    say(table.gm, "Theirs")
    say(table.owner, "Mine")
    delete_account(table.owner)
    assert ([each.text for each in Message.objects.all()], PrivateNote.objects.count()) == (["Theirs"], 0)
    assert "With an earlier player" in client_of(table.gm).get(url("conversation", joan)).text


def test_an_unanswered_message_moves_with_the_campaign_and_waits_again(table, joan, say):
    asked = say(table.owner, "Well?")
    copy = imported(table.other_gm, exported(table.campaign)).characters.get()
    assert copy.unanswered_since is None
    assignment.claim(copy, copy.claim_token, table.owner)
    assert (copy.messages.get().player, fresh(copy).unanswered_since) == (table.owner, asked.created)


def test_an_older_files_note_to_one_player_arrives_as_a_message(table, joan):
    notes.write_for_gms(joan, table.gm, "For the GMs")
    tables = tables_in(raw := exported(table.campaign))
    [note], [character] = tables["characters.note"], tables["characters.character"]
    to_player = {"id": "a" * 12, "audience": "player", "reader": character["owner"], "text": "For her"}
    tables["characters.note"] = [note | {"reader": None}, note | to_player]
    tables.pop("characters.message", None)
    copy = imported(table.other_gm, forged(raw, tables)).characters.get()
    message = copy.messages.get()
    assert (message.text, message.from_gms, message.in_pack, message.player.is_stand_in) == ("For her", *[True] * 3)
    assert copy.notes.get().text == "For the GMs"


def test_a_notes_address_leads_to_its_message_and_the_notes_page_writes_to_no_player(table, joan, say, client_of):
    gm, message = client_of(table.gm), say(table.gm)
    assert gm.get(reverse("note", args=[message.id])).url == url("message", message)
    late = post(gm, "notes", joan, audience=f"player:{table.owner.pk}", text="For her")
    assert (late.status_code, "For her" in late.text, Note.objects.count()) == (422, True, 0)
