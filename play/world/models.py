from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT


class Audience(models.TextChoices):
    EVERYONE = "everyone"
    FACTION = "faction"
    GMS = "gms"


class Page(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="world_pages")
    title = models.CharField(max_length=NAME_LIMIT)
    source = models.TextField(blank=True, help_text="Markdown. For GMs only: its links may name any page.")
    text = models.TextField(blank=True, help_text="The plain words that all its readers see, for searches.")
    audience = models.CharField(max_length=20, choices=Audience, default=Audience.GMS)
    faction = models.ForeignKey("characters.Faction", models.PROTECT, null=True, blank=True, related_name="+")
    position = models.PositiveIntegerField(default=0)
    version = models.PositiveIntegerField(default=1, help_text="The number of its latest edition.")
    updated = models.DateTimeField(default=timezone.now)
    removed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("position", "id")
        constraints = (
            models.CheckConstraint(
                name="a_page_has_one_audience",
                condition=models.Q(audience=Audience.FACTION, faction__isnull=False)
                | models.Q(audience__in=(Audience.EVERYONE, Audience.GMS), faction=None),
            ),
        )

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("world_page", args=[self.campaign_id, self.id])


class Edition(models.Model):
    """A page as it was saved once. Only GMs see these."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="editions")
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=NAME_LIMIT)
    source = models.TextField(blank=True)
    audience = models.CharField(max_length=20, choices=Audience)
    faction = models.ForeignKey("characters.Faction", models.PROTECT, null=True, blank=True, related_name="+")
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["page", "number"], name="one_edition_a_number"),)

    def __str__(self) -> str:
        return f"{self.page_id}, edition {self.number}"
