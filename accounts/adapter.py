import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.internal import ratelimit
from django.core.exceptions import ImproperlyConfigured
from django.forms import Form
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User

logger = logging.getLogger(__name__)

# Sign-ins from one address take turns at its count, and allauth refuses one that waits a second. A roomful of
# players on a busy server waits longer than that, and has done nothing wrong.
ratelimit.CACHE_LOCK_WAIT_TIMEOUT = 2 * ratelimit.CACHE_LOCK_TIMEOUT


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_taken": _("That username is taken. If it is yours, sign in instead."),
        "username_password_mismatch": _("That username and password do not match."),
        "too_many_login_attempts": _("Too many wrong passwords. Try again in five minutes."),
    }

    def save_user(self, request: HttpRequest, user: User, form: Form, commit: bool = True) -> User:
        user.display_name = form.cleaned_data["display_name"] or form.cleaned_data["username"]
        super().save_user(request, user, form, commit)
        return user

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        # An error page here would tell a stranger that the address has an account.
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            logger.error("Mail could not be sent: %s", error)

    def get_client_ip(self, request: HttpRequest) -> str:
        try:
            return str(super().get_client_ip(request))
        except ImproperlyConfigured:
            # It came past fewer proxies than the site has, as from the site's own network, so its header may be forged.
            return str(request.META["REMOTE_ADDR"])

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth counts by Host header too, which would give a guesser fresh tries under each of the site's names.
        return str(credentials.get("username", "")).lower()
