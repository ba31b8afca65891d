"""Every write to a campaign. Each takes the campaign's lock first, so that GMs acting at once take turns."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns import hooks
from campaigns.access import GMS_ONLY, role_in
from campaigns.models import Campaign, Invitation, Membership, Role, RulesVersion
from rules.engine import Pack, Rules, Unreadable
from rules.engine.ruleset.hidden_entries import hidden_in, known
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
) -> Campaign:
    version = _version(by, game, modules, settings, house_rules or {})
    campaign = Campaign(name=name, description=description, game=game, solo=solo)
    _put_in_force(campaign, version)
    campaign.words_digest = campaign.pack_digest
    campaign.save(force_insert=True)
    version.campaign, version.number = campaign, 1
    version.save()
    Membership.objects.create(campaign=campaign, user=by, role=Role.GM)
    campaign.role = Role.GM
    return campaign


@transaction.atomic
def solo_campaign(
    user: User,
    game: str,
    modules: Iterable[str] = (),
    settings: Settings | None = None,
    house_rules: Settings | None = None,
) -> Campaign:
    """The user's private campaign under exactly these rules, made on first need."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    wanted = _version(user, game, modules, settings, house_rules or {})
    campaign = Campaign.objects.filter(solo=True, memberships__user=user, rules_id=wanted.rules_id).first()
    if campaign is None:
        return create(
            user, pack_of(game).name, game, wanted.modules, wanted.settings, solo=True, house_rules=house_rules
        )
    campaign.role = Role.GM
    return campaign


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
    in_force = _lock_as_gm(campaign, by).gm_rules_id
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


def lock_rules(campaign: Campaign) -> None:
    """Waits out any change of the rules, and holds off the next until this transaction ends."""
    current = _lock(campaign)
    campaign.rules_id, campaign.whole_rules_id = current.rules_id, current.whole_rules_id
    campaign.wordings = current.wordings


def as_known(whole: Rules, unlocked: Iterable[str] = (), campaign: Campaign | None = None) -> Rules:
    """The rules without the entries that are hidden, but for those that are `unlocked`.

    If they are in force in `campaign`, the book is as it was when they were made, whatever the pack is today.
    """
    if not (hidden := hidden_in(whole)):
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
    current = _lock_as_gm(campaign, by)
    if (name, description) == (current.name, current.description):
        return
    if seen != current.details_version:
        raise Stale(_("The name or description was changed while you were editing it."))
    campaign.name, campaign.description, campaign.details_version = name, description, seen + 1
    campaign.save(update_fields=["name", "description", "details_version"])


@transaction.atomic
def invite(campaign: Campaign, by: User, role: Role = Role.PLAYER) -> Invitation:
    """The campaign's working link for this role, made if there is none."""
    _lock_as_gm(campaign, by)
    if campaign.solo:
        raise Refused(_("This campaign is yours alone. Start a new campaign to play with others."))
    return campaign.invitations.get_or_create(role=role, revoked_at=None, defaults={"created_by": by})[0]


@transaction.atomic
def revoke(invitation: Invitation, by: User) -> None:
    _lock_as_gm(invitation.campaign, by)
    Invitation.objects.live().filter(pk=invitation.pk).update(revoked_at=timezone.now())


def admits(invitation: Invitation, user: User | None) -> bool:
    link = Invitation.objects.live().filter(pk=invitation.pk)
    return (link.exclude(barred=user) if user else link).exists()


@transaction.atomic
def join(invitation: Invitation, user: User) -> Membership:
    """Someone who is already a member keeps the role that they have."""
    campaign = _lock(invitation.campaign)
    if membership := campaign.memberships.filter(user=user).first():
        return membership
    if not admits(invitation, user):
        raise Refused(_("This invitation has been revoked. Ask your GM for a new link."))
    return campaign.memberships.create(user=user, role=invitation.role)


@transaction.atomic
def set_role(campaign: Campaign, by: User, user: User, role: Role) -> None:
    _lock_as_gm(campaign, by)
    held = role_in(user, campaign)
    if held is None:
        raise Stale(_("%(name)s is no longer in this campaign.") % {"name": user})
    if held == Role.GM and role != Role.GM:
        _step_down(campaign, user)
    if held == Role.STAFF and role == Role.PLAYER:
        _revoke_links(campaign, Role.STAFF)
    campaign.memberships.filter(user=user).update(role=role)


@transaction.atomic
def remove_member(campaign: Campaign, by: User, user: User) -> None:
    """The link that let them in stops working for them, and for them alone."""
    _lock_as_gm(campaign, by)
    if _depart(campaign, user, by):
        live = list(Invitation.objects.live().filter(campaign=campaign))
        # With no working link, one that never worked holds the record that `is_barred` reads.
        for invitation in live or [campaign.invitations.create(created_by=by, revoked_at=timezone.now())]:
            invitation.barred.add(user)


def is_barred(campaign: Campaign, user: User) -> bool:
    """Whether they were once removed and are not a member now, so that only a new invitation lets them in."""
    return not role_in(user, campaign) and campaign.invitations.filter(barred=user).exists()


@transaction.atomic
def leave(campaign: Campaign, user: User) -> None:
    _lock(campaign)
    _depart(campaign, user, user)


def _depart(campaign: Campaign, user: User, by: User) -> bool:
    held = role_in(user, campaign)
    if held is None:
        return False
    if held == Role.GM:
        _step_down(campaign, user)
    hooks.departing(campaign, user, by)
    campaign.memberships.filter(user=user).delete()
    return True


def _step_down(campaign: Campaign, user: User) -> None:
    if not campaign.memberships.filter(role=Role.GM).exclude(user=user).exists():
        raise Refused(_("A campaign needs a GM. Make someone else a co-GM first."))
    _revoke_links(campaign, Role.GM, Role.STAFF)
    hooks.stepping_down(campaign, user)


def _revoke_links(campaign: Campaign, *roles: Role) -> None:
    """Someone who loses a role may have seen its link, and could take the role back through it."""
    Invitation.objects.live().filter(campaign=campaign, role__in=roles).update(revoked_at=timezone.now())


def _lock(campaign: Campaign) -> Campaign:
    return Campaign.objects.select_for_update(no_key=True).get(pk=campaign.pk)


def _lock_as_gm(campaign: Campaign, by: User) -> Campaign:
    current = _lock(campaign)
    # Asked again under the lock: two GMs may be removing each other.
    if role_in(by, campaign) != Role.GM:
        raise PermissionDenied(GMS_ONLY)
    return current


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
