"""The GMs' Markdown. It is as safe as a biography's, and adds tables, levels of heading and bare web addresses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from django.utils.translation import gettext as _
from markdown_it.token import Token

from characters.sheet import biography

MARKDOWN = biography.parser().enable(["table", "strikethrough"])
TAGS = {"h4", "h5", "h6", "s", "table", "tbody", "td", "th", "thead", "tr"}
ATTRIBUTES = {"h3": {"id"}, "h4": {"id"}, "h5": {"id"}, "h6": {"id"}, "td": {"class"}, "th": {"class"}}
ADDRESS = re.compile(r"(https?://[^\s<>]*[\w/#=])")
EMPTY_ITEM = re.compile(r"<li>\s*</li>")


@dataclass(frozen=True)
class Heading:
    depth: int  # From 0.
    words: str
    id: str


@dataclass(frozen=True)
class Rendered:
    html: SafeString
    headings: list[Heading]


def rendered(source: str, top: int, prefix: str = "part") -> Rendered:
    """`top` is the level that its first heading takes on the page, and `prefix` starts each heading's id."""
    tokens = MARKDOWN.parse(source)
    headings = list(_fit_headings(tokens, top, prefix))
    for token in tokens:
        if token.children:
            token.children = list(_with_addresses_linked(token.children))
        if style := token.attrs.pop("style", ""):
            token.attrSet("class", str(style).removeprefix("text-align:"))
    html = biography.cleaned(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}), TAGS, ATTRIBUTES)
    # A wide table scrolls by itself on a phone, so the keyboard has to be able to reach it.
    frame = format_html('<div class="table-frame" role="group" tabindex="0" aria-label="{}">', _("Table"))
    framed = html.replace("<table>", f"{frame}<table>").replace("</table>", "</table></div>")
    return Rendered(mark_safe(EMPTY_ITEM.sub("", framed)), headings)


def plain(source: str) -> str:
    """The words without their marks, a line for each paragraph, heading or cell."""
    return "\n".join(filter(None, map(_words, MARKDOWN.parse(source))))


def _words(token: Token) -> str:
    if token.children is None:
        return token.content.strip()
    return "".join(" " if each.type.endswith("break") else each.content for each in token.children).strip()


def _fit_headings(tokens: list[Token], top: int, prefix: str) -> Iterator[Heading]:
    """No level is skipped, whichever the writer began with."""
    above: list[str] = []
    taken: set[str] = set()
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            above = [*(tag for tag in above if tag < token.tag), token.tag]
            depth, words = len(above) - 1, _words(tokens[at + 1])
            id = f"{prefix}-{slugify(words, allow_unicode=True)[:60]}"
            id += f"--{at}" if id in taken else ""
            taken.add(id)
            token.tag = tokens[at + 2].tag = f"h{min(top + depth, 6)}"
            token.attrSet("id", id)
            token.hidden = tokens[at + 2].hidden = not words
            if words:
                yield Heading(depth, words, id)


def _with_addresses_linked(tokens: list[Token]) -> Iterator[Token]:
    in_link = False
    for token in tokens:
        in_link = token.type == "link_open" or (in_link and token.type != "link_close")
        if in_link or token.type != "text":
            yield token
            continue
        for number, piece in enumerate(ADDRESS.split(token.content)):
            text = Token("text", "", 0, content=piece)
            if number % 2:
                yield from (Token("link_open", "a", 1, {"href": piece}), text, Token("link_close", "a", -1))
            else:
                yield text
