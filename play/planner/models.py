from django.db import models

from accounts.ids import random_id


class Goal(models.Model):
    """What a player is saving up for. Its plan is worked out afresh whenever it is shown."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    character = models.ForeignKey("characters.Character", models.CASCADE, related_name="goals")
    pick = models.JSONField(help_text="The line that is wanted, at a level that counts free ones.")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("created", "id")

    def __str__(self) -> str:
        return f"Goal of {self.character_id}"
