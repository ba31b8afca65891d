"""A view's side of a change: making it once, and putting a refusal on the form that asked for it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.forms import Form, ValidationError
from django.http import HttpRequest

from accounts.models import User
from accounts.numbers import whole_in
from accounts.operations import key_of, once
from accounts.refusals import Refused, Stale, problems_in


class SignedInRequest(HttpRequest):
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
