"""Character files and packs on disk, for the commands that take them."""

from functools import cache
from pathlib import Path

from builder.folders import data_folder
from rules.engine import Character, Pack, Sheet, Unreadable, evaluate, load_pack, read_character
from rules.engine.character_file.names import id_for, rules_named
from rules.engine.character_file.record_check import opened
from rules.engine.packs.check import further_pack
from rules.engine.packs.load import BUILT_IN, pack_folders
from rules.engine.parsing import MAX_WITH_PORTRAITS, read_bytes
from rules.engine.play_schemas.money import Money
from rules.engine.table.starting_gear import chosen_from, on_offer


def pack_named(game: str) -> Pack:
    """A built-in game, or one in the data folder's `packs`."""
    shelf = data_folder() / "packs"
    if game not in pack_folders(shelf):
        game = id_for(game, {id: load_pack(id) for id in pack_folders()})
    folder = pack_folders(shelf).get(game)
    return _further(folder) if folder and folder.parent != BUILT_IN else load_pack(game, shelf)


@cache  # A command may be given many files of one game.
def _further(folder: Path) -> Pack:
    pack = further_pack(folder)
    if pack.id != folder.name:
        raise Unreadable(f"is {pack.id!r}, so its folder must have that name", f"{folder.name}/pack.yaml", "id")
    return pack


def sheet_in(path: Path | str) -> tuple[Character, Sheet]:
    """The character in a file, and its sheet under the rules that the file names."""
    try:
        character = read_character(read_bytes(Path(path), MAX_WITH_PORTRAITS))
        found = opened(character)
        rules = found.editions[-1] if found and found.sealed else rules_named(pack_named(character.ruleset), character)
        sheet = evaluate(rules, character)
        return character, _with_starting_gear(sheet) if sheet.draft.gear else sheet
    except Unreadable as error:
        raise error.within(str(path)) from None


def _with_starting_gear(sheet: Sheet) -> Sheet:
    """A draft's. A file does not say what its campaign's starting money is, so none is shown."""
    try:
        pack = pack_named(sheet.rules.id)
        offer = on_offer(pack.gear, pack.play.money or Money(), sheet.rules)
    except Unreadable:  # The file has its rules in it, but the game is not installed.
        offer = {}
    items = (*(each.carried for each in chosen_from(offer, sheet.draft.gear)), *sheet.belongings.items)
    return sheet.carrying(sheet.belongings.model_copy(update={"items": items}))
