"""Hands jobs to Typst, one at a time, and keeps its memory within bounds."""

import json
from collections import deque
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import typst

from .phrases import for_layouts
from .pieces import Content, weight
from .typefaces import typefaces

TEMPLATES = Path(__file__).parent / "layouts"
PAPERS = {"a4": "a4", "letter": "us-letter"}
# Typst keeps what it has laid out until ten later documents have gone without it. This is the most that they weigh.
CACHE = 65_000
_cached = deque[float](maxlen=10)
# One thread, because memory that a thread frees is kept for that thread.
_press = ThreadPoolExecutor(1, "typst")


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
    faces = typefaces(text)
    inputs = {"job": text, "fonts": json.dumps(faces.further)}
    options = {"font_paths": faces.fonts, "sys_inputs": inputs, "pdf_tags": tagged}
    return Printed(_press.submit(_compile, TEMPLATES / template, weight(job), options).result(), faces.missing)


def _compile(template: Path, heavy: float, options: dict[str, Any]) -> bytes:
    while any(_cached) and sum(_cached) + heavy > CACHE:
        typst.compile(b"", font_paths=options["font_paths"])
        _cached.append(0)
    _cached.append(heavy)
    pdf: bytes = typst.compile(str(template), **options)
    return pdf


def as_one(pieces: Iterable[Printed], title: str) -> Printed:
    first, *rest = pieces
    if not rest:
        return first
    # Most PDFs are one piece, and the command starts sooner without pypdf.
    from .merge import Section, join

    _press.submit(join, [Section(each.pdf) for each in (first, *rest)], title, file := BytesIO()).result()
    return Printed(file.getvalue(), "".join(sorted({letter for each in (first, *rest) for letter in each.missing})))
