"""A line's secrecy follows it through renaming, removal and buying again, and into a copy or a file.

`Character.secrets` goes by a line's id, which comes from the name that it was first given. `Character.line_names`
says what a renamed line was last called, so that its mark is found under that name and not under the first.
"""

from collections.abc import Iterator, Sequence

from characters import sheets
from characters.models import Character
from rules.engine import Pick, Sheet
from rules.engine.character.line_keys import identified, natural_id


def lines_of(whole: Sheet) -> Iterator[tuple[str, Pick]]:
    """Each pick of a character and of its linked characters, with its key in `Character.secrets`."""
    for sheet in (whole, *whole.parts.values()):
        yield from ((sheets.secret_key(sheet, pick.id), pick) for pick in sheet.state.picks)


def remember(character: Character, sheet: Sheet) -> None:
    """Call it before anything that can remove a line. Sets `secrets` and `line_names`, for the caller to save."""
    names, marks = dict(character.line_names), dict(character.secrets)
    for key, pick in lines_of(sheet.whole):
        if (name := natural_id(sheet.rules, pick)) != pick.id or key in names:
            names[key] = name
        if pick.secret:
            marks.setdefault(key, True)
    character.line_names, character.secrets = names, marks


def with_ids(character: Character, sheet: Sheet, picks: Sequence[Pick]) -> list[Pick]:
    """A new line is the one that last had its name, and as secret. It never takes the id of any other."""
    held = {pick.id for pick in sheet.build.picks}
    placed = []
    for pick in picks:
        new = pick.id not in held and pick.id in ("", natural_id(sheet.rules, pick))
        placed.append(_returning(character, sheet, pick, held) if new else pick)
    return placed


def _returning(character: Character, sheet: Sheet, pick: Pick, held: set[str]) -> Pick:
    prefix, name = sheets.secret_key(sheet, ""), natural_id(sheet.rules, pick)
    names = list(character.line_names.items())
    marks = dict(character.secrets)
    if character.reworking:  # The approved sheet is still in force, and shares its marks with the draft.
        approved = sheets.sheet_in_force(character)
        names += [(key, natural_id(approved.rules, line)) for key, line in lines_of(approved)]
        marks |= {key: True for key, line in lines_of(approved) if line.secret}
    own = [(id, last) for key, last in names if key.startswith(prefix) and "/" not in (id := key[len(prefix) :])]
    used = {id for id, _last in own}
    namesakes = [id for id, last in own if last == name] + [name] * (name not in used)
    if pick.secret is None and any(marks.get(prefix + id) for id in namesakes):
        pick = pick.but(secret=True)
    if vacant := [id for id in namesakes if id not in held]:
        return pick.but(id=max(vacant, key=lambda id: marks.get(prefix + id, False)), subject=pick.subject.strip())
    return identified(sheet.rules, pick.but(id=name), held | used | {key.removeprefix(prefix) for key in marks})


def marks_to_carry(character: Character) -> dict[str, bool]:
    """For a copy or a file, which goes where no GM hides the entries that are hidden here."""
    marks = dict(character.secrets)
    for sheet in (sheets.sheet_in_force(character), sheets.draft_sheet(character)):
        marks |= {key: True for key, pick in lines_of(sheet) if sheet.rules.entries[pick.trait].hidden}
    return marks
