from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from web.addresses import with_sub_path

# Starts the username of someone who came with an imported campaign. Nobody can sign up with a colon in their name.
STAND_IN = "stand-in:"


class EmailState(models.TextChoices):
    # Given when the site could not ask, as with no mail server. It gets notifications, but no reset link.
    UNCHECKED = "unchecked"
    # It gets only the link that confirms it.
    WAITING = "waiting"
    CONFIRMED = "confirmed"


class User(AbstractUser):
    """`is_superuser` marks an administrator of the site, and gives no right in any campaign."""

    display_name = models.CharField(_("name"), max_length=200, blank=True)
    wants_mail = models.BooleanField(default=True, help_text="Whether notifications go out by mail as well.")
    email_state = models.CharField(max_length=10, choices=EmailState, default=EmailState.UNCHECKED)
    deactivations = models.IntegerField(default=0)

    # Set by the query that finds a request's user: how many notifications are unread, and how many of those are news
    # that leads to the page asked for.
    unread = 0
    news_here = 0

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="username_unique_in_any_case")]

    def __str__(self) -> str:
        return self.display_name or self.username

    @property
    def is_stand_in(self) -> bool:
        return self.username.startswith(STAND_IN)

    @property
    def email_confirmed(self) -> bool:
        return self.email_state == EmailState.CONFIRMED

    def get_session_auth_hash(self) -> str:
        """A session from before a deactivation stays ended when the account is reactivated."""
        return super().get_session_auth_hash() + str(self.deactivations or "")

    def save(self, *args: Any, **kwargs: Any) -> None:
        # SQLite folds the case of ASCII alone, so Python does it. The name keeps the capitals that were typed.
        if self.username != self.username.lower():
            self.display_name = str(self)
            self.username = self.username.lower()
        super().save(*args, **kwargs)


class Operation(models.Model):
    """A request that has been acted on, and its result."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=64)
    result = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="operation_acts_once")]

    def __str__(self) -> str:
        return self.key


class Token(models.Model):
    """Lets a script act as its user through the API. The secret itself is never stored."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=200)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True)
    last_used = models.DateField(null=True, blank=True)

    class Meta:
        ordering = ("created", "id")

    def __str__(self) -> str:
        return self.name


class Notification(models.Model):
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="notifications")
    text = models.TextField()
    url = models.CharField(max_length=200)
    matter = models.CharField(max_length=100, blank=True, help_text='What it asks for, as "kind:id". Empty for news.')
    created = models.DateTimeField(auto_now_add=True)
    read = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["user"], condition=models.Q(read=False), name="unread_notifications"),
            models.Index(fields=["matter"], condition=models.Q(read=False), name="open_matters"),
        ]

    def __str__(self) -> str:
        return self.text

    def get_absolute_url(self) -> str:
        """`url` is stored without the site's sub-path, which can change."""
        return with_sub_path(self.url) if self.url else reverse("notifications")


class Mail(models.Model):
    """A mail that has yet to be sent."""

    class Kind(models.TextChoices):
        NOTIFICATION = "notification", _("Notification")
        CONFIRMATION = "confirmation", _("Address confirmation")
        RESET = "reset", _("Reset link")

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="mails")
    kind = models.CharField(max_length=20, choices=Kind)
    address = models.EmailField()
    subject = models.TextField()
    body = models.TextField()
    created = models.DateTimeField(auto_now_add=True)
    due = models.DateTimeField(
        null=True, default=timezone.now, db_index=True, help_text="The next try. Empty if it was refused for good."
    )
    expires = models.DateTimeField()
    tries = models.IntegerField(default=0)
    fault = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.kind


class ResetRequest(models.Model):
    """Someone has asked for a reset link, and the background process has yet to see whose address it is."""

    address = models.EmailField()
    site = models.TextField(help_text="The address at which the site was asked.")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.address


class ResetLink(models.Model):
    """Sets a new password, once. The secret itself is never stored."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="reset_links")
    digest = models.CharField(max_length=64)
    issuer = models.CharField(
        max_length=150, blank=True, help_text="An administrator's username, unless it was mailed."
    )
    created = models.DateTimeField(auto_now_add=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return self.issuer


class Tally(models.Model):
    """A throttle's count."""

    key = models.CharField(max_length=100, unique=True)
    count = models.IntegerField(default=0)
    until = models.FloatField(default=0, help_text="In seconds since 1970.")

    def __str__(self) -> str:
        return self.key


class SignUp(models.TextChoices):
    OPEN = "open", _("Anyone who reaches the site")
    INVITED = "invited", _("Only people with a GM’s invitation or claim link")
    CLOSED = "closed", _("Nobody")


class Site(models.Model):
    """What the administrators have set. There is one row at most."""

    sign_up = models.CharField(max_length=10, choices=SignUp, default=SignUp.OPEN)
    setup_digest = models.CharField(max_length=64, blank=True, help_text="Of the link that makes an administrator.")
    setup_expires = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_site")]

    def __str__(self) -> str:
        return self.sign_up
