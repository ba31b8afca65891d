"""Hands a job to Typst."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import typst

from .phrases import for_layouts
from .typefaces import typefaces

TEMPLATES = Path(__file__).parent / "layouts"
PAPERS = {"a4": "a4", "letter": "us-letter"}


class Printed(NamedTuple):
    pdf: bytes
    missing: str  # The letters that no font has. Each prints as an empty box.


def with_missing(content: dict[str, Any]) -> dict[str, Any]:
    lacking = typefaces().lacking(json.dumps(content, ensure_ascii=False))
    return content | {"missing": [f"U+{ord(letter):04X}" for letter in lacking]}


def typeset(template: str, paper: str, job: dict[str, Any], tagged: bool = True) -> Printed:
    faces = typefaces()
    # Typst reads this as data and never as markup, so whatever a player typed prints as typed.
    text = json.dumps(
        job | {"paper": PAPERS[paper], "fonts": faces.further, "phrases": for_layouts()}, ensure_ascii=False
    )
    pdf = typst.compile(str(TEMPLATES / template), font_paths=faces.fonts, sys_inputs={"job": text}, pdf_tags=tagged)
    return Printed(pdf, "".join(faces.lacking(text)))
