"""Makes a request act once, however often it arrives."""

import hashlib
import json
import re
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.models import Operation, User
from accounts.refusals import Stale

# As long as a sign-in lasts. A form is good for that long, and what it did is remembered for longer.
FORM_LIFE = timedelta(days=90)


def new_id() -> str:
    """For a form. It starts with the time, so that it can be refused once a repeat would go unnoticed."""
    return f"{int(timezone.now().timestamp())}.{random_token()}"


def expired(now: datetime) -> QuerySet[Operation]:
    """Neither the demo's, nor a script's: its `Idempotency-Key`, such as an episode's name, has no date."""
    old = Operation.objects.filter(created_at__lt=now - FORM_LIFE - timedelta(days=1))
    return old.exclude(key__startswith="demo/").exclude(result__regex="^[0-9a-f]{64} ")


def key_of(request: HttpRequest) -> str:
    """The same for a repeat of this request. A form that is changed and sent again is a new operation."""
    if not request.POST.get("op"):
        return secrets.token_hex(32)
    made = re.match(r"(\d{1,12})\.", request.POST.get("op", ""))
    if made and int(made[1]) < (timezone.now() - FORM_LIFE).timestamp():
        raise Stale(_("This page has been open for too long, so nothing was changed. Open it again."))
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
