"""A campaign's proposal, which holds pending changes to the rules until a GM confirms them.

The row outlives a confirmation or a discarding, so that its `version` never repeats and an old page is always stale.
"""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.house_rules.patch import Share, share_of, with_share
from campaigns.locks import lock_as_gm
from campaigns.models import Campaign, Proposal, RulesVersion
from campaigns.services import pack_of
from rules.engine import Rules, Unreadable
from rules.engine.character.wording import joined
from rules.engine.fields import listed
from web.refusals import Refused, Stale

CHOICES = ("modules", "settings", "house_rules")


def current(campaign: Campaign) -> Proposal:
    """The saved proposal, or an unsaved one equal to the rules in force. A new version of the rules ends a proposal."""
    in_force = campaign.current_version()
    proposal = Proposal.objects.filter(campaign=campaign).first() or Proposal(base=0)
    proposal.campaign = campaign
    if proposal.base != in_force.number:
        proposal.version += in_force.number - proposal.base
        _reset(proposal, in_force)
    return proposal


def rules_of(choices: Proposal | RulesVersion) -> Rules:
    """What the choices come to under today's pack, hidden entries included: for GMs' eyes."""
    try:
        return pack_of(choices.campaign.game).rules(choices.modules, choices.settings, choices.house_rules or None)
    except Unreadable as fault:
        raise Refused(str(fault)) from fault


def pending(proposal: Proposal) -> bool:
    return differs(proposal, proposal.campaign.current_version())


def differs(proposal: Proposal, in_force: RulesVersion) -> bool:
    if all(getattr(proposal, name) == getattr(in_force, name) for name in CHOICES):
        return False
    try:
        # A setting may be spelt out in one and left to its default in the other.
        return rules_of(proposal).hash != rules_of(in_force).hash
    except Refused:
        return True


@transaction.atomic
def save(campaign: Campaign, by: User, seen: int, **changes: Any) -> Proposal:
    """Set `modules`, `settings`, `house_rules` or `note`. `seen` is the `version` that the GM was looking at."""
    lock_as_gm(campaign, by)
    proposal = current(campaign)
    if "modules" in changes:
        changes["modules"] = sorted(set(changes["modules"]))
    if all(getattr(proposal, name) == value for name, value in changes.items()):
        return proposal
    _check_seen(proposal, seen)
    for name, value in changes.items():
        setattr(proposal, name, value)
    rules_of(proposal)
    proposal.version += 1
    proposal.save()
    return proposal


@transaction.atomic
def discard(campaign: Campaign, by: User, seen: int | None = None) -> None:
    lock_as_gm(campaign, by)
    proposal = current(campaign)
    if not (pending(proposal) or proposal.note):
        return
    if seen is not None:
        _check_seen(proposal, seen)
    _reset(proposal, campaign.current_version())
    proposal.version += 1
    proposal.save()


def _check_seen(proposal: Proposal, seen: int) -> None:
    if seen != proposal.version:
        raise Stale(_("The rules were changed while you were editing them."))


def _reset(proposal: Proposal, in_force: RulesVersion) -> None:
    proposal.base, proposal.note = in_force.number, ""
    for name in CHOICES:
        setattr(proposal, name, getattr(in_force, name))


def set_entry(campaign: Campaign, by: User, seen: int, id: str, share: Share) -> Proposal:
    proposal = current(campaign)
    if share_of(proposal.house_rules, id).own and not share.own:
        _check_unneeded(proposal, id)
    return save(campaign, by, seen, house_rules=with_share(proposal.house_rules, id, share))


def drop(campaign: Campaign, by: User, seen: int, about: str, id: str) -> Proposal:
    """Puts one module, setting or entry back as it is in the rules in force."""
    proposal, in_force = current(campaign), campaign.current_version()
    if about == "entry":
        id = _changed_by(proposal, in_force, id)
        return set_entry(campaign, by, seen, id, share_of(in_force.house_rules, id))
    modules, ids, known = set(proposal.modules), {id}, pack_of(campaign.game).modules
    if about == "module" and id in known:
        modules = modules - {id} | {id} & set(in_force.modules)
        ids = {setting.id for setting in known[id].settings}
    elif about != "setting":
        raise Refused(_("That change is not in the list."))
    settings = {key: value for key, value in proposal.settings.items() if key not in ids}
    settings |= {key: value for key, value in in_force.settings.items() if key in ids}
    return save(campaign, by, seen, modules=modules, settings=settings)


@transaction.atomic
def copy(source: Campaign, target: Campaign, by: User) -> Proposal:
    """The rules in force in `source`, which the caller has seen that `by` runs, become the proposal of `target`."""
    if source.game != target.game or source == target:
        raise Refused(_("Rules can be copied only to another campaign of the same game."))
    rules, proposal = source.current_version(), current(target)
    choices = {name: getattr(rules, name) for name in CHOICES}
    if pending(proposal) and any(getattr(proposal, name) != value for name, value in choices.items()):
        raise Refused(_("%(name)s has pending changes. Confirm or discard those first.") % {"name": target.name})
    return save(target, by, proposal.version, **choices)


def _changed_by(proposal: Proposal, in_force: RulesVersion, id: str) -> str:
    """An exclusion goes both ways, so an entry can be changed by lifting one on another."""
    patches = proposal.house_rules, in_force.house_rules
    if share_of(patches[0], id) == share_of(patches[1], id):
        for other in patches[0].get("traits", {}) | patches[1].get("traits", {}):
            now, before = (id in listed(share_of(patch, other).change.get("lifts", [])) for patch in patches)
            if now != before:
                return str(other)
    return id


def _check_unneeded(proposal: Proposal, id: str) -> None:
    rules = rules_of(proposal)
    users = [
        entry.name
        for entry in rules.game.entries
        if entry.id != id
        and id in (*entry.at_most, *entry.excludes, *entry.rating, *(need.trait for need in entry.needs))
    ]
    if users:
        words = {"name": rules.entries[id].name, "users": joined(users)}
        raise Refused(_("%(name)s cannot be removed while the rules of %(users)s refer to it.") % words)
