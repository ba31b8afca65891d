from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import tokens
from characters.conversation import inbox
from characters.create import npcs
from characters.models import Character, Message
from characters.review import approval
from tests.characters.factions.sending import post
from tests.characters.sheet.making import url
from tests.support.table import fresh


def listed(client, campaign, **asked):
    return [(row.name, row.excerpt) for row in client.get(url("inbox", campaign), asked).context["rows"]]


def test_the_unanswered_come_first_and_a_search_finds_names_and_words(table, joan, say, client_of):
    bert, emile, _quiet = (table.draft(name=name, owner=table.fellow) for name in ("Bert", "Émile", "Quiet"))
    npcs.create(table.campaign, "Innkeeper")
    say(table.owner, "May I have a **sword** & shield?")
    say(table.fellow, "About my lantern", bert)
    say(table.gm, "Yes", bert)
    approval.send_back(table.submit(emile), table.gm, "Too many lanterns")
    gm, campaign, hers = client_of(table.gm), table.campaign, ("Joan", "May I have a sword & shield?")
    assert listed(gm, campaign) == [hers, ("Émile", "Too many lanterns"), ("Bert", "Yes")]
    assert listed(gm, campaign, show="unanswered") == [hers]
    assert listed(gm, campaign, q="LANTERN") == [("Émile", "Too many lanterns"), ("Bert", "About my lantern")]
    assert listed(gm, campaign, q="emile") == [("Émile", "Too many lanterns")]
    assert listed(gm, campaign, q="quiet") == [("Quiet", "")]
    assert [name for name, _ in listed(gm, campaign, show="everyone")] == ["Bert", "Émile", "Joan", "Quiet"]
    assert client_of(table.owner).get(url("inbox", campaign)).status_code == 403


def test_needs_no_answer_is_shared_can_be_undone_and_spares_a_later_message(table, joan, co_gm, say, client_of):
    gm, first, thanks = client_of(table.gm), say(table.owner), say(table.owner, "Thanks")
    assert post(client_of(table.owner), "conversation", joan, settle=thanks.id).status_code == 403
    done = post(gm, "inbox", table.campaign, settle=thanks.id)
    assert not inbox.unanswered([table.campaign.id])
    assert not co_gm.notifications.filter(read=False)
    assert f'name="reopen" value="{thanks.id}"' in gm.get(done.url).text
    assert f'name="reopen" value="{thanks.id}"' in gm.get(url("conversation", joan)).text
    post(gm, "conversation", joan, reopen=thanks.id)
    assert fresh(joan).unanswered_since == first.created
    later = say(table.owner, "One more thing")
    post(gm, "conversation", joan, settle=thanks.id)
    assert fresh(joan).unanswered_since == later.created


def test_600_threads_are_paged_and_take_the_queries_of_60(table, joan, client_of):
    gm, counts = client_of(table.gm), []
    gm.get(url("inbox", table.campaign))
    for more in (60, 540):
        kept = {"campaign": table.campaign, "owner": table.owner, "draft_rules_id": joan.draft_rules_id}
        cast = Character.objects.bulk_create(
            Character(name="Twin", unanswered_since=joan.created, **kept) for _ in range(more)
        )
        Message.objects.bulk_create(Message(character=each, from_gms=False, text="Word " * 200) for each in cast)
        with CaptureQueriesContext(connection) as queries:
            page = gm.get(url("inbox", table.campaign))
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert (len(page.context["rows"]), len(page.content) < 200_000) == (50, True)


def test_the_api_sends_once_reads_the_thread_and_lists_the_inbox(table, joan, client):
    def call(user, path, body=None, **headers):
        headers["Authorization"] = f"Bearer {tokens.issue(user, f'Bot {next(numbers)}')}"
        if body is None:
            return client.get(f"/api/v1/{path}", headers=headers)
        return client.post(f"/api/v1/{path}", body, content_type="application/json", headers=headers)

    numbers, thread, waiting = iter(range(99)), f"characters/{joan.id}/messages", f"campaigns/{table.campaign.id}/inbox"
    table.submit(joan, "Ready")
    sent = [call(table.owner, thread, {"text": "Hello?"}, **{"Idempotency-Key": "k"}) for _twin in range(2)]
    assert (sent[0].status_code, sent[0].json()) == (201, sent[1].json())
    assert call(table.owner, thread, {"text": " "}).status_code == 422
    [row] = call(table.gm, f"{waiting}?unanswered=true").json()["items"]
    assert (row["character"], row["excerpt"], row["unanswered"]) == (joan.id, "Hello?", True)
    call(table.gm, thread, {"text": "Hello!"})
    assert call(table.gm, f"{waiting}?unanswered=true").json()["count"] == 0
    read = call(table.owner, f"{thread}?limit=2").json()
    assert [(each["kind"], each["text"]) for each in read["items"]] == [("submitted", "Ready"), ("message", "Hello?")]
    assert read["count"] == 3
    assert [call(table.fellow, thread).status_code, call(table.owner, waiting).status_code] == [404, 403]
