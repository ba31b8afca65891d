"""Letting a player change an approved character as freely as at creation."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from characters import sheets
from characters.ledger import steps
from characters.locks import lock, require_in_play
from characters.models import Character, Review
from characters.review import approval, notifications
from rules.engine import Charge, Step
from rules.pinning import pinned
from web.refusals import Refused, Stale


@transaction.atomic
def allow_rework(character: Character, by: User, reason: str, step: Step | None = None, former_rules: str = "") -> None:
    """The draft becomes the character as it is, under the present rules. The approved sheet stays in force.

    With `former_rules`, the rework also settles whatever the present rules price differently from those.
    """
    lock(character)
    require_in_play(character)
    if not character.approved or not character.rules_id:
        raise Refused(_("%(name)s has not been approved yet, and can be changed freely.") % {"name": character})
    if character.reworking:
        return
    approval.withdraw_any(character, by)
    step = step or Step(kind="adjust", charges=(Charge(label=_("Rework allowed")),), opens="rework")
    own = character.rules_id
    if former_rules:
        reopened = Step(kind="adjust", charges=(Charge(label=_("Reopened under the new rules")),), opens="repricing")
        steps.append(character, by, former_rules, reopened, reason)
        step = step.model_copy(update={"opens": ""})
    if former_rules != own:  # The sheet is on the rules of its last step, and must stay on its own.
        steps.append(character, by, own, step, reason)
    character.edits.all().delete()
    character.set_aside = {"draft": character.draft, "rules": character.draft_rules_id, "reason": character.reason}
    draft = sheets.rework_of(character, pinned(character.present_rules_id)).unchanged
    character.draft, character.draft_rules_id = sheets.stored(draft), character.present_rules_id
    character.reworking, character.review, character.last_edit = True, Review.NONE, ""
    character.version += 1
    character.save(update_fields=["draft", "draft_rules", "reworking", "review", "last_edit", "version", "set_aside"])
    notifications.dealt_with([character])
    matter = notifications.matter_of(character.id)
    steps.tell_owner(character, by, _("%(name)s is open for a rework."), page="builder", matter=matter)


def hold_prices(character: Character, by: User, reason: str) -> None:
    """Before the rules change, marks a plain rework from release 0.2, which would otherwise pay for the change.

    The caller holds the lock.
    """
    rework = sheets.rework_of(character, pinned(sheets.draft_rules_id(character)))
    if character.rules_id and not (rework.marked or rework.reopened):
        step = Step(kind="adjust", charges=(Charge(label=_("The rework goes on")),), opens="rework")
        steps.append(character, by, character.rules_id, step, reason)


@transaction.atomic
def call_off(character: Character, by: User, reason: str) -> None:
    """The new build is dropped. The approved sheet carries on, with any advance that had been begun."""
    lock(character)
    if not character.reworking or not character.rules_id:
        raise Stale(_("%(name)s is not being reworked.") % {"name": character})
    approval.withdraw_any(character, by)
    step = Step(kind="adjust", charges=(Charge(label=_("Rework called off")),))
    steps.append(character, by, character.rules_id, step, reason)
    character.edits.all().delete()
    aside = character.set_aside
    character.draft, character.draft_rules_id, character.reason = aside["draft"], aside["rules"], aside["reason"]
    character.reworking, character.review, character.last_edit = False, Review.NONE, ""
    character.version += 1
    character.save(update_fields=["draft", "draft_rules", "reason", "reworking", "review", "last_edit", "version"])
    notifications.dealt_with([character])
    steps.tell_owner(character, by, _("A GM cancelled the rework of %(name)s."))
