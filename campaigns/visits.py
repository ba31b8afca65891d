"""Each member's last visit: one write a day, after the page is made, and only if the database is free."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date

from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponseBase

from campaigns import clock
from campaigns.models import Campaign, Membership
from web.current_request import View, current_request


def notice(campaign: Campaign, user_id: int, last: date | None) -> None:
    """The access functions call this with the `last_visit` that they have read anyway."""
    today = clock.today(campaign)
    if (last is None or last < today) and not campaign.solo and (request := current_request.get()):
        vars(request).setdefault("visits", {})[campaign.id, user_id] = today


def record_visits(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        for (campaign_id, user_id), day in vars(request).get("visits", {}).items():
            # A script with a token is no visit, nor is a GM's asking what someone else may see.
            if _is_page_for(request, user_id):
                # If this fails, their next page tries again.
                with suppress(DatabaseError), _without_waiting():
                    Membership.objects.filter(campaign=campaign_id, user=user_id).update(last_visit=day)
        return response

    return middleware


def _is_page_for(request: HttpRequest, user_id: int) -> bool:
    return request.user.pk == user_id and bool(request.resolver_match and request.resolver_match.namespace != "api")


@contextmanager
def _without_waiting() -> Iterator[None]:
    """SQLite has one lock for all writers. PostgreSQL locks only the row."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        patience = cursor.execute("PRAGMA busy_timeout").fetchone()[0]
        cursor.execute("PRAGMA busy_timeout = 0")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {patience}")
