"""A character's answers to its game's questions. They are as private as its biography."""

from characters.models import Character


def has_history(character: Character) -> bool:
    """Whether it has a biography or has answered a question. Blank answers are never stored."""
    return bool(character.answers or character.biography.strip())
