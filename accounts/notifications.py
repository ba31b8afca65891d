"""Creates notifications, and clears those whose matter has been dealt with."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from django.db import connection, transaction
from django.db.models import Case, Q, When
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from accounts.mail import queue
from accounts.models import Notification, User
from web.addresses import without_sub_path

View = TypeVar("View", bound=Callable[..., object])


def notify(user_ids: Iterable[int | None], text: str, url: str, matter: str = "", letter: str = "") -> None:
    """Call it inside the change's transaction. It may go out by mail, so `text` names no line, price or secret.

    One that asks for something has a `matter`, such as "review:ID", and stays unread until it is opened or that matter
    is given to `clear`. News has none, and is also read by a visit to its page. A `letter` is more text, for the mail.
    """
    notify_each(((id, text, url) for id in sorted({id for id in user_ids if id is not None})), matter, letter)


def notify_each(
    news: Iterable[tuple[int | None, str, str] | tuple[int | None, str, str, str]], matter: str = "", letter: str = ""
) -> None:
    """As `notify`, where each user has a text and an address of their own, and after those perhaps a matter."""
    rows = [
        Notification(user_id=id, text=text, url=without_sub_path(url), matter=own[0] if own else matter)
        for id, text, url, *own in news
        if id is not None
    ]
    if rows:
        with transaction.atomic(savepoint=False):
            users = _still_here({row.user_id for row in rows})
            kept = Notification.objects.bulk_create(row for row in rows if row.user_id in users)
            queue.mail_notifications(kept, users, letter)


def _still_here(ids: set[int]) -> dict[int, User]:
    """Leaves out an account that is being deleted, and keeps the others from deletion until the transaction ends."""
    sql = f"SELECT * FROM accounts_user WHERE id IN ({', '.join(['%s'] * len(ids))})"
    # Django has no name for this lock, which holds up nothing but a deletion. SQLite has only one writer.
    lock = " FOR KEY SHARE SKIP LOCKED" if connection.vendor == "postgresql" else ""
    return {user.pk: user for user in User.objects.raw(sql + lock, list(ids))}


def clear(matter: str | Iterable[str], user_ids: Iterable[int | None] | None = None) -> None:
    """Marks what was sent about one matter, or several, as read: for everybody who got it, or for these users."""
    matters = {matter} if isinstance(matter, str) else set(matter)
    unread = Notification.objects.filter(read=False, matter__in=matters - {""})
    (unread if user_ids is None else unread.filter(user_id__in=user_ids)).update(read=True)


def reword(user_ids: Iterable[int], matter: str, url: str, text: str, letter: str = "") -> None:
    """Corrects what these users were sent about a matter that has an address to itself, and their unsent mail.

    Anyone else keeps the words that they had, and is sent no mail.
    """
    told = Notification.objects.filter(matter=matter, user__in=user_ids)
    told.update(text=text)
    if waiting := queue.take_back(url):
        users = _still_here(waiting)
        queue.mail_notifications(list(told.filter(user__in=users)), users, letter)


def retract(matter: str, url: str) -> None:
    """As `reword`, but deletes them."""
    Notification.objects.filter(matter=matter).delete()
    queue.take_back(url)


def lead_home(user_id: int, under: str) -> None:
    """For when the user loses the pages under this address: what they were told of them now opens the home page.

    What they were asked to do there is no longer theirs to do.
    """
    lost = Notification.objects.filter(user_id=user_id, url__startswith=without_sub_path(under))
    lost.update(url="/", read=Case(When(matter="", then="read"), default=True))


def mark_read(user: User, up_to: int) -> None:
    """`up_to` is the newest that the user was shown, so that one which has arrived since stays unread."""
    user.notifications.filter(read=False, id__lte=up_to).update(read=True)


def read_news(user: User, path: str) -> None:
    """Marks the news that leads to this page as read."""
    here = Q(url=path) | Q(url__startswith=f"{path}#") | Q(url__startswith=f"{path}?")
    user.notifications.filter(here, read=False, matter="").update(read=True)


def reads_news_later(view: View) -> View:
    """For a page that has no query to spare. It includes account/news_seen.html, which reports the visit."""
    vars(view)["reads_news_later"] = True
    return view


class ReadNewsMiddleware(MiddlewareMixin):
    """Marks news as read when its page is opened, before the bell is drawn. A page with none costs no query."""

    def process_view(self, request: HttpRequest, view: Callable[..., object], *_arguments: object) -> None:
        # A script that fetches a fragment, or a copy to keep offline, does not ask for HTML by name.
        opened = request.method == "GET" and "text/html" in request.headers.get("Accept", "text/html")
        if not getattr(view, "login_required", True) or not isinstance(user := request.user, User):
            return
        if not opened or "HX-Request" in request.headers:
            user.news_here = 0
        user.unread -= user.news_here
        if user.news_here and not getattr(view, "reads_news_later", False):
            read_news(user, request.path_info)
