from typing import Any

from django.db import models

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT


class Saved(models.Model):
    """A part of the grid as a GM left it, mistakes and all."""

    typed = models.JSONField(default=dict, blank=True)
    version = models.PositiveIntegerField(default=0, help_text="Counts saves.")

    class Meta:
        abstract = True


class Terms(Saved):
    """The head of an episode's grid: what a period is worth, and whether income is paid."""

    episode = models.OneToOneField("episodes.Episode", models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Terms of {self.episode_id}"


class SavedRow(Saved):
    episode = models.ForeignKey("episodes.Episode", models.CASCADE, related_name="+")
    character = models.ForeignKey("characters.Character", models.CASCADE, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["episode", "character"], name="one_saved_row_a_character"),)

    def __str__(self) -> str:
        return f"Row of {self.character_id} at {self.episode_id}"


class Record(models.Model):
    """A row that is added and never edited."""

    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A record is never edited: add another.")
        super().save(*args, **kwargs)


class InForce(models.Manager["Receipt"]):
    def get_queryset(self) -> models.QuerySet["Receipt"]:
        return super().get_queryset().filter(replaced_at=None)


class Receipt(Record):
    """What a character was checked out with. Its constraint is why nobody is checked out twice.

    A correction replaces it. Read it through `receipts.standing`, for its award can be reversed in the ledger.
    """

    episode = models.ForeignKey("episodes.Episode", models.PROTECT, related_name="receipts")
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="receipts")
    played = models.BooleanField(default=True, help_text="If not, its player only helped out.")
    periods = models.PositiveIntegerField()
    xp = models.PositiveIntegerField()
    bonus = models.PositiveIntegerField()
    banked = models.PositiveIntegerField()
    money = models.TextField(blank=True, help_text="The change to the purse, as it was shown.")
    income = models.TextField(blank=True, help_text="As it was shown.")
    returned = models.JSONField(default=list, blank=True, help_text="Each item's name, quantity and id.")
    debrief = models.TextField(blank=True, help_text="The GM's. Seen by the owner and the GMs.")
    corrected = models.BooleanField(default=False)
    replaced_at = models.DateTimeField(null=True, blank=True, help_text="When it was corrected or taken back.")

    # The entries that it stands for. Where `position` is null, `receipts.traced` finds them.
    position = models.PositiveIntegerField(null=True, blank=True, help_text="Of its award in the ledger; 0 for none.")
    bank_entry = models.ForeignKey("BankEntry", models.SET_NULL, null=True, blank=True, related_name="+")
    money_paid = models.BigIntegerField(default=0, help_text="In hundredths.")
    income_paid = models.BigIntegerField(default=0, help_text="In hundredths.")

    objects = InForce()
    history = models.Manager["Receipt"]()

    reversed = 0  # The points of its award, if a GM has reversed that in the ledger.

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["episode", "character"], condition=models.Q(replaced_at=None), name="one_receipt_in_force"
            ),
        )

    def __str__(self) -> str:
        return f"Check-out of {self.character_id} at {self.episode_id}"


class Debrief(models.Model):
    """The player's own account of an episode. Seen by the owner and the GMs."""

    episode = models.ForeignKey("episodes.Episode", models.PROTECT, related_name="debriefs")
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="debriefs")
    text = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=0, help_text="Counts edits.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["episode", "character"], name="one_debrief_a_character"),)

    def __str__(self) -> str:
        return f"Debrief of {self.character_id} at {self.episode_id}"


class Effect(models.Model):
    """Something that stays with a character after an episode, until a GM ends it."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="lasting_effects")
    episode = models.ForeignKey("episodes.Episode", models.PROTECT, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=NAME_LIMIT)
    secret = models.BooleanField(default=False)
    target = models.CharField(max_length=NAME_LIMIT, blank=True, help_text="The id of what it raises or lowers.")
    add = models.IntegerField(default=0)
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)
    ended_by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("created", "id")

    def __str__(self) -> str:
        return self.name


class BankEntry(Record):
    """XP that a member has earned by helping, or has given away. Their balance is these added up."""

    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="bank_entries")
    user = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    points = models.IntegerField()
    note = models.CharField(max_length=NAME_LIMIT, blank=True)
    character = models.ForeignKey(
        "characters.Character", models.PROTECT, null=True, blank=True, related_name="+", help_text="Who was given it."
    )
    position = models.PositiveIntegerField(null=True, blank=True, help_text="Of a gift's award in the ledger.")

    class Meta:
        constraints = (
            models.CheckConstraint(
                name="a_gift_leaves_the_bank",
                condition=models.Q(points__lt=0) | models.Q(points__gt=0, character__isnull=True),
            ),
        )

    def __str__(self) -> str:
        return f"{self.points:+} for {self.user_id}"
