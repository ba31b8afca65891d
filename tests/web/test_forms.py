import pytest
from django import forms

from web.forms import refusals_on, seen_for, status_of
from web.refusals import Refused, Stale


class NameForm(forms.Form):
    name = forms.CharField()


@pytest.mark.parametrize(
    ("sent", "refusal", "status", "seen"),
    [
        (None, None, 200, "7"),
        ({"seen": "3"}, None, 422, "3"),
        ({"seen": "3", "name": "Ada"}, Refused("No."), 422, "3"),
        ({"seen": "3", "name": "Ada"}, Stale("Too late."), 409, "7"),
    ],
)
def test_a_form_keeps_its_version_until_it_is_shown_as_stale(sent, refusal, status, seen):
    form = NameForm(sent)
    if form.is_valid():
        with refusals_on(form):
            raise refusal
    assert (status_of(form), seen_for(form, 7)) == (status, seen)


@pytest.mark.parametrize("page", ["accounts/login", "accounts/signup", "accounts/password/reset"])
def test_a_visitors_invalid_form_gets_422_and_its_errors(db, client, settings, page):
    settings.EMAIL_HOST = "mail.example"
    answer = client.post(f"/{page}/")
    assert (answer.status_code, "errorlist" in answer.text) == (422, True)


@pytest.mark.parametrize("page", ["account", "account/tokens", "accounts/password/change"])
def test_an_accounts_invalid_form_gets_422_and_its_errors(user, client_of, page):
    answer = client_of(user).post(f"/{page}/", {"email": "no address"})
    assert (answer.status_code, "errorlist" in answer.text) == (422, True)
