from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id

PATIENCE = timedelta(seconds=30)


class Stamp(models.Model):
    """What a printed sheet said, so that its QR code can be checked against today's."""

    id = models.CharField(primary_key=True, max_length=32, editable=False, help_text="A keyed hash of what it said.")
    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="+")
    subject = models.CharField(max_length=32, help_text="The id of the character or face.")
    character = models.ForeignKey(
        "characters.Character", models.CASCADE, null=True, related_name="+", help_text="Null on a public sheet."
    )
    revision = models.CharField(max_length=32)
    public = models.JSONField(help_text="What staff may know of it.")
    whole = models.JSONField(null=True, help_text="Null on a public sheet.")

    def __str__(self) -> str:
        return f"Revision {self.revision} of {self.subject}"


class Selection(models.TextChoices):
    EVERYONE = "everyone", _("Everyone with a character in play")
    COMING = "coming", _("Those who are coming")
    UNCAST = "uncast", _("Everyone, and the characters that have no player yet")


class State(models.TextChoices):
    OPEN = "open"
    DONE = "done"
    FAILED = "failed"


class Job(models.Model):
    """Many characters as one PDF. A worker leases it for one step at a time."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="print_jobs")
    episode = models.ForeignKey("episodes.Episode", models.CASCADE, null=True, related_name="+")
    layout = models.CharField(max_length=20, help_text="One of the layouts, or the check-in pack.")
    selection = models.CharField(max_length=20, choices=Selection)
    only_changed = models.BooleanField()
    paper = models.CharField(max_length=20)
    double_sided = models.BooleanField()
    site = models.TextField(help_text="The address that its links start with.")
    created = models.DateTimeField(auto_now_add=True)

    state = models.CharField(max_length=20, choices=State, default=State.OPEN, db_index=True)
    lease = models.CharField(max_length=64, blank=True, help_text="Empty between steps.")
    leased_until = models.DateTimeField(null=True)
    touched = models.DateTimeField(default=timezone.now, help_text="When it was asked for, or its last step ended.")
    cast = models.JSONField(null=True, help_text="The ids of its characters, in order; null until they are chosen.")
    done = models.PositiveIntegerField(default=0, help_text="How many of them have been set.")
    pages = models.PositiveIntegerField(default=0)
    missing = models.TextField(blank=True, help_text="The letters that no font has.")
    fault = models.TextField(blank=True, help_text="Why it failed, for the GM.")

    class Meta:
        ordering = ("-created", "id")

    def __str__(self) -> str:
        return f"Print job {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("packs:job", args=[self.campaign_id, self.id])

    @property
    def total(self) -> int:
        return len(self.cast or ())

    @property
    def abandoned(self) -> bool:
        """Its worker died. This shows even when no other is left to record it."""
        return self.state == State.OPEN and self.leased_until is not None and self.leased_until < timezone.now()

    @property
    def failed(self) -> bool:
        return self.state == State.FAILED or self.abandoned

    @property
    def running(self) -> bool:
        return self.state == State.OPEN and not self.abandoned

    @property
    def neglected(self) -> bool:
        return self.running and not self.lease and self.touched + PATIENCE < timezone.now()


class Chunk(models.Model):
    """Some of a job's characters, set and waiting to be joined."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="chunks", db_index=False)
    start = models.PositiveIntegerField(help_text="Its first character's place in the job.")
    pdf = models.BinaryField()
    entries = models.JSONField(help_text="What the desk list and the record of prints need of each character.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["job", "start"], name="one_chunk_a_start"),)

    def __str__(self) -> str:
        return f"From {self.start} of {self.job_id}"


class Output(models.Model):
    job = models.OneToOneField(Job, models.CASCADE, primary_key=True, related_name="output")
    pdf = models.BinaryField()

    def __str__(self) -> str:
        return f"Output of {self.job_id}"


class LastPrint(models.Model):
    """What a character's pages held when a job last printed them in one layout."""

    character = models.ForeignKey("characters.Character", models.CASCADE, related_name="+", db_index=False)
    layout = models.CharField(max_length=20)
    marks = models.JSONField(help_text="A hash of the sheet, and one of each insert.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["character", "layout"], name="one_last_print_a_layout"),)

    def __str__(self) -> str:
        return f"Last {self.layout} of {self.character_id}"
