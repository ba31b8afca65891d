from typing import Any, NoReturn

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from characters.models.character import Character
from rules.engine import Step


class Decision(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    APPROVED = "approved", _("Approved")
    RETURNED = "returned", _("Returned")
    WITHDRAWN = "withdrawn", _("Withdrawn")


class Revision(models.Model):
    """A draft as it was submitted. Only the decision on it is ever filled in."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    character = models.ForeignKey(Character, models.PROTECT, related_name="revisions")
    number = models.PositiveIntegerField()
    version = models.PositiveIntegerField(help_text="The version of the draft that it froze.")
    rules = models.ForeignKey("rules.Ruleset", models.PROTECT, related_name="+")
    before = models.JSONField(null=True, blank=True, help_text="The state that it builds on; null at creation.")
    draft = models.JSONField()
    step = models.JSONField(help_text="The draft, priced.")
    story = models.ForeignKey("FrozenStory", models.SET_NULL, null=True, blank=True, related_name="revisions")
    precheck = models.JSONField(null=True, blank=True, help_text="Whether its sheet needed a ruling, for the queue.")
    first = models.BooleanField(help_text="The character had never been approved.")
    reason = models.TextField(blank=True)
    submitted_by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")
    submitted_at = models.DateTimeField(auto_now_add=True)

    decision = models.CharField(max_length=20, choices=Decision, default=Decision.WAITING)
    comment = models.TextField(blank=True)
    decided_by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    decided_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["character", "number"], name="one_revision_a_number"),
            models.UniqueConstraint(
                fields=["character"], condition=models.Q(decision="waiting"), name="one_waiting_revision"
            ),
        )

    def __str__(self) -> str:
        return f"Revision {self.number} of {self.character_id}"

    def get_absolute_url(self) -> str:
        return reverse("revision", args=[self.id])

    @property
    def priced(self) -> Step:
        return Step.model_validate(self.step)


class RecordedStep(models.Model):
    position = models.PositiveIntegerField(help_text="From 1.")
    kind = models.CharField(max_length=20)
    rules = models.ForeignKey("rules.Ruleset", models.PROTECT, related_name="+")
    step = models.JSONField()
    note = models.TextField(blank=True)
    created = models.DateTimeField()

    class Meta:
        abstract = True
        ordering = ("position",)
        constraints = (models.UniqueConstraint(fields=["character", "position"], name="one_%(class)s_a_position"),)

    @property
    def priced(self) -> Step:
        return Step.model_validate(self.step)


class OnlyGrows(models.QuerySet["LedgerStep"]):
    def update(self, **kwargs: Any) -> NoReturn:
        raise TypeError("The ledger only grows: add a step that corrects this one.")

    def delete(self) -> NoReturn:
        self.update()


class LedgerStep(RecordedStep):
    character = models.ForeignKey(Character, models.PROTECT, related_name="ledger", db_index=False)
    revision = models.OneToOneField(Revision, models.PROTECT, null=True, blank=True, related_name="ledger_step")
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")

    objects = OnlyGrows.as_manager()

    def __str__(self) -> str:
        return f"Step {self.position} of {self.character_id}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            LedgerStep.objects.update()
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        LedgerStep.objects.all().delete()


class ClaimedStep(RecordedStep):
    """History that a copy brought with it. It enters the ledger when a GM first approves the character."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="claims", db_index=False)

    def __str__(self) -> str:
        return f"Claimed step {self.position} of {self.character_id}"
