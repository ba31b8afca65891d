from characters.services import review
from tests.characters.clicking import address, text_of
from tests.rules.builders import JOAN, pick
from tests.table import Table, fresh


def send(client, character, **fields):
    return client.post(address(character, "submit/"), {"version": character.version, **fields})


def test_the_page_shows_what_is_asked_and_what_needs_a_ruling(table, client_of):
    text = text_of(client_of(table.owner).get(address(table.draft(*JOAN), "submit/")).text)
    assert "IQ 4 30 STAT" in text
    assert "STAT 66 spent, 0 left Ability 70 spent, 0 left" in text
    assert "Microbiology is priced as Easy, for the GM to confirm." in text


def test_a_double_click_on_submit_is_one(table, client_of):
    character, client = table.draft(*JOAN), client_of(table.owner)
    assert [send(client, character).url for _ in range(2)] == [address(character)] * 2
    assert character.revisions.count() == 1


def test_an_overspent_draft_cannot_be_submitted(table, client_of):
    character = table.draft(*JOAN, pick("dodge", 1))
    page = send(client_of(table.owner), character, reason="Please?")
    assert page.status_code == 422
    assert "Submit to the GM" not in page.text
    assert "Please?" in page.text


def test_an_advance_needs_a_reason_which_is_kept_if_it_is_refused(table, client_of):
    character, client = table.approved(xp=20), client_of(table.owner)
    table.plus(character, "first-aid")
    assert "the GM needs a reason" in send(client, character, reason=" ").text
    page = send(client, character, reason="Night school", version=character.version - 1)
    assert (page.status_code, "Night school" in page.text) == (409, True)
    send(client, character, reason="Night school")
    assert fresh(character).status == "waiting"


def test_a_submission_can_be_withdrawn_and_sent_again(table, client_of):
    character, client = table.draft(*JOAN), client_of(table.owner)
    client.post(address(character, f"withdraw/{table.submit(character).id}/"))
    send(client, fresh(character))
    assert [revision.decision for revision in character.revisions.order_by("number")] == ["withdrawn", "waiting"]


def test_what_a_gm_has_just_approved_cannot_be_withdrawn(table, client_of):
    character = table.draft(*JOAN)
    revision = table.submit(character)
    review.approve(revision, table.gm)
    assert client_of(table.owner).post(address(character, f"withdraw/{revision.id}/")).status_code == 409


def test_someone_who_builds_alone_finishes_at_once(db, client_of):
    table = Table.set()
    table.campaign.solo = True
    table.campaign.save()
    character, client = table.draft(*JOAN, owner=table.gm), client_of(table.gm)
    assert "Ready to finish" in client.get(address(character, "submit/")).text
    assert send(client, character).url == character.get_absolute_url()
    assert fresh(character).status == "approved"
