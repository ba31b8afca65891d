from datetime import date
from typing import TYPE_CHECKING

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT, Role
from rules.engine.character.answers import Answer

if TYPE_CHECKING:
    from characters.models.questions import Tie


class Sharing(models.TextChoices):
    """What the rest of the group sees."""

    PRIVATE = "private", _("Private")
    SUMMARY = "summary", _("Summary")
    SHEET = "sheet", _("Full sheet")


class PlannedSharing(models.TextChoices):
    """What the group is to see once the character is approved and has a player."""

    DEFAULT = "default"  # The campaign's, as it is by then.
    SUMMARY = "summary"
    SHEET = "sheet"


class Standing(models.TextChoices):
    ACTIVE = "active", _("Active")
    HIATUS = "hiatus", _("On hiatus")
    RETIRED = "retired", _("Retired")
    DEAD = "dead", _("Dead")


class Review(models.TextChoices):
    """Where the draft stands with the GMs."""

    NONE = "none"
    WAITING = "waiting"
    RETURNED = "returned"


class Character(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="characters")
    owner = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="characters")
    player_name = models.CharField(max_length=NAME_LIMIT, blank=True, help_text="Who plays it, while it has no owner.")
    claim_token = models.CharField(max_length=64, null=True, blank=True, unique=True)
    short_claim_token = models.CharField(
        max_length=64,
        null=True,
        blank=True,
        unique=True,
        help_text="The claim link's printed code, which ends with it.",
    )
    created = models.DateTimeField(auto_now_add=True)

    name = models.CharField(max_length=NAME_LIMIT)
    description = models.TextField(blank=True, help_text="Seen by whoever may see the character.")
    biography = models.TextField(blank=True, help_text="Seen by the owner and the GMs.")
    profile_version = models.PositiveIntegerField(default=1, help_text="Counts edits of the three fields above.")
    concept = models.CharField(max_length=NAME_LIMIT, blank=True, help_text="Seen by the owner and the GMs.")
    answers = models.JSONField(default=dict, blank=True, help_text="To the story's questions. Private as a biography.")
    tied = models.BooleanField(default=False, help_text="It has had an agreed tie. Other sheets look for none.")
    portrait_tag = models.CharField(max_length=64, blank=True, help_text="Changes with the portrait; empty with none.")

    sharing = models.CharField(max_length=20, choices=Sharing, default=Sharing.PRIVATE)
    planned_sharing = models.CharField(
        max_length=20, choices=PlannedSharing, blank=True, help_text="Empty if `sharing` is to stay as it is."
    )
    circle = models.ForeignKey(
        "Faction", models.RESTRICT, null=True, blank=True, related_name="+", help_text="Sharing reaches it alone."
    )
    lent_to = models.ForeignKey("accounts.User", models.SET_NULL, null=True, blank=True, related_name="+")
    lent_until = models.DateField(null=True, blank=True, help_text="The loan's last day; null until taken back.")
    link_token = models.CharField(max_length=64, null=True, blank=True, unique=True)
    # Kept apart from the picks, so that hiding a line takes effect at once and needs no approval.
    secrets = models.JSONField(default=dict, blank=True, help_text="By pick id; overrides the pick's own mark.")
    line_names = models.JSONField(default=dict, blank=True, help_text="By pick id, a renamed line's last name.")
    standing = models.CharField(max_length=20, choices=Standing, default=Standing.ACTIVE)
    archived_at = models.DateTimeField(null=True, blank=True)

    draft = models.JSONField(default=dict, blank=True, help_text="Every line at creation; later, those that change.")
    draft_rules = models.ForeignKey("rules.Ruleset", models.PROTECT, null=True, blank=True, related_name="+")
    version = models.PositiveIntegerField(default=1, help_text="Counts edits of the draft, submissions and decisions.")
    last_edit = models.TextField(blank=True, help_text="What Undo would take back.")
    reason = models.TextField(blank=True, help_text="The note last sent to the GMs with this draft.")
    review = models.CharField(max_length=20, choices=Review, default=Review.NONE)
    # A copy, so that the builder needs no query for them.
    open_comments = models.JSONField(default=list, blank=True, help_text="Those of the revision that was returned.")

    reworking = models.BooleanField(
        default=False, help_text="The draft is a new creation, to replace the approved one."
    )
    set_aside = models.JSONField(default=dict, blank=True, help_text="The advance that a rework interrupted.")
    waivers = models.JSONField(
        default=list, blank=True, help_text="Those granted before there is a ledger to hold them."
    )
    claimed = models.JSONField(
        default=dict, blank=True, help_text="What its file brought besides steps, until a GM first approves it."
    )
    has_gear = models.BooleanField(
        default=False, help_text="Its sheet shows its money and items even where the campaign has that feature off."
    )
    unlocked = models.JSONField(default=list, blank=True, help_text="The hidden entries that it may buy.")
    own_rules = models.ForeignKey(
        "rules.Ruleset",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text="The campaign's present rules as this character knows them, where that differs.",
    )

    # Derived from the ledger, and written only by ledger.checkpoints.
    rules = models.ForeignKey("rules.Ruleset", models.PROTECT, null=True, blank=True, related_name="+")
    checkpoint = models.JSONField(null=True, blank=True)
    position = models.PositiveIntegerField(default=0, help_text="How many ledger steps the checkpoint adds up.")
    engine = models.PositiveIntegerField(default=0)
    summary = models.JSONField(default=dict, blank=True, help_text="What lists show: `left`, by pool.")
    ratings = models.JSONField(default=dict, blank=True, help_text="Once approved, each entry held: its best, or null.")

    # Written only by conversation.marks, so that a tab shows its mark with no query.
    unread_since = models.DateTimeField(null=True, blank=True, help_text="The first word that its player has not read.")
    unanswered_since = models.DateTimeField(null=True, blank=True, help_text="The first message that waits for a GM.")

    # Derived from the campaign's records of play, and set only by ledger.checkpoints.
    belongings = models.JSONField(default=dict, blank=True, help_text="Money, items and lasting effects.")
    # Derived from its bids in auctions under way, so that a click that leaves these points alone needs no query.
    staked = models.JSONField(default=dict, blank=True, help_text="The most that its bids can hold, by pool.")

    # Set by `access`: the viewer's role in the campaign and last visit to it, and whether the character is theirs.
    role: str | None = None
    last_visit: date | None = None
    mine = False
    # Set by `questions.answers.load_ties`.
    agreed_ties: "list[Tie] | None" = None

    class Meta:
        constraints = (
            models.CheckConstraint(
                name="a_checkpoint_has_rules",
                condition=models.Q(checkpoint__isnull=False, rules__isnull=False)
                | models.Q(checkpoint__isnull=True, rules__isnull=True, position=0, draft_rules__isnull=False),
            ),
        )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("character", args=[self.id])

    @staticmethod
    def at_the_desk() -> models.Q:
        """Those that staff know of: in play, and with a player."""
        played = models.Q(owner__isnull=False) | ~models.Q(player_name="")
        return models.Q(standing=Standing.ACTIVE, archived_at=None) & played & ~models.Q(summary__has_key="npc")

    def helper_on(self, day: date) -> int | None:
        """The id of the user to whom it is lent on that day."""
        running = self.lent_to_id and self.npc and self.in_play and (self.lent_until or day) >= day
        return self.lent_to_id if running else None

    @property
    def answered(self) -> tuple[Answer, ...]:
        """Its `answers`, in the order in which they were asked."""
        rows = sorted(self.answers.items(), key=lambda row: row[1]["position"])
        fields = ("question", "text", "group", "plain")
        return tuple(Answer(id=id, **{name: each[name] for name in fields if name in each}) for id, each in rows)

    @property
    def approved(self) -> bool:
        return self.position > 0

    @property
    def player(self) -> str:
        return str(self.owner or self.player_name)

    @property
    def present_rules_id(self) -> str:
        return self.own_rules_id or self.campaign.rules_id

    @property
    def advancing(self) -> bool:
        """Whether the draft builds on the checkpoint, at XP prices."""
        return self.checkpoint is not None and not self.reworking

    @property
    def npc(self) -> bool:
        """An NPC stays a draft for good, so its draft is all of it."""
        return bool(self.draft.get("exempt"))

    @property
    def in_play(self) -> bool:
        return self.standing == Standing.ACTIVE and not self.archived_at

    @property
    def viewed_by_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def editable(self) -> bool:
        """Whether the viewer builds it: its owner while they are a member, or a GM if it has no owner."""
        theirs = bool(self.mine and self.role) or (self.viewed_by_gm and self.owner_id is None)
        return theirs and not self.campaign.archived_at

    @property
    def self_approved(self) -> bool:
        """Whether the viewer has no GM to wait for: they build alone, or are the GM who writes it."""
        return self.campaign.solo or (self.viewed_by_gm and self.owner_id is None)

    @property
    def may_be_succeeded(self) -> bool:
        return self.approved and self.standing in (Standing.RETIRED, Standing.DEAD) and not self.campaign.solo

    @property
    def status(self) -> str:
        return status_of(bool(self.archived_at), self.standing, self.review, self.approved, self.npc)

    @property
    def status_label(self) -> str:
        return status_label(self.status, self.approved, self.reworking)


def status_of(archived: bool, standing: str, review: str, approved: bool, npc: bool) -> str:
    """One of archived, hiatus, retired, dead, npc, waiting, returned, approved and draft."""
    if archived:
        return "archived"
    if standing != Standing.ACTIVE:
        return standing
    if npc:
        return "npc"
    if review != Review.NONE:
        return review
    return "approved" if approved else "draft"


STATUS_LABELS = {"approved": _("Approved"), "draft": _("Draft"), "npc": _("NPC"), "archived": _("Archived")}


def status_label(status: str, approved: bool, reworking: bool = False) -> str:
    match status:
        case "waiting" if reworking:
            return gettext("Rework waiting")
        case "returned" if reworking:
            return gettext("Rework returned")
        case "waiting":
            return gettext("Advance waiting") if approved else gettext("Waiting")
        case "returned":
            return gettext("Advance returned") if approved else gettext("Returned")
    return str(STATUS_LABELS.get(status) or Standing(status).label)


def standing_label(standing: str) -> str:
    return "" if standing == Standing.ACTIVE else str(Standing(standing).label)


class Edit(models.Model):
    """One change to a draft: what Undo restores, and how a repeat of its request is known."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="edits", db_index=False)
    version = models.PositiveIntegerField(help_text="The version that it was made to.")
    key = models.CharField(max_length=64)
    label = models.TextField()
    before = models.JSONField(null=True, blank=True, help_text="The draft as it was; null if there is nothing to undo.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["character", "version"], name="one_edit_a_version"),)

    def __str__(self) -> str:
        return self.label


class Portrait(models.Model):
    character = models.OneToOneField(Character, models.CASCADE, primary_key=True, related_name="portrait")
    image = models.BinaryField()
    thumbnail = models.BinaryField()

    def __str__(self) -> str:
        return f"Portrait of {self.character_id}"


class Authorship(models.Model):
    """Who supplied a biography or a portrait that has since changed hands. With no row it is the present owner's."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="authorships", db_index=False)
    item = models.TextField(help_text="The biography, the portrait, or a face's portrait. See `services.authorship`.")
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+", help_text="Null for the GMs.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["character", "item"], name="one_author_an_item"),)

    def __str__(self) -> str:
        return f"Author of the {self.item} of {self.character_id}"
