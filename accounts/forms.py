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

from accounts import password_resets, passwords
from accounts.mail import address_confirmation
from accounts.models import Mail, User
from accounts.sessions import SignedInRequest

NAME_HELP = _("What your group sees. Leave it empty to go by your username.")
EMAIL_HELP = _("Used only to sign in, to reset a forgotten password, and for notifications if you want them.")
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
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # allauth signs in by address only where no two accounts share one, so the adapter does it.
        widget = self.fields["login"].widget
        self.fields["login"] = forms.CharField(label=_("Username or email"), max_length=254, widget=widget)


class ChangePasswordForm(Plain, allauth.ChangePasswordForm):  # type: ignore[misc]
    def clean_oldpassword(self) -> str:
        if not passwords.is_theirs(self.user, self.cleaned_data["oldpassword"]):
            raise get_adapter().validation_error("enter_current_password")
        return str(self.cleaned_data["oldpassword"])


class PasswordForm(forms.Form):
    """Asks someone who is signed in for their password again, as a borrowed phone must not be enough."""

    password = forms.CharField(
        label=_("Your password"), strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, request: SignedInRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.user = request.user

    def clean_password(self) -> None:
        if not passwords.is_theirs(self.user, self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password. Nothing was done."))


class ResetPasswordForm(forms.Form):
    email = forms.EmailField(label=_("Email"), max_length=254, widget=forms.EmailInput({"autocomplete": "email"}))


class NewPasswordForm(Plain, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    def save(self) -> None:
        password_resets.set_password(self.user, self.cleaned_data["password1"])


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
    wants_mail = forms.BooleanField(label=_("Send my notifications by email too"), required=False)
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
            password and passwords.is_theirs(self.user, password)
        ):
            raise forms.ValidationError(_("Enter your current password to change the email address."))
        return password

    @transaction.atomic
    def save(self) -> bool:
        """Whether a link is on its way to a new address."""
        wants_mail = self.cleaned_data.get("wants_mail", self.user.wants_mail)
        User.objects.filter(pk=self.user.pk).update(
            display_name=self.cleaned_data["display_name"], wants_mail=wants_mail
        )
        if not wants_mail:
            self.user.mails.filter(kind=Mail.Kind.NOTIFICATION).delete()
        if self.cleaned_data["email"] == self.user.email.lower():
            return False
        # allauth's copy of the address given at sign-up, which nothing reads.
        EmailAddress.objects.filter(user=self.user).delete()
        return address_confirmation.set_address(self.user, self.cleaned_data["email"])
