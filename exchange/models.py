from django.db import models

from accounts.addresses import site_path
from accounts.ids import random_id
from campaigns.models import NAME_LIMIT, Campaign
from exchange.archives.models import CampaignImport as CampaignImport


class Upload(models.Model):
    """A spreadsheet between its upload and its import, and afterwards the record of what it brought."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=40)
    name = models.CharField(max_length=NAME_LIMIT)
    content = models.BinaryField(help_text="Emptied once it is imported.")
    created = models.DateTimeField(auto_now_add=True)

    imported = models.DateTimeField(null=True, blank=True)
    keys = models.JSONField(default=list, blank=True, help_text="One for each outcome that was written.")
    result = models.JSONField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return site_path(f"campaigns/{self.campaign_id}/imports/{self.id}/")


class Handover(models.Model):
    """The account of someone who came with an imported campaign, and what it has been given of theirs."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    stand_in = models.OneToOneField("accounts.User", models.CASCADE, related_name="+")
    account = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    rows = models.JSONField(default=dict, blank=True, help_text="Their ids by table, so that they can be taken back.")

    def __str__(self) -> str:
        return f"{self.stand_in_id} is {self.account_id}"
