"""Telling people what has happened."""

from collections.abc import Iterable

from accounts import mailing
from accounts.addresses import without_sub_path
from accounts.models import Notification, User


def notify(user_ids: Iterable[int | None], text: str, url: str) -> None:
    """Call it inside the change's transaction. It may go out by mail, so `text` names no line, price or secret."""
    notify_each((id, text, url) for id in sorted({id for id in user_ids if id is not None}))


def notify_each(news: Iterable[tuple[int | None, str, str]]) -> None:
    """As `notify`, where each user has a text and an address of their own."""
    rows = [Notification(user_id=id, text=text, url=without_sub_path(url)) for id, text, url in news if id is not None]
    mailing.send_after_commit(Notification.objects.bulk_create(rows))


def lead_home(user_id: int, under: str) -> None:
    """For when the user loses the pages under this address: what they were told of them now opens the home page."""
    Notification.objects.filter(user_id=user_id, url__startswith=without_sub_path(under)).update(url="/")


def mark_read(user: User, up_to: int) -> None:
    """`up_to` is the newest that the user was shown, so that one which has arrived since stays unread."""
    user.notifications.filter(read=False, id__lte=up_to).update(read=True)
