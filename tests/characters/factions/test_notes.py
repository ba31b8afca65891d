import pytest
from django.urls import reverse

from accounts.ids import random_token
from accounts.models import Notification
from characters.conversation import services as conversation
from characters.create import services
from characters.factions import services as factions
from characters.models import Character, Note
from characters.notes import services as notes
from characters.sheet import sharing
from tests.characters.factions.sending import post, told
from tests.characters.sheet.making import url
from tests.safety.routes import address, everything_in, routes
from tests.support.sizes import long
from tests.support.table import fresh

PLANTED = {"gms": "quokka", "player": "narwhal", "faction": "pangolin", "faction's name": "obsidian"}


@pytest.fixture
def written(table, joan, cabal, client_of):
    Notification.objects.all().delete()
    gm = client_of(table.gm)
    post(gm, "notes", joan, audience="gms", text="quokka")
    post(gm, "conversation", joan, player=table.owner.pk, text="narwhal")
    post(gm, "faction_note", cabal, text="pangolin")
    return {note.audience: note for note in Note.objects.all()} | {"player": joan.messages.get()}


def planted_in(*responses):
    seen = " ".join(map(everything_in, responses)).lower()
    return {audience for audience, word in PLANTED.items() if word in seen}


@pytest.mark.parametrize(
    ("role", "expected"),
    [
        long("gm", set(PLANTED)),
        ("owner", set(PLANTED) - {"gms"}),
        ("fellow", set()),
        long("staff", set()),
        long("visitor", set()),
    ],
)
def test_on_every_page_of_a_shared_character_each_note_reaches_only_its_readers(
    table, joan, cabal, written, client_of, role, expected
):
    sharing.share(joan, "sheet")
    sharing.open_link(joan)
    ids = {"characters": joan, "campaigns": table.campaign, "factions": cabal, "notes": written["gms"]}
    known = {segment: {"id": thing.id} for segment, thing in ids.items()} | {"s": {"token": joan.link_token}}
    paths = [
        address(route, name, parameters, known)
        for route, name, parameters in routes()
        if set(parameters) <= set(known.get(route.partition("/")[0], ()))
    ]
    client = client_of(getattr(table, role))
    assert planted_in(*map(client.get, paths)) == expected


def test_readers_are_told_with_neither_the_text_nor_the_faction(table, joan, written):
    assert told(table.owner) == [
        f"A GM wrote to you about Joan in {table.campaign.name}. /characters/{joan.id}/messages/",
        f"There is a new note for Joan. /characters/{joan.id}/notes/",
    ]
    assert Notification.objects.count() == 2


def test_a_player_with_two_members_is_told_once(table, cabal):
    factions.enrol(cabal, [table.draft(name="Twin").id])
    Notification.objects.all().delete()
    notes.write_for_faction(cabal, table.gm, "Tonight")
    assert len(told(table.owner)) == 1


def test_a_note_for_one_player_does_not_pass_to_the_next(table, joan, written, client_of):
    Character.objects.filter(id=joan.id).update(owner=table.fellow)
    pages = [client_of(table.fellow).get(url(name, joan)) for name in ("notes", "conversation")]
    assert planted_in(*pages) == {"faction", "faction's name"}
    conversation.correct(written["player"], 1, "narwhal again")
    assert told(table.fellow) == []
    late = post(client_of(table.gm), "conversation", joan, player=table.owner.pk, text="For the old player")
    assert late.status_code == 409
    assert "For the old player" in late.text


def test_a_claim_link_shows_no_note(joan, written, client_of):
    token = random_token()
    Character.objects.filter(id=joan.id).update(owner=None, claim_token=token)
    names = [name for route, name, parameters in routes() if route.startswith("claim/")]
    pages = [client_of(None).get(reverse(name, args=[token])) for name in names]
    assert any("Zanzibar" in everything_in(page) for page in pages)
    assert not planted_in(*pages) & {"gms", "player", "faction"}


def test_a_copy_has_neither_notes_nor_factions(table, joan, cabal, written, client_of):
    sharing.share(joan, "sheet", cabal.id)
    copy = services.copy(fresh(joan), table.campaign, table.owner, "Joan II")
    assert planted_in(client_of(table.gm).get(url("notes", copy))) == set()


def test_an_edit_never_silently_replaces_another(table, written, client_of):
    gm, note = client_of(table.gm), written["gms"]
    notes.edit(note, 1, "Their words")
    stale = post(gm, "note", note, seen=1, text="My words")
    assert stale.status_code == 409
    assert "Their words" in stale.text
    assert "My words" in stale.text
    assert post(gm, "delete_note", note, seen=1).status_code == 409
    assert Note.objects.get(pk=note.pk).text == "Their words"
    post(gm, "note", note, seen=stale.context["seen"], text="My words")
    assert Note.objects.get(pk=note.pk).text == "My words"


def test_words_typed_into_a_note_since_deleted_are_given_back(table, written, client_of):
    notes.delete(written["gms"], 1)
    late = post(client_of(table.gm), "note", written["gms"], seen=1, text="My long new words")
    assert late.status_code == 410
    assert "My long new words" in late.text


def test_a_double_click_writes_once_and_deletes_once(table, joan, client_of):
    gm = client_of(table.gm)
    for _twin in range(2):
        post(gm, "notes", joan, op="one", audience="gms", text="<b>Bold</b>")
    note = Note.objects.get()
    assert "&lt;b&gt;Bold" in gm.get(url("notes", joan)).text
    assert [post(gm, "delete_note", note, op="two", seen=1).status_code for _twin in range(2)] == [302, 302]
    assert not Note.objects.exists()
