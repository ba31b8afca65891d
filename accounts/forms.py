from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django import forms
from django.conf import settings
from django.core.validators import MaxLengthValidator
from django.db import IntegrityError, transaction
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import User

NAME_HELP = _("What your group sees. Leave it empty to go by your username.")
EMAIL_HELP = _("Used only to reset a forgotten password, and for notifications if you want them.")
PASSWORD_HELP = _("At least 8 characters, and not a common password.")


class Plain(forms.Form):
    """allauth's fields, without placeholders that repeat the label, and with help in a line."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        help_texts: dict[str, Any] = {"password1": PASSWORD_HELP, "password": "", "oldpassword": ""}
        labels = {"oldpassword": _("Current password"), "password2": _("New password again")}
        if "password2" in self.fields:
            labels["password1"] = _("New password")
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            field.help_text = help_texts.get(name, field.help_text)
            field.label = labels.get(name, field.label)
            if name in {"login", "username"}:
                field.widget.attrs.update(autocapitalize="none", spellcheck="false")


class SignInForm(Plain, allauth.LoginForm):  # type: ignore[misc]
    pass


class ChangePasswordForm(Plain, allauth.ChangePasswordForm):  # type: ignore[misc]
    pass


class ResetPasswordForm(Plain, allauth.ResetPasswordForm):  # type: ignore[misc]
    pass


class NewPasswordForm(Plain, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    pass


class SignUpForm(Plain, allauth.SignupForm):  # type: ignore[misc]
    display_name = forms.CharField(
        label=_("Display name (optional)"), max_length=200, required=False, help_text=NAME_HELP
    )
    field_order = ["username", "password1", "display_name", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _("For signing in: letters, digits and . _ - + @, with no spaces.")
        self.fields["email"].help_text = EMAIL_HELP
        self.fields["email"].validators.append(MaxLengthValidator(254))

    def clean_username(self) -> str:
        typed = User.normalize_username(self.cleaned_data["username"])
        # What is stored is the lower case, which can be longer than what was typed.
        get_adapter().clean_username(typed.lower(), shallow=True)
        MaxLengthValidator(150)(typed.lower())
        return str(get_adapter().clean_username(typed))

    def save(self, request: HttpRequest) -> User:
        # No transaction: hashing the password takes long, and would hold SQLite's one write lock against every player.
        try:
            user: User = super().save(request)
        except IntegrityError:
            # Someone took the name between the check and the write.
            raise get_adapter().validation_error("username_taken") from None
        return user


class ReadForm(forms.Form):
    """One notification to open, or the newest of those to mark as read."""

    open = forms.IntegerField(required=False, min_value=1)
    up_to = forms.IntegerField(required=False, min_value=1)


class ProfileForm(forms.Form):
    display_name = forms.CharField(label=_("Display name"), max_length=200, required=False, help_text=NAME_HELP)
    email = forms.EmailField(label=_("Email"), max_length=254, required=False, help_text=EMAIL_HELP)
    wants_mail = forms.BooleanField(label=_("Send my notifications by mail too"), required=False)
    password = forms.CharField(
        label=_("Current password"),
        required=False,
        strip=False,
        help_text=_("Needed only to change the email address."),
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, posted: QueryDict | None) -> None:
        super().__init__(
            posted, initial={name: getattr(user, name) for name in ("display_name", "email", "wants_mail")}
        )
        self.user = user
        if not settings.EMAIL_HOST:
            del self.fields["wants_mail"]

    def clean_email(self) -> str:
        return str(self.cleaned_data["email"]).lower()

    def clean_password(self) -> str:
        # Whoever sets the address can reset the password, so a borrowed phone must not be enough.
        password = str(self.cleaned_data["password"])
        known = self.user.email.lower()
        if self.cleaned_data.get("email", known) != known and not (
            password and get_adapter().reauthenticate(self.user, password)
        ):
            raise forms.ValidationError(_("Enter your current password to change the email address."))
        return password

    @transaction.atomic
    def save(self) -> None:
        self.user.display_name = self.cleaned_data["display_name"]
        self.user.email = self.cleaned_data["email"]
        self.user.wants_mail = self.cleaned_data.get("wants_mail", self.user.wants_mail)
        self.user.save(update_fields=["display_name", "email", "wants_mail"])
        # allauth keeps a list of its own, and would go on sending reset links to the old address.
        EmailAddress.objects.filter(user=self.user).exclude(email=self.user.email).delete()
        if self.user.email:
            EmailAddress.objects.get_or_create(user=self.user, email=self.user.email, defaults={"primary": True})
