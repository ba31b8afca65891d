"""Starting a campaign, and changing its rules, name or description."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.locks import lock_as_gm
from campaigns.models import Campaign, DefaultSharing, Membership, Role, RulesVersion
from rules.engine import Pack, Rules, Unreadable
from rules.engine.ruleset.hidden_entries import known
from rules.games import games
from rules.pinning import pin, pinned
from web.refusals import Refused, Stale

Settings = Mapping[str, Any]


def pack_of(game: str) -> Pack:
    if game not in games():
        raise Refused(_("There is no game called “%(game)s” on this site.") % {"game": game})
    return games()[game]


@transaction.atomic
def create(
    by: User,
    name: str,
    game: str,
    modules: Iterable[str] = (),
    settings: Settings | None = None,
    description: str = "",
    solo: bool = False,
    house_rules: Settings | None = None,
    default_sharing: DefaultSharing = DefaultSharing.SUMMARY,
) -> Campaign:
    version = _version(by, game, modules, settings, house_rules or {})
    campaign = Campaign(name=name, description=description, game=game, solo=solo, setting_up=not solo)
    campaign.default_sharing = DefaultSharing.PRIVATE if solo else default_sharing
    _put_in_force(campaign, version)
    campaign.words_digest = campaign.pack_digest
    campaign.save(force_insert=True)
    version.campaign, version.number = campaign, 1
    version.save()
    Membership.objects.create(campaign=campaign, user=by, role=Role.GM)
    campaign.role = Role.GM
    return campaign


def solo_campaign(
    user: User,
    game: str,
    modules: Iterable[str] = (),
    settings: Settings | None = None,
    house_rules: Settings | None = None,
) -> Campaign:
    """A new private campaign, for one character, so that changing its rules disturbs no other."""
    return create(user, pack_of(game).name, game, modules, settings, solo=True, house_rules=house_rules)


@transaction.atomic
def change_rules(
    campaign: Campaign,
    by: User,
    seen: int,
    modules: Iterable[str],
    settings: Settings,
    house_rules: Mapping[str, Any] | None = None,
    note: str = "",
) -> RulesVersion:
    """Add the version after number `seen`. House rules carry over unless given. Characters keep their pinned rules."""
    in_force = lock_as_gm(campaign, by).gm_rules_id
    current = campaign.current_version()
    version = _version(
        by, campaign.game, modules, settings, current.house_rules if house_rules is None else house_rules
    )
    if _whole(campaign.game, version).hash == in_force:
        return current
    if seen != current.number:
        raise Stale(_("The rules were changed while you were editing them."))
    version.campaign, version.number, version.note = campaign, current.number + 1, note
    version.save()
    _put_in_force(campaign, version)
    campaign.save(update_fields=["rules", "whole_rules", "pack_digest"])
    return version


def as_known(whole: Rules, unlocked: Iterable[str] = (), campaign: Campaign | None = None) -> Rules:
    """The rules without the entries that are hidden, but for those that are `unlocked`.

    If they are in force in `campaign`, the book is as it was when they were made, whatever the pack is today.
    """
    if not (hidden := whole.hidden):
        return whole
    if campaign and whole.hash == campaign.gm_rules_id:
        book = pinned(campaign.rules_id)
    else:
        pack = pack_of(whole.id)
        book = pack.rules(pack.with_required(whole.modules))
    return known(whole, book, hidden.intersection(unlocked))


@transaction.atomic
def rename(campaign: Campaign, by: User, seen: int, name: str, description: str) -> None:
    """`seen` is the `details_version` that the GM was looking at."""
    current = lock_as_gm(campaign, by)
    if (name, description) == (current.name, current.description):
        return
    if seen != current.details_version:
        raise Stale(_("The name or description was changed while you were editing it."))
    campaign.name, campaign.description, campaign.details_version = name, description, seen + 1
    campaign.save(update_fields=["name", "description", "details_version"])


def _version(
    by: User, game: str, modules: Iterable[str], settings: Settings | None, house_rules: Mapping[str, Any]
) -> RulesVersion:
    """An unsaved version whose rules, as everybody may know them, are pinned."""
    version = RulesVersion(by=by, modules=sorted(set(modules)), settings=dict(settings or {}), house_rules=house_rules)
    try:
        version.rules_id = pin(as_known(_whole(game, version)))
    except Unreadable as fault:
        raise Refused(str(fault)) from fault
    return version


def _whole(game: str, version: RulesVersion) -> Rules:
    return pack_of(game).rules(version.modules, version.settings, version.house_rules or None)


def _put_in_force(campaign: Campaign, version: RulesVersion) -> None:
    whole = _whole(campaign.game, version)
    campaign.rules_id, campaign.pack_digest = version.rules_id, pack_of(campaign.game).digest
    campaign.whole_rules_id = None if whole.hash == version.rules_id else pin(whole, version.rules_id)
