"""The parts of a campaign's year that a GM can switch on. Switching one off hides it, and deletes nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign
from rules.engine.play.compatibility import Fitted
from rules.pinning import pinned
from rules.shelf import fitted_to

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Feature:
    id: str
    name: "StrOrPromise"
    summary: "StrOrPromise"
    needs: str = ""
    offered: Callable[[Fitted], object] = lambda game: True


FEATURES = (
    Feature("episodes", _("Episodes"), _("A calendar with sign-ups and cut-offs, and a check-out after each game.")),
    Feature(
        "goods",
        _("Money and items"),
        _("Purses, incomes, a shop, and trades between players."),
        offered=lambda game: not game.lost("money"),
    ),
    Feature(
        "downtime",
        _("Between games"),
        _("Actions and journals, your answers to them, and events."),
        needs="episodes",
        offered=lambda game: game.play.downtime,
    ),
    Feature(
        "auctions",
        _("Auctions"),
        _("Bids and draws that players take part in while they make their characters."),
        offered=lambda game: game.play.auctions,
    ),
)


def offered(campaign: Campaign) -> list[Feature]:
    game = fitted_to(pinned(campaign.rules_id))
    return [feature for feature in FEATURES if feature.offered(game)]


def features_of(campaign: Campaign) -> list[str]:
    """Those that are on and have pages. Auctions stay, so that those under way can be settled."""
    able = {"auctions", *(feature.id for feature in offered(campaign))} if campaign.features else ()
    return [feature.id for feature in FEATURES if feature.id in campaign.features and feature.id in able]
