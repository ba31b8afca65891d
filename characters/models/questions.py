from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT
from characters.models.character import Character
from characters.models.faces import Face


class QuestionKind(models.TextChoices):
    SHORT = "short", _("Short text")
    LONG = "long", _("Long text")
    ONE = "one", _("One choice")
    SEVERAL = "several", _("Several choices")
    TIE = "tie", _("A tie to another character")


class CampaignQuestion(models.Model):
    """A question that a GM adds to the game's own. Its answers are in `Character.answers`, or are ties."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="questions", db_index=False)
    key = models.SlugField(default=random_id, db_index=False, help_text="Its answers' id, which an import keeps.")
    position = models.PositiveIntegerField(default=0)
    name = models.CharField(max_length=NAME_LIMIT, help_text="Heads the answer on a sheet.")
    ask = models.TextField(blank=True)
    kind = models.CharField(max_length=20, choices=QuestionKind, default=QuestionKind.SHORT)
    choices = models.JSONField(default=list, blank=True, help_text="Each has an id, a text and whether it is removed.")
    required = models.BooleanField(default=False)
    for_group = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1, help_text="Counts edits of the six fields above.")
    removed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "key"], name="one_question_a_key"),)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("question", args=[self.campaign_id, self.key])

    @property
    def has_choices(self) -> bool:
        return self.kind in (QuestionKind.ONE, QuestionKind.SEVERAL)

    @property
    def is_tie(self) -> bool:
        return self.kind == QuestionKind.TIE

    @property
    def offered(self) -> dict[str, str]:
        """The text of each choice that is not removed, by id."""
        return {each["id"]: each["text"] for each in self.choices if not each["removed"]}

    @property
    def open_to_group(self) -> bool:
        return self.for_group and not self.removed_at


class TieState(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    AGREED = "agreed", _("Agreed")
    DECLINED = "declined", _("Declined")
    ENDED = "ended", _("Ended")


class Tie(models.Model):
    """One character's answer to a question that asks for another character."""

    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    question = models.ForeignKey(CampaignQuestion, models.CASCADE, related_name="ties")
    character = models.ForeignKey(Character, models.CASCADE, related_name="ties", db_index=False)
    other = models.ForeignKey(Character, models.CASCADE, related_name="ties_to")
    face = models.ForeignKey(
        Face, models.CASCADE, null=True, blank=True, related_name="+", help_text="Set if `other` is known as this."
    )
    key = models.SlugField(default=random_id, db_index=False, help_text="Changes with each proposal.")
    words = models.CharField(max_length=NAME_LIMIT, blank=True)
    for_group = models.BooleanField(default=False, help_text="It was proposed and agreed as one for the group.")
    state = models.CharField(max_length=20, choices=TieState, default=TieState.WAITING)
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["character", "question"], name="one_tie_a_question"),)

    def __str__(self) -> str:
        return f"Tie {self.id}"

    @property
    def named(self) -> Character | Face:
        """The other character, as the one who proposed the tie knows it."""
        return self.face or self.other

    @property
    def open_to_group(self) -> bool:
        return self.for_group and self.question.open_to_group

    @property
    def matter(self) -> str:
        return f"tie:{self.id}"

    @property
    def reply_url(self) -> str:
        """Where the other character's player agrees or declines."""
        return reverse("ties", args=[self.other_id])
