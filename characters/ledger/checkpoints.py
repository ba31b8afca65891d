"""What is derived from the ledger and kept on the character's row. It can always be rebuilt."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from django.db import transaction

from characters import hooks
from characters.locks import lock
from characters.models import Character
from characters.models.ledger import RecordedStep
from characters.sheets import sheet_in_force, stored
from rules.engine import VERSION, Sheet, State, replay
from rules.engine.character.belongings import Belongings
from rules.engine.sheet.lines import shown_picks
from rules.pinning import pinned

FIELDS = ["rules", "checkpoint", "position", "engine", "summary", "ratings"]
DERIVED = [*FIELDS, "belongings", "staked"]


def history_of(character: Character) -> Sequence[RecordedStep]:
    """The ledger or, until the first approval, the history that a copy claims."""
    return list(character.ledger.all()) or list(character.claims.all())


def states_after(steps: Sequence[RecordedStep]) -> list[State]:
    return list(replay((pinned(step.rules_id), step.priced) for step in steps))


def summarise(character: Character, sheet: Sheet | None = None) -> None:
    if character.npc:
        character.summary = {"npc": True}
    else:
        sheet = sheet or sheet_in_force(character)
        flagged = (sheet.claimed or sheet.state.flags) and sheet.flags
        character.summary = {"left": sheet.left} | ({"flagged": True} if flagged else {})
        character.ratings = best_ratings(sheet) if character.approved else {}
    if not lacks_prices(character):
        character.engine = VERSION


def best_ratings(sheet: Sheet) -> dict[str, float | None]:
    """By entry held, its highest rating, or None if it has none. A linked character's lines are not its owner's."""
    build, found = sheet.build, dict[str, list[float]]()
    for pick in shown_picks(build):
        ratings = build.ratings(build.rules.entries[pick.trait], pick, build.total(pick))
        found.setdefault(pick.trait, []).extend(float(rating.value) for rating in ratings)
    return {trait: max(values, default=None) for trait, values in found.items()}


def lacks_prices(character: Character) -> bool:
    """Whether its checkpoint was stored without what each line cost, which only a rebuild can supply."""
    return bool(character.checkpoint and "picks" in character.checkpoint and "paid" not in character.checkpoint)


def recompute(character: Character) -> None:
    """Sets FIELDS from the steps alone. The caller holds the lock, and saves."""
    steps = history_of(character)
    character.position = character.ledger.count()
    character.rules_id = character.campaign.worded(steps[-1].rules_id) if steps else None
    character.checkpoint = stored(states_after(steps)[-1]) if steps else None
    summarise(character)


def derive(character: Character) -> None:
    """Sets DERIVED from the steps and the records of play, and writes nothing."""
    recompute(character)
    character.belongings = {}
    hooks.rebuilding(character)


def store(character: Character) -> None:
    character.save(update_fields=DERIVED)


def rebuild(character: Character) -> bool:
    """Whether any figure that was stored differed. The lock is taken only to write."""
    while True:
        character.refresh_from_db()
        was = _row(character)
        derive(character)
        changed = {name for name, value in _row(character).items() if value != was[name]}
        if not changed:
            return False
        with transaction.atomic():
            lock(current := copy(character))
            # Whatever changes a ledger or a record of play changes this row too.
            if _row(current) == was:
                store(character)
                return bool(changed - {"engine", *(() if was["ratings"] else ["ratings"])})


def _row(character: Character) -> dict[str, object]:
    return {field.attname: getattr(character, field.attname) for field in Character._meta.fields}


def note_belongings(character: Character, **parts: Any) -> None:
    """Replaces any of `money`, `items` and `effects`. The caller holds the lock, and saves `belongings`."""
    if unknown := parts.keys() - Belongings.model_fields.keys():
        raise TypeError(f"Belongings have no part called {min(unknown)}.")
    merged = Belongings.model_validate({**character.belongings, **parts}).model_dump(mode="json")
    character.belongings = {part: held for part, held in merged.items() if held}
