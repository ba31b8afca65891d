from django.db import models
from django.urls import reverse

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT

SUMMARY_LIMIT = 300


class CampaignKit(models.Model):
    """Lines that a GM saved from a draft. It names no ruleset, and is fitted to the rules of the day when taken."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="kits")
    name = models.CharField(max_length=NAME_LIMIT)
    summary = models.CharField(max_length=SUMMARY_LIMIT, blank=True)
    keywords = models.CharField(max_length=SUMMARY_LIMIT, blank=True, help_text="With commas between them.")
    ready_made = models.BooleanField(default=False, help_text="A new character can start as a copy of it.")
    version = models.PositiveIntegerField(default=1, help_text="Counts edits of the four fields above.")
    draft = models.JSONField(help_text="Its picks, the most important first, and its moves of points.")
    created = models.DateTimeField(auto_now_add=True)
    removed_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("kit", args=[self.id])
