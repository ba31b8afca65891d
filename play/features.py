"""The season's features that a GM can switch on. Switching one off hides it, and deletes nothing."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING
from zoneinfo import available_timezones

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from play.episodes.sign_ups import places
from rules.engine.packs.tool_compatibility import Fitted
from rules.games import fitted_to
from rules.pinning import pinned
from web.refusals import Refused, Stale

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
    Feature(
        "episodes",
        gettext_lazy("Episodes"),
        gettext_lazy("A calendar with sign-ups and cut-offs, and a check-out after each game."),
    ),
    Feature(
        "goods",
        gettext_lazy("Money and items"),
        gettext_lazy("Purses, incomes, a shop, and trades between players."),
        offered=lambda game: not game.lost("money"),
    ),
    Feature(
        "downtime",
        gettext_lazy("Between games"),
        gettext_lazy("Actions and journals, your answers to them, and events."),
        needs="episodes",
        offered=lambda game: game.play.downtime,
    ),
    Feature(
        "auctions",
        gettext_lazy("Auctions"),
        gettext_lazy("Bids and draws that players take part in while they make their characters."),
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


def zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def on_offer(campaign: Campaign) -> list[Feature]:
    """With any that is on, though the game has since dropped it, so that it can be switched off."""
    in_game = offered(campaign)
    return [feature for feature in FEATURES if feature in in_game or feature.id in campaign.features]


def state_of(campaign: Campaign) -> str:
    """What a form carries in place of a version."""
    return " ".join([*campaign.features, campaign.time_zone]).strip()


@transaction.atomic
def set_up(campaign: Campaign, seen: str, features: Collection[str], time_zone: str) -> None:
    lock_campaign(campaign)
    campaign.refresh_from_db(fields=["features", "time_zone"])
    if campaign.solo:
        raise Refused(_("A character built on its own has no season. Start a campaign to run one."))
    if time_zone and time_zone not in zones():
        raise Refused(_("There is no time zone called “%(zone)s”.") % {"zone": time_zone})
    known = {feature.id: feature for feature in on_offer(campaign)}
    for id in features:
        if id not in known:
            raise Refused(_("This game has no feature called “%(feature)s”.") % {"feature": id})
        if (needs := known[id].needs) and needs not in features:
            words = {"feature": known[id].name, "needs": known[needs].name}
            raise Refused(_("“%(feature)s” needs “%(needs)s”. Switch both on, or both off.") % words)
    chosen = [id for id in known if id in features]
    if (chosen, time_zone) == (campaign.features, campaign.time_zone):
        return
    if seen != state_of(campaign):
        raise Stale(_("Another GM has just changed the features or the time zone. Save again to use your choice."))
    campaign.features, campaign.time_zone = chosen, time_zone
    campaign.save(update_fields=["features", "time_zone"])
    places.settle_all(campaign, timezone.now())


@transaction.atomic
def switch_on(campaign: Campaign, feature: str) -> None:
    now = lock_campaign(campaign)
    set_up(campaign, state_of(now), {*now.features, feature}, now.time_zone)
