"""Characters as one PDF. It needs neither Django nor a database."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import typst

from .content import Printable, content_of
from .typefaces import typefaces

TEMPLATES = Path(__file__).parent / "layouts"
LAYOUTS = ("sheet", "summary")
PAPERS = {"a4": "a4", "letter": "us-letter"}


class Printed(NamedTuple):
    pdf: bytes
    missing: str  # The letters that no font has. Each prints as an empty box.


def render(characters: Sequence[Printable], paper: str = "a4", layout: str = "sheet") -> Printed:
    """Each character starts on a fresh page and has its own page numbers."""
    if paper not in PAPERS or layout not in LAYOUTS or not characters:
        raise ValueError(f"Printing needs a character, a paper of {list(PAPERS)} and a layout of {list(LAYOUTS)}.")
    faces = typefaces()
    contents = [content_of(character, whole=layout == "sheet") for character in characters]
    missing: set[str] = set()
    for content in contents:
        lacking = faces.lacking(json.dumps(content, ensure_ascii=False))
        content["missing"] = [f"U+{ord(letter):04X}" for letter in lacking]
        missing.update(lacking)
    # Typst reads this as data and never as markup, so whatever a player typed prints as typed.
    job = {"paper": PAPERS[paper], "layout": layout, "fonts": faces.further, "characters": contents}
    pdf = typst.compile(
        str(TEMPLATES / "main.typ"), font_paths=faces.fonts, sys_inputs={"job": json.dumps(job, ensure_ascii=False)}
    )
    return Printed(pdf, "".join(sorted(missing)))
