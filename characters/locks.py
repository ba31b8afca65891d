"""The character lock. Every write takes the character's row first, so that writes run one at a time."""

from django.utils.translation import gettext as _

from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters import raw_queries
from characters.models import Character
from web.refusals import Refused

_FIXED = {"id", "campaign_id", "created"}
_CHANGING = [field.attname for field in Character._meta.concrete_fields if field.attname not in _FIXED]


def lock(character: Character) -> None:
    """Brings the instance up to date. Unlike `refresh_from_db`, it keeps the campaign that was loaded with it."""
    stored = raw_queries.locked(character.pk)
    for name in _CHANGING:
        setattr(character, name, getattr(stored, name))


def lock_everyone(campaign: Campaign) -> dict[str, Character]:
    """The campaign, and then its characters in order of id: for a change that cannot tell whom it will reach."""
    lock_campaign(campaign)
    return {each.id: each for each in campaign.characters.select_for_update(no_key=True).order_by("id")}


def hold_everyone(campaign: Campaign) -> None:
    """As `lock_everyone`, without reading them."""
    lock_campaign(campaign)
    list(campaign.characters.select_for_update(no_key=True).order_by("id").values_list("id"))


def see_present_rules(character: Character) -> None:
    """Call it with the lock held. A change of the rules takes every character's, so none can be half made."""
    character.campaign.refresh_from_db(fields=["rules", "whole_rules"])


def require_in_play(character: Character) -> None:
    if not character.in_play:
        words = {"name": character.name, "status": character.status_label.lower()}
        raise Refused(_("%(name)s is %(status)s. Restore the character first.") % words)
