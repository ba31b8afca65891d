import pytest
from django.test import Client

from characters import access
from characters.ledger import steps
from characters.models import Character
from characters.questions import services as questions
from characters.review import approval
from characters.sheet import profile, sharing
from printing.access import printable
from printing.models import Stamp
from tests.characters.questions.asking import answer, ask, change
from tests.printing.reading import text
from tests.rules.builders import JOAN, pick
from tests.support.factories import MembershipFactory
from tests.support.table import fresh

CURRENT, STALE = "This sheet is current", "This sheet is out of date"


@pytest.fixture
def joan(table):
    table.staff = MembershipFactory(campaign=table.campaign, role="staff").user
    return fresh(table.approved(*JOAN, pick("dark-secret", 1, "Born in Zanzibar", secret=True), xp=50))


def own_sheet(joan):
    return printable(access.view_for(joan.owner, joan.id))


def public_sheet(joan):
    sharing.open_link(joan)
    return printable(access.view_by_link(joan.link_token))


def buy(table, joan, line):
    table.put(fresh(joan), line)
    approval.approve(table.submit(fresh(joan)), table.gm)


def test_a_sheet_carries_its_revision_and_printing_it_again_stores_nothing(joan, client_of):
    revision = own_sheet(joan).revision
    assert revision.startswith("2-")  # Creation, and one award.
    assert revision in text(client_of(joan.owner).get(f"/characters/{joan.id}/sheet.pdf").content)
    assert Stamp.objects.count() == 1


def test_a_gm_and_staff_learn_what_has_changed(table, joan, client_of):
    url, desk = own_sheet(joan).check_url, [client_of(table.gm), client_of(table.staff)]
    assert all(CURRENT in client.get(url).text for client in desk)
    buy(table, joan, pick("pick-lock", 1))
    gm, staff = (client.get(url).text for client in desk)
    assert all(STALE in page and "Pick Lock" in page for page in (gm, staff))
    assert "left of" in gm and "left of" not in staff
    assert CURRENT in desk[0].get(own_sheet(joan).check_url).text


def test_staff_are_not_told_what_a_private_change_was(table, joan, client_of):
    url = own_sheet(joan).check_url
    profile.describe(joan, joan.profile_version, joan.name, "", "A spy")
    assert "Biography" in client_of(table.gm).get(url).text
    page = client_of(table.staff).get(url).text
    assert STALE in page and "Biography" not in page


def test_nobody_else_learns_anything(table, joan, client_of):
    for url in (own_sheet(joan).check_url, public_sheet(joan).check_url, "/check/0123456789abcdef/"):
        for user in (table.owner, table.fellow, table.other_gm):
            response = client_of(user).get(url)
            assert response.status_code == 404 and "Joan" not in response.text
        assert "login" in Client().get(url)["Location"]


def test_staff_learn_nothing_of_a_character_that_is_not_at_their_desk(table, joan, client_of):
    url = own_sheet(joan).check_url
    Character.objects.filter(id=joan.id).update(standing="dead")
    assert client_of(table.staff).get(url).status_code == 404
    assert "Dead" in client_of(table.gm).get(url).text


def test_a_public_stamp_moves_only_with_what_it_shows(table, joan, client_of):
    before = public_sheet(joan)
    steps.award(joan, table.gm, 5, "For spying")
    buy(table, joan, pick("pick-lock", 1, secret=True))
    after = public_sheet(joan)
    assert (after.revision, after.check_url) == (before.revision, before.check_url)
    assert "-" not in after.revision
    assert CURRENT in client_of(table.staff).get(before.check_url).text
    profile.describe(fresh(joan), joan.profile_version, "Joanna", "", "")
    assert STALE in client_of(table.gm).get(before.check_url).text


def test_a_summary_is_current_while_only_the_sheet_changes(table, joan, client_of):
    Character.objects.filter(id=joan.id).update(sharing="summary")
    url = printable(access.view_for(table.fellow, joan.id)).check_url
    buy(table, joan, pick("pick-lock", 1))
    assert CURRENT in client_of(table.gm).get(url).text


def test_the_first_answer_for_the_group_outdates_its_sheet_but_not_a_links(table, joan, client_of):
    sharing.share(joan, "sheet")
    urls = printable(access.view_for(table.fellow, joan.id)).check_url, public_sheet(joan).check_url
    staff = client_of(table.staff)
    assert [CURRENT in staff.get(url).text for url in urls] == [True, True]
    answer(joan, ask(table, for_group=True), "Riga")
    assert [CURRENT in staff.get(url).text for url in urls] == [False, True]


def test_a_sheet_follows_its_answers_and_not_the_wording_or_order_of_the_questions(table, joan, client_of):
    town, fear, gm = ask(table, for_group=True), ask(table, "Fear"), client_of(table.gm)
    answer(joan, town, "Riga"), answer(joan, fear, "Geese")
    url = own_sheet(joan).check_url
    change(town, name="Birthplace")
    questions.move(fear, 0)
    assert [each.question for each in fresh(joan).answered] == ["Fear", "Birthplace"]
    assert CURRENT in gm.get(url).text
    answer(joan, fear, "Swans")
    assert STALE in gm.get(url).text
