"""Makes a request act once, however often it arrives."""

import hashlib
import json
import secrets
from collections.abc import Callable

from django.db import IntegrityError, transaction
from django.http import HttpRequest

from accounts.models import Operation, User


def key_of(request: HttpRequest) -> str:
    """The same for a repeat of this request. A form that is changed and sent again is a new operation."""
    if not request.POST.get("op"):
        return secrets.token_hex(32)
    fields = sorted((name, values) for name, values in request.POST.lists() if name != "csrfmiddlewaretoken")
    files = sorted((name, file.name, file.size) for name in request.FILES for file in request.FILES.getlist(name))
    return hashlib.sha256(json.dumps([request.path, fields, files]).encode()).hexdigest()


def once(user: User, key: str, action: Callable[[], str]) -> str:
    """Runs `action` in a transaction, unless this key has been acted on: then gives the result of that time."""
    claim = None
    try:
        with transaction.atomic():
            # The row goes in first: a simultaneous twin waits on its unique index until this one commits or fails.
            claim = Operation.objects.create(user=user, key=key)
            result = action()
            if result:
                Operation.objects.filter(pk=claim.pk).update(result=result)
            return result
    except IntegrityError:
        if claim is not None:
            raise
    return Operation.objects.get(user=user, key=key).result
