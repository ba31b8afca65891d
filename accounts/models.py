from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

from accounts.addresses import site_path
from accounts.ids import random_id

# Starts the username of someone who came with an imported campaign. Nobody can sign up with a colon in their name.
STAND_IN = "stand-in:"


class User(AbstractUser):
    display_name = models.CharField(_("name"), max_length=200, blank=True)
    wants_mail = models.BooleanField(default=True, help_text="Whether notifications go out by mail as well.")

    # How many notifications are unread. Counted by the query that finds a request's user.
    unread = 0

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="username_unique_in_any_case")]

    def __str__(self) -> str:
        return self.display_name or self.username

    @property
    def is_stand_in(self) -> bool:
        return self.username.startswith(STAND_IN)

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
    created = models.DateTimeField(auto_now_add=True)
    read = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["user"], condition=models.Q(read=False), name="unread_notifications")]

    def __str__(self) -> str:
        return self.text

    def get_absolute_url(self) -> str:
        """`url` is stored without the site's sub-path, which can change."""
        return site_path(self.url.removeprefix("/") if self.url else "notifications/")
