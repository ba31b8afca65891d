from django.db import models

from characters.models.character import Character


class NewcomerTerms(models.Model):
    """What a campaign gives a character at its first approval. With no row it gives nothing."""

    campaign = models.OneToOneField("campaigns.Campaign", models.CASCADE, primary_key=True, related_name="+")
    starting = models.PositiveIntegerField(default=0, help_text="Experience for a late newcomer.")
    share = models.PositiveSmallIntegerField(default=0, help_text="The percentage that a successor inherits.")

    def __str__(self) -> str:
        return f"Terms for newcomers to {self.campaign_id}"

    @property
    def mark(self) -> str:
        """What a form carries, to know whether they have changed since."""
        return f"{self.starting}/{self.share}"


class Succession(models.Model):
    """Each character has one successor at most, so that its experience is inherited once."""

    predecessor = models.OneToOneField(Character, models.CASCADE, related_name="succeeded_by")
    successor = models.OneToOneField(Character, models.CASCADE, related_name="succeeds")
    share = models.PositiveSmallIntegerField(null=True, blank=True, help_text="The percentage at its approval.")

    def __str__(self) -> str:
        return f"{self.successor_id} succeeds {self.predecessor_id}"
