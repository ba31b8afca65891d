from django.db import models

from characters.models.character import Character


class Authorship(models.Model):
    """Who supplied a biography or a portrait that has since changed hands. With no row it is the present owner's."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="authorships", db_index=False)
    item = models.TextField(help_text="The biography, the portrait, or a face's portrait. See `services.authorship`.")
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+", help_text="Null for the GMs.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["character", "item"], name="one_author_an_item"),)

    def __str__(self) -> str:
        return f"Author of the {self.item} of {self.character_id}"
