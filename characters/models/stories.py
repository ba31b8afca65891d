from django.db import models

from accounts.ids import random_id
from characters.models.character import Character


class FrozenStory(models.Model):
    """A character's story at one moment. Revisions with the same story share one."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    character = models.ForeignKey(Character, models.CASCADE, related_name="frozen_stories")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Story {self.id} of {self.character_id}"


class FrozenText(models.Model):
    """One item of a frozen story. It goes with its author's account."""

    story = models.ForeignKey(FrozenStory, models.CASCADE, related_name="texts")
    item = models.TextField(help_text="As in `Authorship`, or the name or description.")
    question = models.TextField(blank=True, help_text="For an answer.")
    text = models.TextField(help_text="For the portrait, its tag.")
    meaning = models.JSONField(default=list, blank=True, help_text="For choices or a tie, which others can reword.")
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"The {self.item} of {self.story_id}"


class FormerPortrait(models.Model):
    """A portrait that was replaced or removed, and that a frozen story shows."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="former_portraits", db_index=False)
    tag = models.CharField(max_length=64)
    image = models.BinaryField()
    thumbnail = models.BinaryField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["character", "tag"], name="one_former_portrait_a_tag"),)

    def __str__(self) -> str:
        return f"Former portrait of {self.character_id}"


class StoryChange(models.Model):
    """An approved character's story differs from the one that the GMs last accepted."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True, related_name="story_change")
    accepted = models.ForeignKey(FrozenStory, models.CASCADE, related_name="+")
    since = models.DateTimeField(help_text="When it last joined the queue.")
    raised_at = models.DateTimeField(null=True, blank=True, help_text="When a GM took it up with the player.")

    def __str__(self) -> str:
        return f"Change to the story of {self.character_id}"
