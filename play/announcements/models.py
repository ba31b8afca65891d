from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT
from play.markdown import plain, rendered

TEXT_LIMIT = 5_000


class Audience(models.TextChoices):
    EVERYONE = "everyone"
    FACTION = "faction"
    EPISODE = "episode"


class Announcement(models.Model):
    """Its audience is set when it is sent, and never changes."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="announcements")
    title = models.CharField(max_length=NAME_LIMIT)
    text = models.TextField(blank=True, max_length=TEXT_LIMIT, help_text="Markdown.")
    audience = models.CharField(max_length=20, choices=Audience, default=Audience.EVERYONE)
    faction = models.ForeignKey("characters.Faction", models.PROTECT, null=True, blank=True, related_name="+")
    episode = models.ForeignKey("episodes.Episode", models.PROTECT, null=True, blank=True, related_name="+")
    pinned = models.BooleanField(default=False)
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)
    corrected_at = models.DateTimeField(null=True, blank=True)
    withdrawn_at = models.DateTimeField(null=True, blank=True)
    version = models.PositiveIntegerField(default=1, help_text="Counts corrections.")

    class Meta:
        ordering = ("-pinned", "-created", "id")
        constraints = (
            models.CheckConstraint(
                name="an_announcement_has_one_audience",
                condition=models.Q(audience=Audience.EVERYONE, faction=None, episode=None)
                | models.Q(audience=Audience.FACTION, faction__isnull=False, episode=None)
                | models.Q(audience=Audience.EPISODE, faction=None, episode__isnull=False),
            ),
        )

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("announcement", args=[self.campaign_id, self.id])

    @property
    def html(self) -> SafeString:
        """To stand under an h3."""
        return rendered(self.text, top=4, prefix=self.id).html

    @property
    def words(self) -> str:
        return plain(self.text)

    @property
    def matter(self) -> str:
        """Of its notifications."""
        return f"announcement:{self.id}"


class Webhook(models.Model):
    """A campaign's Discord channel. Another address is another row, since it cannot edit this one's messages."""

    campaign = models.OneToOneField("campaigns.Campaign", models.CASCADE, related_name="+")
    token = models.TextField(help_text="The whole address. Whoever has it can write in the channel.")
    created = models.DateTimeField(auto_now_add=True)
    worked_at = models.DateTimeField(null=True, blank=True)
    failed_at = models.DateTimeField(null=True, blank=True)
    fault = models.TextField(blank=True, help_text="The last failure, in the site's own words.")
    gone = models.BooleanField(default=False, help_text="Discord does not know the address, so it is not called again.")

    def __str__(self) -> str:
        return f"Webhook of {self.campaign_id}"


class Post(models.Model):
    """A message on Discord, which the worker keeps like its announcement. With no announcement, it is a test."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENDING = "sending"
        DONE = "done"
        FAILED = "failed"
        # It may have arrived, so only a GM sends it again.
        UNSURE = "unsure"

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="posts")
    announcement = models.OneToOneField(Announcement, models.CASCADE, null=True, related_name="post")
    site = models.TextField(help_text="The site's address, for the link.")
    state = models.CharField(max_length=20, choices=State, default=State.WAITING)
    due = models.DateTimeField(
        null=True, default=timezone.now, db_index=True, help_text="The next try or, while sending, the lease's end."
    )
    tries = models.PositiveIntegerField(default=0)
    message = models.CharField(max_length=32, blank=True, help_text="Discord's id for it.")
    fault = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.state
