"""Makes a request act once, however often it arrives."""

import hashlib
import json
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.forms import Form, ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.models import Operation, User
from web.fragments import HtmxRequest
from web.numbers import whole_in
from web.refusals import Refused, Stale, problems_in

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


class SignedInRequest(HtmxRequest):
    """The type of a request that has passed `login_required`."""

    user: User


def once_for(request: SignedInRequest, action: Callable[[], str]) -> str:
    """What `action` gives is stored, and a repeat of the request gets that instead of acting again."""
    return once(request.user, key_of(request), action)


def act_once(request: SignedInRequest, action: Callable[[], object], done: object = "") -> None:
    """Stores nothing of what `action` gives, which may be a secret. A repeat is not told `done` again."""

    def act() -> str:
        action()
        if done:
            messages.success(request, str(done))
        return ""

    once_for(request, act)


def seen_in(request: SignedInRequest) -> int:
    """The version that the form was made from. A garbled one is 0, which is never the present one."""
    return whole_in(request.POST.get("seen", "")) or 0


@contextmanager
def refusals_on(form: Form, field: str | None = None) -> Iterator[None]:
    """A refusal ends the block and becomes one of the form's errors."""
    try:
        yield
    except Refused as refusal:
        form.add_error(field, ValidationError(refusal.message, "stale" if isinstance(refusal, Stale) else "refused"))


def status_of(form: Form) -> int:
    """For the page that shows the form."""
    if any(form.has_error(field, "stale") for field in form.errors):
        return Stale.status
    return Refused.status if form.errors else 200


def refusal_of(request: SignedInRequest, form: Form, action: Callable[[], object], done: object = "") -> int:
    """Acts once on a valid form, and gives 0. Otherwise the form holds the reason, and this gives the status."""
    if form.is_valid():
        with refusals_on(form):
            act_once(request, action, done)
            return 0
    return status_of(form)


def require_valid(form: Form) -> None:
    """For a form whose errors have no place beside its fields."""
    if not form.is_valid():
        raise Refused(" ".join(problems_in(form)))
