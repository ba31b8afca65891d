"""Character files on disk, for the commands that take them."""

from pathlib import Path

from rules.engine import Character, Sheet, Unreadable, evaluate, load_rules, read_character
from rules.engine.reading import read_bytes


def sheet_in(path: Path | str) -> tuple[Character, Sheet]:
    """The character in a file, and its sheet under the rules that the file names."""
    try:
        character = read_character(read_bytes(Path(path)))
        rules = load_rules(character.ruleset, character.modules, character.settings, character.house_rules)
        return character, evaluate(rules, character)
    except Unreadable as error:
        raise error.within(str(path)) from None
