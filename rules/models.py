from django.db import models


class Ruleset(models.Model):
    """A game with its modules, settings and house rules merged in. Its content never changes."""

    hash = models.CharField(primary_key=True, max_length=64)
    game = models.CharField(max_length=200)
    # Text rather than JSON, because PostgreSQL would reorder the keys that the hash was taken over.
    content = models.TextField()
    # With a base, `content` is only the difference from that. `rules.pinning.text_of` reads either kind.
    base = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="+")
    unused_since = models.DateTimeField(null=True, blank=True, help_text="When pruning found that nothing names it.")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.game} {self.hash[:8]}"


class InstalledPack(models.Model):
    """A game that the operator has added. Installing it again replaces the row."""

    id = models.CharField(primary_key=True, max_length=200)
    digest = models.CharField(max_length=64)
    files = models.TextField()  # JSON: each file's text, by its path in the pack's folder.
    installed = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.id


class PackEdition(models.Model):
    """A pack as this site once had it. Its tools serve the rules that a later edition cannot."""

    digest = models.CharField(primary_key=True, max_length=64)
    game = models.CharField(max_length=200)
    files = models.TextField()  # As an installed pack's.
    names = models.JSONField(help_text="What it declares, each as a sort and an id.")
    last_used = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"{self.game} {self.digest[:8]}"
