"""The worker's task: posts, edits and deletes messages, with no transaction open while Discord is called.

Discord cannot tell a repeat from a new message. So a new one is tried again only if it certainly did not arrive.
"""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from play.announcements.discord import addresses, client
from play.announcements.discord.content import payload_of
from play.announcements.models import Announcement, Audience, Post, Webhook
from web.refusals import Refused

State = Post.State
LEASE = timedelta(minutes=2)
TRIES, FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 10, 10, 60 * 60
# Discord's own codes.
UNKNOWN_MESSAGE, FORUM_NEEDS_A_THREAD = 10008, 220001


@dataclass(frozen=True)
class Outcome:
    state: str
    fault: str = ""
    message: str | None = None  # Discord's id, if that changes.
    pause: float | None = None  # As long as Discord asked for.
    gone: bool = False
    called: bool = True


def step(now: datetime) -> bool:
    """Deals with one message, and says whether more may be due."""
    due = Post.objects.filter(due__lte=now, webhook__campaign__importing=False)
    if not (found := due.order_by("due", "id").first()):
        return False
    row = Post.objects.filter(id=found.id)
    # Of several servers, one gets it.
    if not row.filter(state=found.state, due=found.due).update(state=State.SENDING, due=now + LEASE):
        return True
    if post := row.select_related("webhook__campaign", "announcement").first():
        # One that was being sent already had a worker that stopped halfway.
        _record(post, _unanswered(post) if found.state == State.SENDING else _attempt(post), now)
    return True


def doubt_queue() -> None:
    """For a restored backup: what waited then may have been posted since, so it counts as stopped halfway."""
    Post.objects.filter(state=State.WAITING).update(state=State.SENDING)


def _attempt(post: Post) -> Outcome:
    announcement = post.announcement
    unwanted = bool(announcement and (announcement.withdrawn_at or announcement.audience != Audience.EVERYONE))
    if unwanted and not post.message:
        return Outcome(State.DONE, called=False)
    if announcement and post.webhook.gone:
        return Outcome(State.FAILED, _unknown_webhook(), called=False)
    try:
        address = addresses.checked(post.webhook.token)
        if unwanted:
            return _judged(post, client.call(address, "DELETE", post.message), deleting=True)
        return _judged(post, client.call(address, "PATCH" if post.message else "POST", post.message, payload_of(post)))
    except Refused as refusal:
        return Outcome(State.FAILED, refusal.message)
    except client.NotReached:
        return Outcome(State.WAITING, _("This site could not connect to Discord."))
    except client.NoAnswer:
        return _unanswered(post)


def _judged(post: Post, answer: client.Answer, deleting: bool = False) -> Outcome:
    """In the site's own words: the answer's could quote the address."""
    status, code = answer.status, answer.body.get("code")
    if deleting and (status in range(200, 300) or code == UNKNOWN_MESSAGE):
        return Outcome(State.DONE, message="")
    if status in range(200, 300):
        id = str(answer.body.get("id", ""))
        return Outcome(State.DONE, message=id if re.fullmatch(r"[A-Za-z0-9-]{1,32}", id) else None)
    if code == UNKNOWN_MESSAGE:
        return Outcome(State.FAILED, _("Someone has deleted the message on Discord."), message="")
    if status == 429:
        return Outcome(State.WAITING, _("Discord asked this site to slow down."), pause=_pause_in(answer))
    if status == 503:
        return Outcome(State.WAITING, _("Discord is out of service."))
    if status >= 500:
        return _unanswered(post)
    if status in (401, 404):
        return Outcome(State.FAILED, _unknown_webhook(), gone=True)
    if status in range(300, 400):
        return Outcome(State.FAILED, _("The address leads on to another one, which this site does not follow."))
    if code == FORUM_NEEDS_A_THREAD:
        return Outcome(State.FAILED, _("The webhook is for a forum. Make one for a text channel."))
    return Outcome(State.FAILED, _("Discord refused the message, with error %(status)s.") % {"status": status})


def _unknown_webhook() -> str:
    return _("Discord does not know this webhook. It may have been deleted there: make a new one, and set its address.")


def _unanswered(post: Post) -> Outcome:
    if post.message:  # An edit or a deletion does no harm twice.
        return Outcome(State.WAITING, _("Discord gave no clear answer."))
    return Outcome(State.UNSURE, _("Discord gave no clear answer, so the message may or may not be in the channel."))


def _pause_in(answer: client.Answer) -> float | None:
    for given in (answer.body.get("retry_after"), answer.retry_after):
        if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", str(given)):
            return min(max(float(str(given)), 1), 24 * LONGEST_PAUSE_SECONDS)
    return None


@transaction.atomic
def _record(post: Post, outcome: Outcome, started: datetime) -> None:
    now, state, sent = max(started, timezone.now()), outcome.state, post.announcement
    message = post.message if outcome.message is None else outcome.message
    tries, due = post.tries + 1, None
    # A correction or a withdrawal takes this lock too, so each is either seen here or finds the post at rest.
    current = sent and Announcement.objects.select_for_update(no_key=True).filter(id=sent.id).first()
    changed = sent and current and (sent.version, sent.withdrawn_at) != (current.version, current.withdrawn_at)
    if state == State.DONE and changed and message:
        state, tries, due = State.WAITING, 0, now
    elif state == State.WAITING and (tries >= TRIES or not (sent or outcome.pause)):  # A GM is waiting for a test.
        state = State.FAILED
    elif state == State.WAITING:
        pause = outcome.pause or min(FIRST_PAUSE_SECONDS * 2**post.tries, LONGEST_PAUSE_SECONDS)
        due = now + timedelta(seconds=pause)
    Post.objects.filter(id=post.id).update(state=state, due=due, tries=tries, message=message, fault=outcome.fault)
    if outcome.pause and due:
        # The limit is the webhook's. With one time among them, its messages go in the order in which they were made.
        post.webhook.posts.filter(state=State.WAITING, due__lt=due).update(due=due)
    webhook = Webhook.objects.filter(id=post.webhook_id)
    if outcome.called and outcome.fault:
        webhook.update(fault=outcome.fault, failed_at=now, gone=outcome.gone or post.webhook.gone)
    elif outcome.called:
        webhook.update(worked_at=now, gone=False)
