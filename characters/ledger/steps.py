"""Adding to a character's ledger."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import notify
from campaigns.experience import NO_AWARDS
from characters import hooks
from characters.ledger import checkpoints
from characters.locks import lock, require_in_play
from characters.models import Character, LedgerStep, Revision
from characters.review import notifications
from characters.rule_changes import hidden_entries
from characters.sheets import stored
from rules import engine
from rules.engine.character.picks import MAX_STEPS
from rules.engine.fields import MAX_NUMBER
from rules.pinning import pinned
from web.bulk_update import update_each
from web.refusals import Refused

Entry = tuple[str, engine.Step, str]  # The id of its rules, a step and a note.


def append(
    character: Character, by: User, rules_id: str, step: engine.Step, note: str = "", revision: Revision | None = None
) -> None:
    """Records the step and moves the checkpoint past it. The caller holds the lock."""
    if step.reverses:
        undone_with(character, step.reverses)
    before = engine.State.model_validate(character.checkpoint or {})
    _next_row(character, by, rules_id, step, note, revision).save(force_insert=True)
    _stand_at(character, rules_id, engine.apply(pinned(rules_id), before, step))
    character.save(update_fields=checkpoints.FIELDS)
    if step.picks or step.parts:
        hidden_entries.cover(character)
    if step.reverses:
        hooks.step_reversed(character, step.reverses, by, note)


def undone_with(character: Character, position: int) -> list[str]:
    """What reversing that step would undo outside the ledger, in sentences. Refuses if that cannot be undone."""
    return [sentence for sentence in hooks.reversal_proposed(character, position) if sentence]


def require_room(name: str, steps: int) -> None:
    if steps > MAX_STEPS:
        words = {"name": name, "limit": f"{MAX_STEPS:,}"}
        raise Refused(_("The ledger of %(name)s has reached the limit of %(limit)s steps.") % words)


def _next_row(
    character: Character, by: User, rules_id: str, step: engine.Step, note: str, revision: Revision | None = None
) -> LedgerStep:
    require_room(character.name, character.position + 1)
    character.position += 1
    return LedgerStep(
        character=character,
        position=character.position,
        kind=step.kind,
        rules_id=rules_id,
        step=stored(step),
        note=note,
        revision=revision,
        by=by,
        created=timezone.now(),
    )


def _stand_at(character: Character, rules_id: str, state: engine.State) -> None:
    character.rules_id, character.checkpoint = rules_id, stored(state)
    checkpoints.summarise(character)


def tell_owner(
    character: Character, by: User, text: str, page: str = "ledger", fragment: str | None = None, matter: str = ""
) -> None:
    """`text` may hold `%(name)s`, and `page` names a route. Nobody is told what they did themselves."""
    if character.owner_id != by.pk:
        url = reverse(page, args=[character.id], fragment=fragment)
        notify([character.owner_id], text % {"name": character.name}, url, matter)


def waiver_step(rule: str, name: str) -> engine.Step:
    return engine.Step(kind="waive", charges=(engine.Charge(label=name),), waives=(rule,))


def accept_waivers(character: Character, by: User) -> None:
    """Those granted before there was a ledger enter it, each in the name of the GM who granted it."""
    waivers, character.waivers = character.waivers, []
    for waiver in waivers:
        step = waiver_step(waiver["rule"], waiver.get("name", waiver["rule"]))
        gm = User.objects.filter(pk=waiver.get("by", by.pk)).first() or by
        append(character, gm, character.rules_id or "", step, waiver.get("reason", ""))
    if waivers:
        character.save(update_fields=["waivers"])


def stand_at_opening(character: Character, sheet: engine.Sheet) -> None:
    """Makes an unsaved character one that arrives approved. `store_openings` writes the step that the sheet adds up."""
    character.draft, character.draft_rules_id = {}, None
    character.rules_id, character.checkpoint, character.position = sheet.rules.hash, stored(sheet.state), 1


def store_openings(openings: Iterable[tuple[Character, str, dict[str, Any]]], by: User, note: str) -> None:
    """In bulk, each with the id of its rules and the step as it is stored."""
    first = {"position": 1, "kind": "opening", "note": note, "by": by, "created": timezone.now()}
    LedgerStep.objects.bulk_create(
        LedgerStep(character=character, rules_id=id, step=step, **first) for character, id, step in openings
    )


@transaction.atomic
def award(character: Character, by: User, points: int, note: str = "") -> None:
    lock(character)
    store([character], priced_awards(character, by, [(points, note)]))
    notifications.awarded({character: points}, by)


def rules_for_award(character: Character) -> str:
    """Its sheet's. One from before the game had awards can take an award only under the present rules."""
    for id in filter(None, (character.rules_id, character.present_rules_id)):
        if pinned(id).game.awards:
            return id
    raise Refused(str(NO_AWARDS))


def priced_awards(character: Character, by: User, awards: Sequence[tuple[int, str]]) -> list[LedgerStep]:
    """A step for each, as points and a note. It moves the instance's checkpoint past them, and writes nothing.

    It leaves the draft's version alone: an award makes no edit and no waiting advance stale.
    """
    if not all(0 < points <= MAX_NUMBER for points, _note in awards):
        raise Refused(_("An award is a whole number from 1 to %(limit)s.") % {"limit": f"{MAX_NUMBER:,}"})
    require_in_play(character)
    if not character.approved or not character.rules_id:
        raise Refused(_("%(name)s has not been approved yet, so cannot be awarded anything.") % {"name": character})
    rules_id = rules_for_award(character)
    rules, state, rows = pinned(rules_id), engine.State.model_validate(character.checkpoint), []
    for points, note in awards:
        step = engine.award(rules, state, points)
        rows.append(_next_row(character, by, rules_id, step, note))
        state = engine.apply(rules, state, step)
    _stand_at(character, rules_id, state)
    return rows


def priced_steps(character: Character, by: User, entries: Sequence[Entry]) -> list[LedgerStep]:
    """As `priced_awards`, for steps that change no line and undo nothing outside the ledger."""
    state, rows = engine.State.model_validate(character.checkpoint), []
    for rules_id, step, note in entries:
        rows.append(_next_row(character, by, rules_id, step, note))
        state = engine.apply(pinned(rules_id), state, step)
    _stand_at(character, rows[-1].rules_id, state)
    return rows


def store(characters: Iterable[Character], steps: Iterable[LedgerStep]) -> None:
    """What has been priced. The caller holds the locks, and nothing has changed since the pricing."""
    LedgerStep.objects.bulk_create(steps)
    update_each(characters, *checkpoints.FIELDS)
