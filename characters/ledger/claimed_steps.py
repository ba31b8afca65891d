"""The history that a copy or an import brings, which enters the ledger when a GM first approves the character."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from accounts.models import User
from characters.ledger import checkpoints
from characters.models import Character, ClaimedStep, LedgerStep
from characters.models.ledger import RecordedStep
from characters.sheets import stored
from rules.engine import Step


def unsaved(rules_id: str, step: Step, note: str, created: datetime) -> ClaimedStep:
    return ClaimedStep(kind=step.kind, rules_id=rules_id, step=stored(step), note=note, created=created)


def store(character: Character, steps: Sequence[RecordedStep]) -> None:
    ClaimedStep.objects.bulk_create(ClaimedStep(character=character, **row) for row in _numbered(steps))


def accept(character: Character, by: User) -> None:
    """The checkpoint already adds these up, so only its position moves."""
    steps = [LedgerStep(character=character, by=by, **row) for row in _numbered(list(character.claims.all()))]
    LedgerStep.objects.bulk_create(steps)
    character.claims.all().delete()
    character.position = len(steps)
    checkpoints.summarise(character)
    character.save(update_fields=checkpoints.FIELDS)


def _numbered(steps: Sequence[RecordedStep]) -> list[dict[str, Any]]:
    fields = ("kind", "rules_id", "step", "note", "created")
    return [{"position": n} | {field: getattr(step, field) for field in fields} for n, step in enumerate(steps, 1)]
