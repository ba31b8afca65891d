from django.db import models

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT


class Draw(models.Model):
    """One secret drawn for one holder. It keeps the words of that day, so that later changes reach no holder."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    episode = models.ForeignKey("episodes.Episode", models.PROTECT, related_name="+")
    holder = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    slot = models.PositiveIntegerField(help_text="Which of the holder's draws for this episode it is.")
    attempt = models.PositiveIntegerField(default=1, help_text="Rises with each redraw of the slot.")
    victim = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    victim_name = models.CharField(max_length=NAME_LIMIT)
    line = models.CharField(max_length=220, help_text="The id of the victim's pick.")
    secret = models.TextField()
    level = models.IntegerField()
    drawn_at = models.DateTimeField(auto_now_add=True)
    vetoed_at = models.DateTimeField(null=True, blank=True)
    released_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["episode", "holder", "slot", "attempt"], name="one_draw_an_attempt"),
            models.UniqueConstraint(
                fields=["episode", "holder", "slot"], condition=models.Q(vetoed_at=None), name="one_live_draw_a_slot"
            ),
            models.CheckConstraint(name="nobody_draws_their_own", condition=~models.Q(holder=models.F("victim"))),
            models.CheckConstraint(
                name="a_vetoed_draw_is_not_released", condition=models.Q(vetoed_at=None) | models.Q(released_at=None)
            ),
        )

    def __str__(self) -> str:
        return f"Draw {self.slot} for {self.holder_id}"

    @property
    def pending(self) -> bool:
        return not (self.vetoed_at or self.released_at)

    @property
    def about(self) -> tuple[str, str]:
        return self.victim_id, self.line
