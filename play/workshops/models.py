from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT
from rules.engine.workshops.appraisal import Appraisal


class Stage(models.TextChoices):
    DRAFT = "draft", _("Draft")
    WAITING = "waiting", _("Waiting for the GM")
    RETURNED = "returned", _("Returned")
    APPROVED = "approved", _("Approved")
    SHELVED = "shelved", _("Shelved")


class Design(models.Model):
    """Something that a character would make. While approved it never changes; what becomes of it is in its events."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    workshop = models.CharField(max_length=40)
    name = models.CharField(max_length=NAME_LIMIT)
    description = models.TextField(blank=True)
    secret = models.BooleanField(default=True, help_text="Whether its item is kept off a shared sheet.")
    choices = models.JSONField(default=dict, blank=True, help_text="The values of its workshop's form.")
    appraised = models.JSONField(default=dict, blank=True, help_text="As it was last saved, or approved.")
    stage = models.CharField(max_length=20, choices=Stage, default=Stage.DRAFT)
    item = models.ForeignKey("goods.Item", models.PROTECT, null=True, blank=True, related_name="+")
    version = models.PositiveIntegerField(default=1)
    changed = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = (
            models.CheckConstraint(
                name="an_item_needs_approval", condition=models.Q(item=None) | models.Q(stage="approved")
            ),
        )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("workshops:design", args=[self.character_id, self.id])

    @property
    def appraisal(self) -> Appraisal:
        return Appraisal.model_validate(self.appraised)

    @property
    def approved(self) -> bool:
        return self.stage == Stage.APPROVED


class Happening(models.TextChoices):
    SAVED = "saved", _("Saved")
    SUBMITTED = "submitted", _("Sent to the GM")
    WITHDRAWN = "withdrawn", _("Taken back")
    RETURNED = "returned", _("Returned")
    APPROVED = "approved", _("Approved")
    SHELVED = "shelved", _("Shelved")
    REVERSED = "reversed", _("Approval reversed")
    DEED = "deed", _("In play")


class DesignEvent(models.Model):
    """Never edited or deleted."""

    design = models.ForeignKey(Design, models.CASCADE, related_name="events")
    kind = models.CharField(max_length=20, choices=Happening)
    action = models.CharField(max_length=NAME_LIMIT, blank=True, help_text="For a deed, its workshop's name for it.")
    text = models.TextField(blank=True)
    record = models.JSONField(default=dict, blank=True, help_text="What was saved, or what a deed came to.")
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.kind} {self.design_id}"
