from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.ids import random_id
from accounts.notifications import notify
from campaigns.models import NAME_LIMIT
from jobs.leases import LeasedJob

# `done` is a percentage. Up to here it counts rows that are stored, and from here on characters that are added up.
STORED = 50


class CampaignImport(LeasedJob):
    """A campaign's file on its way in. The row outlives its user, since it says what is left to delete."""

    user = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")
    key = models.CharField(max_length=64, help_text="The same for a repeat of the request.")
    name = models.CharField(max_length=NAME_LIMIT, blank=True, help_text="Empty to keep the one in the file.")
    new_id = models.CharField(max_length=32, default=random_id, help_text="The campaign's, whether or not it exists.")
    size = models.BigIntegerField(help_text="Of the file.")
    unpacked = models.BigIntegerField(help_text="What the file says that it unpacks to, or more if it has.")
    bookmark = models.JSONField(default=dict, help_text="How far it has got.")
    swept = models.BooleanField(default=False, db_index=True, help_text="It has ended, and has no leftovers.")

    def __str__(self) -> str:
        return f"Campaign import {self.id}"

    @property
    def progress(self) -> tuple[str, int]:
        if not self.bookmark:
            return _("Waiting to start…"), 0
        return _("Reading the file…") if self.done < STORED else _("Adding up the characters…"), 100

    def clear(self) -> None:
        """Its rows may be too many for one transaction, so `importer.cleanup` deletes them."""
        notify([self.user_id], _("Your campaign could not be imported."), reverse("campaign_files:progress"))


class ImportPiece(models.Model):
    """Part of the file, where the worker of any machine can read it."""

    job = models.ForeignKey(CampaignImport, models.CASCADE, related_name="pieces", db_index=False)
    number = models.PositiveIntegerField()
    content = models.BinaryField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["job", "number"], name="one_import_piece_a_number"),)

    def __str__(self) -> str:
        return f"Piece {self.number} of {self.job_id}"


class ImportedIds(models.Model):
    """What one batch of rows leaves for the later ones to look up."""

    job = models.ForeignKey(CampaignImport, models.CASCADE, related_name="batches")
    kind = models.CharField(max_length=100, help_text="A table's label, or what else the pairs are.")
    pairs = models.JSONField(help_text="For a table, each row's id in the file and its id here.")

    def __str__(self) -> str:
        return f"Ids of {self.kind} in {self.job_id}"
