"""The edits that a GM makes to a proposal, beyond choosing modules and settings."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refused
from campaigns import proposals
from campaigns.house_rules import Share, share_of, with_share
from campaigns.models import Campaign, Proposal, RulesVersion
from campaigns.services import pack_of
from rules.engine.fields import listed
from rules.engine.words import joined


def set_entry(campaign: Campaign, by: User, seen: int, id: str, share: Share) -> Proposal:
    proposal = proposals.current(campaign)
    if share_of(proposal.house_rules, id).own and not share.own:
        _check_unneeded(proposal, id)
    return proposals.save(campaign, by, seen, house_rules=with_share(proposal.house_rules, id, share))


def drop(campaign: Campaign, by: User, seen: int, about: str, id: str) -> Proposal:
    """Puts one module, setting or entry back as it is in the rules in force."""
    proposal, in_force = proposals.current(campaign), campaign.current_version()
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
    return proposals.save(campaign, by, seen, modules=modules, settings=settings)


@transaction.atomic
def copy(source: Campaign, target: Campaign, by: User) -> Proposal:
    """The rules in force in `source`, which the caller has seen that `by` runs, become the proposal of `target`."""
    if source.game != target.game or source == target:
        raise Refused(_("Rules can be copied only to another campaign of the same game."))
    rules, proposal = source.current_version(), proposals.current(target)
    choices = {name: getattr(rules, name) for name in proposals.CHOICES}
    if proposals.pending(proposal) and any(getattr(proposal, name) != value for name, value in choices.items()):
        raise Refused(_("%(name)s has changes waiting. Confirm or discard those first.") % {"name": target.name})
    return proposals.save(target, by, proposal.version, **choices)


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
    rules = proposals.rules_of(proposal)
    users = [
        entry.name
        for entry in rules.game.entries
        if entry.id != id
        and id in (*entry.at_most, *entry.excludes, *entry.rating, *(need.trait for need in entry.needs))
    ]
    if users:
        words = {"name": rules.entries[id].name, "users": joined(users)}
        raise Refused(_("%(name)s cannot be removed while the rules of %(users)s name it.") % words)
