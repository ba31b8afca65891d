from django.db import models
from django.urls import reverse

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT


class Envelope(models.Model):
    """Its holders see the label. The contents wait for an opening, and the trigger is for the GMs alone."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="+")
    label = models.CharField(max_length=NAME_LIMIT)
    contents = models.TextField()
    trigger = models.CharField(max_length=20, default="gm", help_text="One of `triggers.KINDS`.")
    subject = models.CharField(max_length=2 * NAME_LIMIT, blank=True, help_text="An id, or an item's name.")
    amount = models.IntegerField(default=1)
    at_most = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.label

    def get_absolute_url(self) -> str:
        return reverse("envelopes:edit", args=[self.campaign_id, self.id])


class Copy(models.Model):
    """One character's. Once opened it keeps the words of that moment, whatever is written later."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    envelope = models.ForeignKey(Envelope, models.PROTECT, related_name="copies")
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    allowed = models.BooleanField(default=False, help_text="A GM has said that it may be opened.")
    opened_at = models.DateTimeField(null=True, blank=True)
    opened_by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    label = models.CharField(max_length=NAME_LIMIT, blank=True)
    contents = models.TextField(blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["envelope", "character"], name="one_copy_a_character"),
            models.CheckConstraint(
                name="a_sealed_copy_is_empty", condition=models.Q(opened_at__isnull=False) | models.Q(contents="")
            ),
        )

    def __str__(self) -> str:
        return f"{self.envelope_id} for {self.character_id}"
