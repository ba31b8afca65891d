"""Cleans up users' text for typesetting."""

import re
import unicodedata
from typing import TypedDict

# Control codes, half surrogates, and the direction overrides that would turn round the text after them.
UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
LONGEST_WORD = 20
# A line can break between a hyphen or a slash and a letter, so a word ends there.
LONG_WORD = re.compile(rf"(?:[^\s/-]|[/-](?![^\W\d_])){{{LONGEST_WORD + 1},}}")


class Paragraph(TypedDict):
    text: str
    heading: bool
    marker: str  # A list item's bullet or number.
    depth: int
    rtl: bool


def one_line(text: str) -> str:
    """Right-to-left text keeps its own direction whatever stands beside it, as in the pages' `<bdi>`."""
    line = _tidy(text)
    return f"\u2067{line}\u2069" if _right_to_left(line) else line


def lines(text: str) -> str:
    """With its line breaks, and no more than one empty line in a row."""
    return re.sub("\n{3,}", "\n\n", "\n".join(map(one_line, text.strip().splitlines())))


def _tidy(text: str) -> str:
    return LONG_WORD.sub(_breakable, " ".join(UNPRINTABLE.sub("", text).split()))


def _right_to_left(text: str) -> bool:
    return next((way for way in map(unicodedata.bidirectional, text) if way in {"L", "R", "AL"}), "L") != "L"


def _breakable(word: re.Match[str]) -> str:
    # Typst lets a word that is wider than its column run over its neighbours.
    return "".join(
        f"\u200b{letter}" if place and place % 4 == 0 and not unicodedata.category(letter).startswith("M") else letter
        for place, letter in enumerate(word[0])
    )


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def _paragraph(text: str, heading: bool = False, marker: str = "", depth: int = 0) -> Paragraph:
    text = "\n".join(map(_tidy, text.strip().splitlines()))
    return Paragraph(text=text, heading=heading, marker=marker, depth=min(depth, 4), rtl=_right_to_left(text))


def plain_paragraphs(text: str) -> list[Paragraph]:
    return [_paragraph(part) for part in re.split(r"\n\s*\n", text) if part.strip()]


def markdown_paragraphs(source: str) -> list[Paragraph]:
    """Keeps the words, line breaks, headings and lists, and drops emphasis and the addresses of links and pictures."""
    from markdown_it import MarkdownIt

    found: list[Paragraph] = []
    heading, marker, depth = False, "", 0
    for token in MarkdownIt("commonmark", {"html": False}).parse(source) if source else ():
        if token.type in {"heading_open", "heading_close"}:
            heading = token.nesting > 0
        elif token.type in {"list_item_open", "list_item_close", "blockquote_open", "blockquote_close"}:
            depth += token.nesting
            if token.type == "list_item_open":
                marker = f"{token.info}." if token.info else "•"
        elif token.content.strip():
            text = "".join("\n" if part.type.endswith("break") else part.content for part in token.children or (token,))
            found.append(_paragraph(text, heading, marker, depth))
            marker = ""
    return found
