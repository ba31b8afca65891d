"""Telling people what has happened."""

from collections.abc import Iterable

from accounts.models import Notification


def notify(user_ids: Iterable[int | None], text: str, url: str) -> None:
    """Call it inside the change's transaction. It may go out by mail, so `text` names no line, price or secret."""
    users = sorted({id for id in user_ids if id is not None})
    Notification.objects.bulk_create(Notification(user_id=id, text=text, url=url) for id in users)
