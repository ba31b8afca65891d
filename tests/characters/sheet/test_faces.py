import re
import secrets
from importlib import import_module

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from characters.cast import retirement
from characters.create import services
from characters.models import Character, Face
from characters.sheet import alternate_identities, portraits, profile, sharing
from rules.engine import Draft
from tests.characters.sheet.linked import MODULES, morgana
from tests.characters.sheet.making import give_portrait, picture, url, words
from tests.printing.reading import pictures, text
from tests.safety.routes import Walker, everything_in, routes
from tests.support.table import Table

READING = ("character", "sheet_pdf", "portrait")
BY_LINK = ("shared", "shared_pdf", "shared_portrait")


@pytest.fixture
def table(db):
    return Table.set(modules=MODULES)


@pytest.fixture
def witch(table):
    return morgana(table)


@pytest.fixture
def face(witch):
    return shown(witch)


def shown(character, level="sheet"):
    alternate_identities.describe(character, "count", 1, "Count Orlok", "Tall and pale.")
    alternate_identities.set_portrait(character, "count", portraits.prepared(picture()))
    alternate_identities.share(character, "count", level)
    alternate_identities.open_link(character, "count")
    return character.faces.get()


def at(name, character, part="count"):
    return reverse(name, args=[character.id, part])


def form(**fields):
    return {"op": secrets.token_hex(8), "seen": 1, "name": "Mr Grey", "sharing": "summary", **fields}


def group_list(table, client):
    return client.get(reverse("campaign", args=[table.campaign.id]))


def statuses(table, client_of, face):
    fellow, visitor = client_of(table.fellow), client_of(None)
    found = {fellow.get(url(name, face)).status_code for name in READING}
    return found | {visitor.get(url(name, face)).status_code for name in BY_LINK}


@pytest.mark.parametrize(
    ("name", "method", "allowed"),
    [
        ("face", "get", {"owner", "gm"}),
        ("face", "post", {"owner"}),
        ("share_face", "post", {"owner"}),
        ("open_face_link", "post", {"owner"}),
        ("revoke_face_link", "post", {"owner", "gm"}),
    ],
)
@pytest.mark.parametrize("role", ["owner", "gm", "fellow", "other_gm", "visitor"])
def test_who_may_manage_a_face(table, witch, face, client_of, name, method, allowed, role):
    sharing.share(witch, "sheet")
    if name == "open_face_link":
        alternate_identities.revoke_link(witch, "count")
    before = list(Face.objects.values())
    send = getattr(client_of(getattr(table, role)), method)
    response = send(at(name, witch), form(seen=2), follow=True)
    assert (list(Face.objects.values()) != before) == (role in allowed and method == "post")
    if role == "visitor":
        assert response.request["PATH_INFO"] == reverse("account_login")
    else:
        assert response.status_code == (200 if role in allowed else 404 if role == "other_gm" else 403)
    if role not in allowed:
        assert "Orlok" not in response.text
        assert send(at(name, witch, "nobody"), form(), follow=True).status_code == response.status_code


def test_a_face_starts_private_whatever_its_owner_shares(table, witch, client_of):
    sharing.share(witch, "sheet")
    owner, fellow = client_of(table.owner), client_of(table.fellow)
    assert "Alternate identities" in words(owner.get(url("sharing", witch)))
    owner.post(at("face", witch), form(portrait=picture()))
    face = witch.faces.get()
    assert (face.name, face.link_token) == ("Mr Grey", None)
    assert {fellow.get(url(name, face)).status_code for name in READING} == {404}
    assert "Mr Grey" not in group_list(table, fellow).text
    assert "The group cannot see it" in words(owner.get(url("character", face)))


@pytest.mark.parametrize("role", ["other_gm", "visitor"])
def test_a_shared_face_is_for_its_group_alone(table, face, client_of, role):
    assert {client_of(getattr(table, role)).get(url(name, face)).status_code for name in READING} <= {302, 404}


def test_nothing_that_others_get_of_a_face_leads_to_its_owner(table, witch, face, client_of):
    profile.describe(witch, 1, "Morgana", "Wears a green hat", "")
    give_portrait(witch)
    sharing.open_link(witch)
    retirement.retire(witch, table.owner)
    fellow, visitor = client_of(table.fellow), client_of(None)
    answers = [fellow.get(url(name, face)) for name in READING] + [visitor.get(url(name, face)) for name in BY_LINK]
    telling = [witch.id, witch.link_token, witch.portrait_tag, table.owner.username, "/faces/"]
    telling += ["Morgana", "green hat", "Felicity", "Greymuzzle", "bishop", "Identity", "Retired"]
    for answer in (*answers, group_list(table, fellow)):
        seen = everything_in(answer).lower()
        assert (answer.status_code, [word for word in telling if word.lower() in seen]) == (200, [])
    for seen in (words(answers[0]), text(answers[1].content), words(answers[3]), text(answers[4].content)):
        assert all(said in seen for said in ("Count Orlok", "Tall and pale.", "Wealth"))
    assert len(pictures(answers[1].content)) == 1


def test_at_summary_every_address_of_a_face_answers_as_an_npcs_does(table, witch, client_of):
    face = shown(witch, "summary")
    npc = services.create(table.campaign, None, face.name, Draft(exempt=True))
    profile.describe(npc, 1, face.name, face.description, "")
    give_portrait(npc)
    sharing.share(npc, "summary")
    fellow = client_of(table.fellow)

    def plain(html, who):
        return re.sub(r"\b[A-Za-z0-9]{64}\b|(?<=value=\")[\w-]{12,}", "", html.replace(who.id, "")).replace(
            who.portrait_tag, ""
        )

    for route, name, parameters in routes():
        for send in (fellow.get, fellow.post) if route.startswith("characters/<") else ():
            seen = []
            for who in (face, npc):
                answer = send(reverse(name, kwargs=dict.fromkeys(parameters, "1") | {"id": who.id}))
                body = everything_in(answer).partition("} ")[2]
                seen.append((answer.status_code, plain(body, who)))
            assert seen[0] == seen[1], route
    cards = re.findall(r'<li class="card person">.*?</li>', group_list(table, fellow).text, re.DOTALL)
    assert plain(cards[0], face).replace("no. 1", "no. 2") == plain(cards[1], npc)


def test_the_api_calls_a_face_by_its_own_name_and_not_by_the_builders(table, witch, face):
    alternate_identities.describe(witch, "count", face.profile_version, "Mr Hutter", "")
    [answer] = Walker(table.fellow).ask("get", f"/api/v1/characters/{face.id}")
    assert answer.json()["report"]["name"] == "Mr Hutter"
    assert "Orlok" not in answer.text


@pytest.mark.parametrize("role", ["fellow", "owner"])
def test_a_face_takes_its_place_in_the_list_by_its_own_name(table, face, client_of, role):
    for name in ("Dora", "Abel"):
        sharing.share(table.draft(name=name, owner=table.gm), "summary")
    listed = group_list(table, client_of(getattr(table, role))).context["shared"]
    assert [row.name for row in listed] == ["Abel", "Count Orlok", "Dora"]


def test_a_gm_sees_whose_face_it_is(table, face, client_of):
    gm = client_of(table.gm)
    assert "Count Orlok is Morgana" in words(group_list(table, gm))
    assert "This is an alternate identity of Morgana" in words(gm.get(url("character", face)))


def test_nothing_that_happens_to_its_owners_standing_shows_on_a_face(table, witch, face, client_of):
    fellow = client_of(table.fellow)
    before = words(fellow.get(url("character", face)))
    for change in (retirement.retire, retirement.restore, retirement.archive, retirement.restore):
        change(witch, table.owner)
        assert statuses(table, client_of, face) == {200}
        assert words(fellow.get(url("character", face))) == before
        assert "Orlok" in group_list(table, fellow).text


def test_the_face_of_an_archived_character_goes_when_its_player_chooses(table, witch, face, client_of):
    assert "alternate identities stay shared" in client_of(table.owner).post(url("archive", witch), follow=True).text
    client_of(table.owner).post(f"{face.settings_url}group/", {"sharing": "private"})
    client_of(table.owner).post(f"{face.settings_url}revoke/")
    assert statuses(table, client_of, face) == {404}


def test_a_draft_identity_shows_no_lines_and_goes_when_it_is_removed(table, client_of):
    witch = morgana(table, approved=False)
    face, fellow = shown(witch), client_of(table.fellow)
    seen = words(fellow.get(url("character", face))) + text(fellow.get(url("sheet_pdf", face)).content)
    assert ("Orlok" in seen, "Wealth" in seen, "draft" in seen.lower()) == (True, False, False)
    Character.objects.filter(id=witch.id).update(draft={**witch.draft, "parts": witch.draft["parts"][:2]})
    assert statuses(table, client_of, face) == {404}
    assert "Orlok" not in group_list(table, fellow).text


def test_a_revoked_link_to_a_face_never_works_again(witch, face, client_of):
    alternate_identities.revoke_link(witch, "count")
    alternate_identities.open_link(witch, "count")
    assert {client_of(None).get(url(name, face)).status_code for name in BY_LINK} == {404}


def test_a_familiar_has_no_face(table, witch, client_of):
    owner = client_of(table.owner)
    assert owner.get(at("face", witch, "cat")).status_code == 404
    assert owner.post(at("share_face", witch, "cat"), form()).status_code == 409
    assert not Face.objects.exists()


def test_words_meant_for_an_older_face_are_shown_again_and_not_saved(table, witch, face, client_of):
    answer = client_of(table.owner).post(at("face", witch), form(description="Short and ruddy."))
    assert (answer.status_code, witch.faces.get().description) == (409, "Tall and pale.")
    assert all(said in answer.text for said in ("Short and ruddy.", "Tall and pale.", 'name="seen" value="2"'))


def test_a_slip_in_an_older_form_does_not_hide_that_it_is_stale(table, witch, face, client_of):
    answer = client_of(table.owner).post(at("face", witch), form(name="x" * 1000))
    assert (answer.status_code, 'name="seen" value="1"' in answer.text) == (422, True)


def test_a_bad_picture_does_not_cost_the_words(table, witch, client_of):
    answer = client_of(table.owner).post(at("face", witch), form(portrait=SimpleUploadedFile("a.png", b"no")))
    assert (answer.status_code, witch.faces.get().name) == (422, "Mr Grey")
    assert "cannot be read as a picture" in answer.text


@pytest.mark.parametrize(("archived", "status"), [(True, 404), (False, 200)])
def test_an_upgrade_brings_back_no_face_that_went_with_its_character(table, witch, face, client_of, archived, status):
    if archived:
        retirement.archive(witch, table.owner)
    import_module("characters.migrations.0013_archived_faces").keep_out_of_sight(apps, None)
    assert statuses(table, client_of, face) == {status}
