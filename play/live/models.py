from django.db import models

from accounts.ids import random_id


class Mark(models.Model):
    """One change to a character's condition, or the undoing of one. Never edited or deleted."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    number = models.PositiveIntegerField()
    change = models.JSONField(null=True, blank=True)
    undoes = models.PositiveIntegerField(null=True, blank=True, help_text="The number of an earlier mark.")
    text = models.TextField()
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["character", "number"], name="marks_in_order"),
            models.UniqueConstraint(fields=["character", "undoes"], name="a_mark_is_undone_once"),
        )

    def __str__(self) -> str:
        return self.text
