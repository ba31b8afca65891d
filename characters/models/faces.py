from django.db import models
from django.urls import reverse

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT
from characters.models.character import Character, Sharing


class Face(models.Model):
    """How the group meets a linked character that passes for a character of its own, such as an alternate identity."""

    # Of the same form as a character's, whose addresses it shares.
    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    character = models.ForeignKey(Character, models.CASCADE, related_name="faces", db_index=False)
    part = models.TextField(help_text="The id of the linked character.")
    created = models.DateTimeField(auto_now_add=True)

    name = models.CharField(max_length=NAME_LIMIT)
    description = models.TextField(blank=True)
    profile_version = models.PositiveIntegerField(default=1, help_text="Counts edits of the two fields above.")
    portrait_tag = models.CharField(max_length=64, blank=True, help_text="Changes with the portrait; empty with none.")

    sharing = models.CharField(max_length=20, choices=Sharing, default=Sharing.PRIVATE)
    link_token = models.CharField(max_length=64, null=True, blank=True, unique=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["character", "part"], name="one_face_a_part"),)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("character", args=[self.id])

    @property
    def settings_url(self) -> str:
        return reverse("face", args=[self.character_id, self.part])

    @property
    def present(self) -> bool:
        """Whether its linked character is on the sheet in force. Read from the row, since lists evaluate nothing."""
        character = self.character
        approved = [held["part"] for held in (character.checkpoint or {}).get("parts", ())]
        drafted = () if character.approved else character.draft.get("parts", ())
        return any(part["id"] == self.part for part in (*approved, *drafted))


class FacePortrait(models.Model):
    face = models.OneToOneField(Face, models.CASCADE, primary_key=True, related_name="portrait")
    image = models.BinaryField()
    thumbnail = models.BinaryField()

    def __str__(self) -> str:
        return f"Portrait of {self.face_id}"
