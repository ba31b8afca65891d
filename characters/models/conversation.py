from django.db import models
from django.urls import reverse

from accounts.ids import random_id
from characters.models.character import Character


class Message(models.Model):
    """Part of a character's thread, between one player and the GMs."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    character = models.ForeignKey(Character, models.CASCADE, related_name="messages", db_index=False)
    # A person, so that the message does not pass to the character's next player.
    player = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    held = models.BooleanField(default=False, help_text="Written while the character had no player, for the next one.")
    from_gms = models.BooleanField(help_text="Otherwise it is from the player.")
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")
    text = models.TextField(blank=True, help_text="Markdown. Empty once it has been taken back.")
    plain = models.BooleanField(default=False, help_text="It was written as a note, so its text is not Markdown.")
    version = models.PositiveIntegerField(default=1, help_text="Counts edits of the text.")
    in_pack = models.BooleanField(default=False, help_text="It is printed in the player's check-in pack.")
    settled = models.BooleanField(default=False, help_text="Neither it nor any before it waits for an answer.")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = (models.Index(fields=["character", "created"], name="messages_in_order"),)

    def __str__(self) -> str:
        return f"Message {self.id}"

    def get_absolute_url(self) -> str:
        return f"{reverse('conversation', args=[self.character_id])}?at={self.id}#message-{self.id}"
