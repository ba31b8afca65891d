import secrets

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT

FEATURE = "auctions"


class Kind(models.TextChoices):
    OPEN = "open", _("Open auction")
    REVERSE = "reverse", _("Reverse auction")
    SILENT = "silent", _("Silent bid")
    SILENT_REVERSE = "silent-reverse", _("Silent reverse bid")
    BOWL = "bowl", _("Blind draw")


class Stage(models.TextChoices):
    PREPARING = "preparing", _("Not open yet")
    OPEN = "open", _("Under way")
    CLOSED = "closed", _("Over")
    CANCELLED = "cancelled", _("Cancelled")


def luck() -> int:
    return secrets.randbelow(2**31)


class Auction(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="auctions")
    kind = models.CharField(max_length=20, choices=Kind)
    name = models.CharField(max_length=NAME_LIMIT)
    pitch = models.TextField(blank=True, help_text="What the bidders are told.")
    pool = models.CharField(max_length=NAME_LIMIT)
    minimum = models.PositiveIntegerField(default=1)
    ceiling = models.PositiveIntegerField(null=True, blank=True, help_text="For the GMs alone.")
    places = models.PositiveIntegerField(default=1, help_text="How many bidders get the prize, good or bad.")
    stage = models.CharField(max_length=20, choices=Stage, default=Stage.PREPARING)
    count = models.PositiveIntegerField(default=0, help_text="How far the GM has counted since the last bid.")
    version = models.PositiveIntegerField(default=1, help_text="Counts every change.")
    news = models.PositiveIntegerField(default=1, help_text="Counts the changes that every bidder may know of.")
    host = models.ForeignKey(
        "accounts.User", models.PROTECT, related_name="+", help_text="The GM in whose name a bid or a draw settles."
    )
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("-created", "id")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("auctions:auction", args=[self.id])

    @property
    def reverse(self) -> bool:
        return self.kind in (Kind.REVERSE, Kind.SILENT_REVERSE)

    @property
    def bowl(self) -> bool:
        return self.kind == Kind.BOWL

    @property
    def aloud(self) -> bool:
        """Whether bidders hear each other's bids."""
        return self.kind in (Kind.OPEN, Kind.REVERSE)

    @property
    def running(self) -> bool:
        return self.stage == Stage.OPEN

    @property
    def unsettled(self) -> bool:
        return self.stage in (Stage.PREPARING, Stage.OPEN)


class Prize(models.Model):
    """For the GMs alone. An auction's prizes go together; in a bowl each is one slip."""

    auction = models.ForeignKey(Auction, models.CASCADE, related_name="prizes")
    pick = models.JSONField()
    label = models.TextField()
    withdrawn = models.BooleanField(default=False)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return self.label


class Entrant(models.Model):
    auction = models.ForeignKey(Auction, models.CASCADE, related_name="entrants")
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    paddle = models.PositiveIntegerField(null=True, blank=True, help_text="What rivals know it by, once it has bid.")
    luck = models.PositiveIntegerField(default=luck, help_text="Breaks ties.")
    excused = models.BooleanField(default=False)
    cleared = models.BooleanField(
        default=False, help_text="A GM has ruled that it need not take the place of its player's other characters."
    )
    played_by = models.ForeignKey(
        "accounts.User", models.SET_NULL, null=True, blank=True, related_name="+", help_text="In case they leave."
    )

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["auction", "character"], name="one_entry_an_auction"),
            models.UniqueConstraint(fields=["auction", "paddle"], name="one_bidder_a_paddle"),
        )

    def __str__(self) -> str:
        return f"{self.character_id} in {self.auction_id}"


class Bid(models.Model):
    """An entrant's latest bid that is not struck out is the one that counts. One of 0 withdraws a silent bid."""

    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="bids")
    points = models.PositiveIntegerField()
    struck = models.BooleanField(default=False)
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Bid {self.pk}"


class Outcome(models.Model):
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="outcomes")
    prized = models.BooleanField(help_text="It won, lost or drew the prize, and did not just pay its way out.")
    lot = models.JSONField(help_text="As it was dealt to the character.")
    prize = models.TextField(blank=True, help_text="The lot's lines, in words.")
    slip = models.ForeignKey(Prize, models.CASCADE, null=True, blank=True, related_name="draws")
    unlocked = models.JSONField(default=list, blank=True, help_text="The hidden entries that it made known.")
    created = models.DateTimeField(auto_now_add=True)
    taken_back = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["entrant"], condition=models.Q(taken_back=None), name="one_outcome_an_entrant"
            ),
            models.UniqueConstraint(fields=["slip"], condition=models.Q(taken_back=None), name="one_draw_a_slip"),
        )

    def __str__(self) -> str:
        return f"Outcome {self.pk}"

    @property
    def points(self) -> int:
        return int(self.lot.get("points", 0))
