"""A character's condition, added up from its marks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from django.http import Http404

from characters.models import Character, Standing
from characters.sheets import sheet_in_play
from play.live.models import Mark
from play.tools import play_for
from rules.engine import Sheet
from rules.engine.play_schemas.live import Live
from rules.engine.table.live.apply import replay
from rules.engine.table.live.changes import Change
from rules.engine.table.live.condition import Condition


def standing(marks: Sequence[Mark]) -> list[Mark]:
    """The changes that have not been undone."""
    undone = {mark.undoes for mark in marks}
    return [mark for mark in marks if mark.undoes is None and mark.number not in undone]


def last_number(marks: Sequence[Mark]) -> int:
    return marks[-1].number if marks else 0


def changes_in(marks: Iterable[Mark]) -> list[Change]:
    return [Change.model_validate(mark.change) for mark in marks if mark.change]


def rules_of_play(character: Character) -> Live:
    if not (live := play_for(character).live):
        raise Http404
    return live


def added_up(character: Character, sheet: Sheet, marks: Sequence[Mark]) -> Condition:
    """A character whom the cast lists as dead is dead, whatever its wounds."""
    condition = replay(rules_of_play(character), sheet, changes_in(standing(marks)))
    return replace(condition, killed=True) if character.standing == Standing.DEAD else condition


def condition_of(character: Character, sheet: Sheet | None = None) -> Condition:
    """One query. Not found in a game without `play/live.yaml`."""
    return added_up(character, sheet or sheet_in_play(character), list(Mark.objects.filter(character=character)))


def conditions_of(characters: Iterable[Character], sheets: Mapping[str, Sheet] | None = None) -> dict[str, Condition]:
    """By character id, in one query."""
    by_id = {character.id: character for character in characters}
    marks: dict[str, list[Mark]] = {id: [] for id in by_id}
    for mark in Mark.objects.filter(character__in=list(by_id)):
        marks[mark.character_id].append(mark)
    known = sheets or {}
    return {id: added_up(each, known.get(id) or sheet_in_play(each), marks[id]) for id, each in by_id.items()}
