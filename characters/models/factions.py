from django.db import models
from django.urls import reverse

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT
from characters.models.character import Character


class Faction(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="factions")
    name = models.CharField(max_length=NAME_LIMIT)
    secret = models.BooleanField(default=False, help_text="Known only to the GMs and the players of its members.")
    version = models.PositiveIntegerField(default=1, help_text="Counts edits of the two fields above.")
    members = models.ManyToManyField(Character, blank=True, related_name="factions")
    created = models.DateTimeField(auto_now_add=True)
    # A removed faction has no members, so whatever goes by membership need not ask.
    removed_at = models.DateTimeField(null=True, blank=True)
    former_members = models.ManyToManyField(Character, blank=True, related_name="+", help_text="Until it is restored.")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("faction", args=[self.id])
