from django.db import models

from characters.models.ledger import Revision


class Comment(models.Model):
    """A GM's words on one part of a revision. It is stored with the decision, which says who wrote it and when."""

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="comments", db_index=False)
    place = models.TextField(help_text="Such as `biography`, `answer/ID` or `line/ID`. See `review.comments`.")
    label = models.TextField(help_text="What the place was called: the line's name, or the question.")
    text = models.TextField()

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=["revision", "place"], name="one_comment_a_place"),)

    def __str__(self) -> str:
        return f"Comment on the {self.place} of {self.revision_id}"
