from typing import cast

from allauth.account import views as allauth
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _

from accounts.forms import ProfileForm
from accounts.models import User


@login_required
def account(request: HttpRequest) -> HttpResponse:
    form = ProfileForm(cast(User, request.user), request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save()
        messages.success(request, _("Your account is saved."))
        return redirect("account")
    return render(request, "account/account.html", {"form": form})


def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_HOST:
        return render(request, "account/password_reset_by_operator.html")
    return cast(HttpResponse, allauth.password_reset(request))


class SignUp(allauth.SignupView):  # type: ignore[misc]
    def form_valid(self, form: Form) -> HttpResponse:
        try:
            return cast(HttpResponse, super().form_valid(form))
        except ValidationError as error:
            form.add_error("username", error)
            return cast(HttpResponse, self.form_invalid(form))


class ChangePassword(allauth.PasswordChangeView):  # type: ignore[misc]
    success_url = reverse_lazy("account")
