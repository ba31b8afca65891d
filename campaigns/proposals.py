"""Changes to the rules gather in a campaign's proposal until a GM confirms them.

The row outlives a confirmation or a discarding, so that its `version` never repeats and an old page is always stale.
"""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refused, Stale
from campaigns.models import Campaign, Proposal, RulesVersion
from campaigns.services import _lock_as_gm, pack_of
from rules.engine import Rules, Unreadable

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
    in_force = proposal.campaign.current_version()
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
    _lock_as_gm(campaign, by)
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
    _lock_as_gm(campaign, by)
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
