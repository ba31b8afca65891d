from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Notification
from exchange.account_data.download import write_archive
from play.envelopes import services
from play.envelopes.models import Copy, Envelope
from play.live import services as live
from rules.engine.table.live.changes import Change
from tests.characters.sheet.making import give_belongings
from tests.play.planting import switch_on
from tests.printing.reading import text
from tests.rules.builders import JOAN
from tests.rules.engine.character.test_belongings import thing
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh

INSIDE = "You are the lost heir"


@pytest.fixture
def table(db):
    return Table.set(modules=["contingency-envelopes"])


@pytest.fixture
def joan(table):
    return table.approved()


@pytest.fixture
def gm(table, client_of):
    return client_of(table.gm)


@pytest.fixture
def write(table, gm):
    def post(*holders, **fields):
        sent = {"label": "At dusk", "contents": INSIDE, "trigger": "gm", "holders": [each.id for each in holders]}
        assert gm.post(f"/campaigns/{table.campaign.id}/envelopes/new/", sent | fields).status_code == 302
        return Envelope.objects.latest("created")

    return post


@pytest.fixture
def opens(client_of):
    def attempt(character, envelope):
        response = client_of(character.owner).post(f"/characters/{character.id}/envelopes/{envelope.id}/open/")
        assert INSIDE not in response.text
        return {302: True, 422: False}[response.status_code]

    return attempt


def all_that_reaches(character, client):
    out = BytesIO()
    write_archive(character.owner, out)
    files = "".join(ZipFile(out).read(name).decode() for name in ZipFile(out).namelist())
    return files, client.get(f"/characters/{character.id}/live/").text


def test_the_contents_reach_a_player_only_when_allowed_and_opened(table, joan, gm, write, opens, client_of):
    envelope, player = write(joan, trigger="level", level="fencing", amount=1), client_of(table.owner)
    assert not opens(joan, envelope)
    gm.post(f"{envelope.get_absolute_url()}act/", {"do": "allow:"})
    files, page = all_that_reaches(joan, player)
    assert "At dusk" in page
    assert INSIDE not in files + page
    assert "Fencing" not in page
    assert Notification.objects.filter(user=table.owner, text__contains="envelope").count() == 2
    assert opens(joan, envelope)
    assert all(INSIDE in each for each in all_that_reaches(joan, player))
    assert Copy.objects.get().opened_by == table.owner
    assert "1 of 1 opened" in gm.get(f"/campaigns/{table.campaign.id}/envelopes/").text


def test_conditions_read_the_approved_sheet(table, joan, write, opens):
    # Joan has Autopsy 2, Biology 4 on Library Use 7, and STR and DEX of 2.
    for trigger, subject, reached in (("level", "autopsy", 2), ("rating", "biology", 11), ("value", "first-strike", 2)):
        fields = {"trigger": trigger, trigger: subject}
        assert opens(joan, write(joan, amount=reached, **fields))
        assert not opens(joan, write(joan, amount=reached + 1, **fields))
    assert opens(joan, write(joan, trigger="level", level="str", bound="most", amount=2))
    assert not opens(joan, write(joan, trigger="level", level="str", bound="most", amount=1))
    draft = table.draft(*JOAN, name="Twin")
    assert not opens(draft, write(draft, trigger="level", level="autopsy", amount=1))


def test_an_item_or_a_knockout_opens_an_envelope(table, joan, write, opens):
    switch_on(table.campaign)
    gem, faint = write(joan, trigger="item", item="red gem"), write(joan, trigger="state", state="out")
    assert (opens(joan, gem), opens(joan, faint)) == (False, False)
    give_belongings(joan, items=[thing("Red Gem")])
    live.record(fresh(joan), table.owner, Change(kind="mark", what="blue", amount=9))
    assert (opens(joan, gem), opens(joan, faint)) == (True, True)


def test_a_gm_allows_one_holder_and_can_think_better_of_it(table, joan, gm, write, opens):
    mike = table.approved(name="Mike", owner=table.fellow)
    envelope = write(joan, mike)
    copy = Copy.objects.get(character=mike).id
    gm.post(f"{envelope.get_absolute_url()}act/", {"do": f"allow:{copy}"})
    assert not opens(joan, envelope)
    gm.post(f"{envelope.get_absolute_url()}act/", {"do": f"bar:{copy}"})
    assert not opens(mike, envelope)


def test_an_edit_or_a_taking_back_leaves_what_was_read(table, joan, gm, write, opens):
    mike = table.approved(name="Mike", owner=table.fellow)
    envelope = write(joan, mike)
    services.allow(envelope)
    assert opens(joan, envelope)
    edit = {"label": "Later", "contents": "New words", "trigger": "gm", "holders": [mike.id], "seen": 1}
    assert gm.post(envelope.get_absolute_url(), edit).status_code == 302
    late = gm.post(envelope.get_absolute_url(), edit | {"contents": "Other words"})
    assert late.status_code == 409
    assert "Other words" in late.text and "New words" in late.text
    gm.post(f"{envelope.get_absolute_url()}act/", {"do": "take-back"})
    assert list(Copy.objects.values_list("label", "contents")) == [("At dusk", INSIDE)]


def test_a_form_with_gaps_says_which_and_keeps_the_words(table, gm):
    page = gm.post(
        f"/campaigns/{table.campaign.id}/envelopes/new/", {"label": "x", "contents": INSIDE, "trigger": "level"}
    )
    assert set(page.context["form"].errors) == {"level", "amount", "holders"}
    assert INSIDE in page.text


def test_a_decoy_prints_with_its_holders_name(table, joan, gm, write):
    envelope = write(joan, contents="")
    pdf = gm.get(f"/campaigns/{table.campaign.id}/print/envelope/{envelope.id}/", {"for": Copy.objects.get().id})
    assert all(words in text(pdf.content) for words in ("At dusk", "Joan", "Nothing happens"))


def test_nobody_else_manages_prints_or_opens_one(table, joan, gm, write, client_of):
    envelope, here = write(joan), table.campaign.get_absolute_url()
    services.allow(envelope)
    staff, unseal = MembershipFactory(campaign=table.campaign, role="staff").user, f"envelopes/{envelope.id}/open/"
    for user, status in ((table.owner, 403), (table.fellow, 403), (staff, 403), (table.other_gm, 404), (None, 302)):
        client = client_of(user)
        for path in ("envelopes/", "envelopes/new/", f"envelopes/{envelope.id}/", f"print/envelope/{envelope.id}/"):
            assert client.get(here + path).status_code == status
        assert client.post(f"{envelope.get_absolute_url()}act/", {"do": "take-back"}).status_code == status
        if user != table.owner:
            client.post(joan.get_absolute_url() + unseal)
    assert gm.post(joan.get_absolute_url() + unseal).status_code == 403
    mike = table.draft(name="Mike", owner=table.fellow)
    assert client_of(table.fellow).post(mike.get_absolute_url() + unseal).status_code == 404
    assert not Copy.objects.get().opened_at


def test_there_are_none_without_the_module(db, client_of):
    table = Table.set()
    assert client_of(table.gm).get(f"/campaigns/{table.campaign.id}/envelopes/").status_code == 404


def test_queries_do_not_grow_with_envelopes(table, joan, gm, write):
    def queries():
        with CaptureQueriesContext(connection) as made:
            gm.get(f"/campaigns/{table.campaign.id}/envelopes/")
            gm.get(f"/characters/{joan.id}/live/")
        return len(made)

    write(joan, trigger="state", state="out")
    queries()
    few, mike = queries(), table.approved(name="Mike", owner=table.fellow)
    for _ in range(3):
        write(joan, mike, trigger="state", state="dead")
    assert queries() == few
