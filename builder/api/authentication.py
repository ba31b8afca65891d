"""Token authentication, and the `Idempotency-Key` header that makes a repeated call act once."""

import hashlib
from collections.abc import Callable

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja.security import HttpBearer

from accounts import tokens
from accounts.models import User
from accounts.operations import once
from campaigns.access import SignedInRequest
from web.refusals import Stale


class Token(HttpBearer):
    """The only way in: a session cookie counts for nothing here, so there is no request to forge."""

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if user := tokens.bearer_of(token.strip()):
            request.user = user
        return user


def act_once(request: SignedInRequest, body: bytes, action: Callable[[], str]) -> str:
    """Runs `action` in a transaction, or gives its earlier result. A refusal does not use the key up."""
    if not (key := request.headers.get("Idempotency-Key")):
        with transaction.atomic():
            return action()
    asked = hashlib.sha256(body).hexdigest()
    scoped = hashlib.sha256(f"{request.path} {key}".encode(errors="replace")).hexdigest()
    first, _space, result = once(request.user, scoped, lambda: f"{asked} {action()}").partition(" ")
    if first != asked:
        raise Stale(_("This Idempotency-Key has been used here with another body, so nothing was changed."))
    return result
