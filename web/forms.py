"""Answering a form: 422 if it is invalid or refused, and 409 if what it was made from has changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import Form, ValidationError
from django.http import HttpRequest

from web.numbers import whole_in
from web.refusals import Refused, Stale


@contextmanager
def refusals_on(form: Form, field: str | None = None) -> Iterator[None]:
    """A refusal ends the block and becomes one of the form's errors."""
    try:
        yield
    except Refused as refusal:
        form.add_error(field, ValidationError(refusal.message, "stale" if isinstance(refusal, Stale) else "refused"))


def status_of(*outcomes: Form | Refused | None) -> int:
    """For the page that shows these. The first refusal, or invalid form, decides."""
    for each in outcomes:
        if isinstance(each, Refused):
            return each.status
        if each is not None and each.is_bound and not each.is_valid():
            return Stale.status if is_stale(each) else Refused.status
    return 200


def is_stale(form: Form) -> bool:
    return any(form.has_error(field, "stale") for field in form.errors)


def seen_in(request: HttpRequest, field: str = "seen") -> int:
    """The version that the form was made from. A garbled one is 0, which nothing that is saved has."""
    return whole_in(request.POST.get(field, "")) or 0


def seen_for(form: Form | None, present: object, field: str = "seen") -> str:
    """The version that the form is shown with. It keeps its own until its sender has been told that it is stale."""
    return str(form.data.get(field, "") if form is not None and form.errors and not is_stale(form) else present)


def problems_in(form: Form) -> list[str]:
    """A form's errors as lines, for where they cannot stand beside its fields."""
    fields = [f"{field.label}: {error}" for field in form for error in field.errors]
    return [*map(str, form.non_field_errors()), *fields]


def require_valid(form: Form) -> None:
    """For a form whose errors have no place beside its fields."""
    if not form.is_valid():
        raise Refused(" ".join(problems_in(form)))
