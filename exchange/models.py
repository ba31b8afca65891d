from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT, Campaign
from exchange.campaign_files.models import CampaignImport as CampaignImport
from jobs.leases import LeasedJob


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
    pending = models.JSONField(null=True, blank=True, help_text="Its later batches, until the last is written.")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("spreadsheets:preview", args=[self.campaign_id, self.id])


class Handover(models.Model):
    """The account of someone who came with an imported campaign, and what it has been given of theirs."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    stand_in = models.OneToOneField("accounts.User", models.CASCADE, related_name="+")
    account = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    rows = models.JSONField(default=dict, blank=True, help_text="Their ids by table, so that they can be taken back.")

    def __str__(self) -> str:
        return f"{self.stand_in_id} is {self.account_id}"


class Stage(models.TextChoices):
    READING = "reading", _("Reading the file…")
    CHECKING = "checking", _("Checking the rows…")
    WRITING = "writing", _("Importing…")


class UploadJob(LeasedJob):
    """The preview of a large upload under one set of choices and, once that is confirmed, its import."""

    upload = models.ForeignKey(Upload, models.CASCADE, related_name="jobs")
    options = models.JSONField(default=dict, blank=True)
    preview = models.BinaryField(default=b"", help_text="Compressed JSON, once it is ready.")
    seen = models.CharField(max_length=64, blank=True, help_text="The digest of the plan that a GM confirmed.")
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    stage = models.CharField(max_length=20, choices=Stage, default=Stage.READING)
    total = models.PositiveIntegerField(default=0)
    restarts = models.PositiveIntegerField(default=0, help_text="How often its worker has died.")

    def __str__(self) -> str:
        return f"Job {self.id} of upload {self.upload_id}"

    @property
    def progress(self) -> tuple[str, int]:
        return str(Stage(self.stage).label), self.total


class Annex(models.Model):
    """A campaign with no members, in which a large import's characters wait until all of them are stored."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    kept_until = models.DateTimeField(null=True, help_text="Null once it has been given up, and is being emptied.")

    def __str__(self) -> str:
        return f"Annex {self.campaign_id}"
