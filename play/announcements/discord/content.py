"""What Discord is sent."""

import re

from django.utils.translation import gettext as _

from play.announcements.models import Post
from web.addresses import whole_address
from web.mentions import without_mentions

LIMIT = 2000
MARKUP = re.compile(r"[\\`*_~|\[\]<>]")


def payload_of(post: Post) -> dict[str, object]:
    # An edit needs `allowed_mentions` too, or Discord reads its text afresh with every mention allowed.
    return {"content": _content(post), "allowed_mentions": {"parse": []}}


def _content(post: Post) -> str:
    if not (announcement := post.announcement):
        name = {"campaign": _as_words(post.webhook.campaign.name)}
        return _("This is a test. Announcements for everyone in %(campaign)s will appear here.") % name
    head = f"**{_as_words(announcement.title)}**\n"
    # The angle brackets keep Discord from showing a card for the sign-in page.
    link = f"<{whole_address(announcement.get_absolute_url(), post.site)}>"
    text = _silenced(announcement.text)
    if _length(whole := f"{head}{text}\n\n{link}" if text else head + link) <= LIMIT:
        return whole
    foot = "…\n\n" + _("Read the rest: %(link)s") % {"link": link}
    fence = "\n```\n"
    text = _cut(text, LIMIT - _length(head + fence + foot))
    return head + text + (fence if text.count("```") % 2 else "") + foot


def _as_words(name: str) -> str:
    return _silenced(MARKUP.sub(r"\\\g<0>", " ".join(name.split())))


def _silenced(text: str) -> str:
    """Discord also mentions a channel as <#1>, and a command as </name:1>."""
    return re.sub(r"<(?=[#/])", "<\u200b", without_mentions(text))


def _length(text: str) -> int:
    """An emoji counts twice, which is the most that Discord could make of it."""
    return len(text.encode("utf-16-le")) // 2


def _cut(text: str, room: int) -> str:
    """At the end of a word, if one is near."""
    kept = text.encode("utf-16-le")[: 2 * max(room, 0)].decode("utf-16-le", errors="ignore")
    return re.sub(r"\s+\S{0,200}\Z", "", kept)
