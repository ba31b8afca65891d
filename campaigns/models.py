from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.validators import RegexValidator, validate_slug
from django.db import models
from django.urls import reverse
from django.utils.timezone import localdate
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id, random_token

NAME_LIMIT = 200
TEXT_LIMIT = 50_000


class Role(models.TextChoices):
    GM = "gm", _("GM")
    STAFF = "staff", _("Staff")
    PLAYER = "player", _("Player")


class DefaultSharing(models.TextChoices):
    """What the group sees of an approved character whose player has not chosen. Each is a value of `Sharing`."""

    SUMMARY = "summary", _("Summary")
    SHEET = "sheet", _("Full sheet")
    PRIVATE = "private", _("Private")


class Look(NamedTuple):
    """A campaign's own colour, and the tags of its pictures. Each is empty if it has none."""

    colour: str = ""
    logo: str = ""
    banner: str = ""


class CampaignQuerySet(models.QuerySet["Campaign"]):
    def listed_for(self, user: Any) -> "CampaignQuerySet":
        """The user's groups, oldest first, each with the user's `role`."""
        mine = self.filter(solo=False, memberships__user=user)
        role = models.F("memberships__role")
        return mine.annotate(role=role).order_by("created", "id")  # type: ignore[no-redef]

    def open_to(self, user: Any) -> "CampaignQuerySet":
        """Those of `listed_for` that something can be added to."""
        return self.listed_for(user).filter(archived_at=None)


class Campaign(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    name = models.CharField(max_length=NAME_LIMIT)
    description = models.TextField(blank=True)
    details_version = models.PositiveIntegerField(default=1, help_text="Counts edits of the name and description.")
    game = models.CharField(max_length=100)
    rules = models.ForeignKey("rules.Ruleset", models.PROTECT, related_name="+")
    whole_rules = models.ForeignKey(
        "rules.Ruleset",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text="The rules with their hidden entries, if they have any.",
    )
    pack_digest = models.CharField(max_length=64, blank=True, help_text="Of the pack that the rules were made from.")
    words_digest = models.CharField(max_length=64, blank=True, help_text="Of the pack whose words it has had.")
    wordings = models.JSONField(
        default=dict, blank=True, help_text="For a ruleset that its history names, the same one in today's words."
    )
    solo = models.BooleanField(default=False, help_text="The private campaign of someone building alone.")
    # Also set while it is being deleted.
    importing = models.BooleanField(
        default=False, help_text="It is half written and has no members. Whatever goes through all campaigns skips it."
    )
    features = models.JSONField(default=list, blank=True, help_text="The ids of those in play.features that are on.")
    time_zone = models.CharField(max_length=100, blank=True, help_text="Empty for the site's own.")
    # Private for what an earlier release stored or exported. `services.create` sets a new group's.
    default_sharing = models.CharField(max_length=20, choices=DefaultSharing, default=DefaultSharing.PRIVATE)
    archived_at = models.DateTimeField(null=True, blank=True, help_text="While it is set, the campaign is read-only.")
    colour = models.CharField(max_length=7, blank=True, validators=[RegexValidator(r"^#[0-9a-f]{6}\Z")])
    logo_tag = models.CharField(max_length=64, blank=True, validators=[validate_slug])
    banner_tag = models.CharField(max_length=64, blank=True, validators=[validate_slug])
    setting_up = models.BooleanField(default=False, help_text="Its Overview shows the GMs the set-up list.")
    created = models.DateTimeField(auto_now_add=True)

    objects = CampaignQuerySet.as_manager()

    # The viewer's role, set by `access.campaign_for` and `listed_for`.
    role: str | None = None

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.id])

    @property
    def home_url(self) -> str:
        """Where a link to the campaign leads. Someone who builds alone has no Overview."""
        return reverse("campaign" if self.solo else "overview", args=[self.id])

    @property
    def look(self) -> Look:
        return Look(self.colour, self.logo_tag, self.banner_tag)

    @property
    def viewed_by_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def viewed_by_staff(self) -> bool:
        return self.role == Role.STAFF

    @property
    def gm_rules_id(self) -> str:
        return self.whole_rules_id or self.rules_id

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or settings.TIME_ZONE)

    def worded(self, rules_id: str) -> str:
        """The ruleset in which to show a ledger step or a revision that was made under this one."""
        return str(self.wordings.get(rules_id, rules_id))

    def current_version(self) -> "RulesVersion":
        return self.versions.latest("number")


class Picture(models.Model):
    """A logo or a banner, as a JPEG. It never changes: another picture has another tag."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures")
    tag = models.CharField(max_length=64, db_index=True, help_text="Random. Whoever knows it may see the picture.")
    image = models.BinaryField()

    def __str__(self) -> str:
        return f"Picture of {self.campaign_id}"


class RulesVersion(models.Model):
    """What a GM chose, and the pinned rules that it came to. Rows are only ever added."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    rules = models.ForeignKey("rules.Ruleset", models.PROTECT, related_name="+")
    modules = models.JSONField(default=list, blank=True)
    settings = models.JSONField(default=dict, blank=True)
    house_rules = models.JSONField(default=dict, blank=True)
    note = models.CharField(max_length=NAME_LIMIT, blank=True)
    by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "number"], name="one_rules_version_a_number"),)

    def __str__(self) -> str:
        return f"{self.campaign}, rules {self.number}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A version of the rules is never edited: add the next one.")
        super().save(*args, **kwargs)


class Membership(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="memberships")
    user = models.ForeignKey("accounts.User", models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=20, choices=Role, default=Role.PLAYER)
    created = models.DateTimeField(auto_now_add=True)
    last_visit = models.DateField(
        null=True, blank=True, default=localdate, help_text="The last day on which they opened the campaign."
    )

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "user"], name="one_membership_a_user"),)

    def __str__(self) -> str:
        return f"{self.user} in {self.campaign}"


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def live(self) -> "InvitationQuerySet":
        return self.filter(revoked_at=None)


class Invitation(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    token = models.CharField(max_length=64, unique=True, default=random_token, editable=False)
    role = models.CharField(max_length=20, choices=Role, default=Role.PLAYER)
    created_by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)
    revoked_at = models.DateTimeField(null=True, blank=True)
    barred = models.ManyToManyField(
        "accounts.User", blank=True, related_name="+", help_text="Removed while this link worked; they need a new one."
    )

    objects = InvitationQuerySet.as_manager()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["campaign", "role"], condition=models.Q(revoked_at=None), name="one_live_invitation_a_role"
            ),
        )

    def __str__(self) -> str:
        return f"Invitation to {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("campaigns:join", args=[self.token])


class Proposal(models.Model):
    """The rules that the GMs are working towards. It binds nobody until it is confirmed, and only GMs see it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="proposal")
    modules = models.JSONField(default=list, blank=True)
    settings = models.JSONField(default=dict, blank=True)
    house_rules = models.JSONField(default=dict, blank=True)
    note = models.CharField(max_length=NAME_LIMIT, blank=True)
    base = models.PositiveIntegerField(help_text="The number of the version of the rules that it started from.")
    version = models.PositiveIntegerField(default=0, help_text="Counts edits, and never goes back.")

    def __str__(self) -> str:
        return f"Proposal for {self.campaign}"
