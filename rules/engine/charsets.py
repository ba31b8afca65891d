"""Turns the bytes of a user's file into text."""

from math import inf

from charset_normalizer import from_bytes

from rules.engine.errors import Unreadable

# Left to choose among all that it knows, the library misreads short Windows-1252 files.
USUAL = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]


def decoded(raw: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and the name of its encoding."""
    readings = from_bytes(
        raw, cp_isolation=[encoding] if encoding else USUAL, threshold=inf, preemptive_behaviour=False
    )
    # A wrong reading is the longer. `best()` goes by how tidy the text looks, and garbles a short file with a ★.
    if (found := min(readings, key=lambda reading: len(reading.output()), default=None)) is None:
        raise Unreadable("is not text; save the file as UTF-8")
    return str(found), found.encoding
