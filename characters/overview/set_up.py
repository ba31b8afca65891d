"""The list that a new campaign's GMs are shown. Each step ticks itself."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.locks import lock_as_gm
from campaigns.models import Campaign, Role
from characters import hooks
from characters.overview.tasks import SetUpStep
from web.links import url


def steps_for(campaign: Campaign) -> list[SetUpStep]:
    id = campaign.id
    own = [
        SetUpStep(
            _("Invite your players"),
            _("Send them the link, or show its QR code."),
            url("campaigns:members", id),
            campaign.memberships.filter(role=Role.PLAYER).exists(),
        ),
        SetUpStep(
            _("Describe the campaign"),
            _("It is the first thing that they read."),
            url("campaigns:rename", id),
            bool(campaign.description),
        ),
        SetUpStep(
            _("Add a logo, banner or colour"),
            _("For these pages, sheets and badges."),
            url("look", id),
            any(campaign.look),
        ),
        SetUpStep(
            _("Ask your own questions"),
            _("Players answer them as they build a character."),
            url("questions", id),
            campaign.questions.filter(removed_at=None).exists(),
        ),
    ]
    return own + [step for some in hooks.set_up_sought(campaign) for step in some]


@transaction.atomic
def show(campaign: Campaign, by: User, shown: bool) -> None:
    """For all its GMs."""
    lock_as_gm(campaign, by)
    campaign.setting_up = shown
    campaign.save(update_fields=["setting_up"])
