from django.db import models
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from jobs.leases import LeasedJob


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
    printed = models.DateTimeField(null=True, help_text="When it last became its subject's newest print, if known.")

    def __str__(self) -> str:
        return f"Revision {self.revision} of {self.subject}"


class Selection(models.TextChoices):
    EVERYONE = "everyone", _("Everyone with a character in play")
    COMING = "coming", _("Those who are coming")
    UNCAST = "uncast", _("Everyone, and the characters that have no player yet")
    IN_PLAY = "in_play", _("Every approved character in play, and the NPCs")


class Job(LeasedJob):
    """Many characters as one PDF."""

    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="print_jobs")
    episode = models.ForeignKey("episodes.Episode", models.CASCADE, null=True, related_name="+")
    layout = models.CharField(max_length=20, help_text="One of the layouts, or the check-in pack.")
    selection = models.CharField(max_length=20, choices=Selection)
    only_changed = models.BooleanField()
    paper = models.CharField(max_length=20)
    double_sided = models.BooleanField()
    site = models.TextField(help_text="The address that its links start with.")
    codes = models.JSONField(default=dict, help_text="By id, the names of the entries that its badges tell of.")

    cast = models.JSONField(null=True, help_text="The ids of its characters, in order; null until they are chosen.")
    pages = models.PositiveIntegerField(default=0)
    missing = models.TextField(blank=True, help_text="The letters that no font has.")

    class Meta:
        ordering = ("-created", "id")

    def __str__(self) -> str:
        return f"Print job {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("print_jobs:job", args=[self.campaign_id, self.id])

    @property
    def total(self) -> int:
        return len(self.cast or ())

    @property
    def progress(self) -> tuple[str, int]:
        if self.cast is None:
            return gettext("Finding who to print…"), 0
        if self.done >= self.total:
            return gettext("Joining the pages…"), self.total
        words = ngettext("%(done)s of %(total)s character set…", "%(done)s of %(total)s characters set…", self.total)
        return words % {"done": self.done, "total": self.total}, self.total

    def clear(self) -> None:
        self.chunks.all().delete()
        self.output.all().delete()


class Chunk(models.Model):
    """Some of a job's pages, set and waiting to be joined in order of id."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="chunks")
    entries = models.JSONField(help_text="What the desk list and the record of prints need of each character.")
    starts = models.JSONField(help_text="The bookmark and page of each thing that starts a leaf.")
    pdf = models.BinaryField()

    def __str__(self) -> str:
        return f"Chunk of {self.job_id}"


class Output(models.Model):
    """A slice of a job's PDF, which is all of them in order of id."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="output")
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
