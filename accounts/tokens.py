"""API tokens. Each is 192 random bits, so a fast hash is enough to make a stolen table useless."""

import hashlib
from contextlib import suppress

from django.db import OperationalError, transaction
from django.utils.timezone import localdate

from accounts.ids import random_token
from accounts.models import Token, User

PREFIX = "pw_"


def issue(user: User, name: str) -> str:
    """The secret, which cannot be had again."""
    secret = PREFIX + random_token()
    Token.objects.create(user=user, name=name, digest=digest_of(secret))
    return secret


def revoke(user: User, id: str) -> None:
    user.tokens.filter(id=id).delete()


def bearer_of(secret: str) -> User | None:
    token = Token.objects.select_related("user").filter(digest=digest_of(secret), user__is_active=True).first()
    if token is None:
        return None
    # Only the day is kept, so that reading does not write.
    if token.last_used != (today := localdate()):
        # On a full disk the API can still be read.
        with suppress(OperationalError), transaction.atomic():
            Token.objects.filter(id=token.id).update(last_used=today)
    return token.user


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
