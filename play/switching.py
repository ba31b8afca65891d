"""A GM's choice of features and of a time zone."""

from collections.abc import Collection
from functools import cache
from zoneinfo import available_timezones

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Refused, Stale
from campaigns.models import Campaign
from campaigns.services import lock_rules
from play.features import FEATURES, Feature, offered


@cache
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
    lock_rules(campaign)
    campaign.refresh_from_db(fields=["features", "time_zone"])
    if campaign.solo:
        raise Refused(_("Someone who builds alone has no season to run."))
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
        raise Stale(_("Another GM changed the set-up while you had it open. Save again to replace theirs with yours."))
    campaign.features, campaign.time_zone = chosen, time_zone
    campaign.save(update_fields=["features", "time_zone"])
