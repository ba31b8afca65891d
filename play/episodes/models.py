from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT

USUAL_LENGTH = timedelta(hours=12)


class Kind(models.TextChoices):
    """What a cut-off closes."""

    ADVANCES = "advances", _("Advances")
    ACTIONS = "actions", _("Between-game actions")


class Episode(models.Model):
    """One game of a campaign. Its cut-offs close the between-game period that leads up to it."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="episodes")
    name = models.CharField(max_length=NAME_LIMIT)
    place = models.CharField(max_length=NAME_LIMIT, blank=True)
    details = models.TextField(blank=True, help_text="Seen by every member.")
    starts = models.DateTimeField()
    ends = models.DateTimeField(null=True, blank=True)
    advances_close = models.DateTimeField(null=True, blank=True)
    actions_close = models.DateTimeField(null=True, blank=True)
    remind_days = models.PositiveIntegerField(default=2, help_text="Before each cut-off; 0 for no reminder.")
    checked_out_at = models.DateTimeField(null=True, blank=True)
    cancelled = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1, help_text="Counts edits.")

    class Meta:
        ordering = ("starts", "id")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("episodes:episode", args=[self.id])

    @property
    def over_at(self) -> datetime:
        return self.ends or self.starts + USUAL_LENGTH

    def is_ahead(self, now: datetime) -> bool:
        """Still to come, or being played."""
        return not self.cancelled and not self.checked_out_at and now < self.over_at

    def cutoff(self, kind: str) -> datetime | None:
        return self.advances_close if Kind(kind) == Kind.ADVANCES else self.actions_close


class Period(models.Model):
    episode = models.ForeignKey(Episode, models.CASCADE, related_name="periods")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=NAME_LIMIT)

    class Meta:
        ordering = ("number",)

    def __str__(self) -> str:
        return self.name


class SignUp(models.Model):
    episode = models.ForeignKey(Episode, models.CASCADE, related_name="sign_ups")
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="sign_ups")
    coming = models.BooleanField()
    periods = models.ManyToManyField(Period, blank=True, related_name="+", help_text="None means all of them.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["episode", "character"], name="one_sign_up_a_character"),)

    def __str__(self) -> str:
        return f"{self.character_id} at {self.episode_id}"


class Extension(models.Model):
    """A later cut-off for one character."""

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="extensions")
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    kind = models.CharField(max_length=20, choices=Kind)
    until = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["episode", "character", "kind"], name="one_extension_a_cutoff"),)

    def __str__(self) -> str:
        return f"{self.character_id} until {self.until}"


class Reminder(models.Model):
    """One round of reminders."""

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="reminders")
    kind = models.CharField(max_length=20, choices=Kind)
    cutoff = models.DateTimeField(help_text="As it was then, so that a cut-off that moves is announced again.")
    automatic = models.BooleanField()
    sent = models.DateTimeField()
    players = models.PositiveIntegerField()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["episode", "kind", "cutoff"],
                condition=models.Q(automatic=True),
                name="one_automatic_reminder_a_cutoff",
            ),
        )

    def __str__(self) -> str:
        return f"Reminder of {self.kind} for {self.episode_id}"
