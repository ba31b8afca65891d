import hashlib

from django.db import models
from django.urls import reverse

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT


def mark(text: str = "", category: str = "") -> str:
    """Stands for a version of an action or journal. No answer has a part in it, so it betrays none."""
    return hashlib.sha256(f"{category}\n{text}".encode()).hexdigest()[:20] if text else ""


class ActionQuerySet(models.QuerySet["Action"]):
    def sent(self) -> "ActionQuerySet":
        return self.exclude(text="")


_FRESH = models.Q(answered_text=models.F("text"), answered_category=models.F("category"))
UNANSWERED = models.Q(answer="")
CHANGED = ~UNANSWERED & ~_FRESH
READY = ~UNANSWERED & _FRESH & ~models.Q(answer=models.F("result"))
RELEASED = ~UNANSWERED & models.Q(answer=models.F("result"))


class Action(models.Model):
    """One of a character's slots before an episode. Its player reads `result`, and never the `answer` fields."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    episode = models.ForeignKey("episodes.Episode", models.PROTECT, related_name="actions", db_index=False)
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="actions")
    slot = models.PositiveIntegerField()
    category = models.CharField(max_length=NAME_LIMIT, blank=True)
    text = models.TextField(blank=True, help_text="Empty once withdrawn.")

    answer = models.TextField(blank=True)
    answer_version = models.PositiveIntegerField(default=0)
    answered_by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    answered_category = models.CharField(max_length=NAME_LIMIT, blank=True)
    answered_text = models.TextField(blank=True, help_text="The action as it read when it was answered.")

    result = models.TextField(blank=True, help_text="The answer as it was last released.")

    objects = ActionQuerySet.as_manager()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["episode", "character", "slot"], name="one_action_a_slot"),
            models.CheckConstraint(
                condition=models.Q(result="") | ~models.Q(text=""), name="a_result_keeps_its_action"
            ),
        )

    def __str__(self) -> str:
        return f"Action {self.id}"

    @property
    def mark(self) -> str:
        return mark(self.text, self.category)

    @property
    def state(self) -> str:
        """For the GMs alone."""
        if not self.answer:
            return "unanswered"
        if (self.answered_category, self.answered_text) != (self.category, self.text):
            return "changed"
        return "released" if self.answer == self.result else "ready"


class Journal(models.Model):
    episode = models.ForeignKey("episodes.Episode", models.PROTECT, related_name="journals")
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="journals")
    # A journal speaks for the player too, so it does not pass to the character's next one.
    player = models.ForeignKey(
        "accounts.User", models.PROTECT, null=True, blank=True, related_name="+", help_text="Null with no account."
    )
    text = models.TextField(blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["episode", "character", "player"], name="one_journal_a_player"),
            models.UniqueConstraint(
                fields=["episode", "character"], condition=models.Q(player=None), name="one_journal_with_no_account"
            ),
        )

    def __str__(self) -> str:
        return f"Journal of {self.character_id} for {self.episode_id}"


class Citation(models.Model):
    revision = models.ForeignKey("characters.Revision", models.CASCADE, related_name="citations", db_index=False)
    action = models.ForeignKey(Action, models.PROTECT, related_name="citations")
    text = models.TextField(help_text="The action as it read when it was cited.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["revision", "action"], name="an_action_is_cited_once"),)

    def __str__(self) -> str:
        return f"{self.revision_id} cites {self.action_id}"


class Event(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="events")
    # Apart from `faction`, so that removing a faction leaves its events to the GMs instead of opening them to all.
    for_everyone = models.BooleanField()
    faction = models.ForeignKey("characters.Faction", models.SET_NULL, null=True, blank=True, related_name="events")
    name = models.CharField(max_length=NAME_LIMIT)
    kind = models.CharField(max_length=NAME_LIMIT, blank=True)
    starts = models.DateTimeField()
    place = models.CharField(max_length=NAME_LIMIT, blank=True)
    description = models.TextField(blank=True)
    cancelled = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1)
    attending = models.ManyToManyField("characters.Character", blank=True, related_name="+")

    class Meta:
        ordering = ("starts", "id")
        constraints = (
            models.CheckConstraint(
                condition=models.Q(for_everyone=False) | models.Q(faction=None), name="an_event_has_one_audience"
            ),
        )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("downtime:event", args=[self.id])
