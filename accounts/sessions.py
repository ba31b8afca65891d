"""Django's database sessions and allauth's sign-in. Every request makes both lookups, so they are raw SQL.

The ORM takes about a millisecond to write the two, which is a tenth of the `sheet` benchmark.
"""

from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from web.current_request import current_request
from web.fragments import HtmxRequest

SESSION = "SELECT * FROM django_session WHERE session_key = %s"
USER = """
    SELECT *,
        (SELECT COUNT(*) FROM accounts_notification WHERE user_id = accounts_user.id AND NOT read) AS unread,
        (
            SELECT COUNT(*) FROM accounts_notification WHERE user_id = accounts_user.id AND NOT read AND matter = ''
            AND SUBSTR(url || '#', 1, %s) IN (%s, %s)
        ) AS news_here
    FROM accounts_user WHERE id = %s
"""


class SignedInRequest(HtmxRequest):
    """The type of a request to any view that is not marked `login_not_required`."""

    user: User


class SessionStore(db.SessionStore):
    """The class's name salts every stored session."""

    def __init__(self, session_key: str | None = None) -> None:
        # PostgreSQL cannot even be asked about a NUL.
        super().__init__(None if "\0" in (session_key or "") else session_key)

    def load(self) -> dict[str, Any]:
        for session in Session.objects.raw(SESSION, [self.session_key]):
            if session.expire_date > timezone.now():
                return self.decode(session.session_data)
        return super().load()  # It finds none either, and drops the key.


class Backend(AuthenticationBackend):  # type: ignore[misc]
    def get_user(self, user_id: int) -> User | None:
        path = request.path_info if (request := current_request.get()) else ""
        found = User.objects.raw(USER, [len(path) + 1, f"{path}#", f"{path}?", user_id])
        return next(filter(self.user_can_authenticate, found), None)
