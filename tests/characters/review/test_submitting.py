import re

from django.db import transaction

from characters.ledger import auction_lots
from characters.review import approval
from rules.engine.character.picks import Lot
from tests.characters.builder.clicking import address, click, fields, text_of
from tests.rules.builders import JOAN, pick
from tests.support.table import Table, fresh


def send(client, character, **fields):
    return client.post(address(character, "submit/"), {"version": character.version, **fields})


def test_the_page_shows_what_is_asked_and_what_needs_a_ruling(table, client_of):
    text = text_of(client_of(table.owner).get(address(table.draft(*JOAN), "submit/")).text)
    assert "IQ 4 30 STAT" in text
    assert "STAT 66 spent, 0 left Ability 70 spent, 0 left" in text
    assert "Microbiology is priced as Easy (1, 3, 6… points), for the GM to confirm." in text


def test_a_double_click_on_submit_is_one(table, client_of):
    character, client = table.draft(*JOAN), client_of(table.owner)
    assert [send(client, character).url for _ in range(2)] == [address(character, "submit/")] * 2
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
    approval.approve(revision, table.gm)
    assert client_of(table.owner).post(address(character, f"withdraw/{revision.id}/")).status_code == 409


def test_someone_who_builds_alone_finishes_at_once(db, client_of):
    table = Table.set()
    table.campaign.solo = True
    table.campaign.save()
    character, client = table.draft(*JOAN, owner=table.gm), client_of(table.gm)
    assert "takes effect at once" in client.get(address(character, "submit/")).text
    assert send(client, character).url == character.get_absolute_url()
    assert fresh(character).status == "approved"


def test_what_is_listed_adds_up_to_the_pools_here_and_for_the_gm(db, client_of):
    settings = {"disadvantage-points": 50, "advantage-points": 60, "skill-points": 40}
    table = Table.set(game="glowing-portal", modules=["transfers"], settings=settings)
    character, owner = table.draft(), client_of(table.owner)
    click(owner, character, "move", **{"from": "skills", "to": "advantages", "points": 9})
    with transaction.atomic():
        auction_lots.deal(fresh(character), table.gm, Lot(id="mayor", label="Won Mayor", pool="skills", points=5))

    mine = text_of(owner.get(address(character, "submit/")).text)
    theirs = text_of(client_of(table.gm).get(table.submit(fresh(character)).get_absolute_url()).text)

    for page in (mine, theirs):
        assert "Moved to Advantages 9 Skills" in page
        assert "gives 9 Advantages" in page
        assert "Won Mayor 5 Skills" in page
        assert "Short of the disadvantage quota 50 − 0 50 Advantages" in page
        assert "Skills 40 given − 14 paid = 26 left" in page
        assert "Advantages 69 given − 50 paid = 19 left" in page


def test_an_advance_lists_a_handicap_that_is_bought_off_and_the_pool_that_pays(table, client_of):
    joan = table.approved(xp=20)
    for _ in range(2):
        table.minus(joan, "lightweight")
    table.plus(joan, "disguise")
    page = text_of(client_of(table.owner).get(address(joan, "submit/")).text)
    # Lowering an Easy handicap costs its level + 1, so 3 + 2. A new Hard skill costs 2 + 6.
    assert re.search(r"Lightweight.*? removed 5 XP", page)
    assert "XP 20 left before − 5 paid − 8 for another pool = 7 left" in page
    assert "Ability 8 from another pool − 8 paid = 0 left" in page


def test_a_refused_move_keeps_its_pools_and_its_number(db, client_of):
    table = Table.set(game="glowing-portal", modules=["transfers"])
    character, owner, move = table.draft(), client_of(table.owner), {"from": "powers", "to": "attributes"}
    plain = owner.post(address(character), fields(character, "move", **move, points=4)).text
    for page in (plain, click(owner, character, "move", **move, points=4).json()["html"]):
        assert '<details id="transfers" class="transfers" open>' in page
        form = page.partition('class="moves"')[2].partition("</form>")[0]
        assert re.findall(r'value="(\w+)" selected', form) == ["powers", "attributes"]
        assert 'name="points" min="1" value="4"' in form
