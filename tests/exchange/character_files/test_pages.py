"""Downloading and uploading, and files as people save them."""

import json
import secrets
from urllib.parse import unquote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from builder.cli.files import sheet_in
from characters.ledger import steps
from characters.models import Character, Sharing
from characters.sheet import sharing
from exchange.character_files.importer import bring
from rules.engine import Unreadable, report
from tests.characters.sheet.making import url, words
from tests.exchange.character_files.moving import checked, exported, imported, on_site
from tests.rules.builders import file, pick
from tests.support.factories import MembershipFactory


def post(client, document, op="", **fields):
    upload = SimpleUploadedFile("mira.json", json.dumps(document).encode())
    sent = {"op": op or secrets.token_hex(8), "file": upload, "history": "kept", **fields}
    return client.post(reverse("import_character"), sent)


def test_only_the_owner_and_gms_get_the_file(table, client_of):
    joan, staff = table.approved(), MembershipFactory(campaign=table.campaign, role="staff").user
    sharing.share(joan, Sharing.SHEET)
    users = (table.owner, table.gm, table.fellow, staff, table.other_gm, None)
    answers = [client_of(user).get(url("export_character", joan)) for user in users]
    assert [answer.status_code for answer in answers] == [200, 200, 403, 403, 404, 302]
    assert answers[0]["Content-Disposition"] == 'attachment; filename="joan.json"'
    assert answers[0].json() == answers[1].json() == exported(joan)


def test_the_longest_name_gives_a_file_that_can_be_saved(table, client_of):
    joan = table.approved()
    Character.objects.filter(id=joan.id).update(name="𠀀" * 200)
    header = client_of(table.owner).get(url("export_character", joan))["Content-Disposition"]
    name = unquote(header.partition("''")[2])
    assert name.endswith("𠀀.json") and len(name.encode()) <= 255


def test_an_export_takes_no_more_queries_for_a_longer_ledger(table, django_assert_max_num_queries):
    joan = table.approved(xp=1)
    with CaptureQueriesContext(connection) as short:
        exported(joan)
    for _ in range(5):
        steps.award(joan, table.gm, 1)
    with django_assert_max_num_queries(len(short)):
        exported(joan)


def test_a_repeated_upload_makes_one_character(table, client_of):
    client, op = client_of(table.owner), secrets.token_hex(8)
    answers = [post(client, file(), op, campaign=table.campaign.id) for _ in range(2)]
    assert {answer.url for answer in answers} == {Character.objects.get(owner=table.owner).get_absolute_url()}


def test_alone_it_keeps_the_files_rules(table, client_of):
    document = file(pick("surgery"), house_rules={"traits": {"surgery": {"cost": "easy"}}})
    post(client_of(table.owner), document, campaign="alone")
    assert on_site(Character.objects.get(campaign__solo=True))["left"]["ability"] == 70 - 1


def test_only_a_gm_imports_for_someone_else_and_only_a_member_at_all(table, client_of):
    for user, player in ((table.other_gm, "mine"), (table.other_gm, "unowned"), (table.gm, "unowned")):
        post(client_of(user), file(), campaign=table.campaign.id, player=player)
    assert Character.objects.get().owner is None


def test_a_refusal_names_the_file_place_and_cause(table, client_of):
    answer = post(client_of(table.owner), file(pick("Mecanics")), campaign=table.campaign.id)
    assert answer.status_code == 422
    assert "mira.json: picks[4].trait: unknown trait 'Mecanics'; did you mean 'mechanics'?" in words(answer)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_names_and_encodings_read_as_the_clean_file(table, tmp_path, encoding):
    def mira(mechanics, repair, night, range):
        repairing = pick(repair, 1, "Engines", cost="easy", based_on=mechanics)
        return file(pick(mechanics, 2), repairing, pick(night, options={range: "total"}))

    clean = checked(mira("mechanics", "repair", "night-vision", "range"))
    typed = mira("MECHANICS", " Repair", "night vision", "Range") | {"ruleset": "Rules to live by"}
    (path := tmp_path / "mira.json").write_text(json.dumps(typed), encoding)
    assert report(sheet_in(path)[1]) == clean
    assert on_site(bring(table.campaign, table.owner, table.owner, path.read_bytes())) == clean


@pytest.mark.parametrize("name", ["Queen's Favour", "QUEEN’S FAVOUR", "queens favour"])
def test_any_apostrophe_finds_an_entry(name):
    house = {"entries": [{"name": "Queen’s Favour", "kind": "skill", "cost": "easy"}]}
    assert "queens-favour" in [line["trait"] for line in checked(file(pick(name), house_rules=house))["lines"]]


def test_a_portrait_that_is_no_picture_is_refused(table):
    with pytest.raises(Unreadable, match="portrait: That file cannot be read as a picture"):
        imported(table, file(portrait="data:image/png;base64,AAAA"))
