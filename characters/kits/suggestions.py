"""What suits a character's concept and kits."""

from characters.models import Character
from rules.engine import Sheet


def suggested(character: Character, sheet: Sheet) -> list[str]:
    """Entry ids, best first."""
    return []
