import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.cast import assignment
from characters.conversation import inbox, services
from characters.create import npcs
from characters.models import Message
from characters.review import approval
from tests.characters.factions.sending import post
from tests.characters.sheet.making import url
from tests.support.factories import MembershipFactory
from tests.support.table import fresh

HTMX = {"HX-Request": "true"}


def unread(user):
    return [each.text for each in user.notifications.filter(read=False)]


def test_reviews_and_their_comments_fall_into_the_thread_in_order(table, joan, say, client_of):
    say(table.owner, "One **bold** <b>")
    approval.withdraw(table.submit(joan, "Two"), table.owner)
    approval.send_back(table.submit(joan, "Three"), table.gm, "Four", {"biography": "Five"})
    say(table.owner, "Six")
    approval.approve(table.submit(joan, "Seven"), table.gm, "Eight")
    page = client_of(table.owner).get(url("conversation", joan)).text
    found = re.findall(r"\b(One|Two|Three|Four|Five|Six|Seven|Eight|Revision \d \w+)\b", page)
    assert found == [
        *("One", "Revision 1 submitted", "Two", "Revision 1 withdrawn", "Revision 2 submitted", "Three"),
        *(
            "Revision 2 returned",
            "Four",
            "Five",
            "Six",
            "Revision 3 submitted",
            "Seven",
            "Revision 3 approved",
            "Eight",
        ),
    ]
    assert "<strong>bold</strong> &lt;b&gt;" in page
    assert Message.objects.count() == 2


def test_a_comment_on_a_decision_is_unread_is_led_to_and_answers_the_player(table, joan, say, client_of):
    say(table.owner, "Is the sword all right?")
    revision = table.submit(joan)
    assert "Is the sword all right?" in client_of(table.gm).get(revision.get_absolute_url()).text
    approval.approve(revision, table.gm, "Welcome aboard")
    assert table.owner.notifications.get().url == url("conversation", joan)
    assert (list(inbox.unread_by(table.owner)), list(inbox.unanswered([table.campaign.id]))) == ([joan], [])
    assert "Welcome aboard" not in client_of(table.owner).get(url("ledger", joan)).text


def test_a_decision_does_not_answer_what_came_after_the_submission(table, joan, say, client_of):
    revision, late = table.submit(joan), say(table.owner)
    approval.send_back(revision, table.gm, "Too strong")
    assert fresh(joan).unanswered_since == late.created
    assert f"{url('conversation', joan)}#reply" in client_of(table.owner).get(url("builder", joan)).text


def test_a_silent_approval_answers_nothing(table, joan, say):
    say(table.owner)
    approval.approve(table.submit(joan), table.gm)
    assert (list(inbox.unread_by(table.owner)), list(inbox.unanswered([table.campaign.id]))) == ([], [joan])


def test_a_run_of_messages_is_one_notification_until_it_is_read_or_answered(table, joan, co_gm, say, client_of):
    say(table.owner, "Secret words")
    say(table.owner)
    assert len(unread(table.gm)) == len(unread(co_gm)) == 1
    assert "Secret" not in unread(co_gm)[0]
    client_of(table.gm).get(url("conversation", joan))
    assert (len(unread(table.gm)), len(unread(co_gm))) == (0, 1)
    say(table.gm, "First")
    say(table.gm, "Second")
    assert (unread(co_gm), len(unread(table.owner))) == ([], 1)

    owner = client_of(table.owner)
    assert "(unread)" in owner.get(url("character", joan)).text
    assert re.search(r'id="new".*First.*Second', owner.get(url("conversation", joan)).text, re.S)
    assert 'id="new"' not in owner.get(url("conversation", joan)).text
    assert "(unread)" not in owner.get(url("character", joan)).text
    assert unread(table.owner) == []


def test_a_double_send_is_one_and_a_refusal_gives_the_words_back(table, joan, client_of):
    owner = client_of(table.owner)
    assert [post(owner, "conversation", joan, op="one", text="Hi").status_code for _twin in range(2)] == [302, 302]
    long = post(owner, "conversation", joan, text="x" * 50_001)
    assert (long.status_code, "x" * 50_001 in long.text) == (422, True)
    assert post(owner, "conversation", joan, text=" ").status_code == 422
    assert Message.objects.count() == 1


def test_an_open_page_gets_the_thread_only_once_it_has_changed(table, joan, say, client_of):
    owner = client_of(table.owner)
    since = {"since": owner.get(url("conversation", joan)).context["state"]}
    assert owner.get(url("conversation", joan), since, headers=HTMX).status_code == 204
    say(table.gm, "News")
    assert "News" in owner.get(url("conversation", joan), since, headers=HTMX).text


def test_a_message_is_corrected_or_taken_back_by_its_own_side(table, joan, co_gm, say, client_of):
    owner, asked = client_of(table.owner), say(table.owner, "Teh sword")
    assert post(client_of(table.gm), "message", asked, seen=1, text="Forged").status_code == 404
    assert post(owner, "message", asked, seen=1, text="The sword").status_code == 302
    stale = post(owner, "message", asked, seen=1, text="From another tab")
    assert (stale.status_code, "The sword" in stale.text, "From another tab" in stale.text) == (409, True, True)

    slip = say(table.gm, "The butler did it")
    assert post(owner, "message", slip, seen=1, take_back="").status_code == 404
    post(client_of(co_gm), "message", slip, seen=1, take_back="")
    assert (unread(table.owner), fresh(joan).unread_since, fresh(joan).unanswered_since) == ([], None, asked.created)
    page = owner.get(url("conversation", joan)).text
    assert ("butler" in page, "taken back" in page) == (False, True)
    post(owner, "message", asked, seen=2, take_back="")
    assert fresh(joan).unanswered_since is None


def test_a_long_thread_is_paged_and_a_link_finds_its_page(table, joan, say, client_of):
    def visit(address):
        with CaptureQueriesContext(connection) as queries:
            return re.findall(r"Line (\d+)", owner.get(address).text), len(queries)

    owner, first = client_of(table.owner), say(table.owner, "Line 0")
    _, few = visit(url("conversation", joan))
    for number in range(1, 40):
        joan.messages.create(player=table.owner, by=table.gm, from_gms=True, text=f"Line {number}")
    assert visit(url("conversation", joan)) == ([str(number) for number in range(10, 40)], few)
    assert visit(first.get_absolute_url())[0] == [str(number) for number in range(10)]


def test_nothing_passes_to_the_next_player_but_what_was_held_for_them(table, joan, say, client_of):
    say(table.gm, "Quokka")
    asked = say(table.owner, "Narwhal")
    assignment.pass_on(joan, None)
    assert (joan.unread_since, joan.unanswered_since, unread(table.gm)) == (None, None, [])
    post(client_of(table.gm), "conversation", joan, player="", text="Pangolin")
    assignment.pass_on(joan, table.fellow)
    assert list(inbox.unread_by(table.fellow)) == [joan]

    def heard_by(user):
        return re.findall("Quokka|Narwhal|Pangolin", client_of(user).get(url("conversation", joan)).text)

    assert [heard_by(table.fellow), heard_by(table.owner)] == [["Pangolin"], []]
    assert heard_by(table.gm) == ["Quokka", "Narwhal", "Pangolin"]
    assert post(client_of(table.fellow), "message", asked, seen=1, text="Mine").status_code == 404


def test_only_its_player_and_the_gms_have_the_thread(table, joan, client_of):
    staff = MembershipFactory(campaign=table.campaign, role="staff").user
    for user, status in ((table.fellow, 404), (staff, 403), (table.other_gm, 404)):
        assert client_of(user).get(url("conversation", joan)).status_code == status
        assert post(client_of(user), "conversation", joan, text="Hi", player=table.owner.pk).status_code == status
    npc = npcs.create(table.campaign, "Innkeeper")
    assert post(client_of(table.gm), "conversation", npc, text="Hi").status_code == 422
    assert not Message.objects.exists()


def test_a_gm_who_plays_writes_as_its_player(table, co_gm):
    own = table.draft(owner=co_gm)
    assert not services.send(own, co_gm, "May I?", co_gm.pk).from_gms
    assert (len(unread(table.gm)), unread(co_gm)) == (1, [])
