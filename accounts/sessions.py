"""Django's database sessions and allauth's sign-in, with the lookup that each makes on every request prepared."""

from allauth.account.auth_backends import AuthenticationBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import F, Func, OuterRef, Subquery
from django.utils import timezone

from accounts.models import Notification, User
from web.prepared import Prepared, columns, take

_SESSION = Prepared(lambda key: Session.objects.filter(pk=key).values_list(*columns(Session)), "key")
_UNREAD = Notification.objects.filter(user=OuterRef("pk"), read=False).values(count=Func(F("user"), function="COUNT"))
_USER = Prepared(lambda id: User.objects.filter(pk=id).values_list(*columns(User), Subquery(_UNREAD)), 1)


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        row = _SESSION.first(self.session_key) if self.session_key and "\0" not in self.session_key else None
        if row and (session := take(Session, row)).expire_date > timezone.now():
            return session
        self._session_key = None
        return None


class Backend(AuthenticationBackend):  # type: ignore[misc]
    def get_user(self, user_id: int) -> User | None:
        if not (row := _USER.first(user_id)):
            return None
        user = take(User, row)
        user.unread = row[0]
        return user if self.user_can_authenticate(user) else None
