import logging
from datetime import timedelta
from unittest import mock

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from builder.server.logs import hide_tokens
from characters.factions import services as factions
from play.announcements import services
from play.announcements.discord import addresses, client, delivery, posts
from play.announcements.models import Post, Webhook
from play.announcements.services import Wording
from web.refusals import Refused


@pytest.fixture
def send(table, channel):
    posts.set_webhook(table.campaign, table.gm, channel.address)
    return lambda title="News", text="", *to, **ways: services.send(
        table.campaign, table.gm, Wording(title, text), *to, **ways
    )


def work(**later):
    while delivery.step(timezone.now() + timedelta(**later)):
        pass


def asked(channel):
    return [(method, rest) for method, rest, _payload in channel.calls]


def test_it_is_posted_once_then_edited_and_deleted_and_never_mentions_anyone(table, channel, send):
    open_transactions = []
    channel.before_connecting = lambda: open_transactions.append(len(connection.atomic_blocks))
    sent = send("@everyone *now*", "Ask <@1>, <@&2> or @here in <#3>, or gm@example.org")
    assert channel.calls == []
    work()
    services.send_to_discord(sent, table.gm)
    work(days=1)
    services.correct(sent, table.gm, 1, Wording("Later", "@everyone"))
    work()
    services.withdraw(sent, table.gm)
    work()
    assert asked(channel) == [("POST", "?wait=true"), ("PATCH", "/messages/77"), ("DELETE", "/messages/77")]
    assert open_transactions == [len(connection.atomic_blocks)] * 3
    first, second = (payload for _method, _rest, payload in channel.calls[:2])
    assert first["allowed_mentions"] == second["allowed_mentions"] == {"parse": []}
    assert first["content"].replace("\u200b", "|").split("\n")[:2] == [
        r"**@|everyone \*now\***",
        "Ask <@|1>, <@|&2> or @|here in <|#3>, or gm@example.org",
    ]
    assert second["content"].startswith("**Later**\n@\u200beveryone")


def test_only_what_everyone_may_read_goes_and_only_if_the_gm_wants(table, channel, send):
    secret = send("Plot", "", "faction", factions.create(table.campaign, "Cabal", True).id)
    send("Quiet", discord=False)
    services.withdraw(send("Oops"), table.gm)
    with pytest.raises(Refused):
        services.send_to_discord(secret, table.gm)
    work()
    assert channel.calls == []


def test_long_text_is_cut_with_a_link(channel, send):
    sent = send("@" * 200, "```\n" + "🐉 word " * 700)
    work()
    content = channel.calls[0][2]["content"]
    assert 1800 < len(content.encode("utf-16-le")) // 2 <= 2000
    assert content.endswith(f"```\n…\n\nRead the rest: <http://localhost{sent.get_absolute_url()}>")


@pytest.mark.parametrize("limit", [({"retry_after": 90.5}, {}), ("busy", {"Retry-After": "91"})])
def test_a_rate_limit_holds_all_of_a_webhooks_messages_for_as_long_as_asked(channel, send, limit):
    channel.answers = [(429, *limit)]
    send("First"), send("Second")
    work(seconds=1)
    work(seconds=85)
    assert len(channel.calls) == 1
    work(hours=1)
    assert [payload["content"].split("**")[1] for *_, payload in channel.calls] == ["First", "First", "Second"]


def test_what_never_left_is_tried_again_but_not_for_ever(channel, send):
    send()
    with mock.patch.object(client, "HTTPSConnection") as refusing:
        refusing.return_value.connect.side_effect = ConnectionRefusedError
        for day in range(delivery.TRIES + 2):
            work(days=day)
    assert (refusing.call_count, Post.objects.get().state) == (delivery.TRIES, "failed")


@pytest.mark.parametrize("status", [0, 502, "restored from a backup"])
def test_what_may_have_arrived_is_sent_again_only_by_a_gm(table, channel, send, client_of, status):
    sent = send()
    if isinstance(status, str):
        delivery.doubt_queue()
    else:
        channel.answers = [(status, {}, {})]
    work()
    calls = len(channel.calls)
    services.correct(sent, table.gm, 1, Wording("Other"))
    work(days=1)
    assert len(channel.calls) == calls == (0 if isinstance(status, str) else 1)
    gm = client_of(table.gm)
    assert "may or may not be in the channel" in gm.get(sent.get_absolute_url()).text
    gm.post(sent.get_absolute_url(), {"do": "discord"})
    work()
    assert (len(channel.calls), Post.objects.get().state) == (calls + 1, "done")


def test_a_withdrawal_while_it_is_being_posted_follows_it_and_no_other_worker_takes_it(table, channel, send):
    sent = send()

    def meanwhile():
        assert not delivery.step(timezone.now())
        services.withdraw(sent, table.gm)

    channel.before_connecting = meanwhile
    work()
    assert asked(channel) == [("POST", "?wait=true"), ("DELETE", "/messages/77")]


def test_a_redirect_is_not_followed_and_a_deleted_webhook_is_left_alone(channel, send):
    channel.answers = [(307, {}, {"Location": f"http://{channel.host}/elsewhere"}), (404, {"code": 10015}, {})]
    send("One"), send("Two"), send("Three")
    work(days=1)
    assert asked(channel) == [("POST", "?wait=true")] * 2
    assert [post.state for post in Post.objects.all()] == ["failed"] * 3


def test_the_host_is_checked_again_on_sending(channel, send, settings):
    send()
    settings.WEBHOOK_HOSTS = ["chat.invalid"]
    work()
    assert (channel.calls, "calls only chat.invalid" in Webhook.objects.get().fault) == ([], True)


@pytest.mark.parametrize(
    "address",
    [
        "http://chat.invalid/api/webhooks/1/x",
        "https://other.invalid/api/webhooks/1/x",
        "https://chat.invalid.other.invalid/api/webhooks/1/x",
        "https://chat.invalid@other.invalid/api/webhooks/1/x",
        "https://chat.invalid:8443/api/webhooks/1/x",
        "https://chat.invalid/api/webhooks/1/x/../../../users",
        "https://chat.invalid/api/webhooks/1/x\n",
        "https://chat.invalid/channels/1/2",
    ],
)
def test_an_address_that_is_not_an_allowed_webhook_is_refused(settings, address):
    settings.WEBHOOK_HOSTS = ["chat.invalid"]
    assert addresses.checked("https://Chat.invalid/api/v10/webhooks/1/x?thread_id=5").thread == "5"
    with pytest.raises(Refused):
        addresses.checked(address)


def test_the_setting_tests_the_address_says_what_failed_and_never_shows_it(table, channel, client_of):
    gm, url = client_of(table.gm), reverse("discord", args=[table.campaign.id])
    assert client_of(table.owner).post(url, {"address": channel.address}).status_code == 403
    refused = gm.post(url, {"address": channel.address.replace("https", "http")})
    assert (refused.status_code, "starts with https://" in refused.text) == (422, True)
    pages = [refused, gm.post(url, {"address": channel.address}, follow=True)]
    for answer, words in (((401, {"message": channel.address}, {}), "does not know"), ((200, {}, {}), "It works")):
        channel.answers = [answer]
        gm.post(url, {"do": "test"})
        assert "on its way" in gm.post(url, {"do": "test"}, follow=True).text
        work()
        pages.append(gm.get(url))
        assert words in pages[-1].text
    assert len(channel.calls) == 2
    assert not any(channel.secret in page.text for page in pages)
    gm.post(url, {"do": "remove"})
    assert not Webhook.objects.exists()


def test_an_address_stays_out_of_the_log():
    record = logging.makeLogRecord({"msg": "At https://chat.invalid/api/webhooks/12/se-cr_et?wait=true"})
    hide_tokens(record)
    assert record.getMessage() == "At https://chat.invalid/api/webhooks/12/[hidden]?wait=true"
