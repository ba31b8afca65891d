from django.db import models


class Ruleset(models.Model):
    """A game with its modules, settings and house rules merged in. A row never changes."""

    hash = models.CharField(primary_key=True, max_length=64)
    game = models.CharField(max_length=200)
    # Text rather than JSON, because PostgreSQL would reorder the keys that the hash was taken over.
    content = models.TextField()
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.game} {self.hash[:8]}"
