"""Turns content into a PDF with one of the Typst templates."""

import json
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from printing.pdf.content import Content
from printing.pdf.pieces import weight
from printing.pdf.translation import for_layouts
from printing.pdf.typefaces import typefaces
from printing.pdf.typst_process import Piece, press

TEMPLATES = Path(__file__).parent / "layouts"
PAPERS = {"a4": "a4", "letter": "us-letter"}


class Printed(NamedTuple):
    pdf: bytes
    missing: str  # The letters that no font has. Each prints as an empty box.


def with_missing(content: Content) -> Content:
    lacking = typefaces(json.dumps(content, ensure_ascii=False)).missing
    return content | {"missing": [f"U+{ord(letter):04X}" for letter in lacking]}


def typeset(template: str, paper: str, job: Content, tagged: bool = True) -> Printed:
    """`job` is one piece."""
    job = job | {"paper": PAPERS[paper], "phrases": for_layouts()}
    # Typst reads this as data and never as markup, so whatever a player typed prints as typed.
    text = json.dumps(job, ensure_ascii=False)
    return Printed(press.print(Piece(str(TEMPLATES / template), text, weight(job), tagged)), typefaces(text).missing)


def as_one(pieces: Iterable[Printed], title: str) -> Printed:
    first, *rest = pieces
    if not rest:
        return first
    # Most PDFs are one piece, and the command starts sooner without pypdf.
    from printing.pdf.merge import Section, join

    press.thread.submit(join, [Section(each.pdf) for each in (first, *rest)], title, file := BytesIO()).result()
    return Printed(file.getvalue(), "".join(sorted({letter for each in (first, *rest) for letter in each.missing})))
