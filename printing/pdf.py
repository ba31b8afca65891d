"""Characters as one PDF. It needs neither Django nor a database."""

from collections.abc import Sequence

from .cards import badges
from .content import Printable, content_of
from .setting import PAPERS, TEMPLATES, Printed, typeset, with_missing

__all__ = ["LAYOUTS", "PAPERS", "TEMPLATES", "Printed", "render"]

LAYOUTS = ("sheet", "summary", "pocket", "booklet", "badge")


def render(characters: Sequence[Printable], paper: str = "a4", layout: str = "sheet", tagged: bool = True) -> Printed:
    """Each character starts on a fresh page and has its own page numbers, except that badges share their pages."""
    if paper not in PAPERS or layout not in LAYOUTS or not characters:
        raise ValueError(f"Printing needs a character, a paper of {list(PAPERS)} and a layout of {list(LAYOUTS)}.")
    if layout == "badge":
        return badges(characters, paper)
    contents = [with_missing(content_of(character, layout != "summary", layout)) for character in characters]
    return typeset("main.typ", paper, {"layout": layout, "characters": contents}, tagged)
