"""A character as a file, for its owner and its GMs alone. The same character always gives the same file."""

import json
from collections.abc import Mapping
from typing import Any

from characters import sheets
from characters.ledger import checkpoints
from characters.models import Character, FacePortrait, Portrait
from characters.questions.stored import portable
from characters.sheet import secret_lines
from exchange.character_files import pictures, possessions
from exchange.snapshots import snapshot
from rules import engine
from rules.engine import Draft, Rules, Step, Unreadable
from rules.engine.character_file.embedded_rules import house_rules_in, packed, require_unpackable, settings_in
from rules.engine.character_file.record import PaidStep, PublicFace, Record, Waiver, choices_in, seal_of
from rules.engine.parsing import decode
from rules.games import games
from rules.pinning import pinned


@snapshot()
def export(character: Character) -> dict[str, Any]:
    character = Character.objects.select_related("campaign").get(id=character.id)
    character.secrets = secret_lines.marks_to_carry(character)
    rows = checkpoints.history_of(character)
    steps = [Step.model_validate(sheets.with_marks(row.step, character.secrets)) for row in rows]
    made_under = [character.campaign.worded(row.rules_id) for row in rows]
    in_force = made_under[-1] if rows else sheets.draft_rules_id(character)
    editions = [*dict.fromkeys(id for id in made_under if id != in_force), in_force]
    draft = _draft(character, character.draft) or Draft()
    first = choices_in(steps[0]) if steps else draft
    file = engine.Character(
        format=1,
        **_rules_named(pinned(in_force)),
        name=character.name,
        description=character.description,
        biography=character.biography,
        concept=character.concept,
        answers=portable(character),
        picks=tuple(pick for pick in first.picks if not pick.locked),
        transfers=(steps[0] if steps else draft).transfers,
        parts=first.parts,
        history=tuple(
            choices_in(step).model_copy(update={"note": row.note})
            for row, step in zip(rows[1:], steps[1:], strict=True)
        ),
        portrait=pictures.as_text(Portrait.objects.filter(character=character).values_list("image", flat=True).first()),
    )
    record = Record(
        seal=seal_of(file),
        note=rows[0].note if rows else "",
        ledger=tuple(
            PaidStep(date=row.created, rules=editions.index(id), step=step)
            for row, id, step in zip(rows, made_under, steps, strict=True)
        ),
        **(_in_hand(character) if rows else _unapproved(character, draft)),
        standing=character.claimed.get("standing", character.standing),
        free_marks=sheets.free_marks(character),
        waivers=tuple(Waiver(rule=each["rule"], reason=each.get("reason", "")) for each in character.waivers),
        possessions=possessions.of(character),
        faces=_faces(character),
        rules=tuple(packed([pinned(id) for id in editions])),
    )
    found = file.model_dump(mode="json", exclude_defaults=True)
    for event in found.get("history", ()):
        _spell_out(event)
    return _spell_out(found) | {"record": record.model_dump(mode="json", exclude_defaults=True)}


def importable(file: Mapping[str, Any]) -> bytes:
    """Raises `Unreadable` rather than give a file that is too large to import."""
    decode(raw := as_bytes(file), portraits=True)
    require_unpackable(file["record"]["rules"])
    return raw


def as_bytes(file: Mapping[str, Any]) -> bytes:
    """A line for each pick and step, for people to read. Indenting the record too would double the file."""

    def text(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    def field(name: str, value: Any) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return f"  {text(name)}: [\n" + ",\n".join(f"    {text(item)}" for item in value) + "\n  ]"
        return f"  {text(name)}: {text(value)}"

    return ("{\n" + ",\n".join(field(*each) for each in file.items()) + "\n}\n").encode()


def _spell_out(step: dict[str, Any]) -> dict[str, Any]:
    """So that a script need not know that a level left out is 1."""
    for pick in step.get("picks", ()):
        pick.setdefault("level", 1)
    return step


def _rules_named(rules: Rules) -> dict[str, Any]:
    named = {"ruleset": rules.id, "modules": tuple(rules.modules)}
    try:
        pack = games()[rules.id]
        return named | {"settings": settings_in(rules, pack), "house_rules": house_rules_in(rules, pack)}
    except (KeyError, Unreadable):  # The game has changed or gone since. The record has the rules whole.
        return named


def _in_hand(character: Character) -> dict[str, Any]:
    if character.reworking:
        advance, rework, reason = character.set_aside["draft"], character.draft, character.set_aside["reason"]
    else:
        advance, rework, reason = character.draft, character.claimed.get("rework"), character.reason
    return {"advance": _draft(character, advance), "rework": _draft(character, rework), "reason": reason}


def _unapproved(character: Character, draft: Draft) -> dict[str, Any]:
    own = {"lots": draft.lots, "gear": draft.gear, "npc": draft.exempt, "overrides": draft.overrides}
    return own | {"reason": character.reason}


def _draft(character: Character, stored: Mapping[str, Any] | None) -> Draft | None:
    if not stored:
        return None
    return Draft.model_validate(sheets.with_marks(stored, character.secrets)).but(waived=(), kits=())


def _faces(character: Character) -> tuple[PublicFace, ...]:
    images = dict(FacePortrait.objects.filter(face__character=character).values_list("face", "image"))
    return tuple(
        PublicFace(part=f.part, name=f.name, description=f.description, portrait=pictures.as_text(images.get(f.id)))
        for f in sorted(character.faces.all(), key=lambda face: face.part)
        if f.present
    )
