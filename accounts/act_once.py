"""Makes a request act once, however often it arrives. Views, of pages and of the API, call `act_once`.

A draft's `Edit` and a `CampaignImport` store `key_of` in their own rows instead: a click has no query to spare, and an
import spans many transactions.
"""

import hashlib
import json
import re
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.forms import Form
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.models import Operation, User
from web.forms import refusals_on
from web.refusals import Stale

# As long as a sign-in lasts. A form is good for that long, and what it did is remembered for longer.
FORM_LIFE = timedelta(days=90)
HEADER = "Idempotency-Key"


def new_id() -> str:
    """For a form. It starts with the time, so that it can be refused once a repeat would go unnoticed."""
    return f"{int(timezone.now().timestamp())}.{random_token()}"


def expired(now: datetime) -> QuerySet[Operation]:
    """Neither the demo's, nor a script's: its `Idempotency-Key`, such as an episode's name, has no date."""
    old = Operation.objects.filter(created_at__lt=now - FORM_LIFE - timedelta(days=1))
    return old.exclude(key__startswith="demo/").exclude(result__regex="^[0-9a-f]{64} ")


def key_of(request: HttpRequest, api: bool = False) -> str:
    """The same for a repeat of this request. A form that is changed and sent again is a new operation."""
    if not (id := request.headers.get(HEADER) if api else request.POST.get("op")):
        return secrets.token_hex(32)
    if api:
        return hashlib.sha256(f"{request.path} {id}".encode(errors="replace")).hexdigest()
    made = re.match(r"(\d{1,12})\.", id)
    if made and int(made[1]) < (timezone.now() - FORM_LIFE).timestamp():
        raise Stale(_("This page has been open for too long, so nothing was changed. Open it again."))
    fields = sorted((name, values) for name, values in request.POST.lists() if name != "csrfmiddlewaretoken")
    files = sorted((name, file.name, file.size) for name in request.FILES for file in request.FILES.getlist(name))
    return hashlib.sha256(json.dumps([request.path, fields, files]).encode()).hexdigest()


def act_once(request: HttpRequest, action: Callable[[], object], done: object = "", body: bytes | None = None) -> str:
    """Runs `action` in a transaction and says `done`. A repeat does neither, and a refusal does not use the key up.

    Text that `action` gives is stored and given to each repeat, so it must hold no secret. The API passes its `body`.
    """
    asked = f"{hashlib.sha256(body).hexdigest()} " if body is not None and request.headers.get(HEADER) else ""

    def act() -> str:
        result = action()
        if done:
            messages.success(request, str(done))
        return asked + result if isinstance(result, str) else asked

    assert isinstance(request.user, User)
    stored = once(request.user, key_of(request, api=body is not None), act)
    if not stored.startswith(asked):
        raise Stale(_("This Idempotency-Key has been used here with another body, so nothing was changed."))
    return stored.removeprefix(asked)


def submit_once(request: HttpRequest, form: Form, action: Callable[[], object], done: object = "") -> bool:
    """`act_once` if the form is valid. Gives whether it went through; a refusal becomes one of the form's errors."""
    if form.is_valid():
        with refusals_on(form):
            act_once(request, action, done)
    return form.is_valid()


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
