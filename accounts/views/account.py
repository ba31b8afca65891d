from typing import cast

from allauth.account import views as allauth
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django.views.generic import FormView

from accounts import password_resets, passwords
from accounts.adapter import tell_of_link
from accounts.administration import administrators, sign_up_mode
from accounts.forms import NewPasswordForm, ProfileForm, ReadForm, ResetPasswordForm
from accounts.mail import address_confirmation
from accounts.models import User
from accounts.notifications import mark_read, read_news
from accounts.sessions import SignedInRequest
from web.forms import status_of
from web.refusals import Refused, Throttled


def account(request: SignedInRequest) -> HttpResponse:
    user = request.user
    form = ProfileForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        if form.save():
            tell_of_link(request, user)
        messages.success(request, _("Your account is saved."))
        return redirect("account")
    context = {
        "form": form,
        "unconfirmed": address_confirmation.is_wanted(user),
        "issued": user.reset_links.exclude(issuer="").order_by("-id")[:5],
    }
    return render(request, "account/account.html", context, status=status_of(form))


@require_POST
def send_confirmation(request: SignedInRequest) -> HttpResponse:
    if address_confirmation.send_link(request.user):
        tell_of_link(request, request.user)
    elif address_confirmation.is_wanted(request.user):
        raise Throttled
    return redirect("account")


@require_safe
def confirm_email(request: SignedInRequest, token: str) -> HttpResponse:
    if address_confirmation.confirm(request.user, token):
        messages.success(request, _("Your email address is confirmed."))
    else:
        messages.error(request, _("That link has expired, or is for another account or address."))
    return redirect("account")


@require_safe
def notifications(request: SignedInRequest) -> HttpResponse:
    if seen := request.GET.get("seen", "").replace("\0", ""):
        read_news(request.user, seen)
        return HttpResponse(status=204)
    page = Paginator(request.user.notifications.order_by("-id"), 50).get_page(request.GET.get("page"))
    return render(request, "account/notifications.html", {"page": page, "mail": bool(settings.EMAIL_HOST)})


@require_POST
def read_notifications(request: SignedInRequest) -> HttpResponse:
    user, form = request.user, ReadForm(request.POST)
    if not form.is_valid():
        raise Refused(_("That is not one of your notifications. Reload the page and try again."))
    if id := form.cleaned_data["open"]:
        notification = get_object_or_404(user.notifications, id=id)
        user.notifications.filter(id=id).update(read=True)
        return redirect(notification)
    mark_read(user, form.cleaned_data["up_to"] or 0)
    return redirect("notifications")


@login_not_required
def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_HOST:
        return render(request, "account/password_reset_by_operator.html", {"administrators": administrators()})
    form = ResetPasswordForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        password_resets.request_by_mail(form.cleaned_data["email"])
        return redirect("account_reset_password_done")
    context = {"form": form, "administrators": administrators()}
    return render(request, "account/password_reset.html", context, status=status_of(form))


@login_not_required
@require_safe
def reset_password_done(request: HttpRequest) -> HttpResponse:
    return render(request, "account/password_reset_done.html", {"administrators": administrators()})


class FormStatus(FormView):  # type: ignore[type-arg]
    """Left alone, allauth answers an invalid form with 200."""

    def form_invalid(self, form: Form) -> HttpResponse:
        return self.render_to_response(self.get_context_data(form=form), status=status_of(form))


class SignIn(allauth.LoginView, FormStatus):  # type: ignore[misc]
    pass


class SetPassword(allauth.PasswordSetView, FormStatus):  # type: ignore[misc]
    pass


class NewPassword(allauth.PasswordResetFromKeyView, FormStatus):  # type: ignore[misc]
    def form_valid(self, form: NewPasswordForm) -> HttpResponse:
        response = super().form_valid(form)
        passwords.remember_browser(self.request, response, form.user)
        return response


class SignUp(allauth.SignupView, FormStatus):  # type: ignore[misc]
    def closed(self) -> HttpResponse:
        return render(self.request, "account/signup_closed.html", {"mode": sign_up_mode()})

    def form_valid(self, form: Form) -> HttpResponse:
        try:
            return super().form_valid(form)
        except ValidationError as error:
            form.add_error("username", error)
            return self.form_invalid(form)


class ChangePassword(allauth.PasswordChangeView, FormStatus):  # type: ignore[misc]
    success_url = reverse_lazy("account")

    def form_valid(self, form: Form) -> HttpResponse:
        response = super().form_valid(form)
        passwords.remember_browser(self.request, response, cast(User, self.request.user))
        return response
