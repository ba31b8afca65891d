from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id, random_token
from accounts.models import STAND_IN
from campaigns.models import NAME_LIMIT

if TYPE_CHECKING:
    from play.episodes.sign_ups.places import Places

USUAL_LENGTH = timedelta(hours=12)
SENSITIVE_LIFE = timedelta(days=30)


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
    status_changes = models.PositiveIntegerField(default=0, help_text="Counts cancellations and reinstatements.")
    cap = models.PositiveIntegerField(null=True, blank=True, help_text="Places, each for one person; null for any.")

    # Set by `attendance.answers`, if it has a cap.
    places: "Places | None" = None

    class Meta:
        ordering = ("starts", "id")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("episodes:episode", args=[self.id])

    @property
    def over_at(self) -> datetime:
        return self.ends or self.starts + USUAL_LENGTH

    @property
    def erased_at(self) -> datetime:
        """When its sensitive answers go."""
        return self.over_at + SENSITIVE_LIFE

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


class SignUpQuerySet(models.QuerySet["SignUp"]):
    def placed(self) -> "SignUpQuerySet":
        """Coming, and not on the waiting list."""
        return self.filter(coming=True, turn=None)

    def waiting(self) -> "SignUpQuerySet":
        return self.filter(coming=True, turn__isnull=False)


class SignUp(models.Model):
    episode = models.ForeignKey(Episode, models.CASCADE, related_name="sign_ups")
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="sign_ups")
    coming = models.BooleanField()
    periods = models.ManyToManyField(Period, blank=True, related_name="+", help_text="None means all of them.")
    turn = models.PositiveIntegerField(
        null=True, blank=True, help_text="Set only on the waiting list, which it orders. One player's are the same."
    )
    arrived_at = models.DateTimeField(null=True, blank=True, help_text="When it was ticked in at the door.")
    # What Undo at the door puts back, for a walk-in.
    walked_in = models.BooleanField(default=False, help_text="It was given its place at the door.")
    former_coming = models.BooleanField(null=True, blank=True, help_text="Null if it had not answered.")
    former_turn = models.PositiveIntegerField(null=True, blank=True)

    objects = SignUpQuerySet.as_manager()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["episode", "character"], name="one_sign_up_a_character"),)

    def __str__(self) -> str:
        return f"{self.character_id} at {self.episode_id}"


class Attendee(models.Model):
    """What is a person's own at an episode, whichever characters they bring: the paid tick, and their answers."""

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="attendees")
    player = models.ForeignKey(
        "accounts.User", models.CASCADE, null=True, blank=True, related_name="+", help_text="Null with no account."
    )
    character = models.ForeignKey(
        "characters.Character", models.PROTECT, related_name="+", help_text="Says who a player with no account is."
    )
    paid = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["episode", "player"], name="one_attendee_a_player"),)

    def __str__(self) -> str:
        return f"{self.player_id or self.character_id} at {self.episode_id}"

    @staticmethod
    def playing(owner: object, player_name: object) -> models.Q:
        """Those of a character's player, who has an account, or a name, or an imported campaign's stand-in."""
        named = models.Q(player=None, character__player_name=player_name)
        imported = models.Q(player__username__startswith=STAND_IN, player__display_name=player_name)
        return (models.Q(player=owner) if owner else models.Q()) | named | imported


class Asks(models.TextChoices):
    SHORT = "short", _("Short text")
    LONG = "long", _("Long text")
    ONE = "one", _("One choice")
    SEVERAL = "several", _("Several choices")


class SignUpQuestion(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    episode = models.ForeignKey(Episode, models.CASCADE, related_name="questions")
    number = models.PositiveIntegerField()
    text = models.CharField(max_length=NAME_LIMIT)
    kind = models.CharField(max_length=20, choices=Asks, default=Asks.SHORT)
    choices = models.TextField(blank=True, help_text="One a line.")
    required = models.BooleanField(default=False)
    sensitive = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1, help_text="Counts edits.")

    class Meta:
        ordering = ("number", "id")

    def __str__(self) -> str:
        return self.text

    @property
    def has_choices(self) -> bool:
        return self.kind in (Asks.ONE, Asks.SEVERAL)


def lapsed(now: datetime, episode: str) -> models.Q:
    """Whether the episode at that path is past its `erased_at`."""
    over = now - SENSITIVE_LIFE
    with_no_end = {f"{episode}__ends": None, f"{episode}__starts__lte": over - USUAL_LENGTH}
    return models.Q(**{f"{episode}__ends__lte": over}) | models.Q(**with_no_end)


class SignUpAnswerQuerySet(models.QuerySet["SignUpAnswer"]):
    def expired(self, now: datetime) -> "SignUpAnswerQuerySet":
        return self.filter(lapsed(now, "attendee__episode"), sensitive=True)

    def current(self, now: datetime) -> "SignUpAnswerQuerySet":
        """Every reader starts here, so that nothing shows which the worker has yet to erase."""
        return self.exclude(lapsed(now, "attendee__episode"), sensitive=True)


class SignUpAnswer(models.Model):
    attendee = models.ForeignKey(Attendee, models.CASCADE, related_name="answers")
    question = models.ForeignKey(SignUpQuestion, models.CASCADE, related_name="answers")
    text = models.TextField(help_text="Choices are one a line.")
    sensitive = models.BooleanField(default=False, help_text="Stays set if the question is unmarked.")

    objects = SignUpAnswerQuerySet.as_manager()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["attendee", "question"], name="one_answer_an_attendee"),)

    def __str__(self) -> str:
        return f"Answer of {self.attendee_id} to {self.question_id}"


class CalendarFeed(models.Model):
    """A member's secret address for the campaign's dates."""

    membership = models.OneToOneField("campaigns.Membership", models.CASCADE, related_name="calendar_feed")
    token = models.CharField(max_length=64, unique=True, default=random_token, editable=False)

    def __str__(self) -> str:
        return f"Calendar feed of {self.membership_id}"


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
