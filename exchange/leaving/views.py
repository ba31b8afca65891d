from tempfile import TemporaryFile
from typing import Any, cast

from allauth.core import ratelimit
from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import FileResponse, HttpResponse
from django.shortcuts import redirect, render
from django.utils.timezone import localdate
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from accounts.acting import refusals_on, status_of
from accounts.models import User
from campaigns.access import SignedInRequest
from characters.models import Face, Sharing
from exchange.leaving.deleting import delete_account, prospect_of
from exchange.leaving.gathering import write_archive


class PasswordForm(forms.Form):
    password = forms.CharField(
        label=_("Your password"), strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password. Nothing was deleted."))


def _pictured(user: User) -> QuerySet[Face]:
    """Identities that others can see, and whose portraits would vanish along with their characters’ player."""
    faces = Face.objects.filter(character__owner=user, character__campaign__solo=False).exclude(portrait_tag="")
    return faces.exclude(sharing=Sharing.PRIVATE, link_token=None).select_related("character").order_by("name")


@require_safe
@login_required
def download(request: SignedInRequest) -> FileResponse:
    file = TemporaryFile()  # noqa: SIM115 - The response closes it.
    write_archive(request.user, file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"pointwright-{request.user.username}-{localdate()}.zip")


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
@login_required
def delete(request: SignedInRequest) -> HttpResponse:
    user, posted = request.user, request.method == "POST"
    # Guesses here and on the page that changes a password count together.
    if posted and (too_many := ratelimit.consume_or_429(request, action="change_password", user=user)):
        return cast(HttpResponse, too_many)
    form = PasswordForm(user, request.POST if posted else None)
    if form.is_valid():
        # No `operations.once`: its record goes with the account, and a repeat finds nobody signed in.
        with refusals_on(form):
            delete_account(user, request.POST.get("seen", ""))
            logout(request)
            messages.success(request, _("Your account is deleted. Thank you for playing."))
            return redirect("home")
    prospect = prospect_of(user)
    context = {
        "form": form,
        "prospect": prospect,
        "staying": user.characters.filter(campaign__in=prospect.left).select_related("campaign").order_by("name"),
        "faces": [face for face in _pictured(user) if face.present],
        "going": user.characters.filter(campaign__solo=True).order_by("name"),
    }
    return render(request, "exchange/leaving/delete.html", context, status=status_of(form))
