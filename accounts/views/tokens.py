from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import tokens
from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from web.forms import status_of


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What is it for?"), max_length=200)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def new_token(request: SignedInRequest) -> HttpResponse:
    user, form = request.user, TokenForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "account/token.html", {"form": form}, status=status_of(form))
    made: dict[str, str] = {}  # The secret must not be the action's result, which is stored.
    act_once(request, lambda: made.update(secret=tokens.issue(user, form.cleaned_data["name"])))
    if not made:
        messages.info(
            request, _("That token has already been made. If you did not copy it, revoke it and make another.")
        )
        return redirect("account")
    return render(request, "account/token.html", {**made, "name": form.cleaned_data["name"]})


@require_POST
def revoke_token(request: SignedInRequest, id: str) -> HttpResponse:
    tokens.revoke(request.user, id)
    messages.success(request, _("That token no longer works."))
    return redirect("account")
