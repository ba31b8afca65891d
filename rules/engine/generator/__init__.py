"""Legal random characters. Every draw is from an ordered collection, so a seed gives the same ones in any process."""

from .casting import MAX_XP, Generated, Impossible, filled, generate
from .tastes import concepts_for

__all__ = ["MAX_XP", "Generated", "Impossible", "concepts_for", "filled", "generate"]
