"""Who is calling."""

from django.http import HttpRequest
from ninja.security import HttpBearer

from accounts import tokens
from accounts.models import User


class Token(HttpBearer):
    """The only way in: a session cookie counts for nothing here, so there is no request to forge."""

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if user := tokens.bearer_of(token.strip()):
            request.user = user
        return user
