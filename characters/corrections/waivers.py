"""Waiving one rule for one character. Until there is a ledger, waivers are stored on the character's row."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from characters import sheets
from characters.corrections.adjustments import begin
from characters.ledger import steps
from characters.models import Character
from characters.review import approval
from rules.engine import Charge, Step
from rules.engine.character.waivers import waiver_name
from rules.pinning import pinned
from web.refusals import Refused, Stale


def waived(character: Character) -> list[str]:
    return [*(character.checkpoint or {}).get("waived", ()), *(waiver["rule"] for waiver in character.waivers)]


def name_of(character: Character, rule: str) -> str:
    """Empty if none of the character's rules has such a thing."""
    ids = filter(None, (character.present_rules_id, character.rules_id, sheets.draft_rules_id(character)))
    return next(filter(None, (waiver_name(pinned(id), rule) for id in ids)), "")


def named(character: Character) -> list[tuple[str, str]]:
    """Each waived rule's name, with the reason where there is no ledger yet to tell it."""
    reasons = {waiver["rule"]: waiver.get("reason", "") for waiver in character.waivers}
    return [(name_of(character, rule) or rule, reasons.get(rule, "")) for rule in waived(character)]


@transaction.atomic
def waive(character: Character, by: User, seen: int, reason: str, rule: str) -> None:
    begin(character, seen, reason, approved=False)
    if not (name := name_of(character, rule)):
        raise Refused(_("That rule does not exist in this campaign, so it cannot be waived."))
    if rule in waived(character):
        raise Stale(_("That rule is waived already."))
    if character.rules_id and character.approved:
        steps.append(character, by, character.rules_id, steps.waiver_step(rule, name), reason)
    else:
        character.waivers = [*character.waivers, {"rule": rule, "name": name, "reason": reason, "by": by.pk}]
        character.save(update_fields=["waivers"])
    approval.recheck(character, by, reason)
    steps.tell_owner(character, by, _("A GM waived a rule for %(name)s."), page="character")


@transaction.atomic
def withdraw(character: Character, by: User, seen: int, reason: str, rule: str) -> None:
    """What was approved under the waiver stays. A submission that needs it is returned."""
    begin(character, seen, reason, approved=False)
    if rule not in waived(character):
        raise Stale(_("That waiver has been withdrawn already."))
    if character.rules_id and character.approved:
        label = Charge(label=name_of(character, rule) or rule)
        steps.append(character, by, character.rules_id, Step(kind="waive", charges=(label,), unwaives=(rule,)), reason)
    elif any(waiver["rule"] == rule for waiver in character.waivers):
        character.waivers = [waiver for waiver in character.waivers if waiver["rule"] != rule]
        character.save(update_fields=["waivers"])
    else:
        raise Refused(_("That waiver came with the copy’s history. Withdraw it once the copy is approved."))
    approval.recheck(character, by, _("A waiver that this needs was withdrawn: %(reason)s") % {"reason": reason})
    steps.tell_owner(character, by, _("A GM withdrew a waiver from %(name)s."), page="character")
