from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from characters.models.character import Character
from characters.models.factions import Faction


class Audience(models.TextChoices):
    GMS = "gms", _("GMs only")
    FACTION = "faction", _("A faction")


class Note(models.Model):
    """Written by a GM, on a character or to a faction."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    audience = models.CharField(max_length=20, choices=Audience)
    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="notes")
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, related_name="notes")
    text = models.TextField()
    version = models.PositiveIntegerField(default=1, help_text="Counts edits of the text.")
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (
            models.CheckConstraint(
                name="a_note_has_one_audience",
                condition=models.Q(audience="faction", faction__isnull=False, character=None)
                | models.Q(audience="gms", character__isnull=False, faction=None),
            ),
        )

    def __str__(self) -> str:
        return f"Note {self.id}"

    def get_absolute_url(self) -> str:
        return f"{self.page_url}#note-{self.id}"

    @property
    def page_url(self) -> str:
        if self.faction_id:
            return reverse("faction", args=[self.faction_id])
        return reverse("notes", args=[self.character_id])


class PrivateNote(models.Model):
    """Written by a character's player, and read by nobody else."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    by = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    text = models.TextField()
    version = models.PositiveIntegerField(default=1, help_text="Counts edits of the text.")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Private note {self.id}"

    def get_absolute_url(self) -> str:
        return f"{self.page_url}#note-{self.id}"

    @property
    def page_url(self) -> str:
        return reverse("notes", args=[self.character_id])
