"""Letting a player build an approved character afresh. It keeps what it has earned."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refused, Stale
from characters import sheets
from characters.models import Character, Review
from characters.services import ledger, review
from characters.services.locking import lock, require_in_play
from rules.engine import Charge, Draft, PartDraft, State, Step
from rules.engine.lots import standing_lots


def as_created(opening: Step) -> Draft:
    parts = tuple(PartDraft(**dict(each.part), picks=each.step.picks) for each in opening.parts)
    return Draft(
        picks=tuple(pick for pick in opening.picks if not pick.locked), transfers=opening.transfers, parts=parts
    )


@transaction.atomic
def allow_rework(character: Character, by: User, reason: str, step: Step | None = None) -> None:
    """The draft becomes the character as last created, under the present rules. The approved sheet stays in force."""
    lock(character)
    require_in_play(character)
    if not character.approved or not character.rules_id:
        raise Refused(_("%(name)s has not been approved yet, and can be changed freely.") % {"name": character})
    if character.reworking:
        return
    review.withdraw_any(character, by)
    step = step or Step(kind="adjust", charges=(Charge(label=_("Rework allowed")),))
    ledger.append(character, by, character.rules_id, step, reason)
    opening = ledger.last_creation(character)
    character.edits.all().delete()
    character.set_aside = {"draft": character.draft, "rules": character.draft_rules_id, "reason": character.reason}
    draft = as_created(opening).but(lots=standing_lots(State.model_validate(character.checkpoint)))
    character.draft, character.draft_rules_id = sheets.stored(draft), character.present_rules_id
    character.reworking, character.review, character.last_edit = True, Review.NONE, ""
    character.version += 1
    character.save(update_fields=["draft", "draft_rules", "reworking", "review", "last_edit", "version", "set_aside"])
    ledger.tell_owner(character, by, _("%(name)s is open for a rework."), page="build/")


@transaction.atomic
def call_off(character: Character, by: User, reason: str) -> None:
    """The new build is dropped. The approved sheet carries on, with any advance that had been begun."""
    lock(character)
    if not character.reworking or not character.rules_id:
        raise Stale(_("%(name)s is not being reworked.") % {"name": character})
    review.withdraw_any(character, by)
    step = Step(kind="adjust", charges=(Charge(label=_("Rework called off")),))
    ledger.append(character, by, character.rules_id, step, reason)
    character.edits.all().delete()
    aside = character.set_aside
    character.draft, character.draft_rules_id, character.reason = aside["draft"], aside["rules"], aside["reason"]
    character.reworking, character.review, character.last_edit = False, Review.NONE, ""
    character.version += 1
    character.save(update_fields=["draft", "draft_rules", "reason", "reworking", "review", "last_edit", "version"])
    ledger.tell_owner(character, by, _("A GM called off the rework of %(name)s."))
