from django.db import models
from django.urls import reverse

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT


class Encounter(models.Model):
    """A fight. How it stands is its moves added up."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="+")
    name = models.CharField(max_length=NAME_LIMIT)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("encounters:tracker", args=[self.campaign_id, self.id])


class Move(models.Model):
    """One thing that a GM did. Only `undone` ever changes."""

    encounter = models.ForeignKey(Encounter, models.PROTECT, related_name="moves")
    number = models.PositiveIntegerField()
    text = models.TextField()
    round = models.JSONField(null=True, blank=True, help_text="As the move left it. Null for one that only wounds.")
    undone = models.BooleanField(default=False)
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["encounter", "number"], name="moves_in_order"),)

    def __str__(self) -> str:
        return self.text


class Combatant(models.Model):
    """A character, or a creature with a draft and rules of its own, which later changes to the bestiary pass by."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    joined = models.ForeignKey(Move, models.PROTECT, related_name="+")
    left = models.ForeignKey(Move, models.PROTECT, null=True, blank=True, related_name="+")
    position = models.PositiveIntegerField(help_text="Among those who joined with it.")
    character = models.ForeignKey("characters.Character", models.PROTECT, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=2 * NAME_LIMIT, blank=True)
    draft = models.JSONField(null=True, blank=True)
    rules = models.ForeignKey("rules.Ruleset", models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        constraints = (
            models.CheckConstraint(
                name="a_character_or_a_creature",
                condition=models.Q(character__isnull=False, rules__isnull=True)
                | models.Q(character__isnull=True, rules__isnull=False, draft__isnull=False),
            ),
        )

    def __str__(self) -> str:
        return self.name or str(self.character_id)


class Wound(models.Model):
    """A change to a combatant's condition. A creature's is kept here, and a character's on its live sheet."""

    move = models.ForeignKey(Move, models.PROTECT, related_name="wounds")
    combatant = models.ForeignKey(Combatant, models.PROTECT, related_name="+")
    change = models.JSONField(null=True, blank=True)
    mark = models.PositiveIntegerField(null=True, blank=True, help_text="Its number on the live sheet.")

    def __str__(self) -> str:
        return f"Wound of {self.combatant_id}"
