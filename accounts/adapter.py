from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.db import transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import password_resets, passwords
from accounts.mail import address_confirmation
from accounts.models import User


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_taken": _("That username is taken. If it is yours, sign in instead."),
        "username_password_mismatch": _("That name and password do not match."),
        "too_many_login_attempts": _("Too many wrong passwords. Try again later, or reset your password."),
    }

    def save_user(self, request: HttpRequest, user: User, form: Form, commit: bool = True) -> User:
        user.display_name = form.cleaned_data["display_name"] or form.cleaned_data["username"]
        # Hashing the password takes long, and would hold SQLite's one write lock against every player.
        super().save_user(request, user, form, commit=False)
        with transaction.atomic():
            user.save()
            if user.email and address_confirmation.set_address(user, user.email):
                tell_of_link(request, user)
        return user

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        try:
            opened = passwords.accounts_opened(request, credentials["username"], credentials["password"])
        except passwords.Locked:
            raise self.validation_error("too_many_login_attempts") from None
        if len(opened) > 1:
            text = _("Several accounts have that address and password. Sign in with a username: %(names)s.")
            raise ValidationError(text, params={"names": ", ".join(user.username for user in opened)})
        return opened[0] if opened else None

    def post_login(self, request: HttpRequest, user: User, **options: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **options)
        passwords.remember_browser(request, response, user)
        confirming = options["signup"] or response["Location"].startswith(reverse("send_confirmation"))
        if address_confirmation.is_wanted(user) and not confirming:
            text = _("Confirm your email address under Account, or a forgotten password cannot be reset by email.")
            messages.info(request, text)
        return response

    def set_password(self, user: User, password: str) -> None:
        user.set_password(password)
        # Saving the whole row could undo a deactivation that came meanwhile.
        User.objects.filter(pk=user.pk).update(password=user.password)
        password_resets.cancel(user)

    def get_client_ip(self, request: HttpRequest) -> str:
        try:
            return str(super().get_client_ip(request))
        except ImproperlyConfigured:
            # It came past fewer proxies than the site has, as from the site's own network, so its header may be forged.
            return str(request.META["REMOTE_ADDR"])


def tell_of_link(request: HttpRequest, user: User) -> None:
    messages.info(
        request, _("To confirm %(address)s, open the link that has been emailed to it.") % {"address": user.email}
    )
