from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT


class Economy(models.Model):
    """A campaign's terms. The sums are whole, so that a percentage of one is exact in hundredths."""

    campaign = models.OneToOneField("campaigns.Campaign", models.PROTECT, primary_key=True, related_name="+")
    currency = models.CharField(max_length=NAME_LIMIT, help_text="How a sum is written, with {} for the amount.")
    purse = models.PositiveIntegerField(default=0)
    income = models.PositiveIntegerField(default=0)
    version = models.PositiveIntegerField(default=1)

    def __str__(self) -> str:
        return self.currency


class Salary(models.Model):
    character = models.OneToOneField("characters.Character", models.PROTECT, primary_key=True, related_name="+")
    amount = models.PositiveIntegerField(null=True, blank=True, help_text="Null for the campaign's income.")
    occupation = models.CharField(max_length=NAME_LIMIT, blank=True)
    version = models.PositiveIntegerField(default=1)

    def __str__(self) -> str:
        return self.occupation


class Item(models.Model):
    """A kind of thing. An edit makes another, so an offer of it never changes. Who has how many is in the movements."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="+")
    digest = models.CharField(max_length=64, help_text="Of the fields below, so that like things stack.")
    name = models.CharField(max_length=NAME_LIMIT)
    description = models.TextField(blank=True)
    bonuses = models.JSONField(default=list, blank=True)
    secret = models.BooleanField(default=False)
    gear = models.CharField(max_length=NAME_LIMIT, blank=True, help_text="Its id in the catalogue, if it is there.")
    lineage = models.CharField(max_length=32, blank=True, help_text="Shared by one design's item and its edits.")
    replaced = models.BooleanField(default=False, help_text="An edit took its place everywhere.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "digest"], name="one_item_a_description"),)

    def __str__(self) -> str:
        return self.name


class Stowed(models.Model):
    """Some of a character's items of this kind are put away, and give no bonus."""

    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    item = models.ForeignKey(Item, models.PROTECT, related_name="+")
    quantity = models.PositiveBigIntegerField(null=True, blank=True, help_text="Null for all that it now holds.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["character", "item"], name="stowed_once"),)

    def __str__(self) -> str:
        return f"{self.item_id} of {self.character_id}"


class Listing(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    item = models.OneToOneField(Item, models.PROTECT, related_name="+")
    price = models.PositiveBigIntegerField(help_text="In hundredths.")
    supply = models.PositiveIntegerField(null=True, blank=True, help_text="Counting those sold. Null for no limit.")
    on_sale = models.BooleanField(default=True)
    version = models.PositiveIntegerField(default=1)

    def __str__(self) -> str:
        return self.id


class Outcome(models.TextChoices):
    OPEN = "open", _("Open")
    ACCEPTED = "accepted", _("Accepted")
    DECLINED = "declined", _("Declined")
    WITHDRAWN = "withdrawn", _("Withdrawn")
    COUNTERED = "countered", _("Answered with another offer")
    CALLED_OFF = "called-off", _("Called off, as an item was changed")


class Trade(models.Model):
    """An offer. Only its outcome ever changes. Each side knows the other by the name kept here alone."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    proposer = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    recipient = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    proposer_name = models.CharField(max_length=NAME_LIMIT)
    recipient_name = models.CharField(max_length=NAME_LIMIT)
    proposer_masked = models.BooleanField(default=False, help_text="It goes by an alternate identity.")
    recipient_masked = models.BooleanField(default=False)
    proposer_owner = models.ForeignKey(
        "accounts.User", models.SET_NULL, null=True, blank=True, related_name="+", help_text="Whose consent it carries."
    )
    message = models.TextField(blank=True)
    outcome = models.CharField(max_length=20, choices=Outcome, default=Outcome.OPEN)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (
            models.CheckConstraint(name="a_trade_takes_two", condition=~models.Q(proposer=models.F("recipient"))),
        )

    def __str__(self) -> str:
        return self.id


class TradeLine(models.Model):
    trade = models.ForeignKey(Trade, models.CASCADE, related_name="lines")
    asked = models.BooleanField(help_text="It goes from the recipient to the proposer.")
    item = models.ForeignKey(Item, models.PROTECT, null=True, blank=True, related_name="+")
    amount = models.PositiveBigIntegerField(help_text="A count of the item or, with none, hundredths of money.")

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.amount} of {self.item_id}"


class Cause(models.TextChoices):
    PURSE = "purse", _("Starting purse")
    STARTING = "starting", _("Starting gear")
    INCOME = "income", _("Income")
    GIVEN = "given", _("Given by the GM")
    TAKEN = "taken", _("Taken by the GM")
    CHECKOUT = "checkout", _("Check-out")
    BOUGHT = "bought", _("Bought")
    USED = "used", _("Used up")
    DROPPED = "dropped", _("Dropped")
    TRADED = "traded", _("Traded")
    EDITED = "edited", _("Changed by the GM")


class Movement(models.Model):
    """Never edited or deleted. What a character has is the sum of these."""

    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    item = models.ForeignKey(Item, models.PROTECT, null=True, blank=True, related_name="+")
    amount = models.BigIntegerField(help_text="A count of the item or, with none, hundredths of money.")
    cause = models.CharField(max_length=20, choices=Cause)
    note = models.TextField(blank=True)
    trade = models.ForeignKey(Trade, models.PROTECT, null=True, blank=True, related_name="+")
    masked = models.BooleanField(default=False, help_text="It came to an alternate identity.")
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["character"], condition=models.Q(cause="purse"), name="one_purse_each"),
        )

    def __str__(self) -> str:
        return f"{self.amount} of {self.item_id} to {self.character_id}"
