"""Whether a changed name is a corrected spelling, or somebody else."""

import re
from difflib import SequenceMatcher

from rules.engine.collation import fold

ALIKE = 0.8  # One letter in five may differ: Smith and Smyth, but not Mark and Mary.
ALIKE_FROM_ANOTHER_LETTER = 0.875  # Katherine and Catherine, but not Jenny and Penny.
FEMININE = ("a", "ah")  # Sara and Sarah, but not Dan and Dana, or Mario and Maria.


def same_person(old: str, new: str) -> bool:
    """Each word of the old name is in the new one, give or take a slip. Case, accents and punctuation do not count."""
    was, now = (re.findall(r"\w+", fold(name)) for name in (old, new))
    if not was or "@" in (old[:1], new[:1]):
        return False
    return "".join(was) == "".join(now) or all(any(_alike(word, other) for other in now) for word in was)


def _alike(one: str, other: str) -> bool:
    if not (one.isalpha() and other.isalpha()):
        return one == other
    likeness = SequenceMatcher(a=one, b=other).ratio()
    if one[0] != other[0]:
        return likeness >= ALIKE_FROM_ANOTHER_LETTER
    same_ending = one.endswith(FEMININE) == other.endswith(FEMININE)
    return (likeness >= ALIKE and same_ending) or sorted(one) == sorted(other)
