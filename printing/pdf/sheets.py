"""Characters as one PDF. It needs neither Django nor a database."""

from collections.abc import Iterator, Sequence

from printing.pdf.cards import badge_cards, set_cards
from printing.pdf.content import Content, Printable, content_of
from printing.pdf.pieces import cut, grouped
from printing.pdf.translation import gettext as _
from printing.pdf.typst import PAPERS, Printed, as_one, typeset, with_missing

LAYOUTS = ("sheet", "summary", "pocket", "booklet", "badge")


def render(characters: Sequence[Printable], paper: str = "a4", layout: str = "sheet") -> Printed:
    """Each character starts on a fresh page and has its own page numbers, except that badges share their pages."""
    if paper not in PAPERS or layout not in LAYOUTS or not characters:
        raise ValueError(f"Printing needs a character, a paper of {list(PAPERS)} and a layout of {list(LAYOUTS)}.")
    if layout == "badge":
        return set_cards(badge_cards(characters), _("Name badges"), paper, characters[0].brand.logo)
    title = characters[0].name if len(characters) == 1 else _("Character sheets")
    return as_one(pieces(characters, paper, layout), title)


def pieces(characters: Sequence[Printable], paper: str, layout: str, to_join: bool = False) -> Iterator[Printed]:
    """Several characters to a PDF, or several PDFs to a very long character.

    Those that are `to_join` have a bookmark where each character starts and no other, and no tags for screen readers.
    """
    contents = (with_missing(content_of(character, layout)) for character in characters)

    def set_together(group: list[Content]) -> Printed:
        return typeset("main.typ", paper, {"layout": layout, "characters": group, "to_join": to_join}, not to_join)

    def numbered(parts: list[Content]) -> list[Content]:
        """The pieces of a long character are set twice, first only to count the pages for their footers."""
        if len(parts) == 1:
            return parts
        from printing.pdf.merge import page_count

        counts = [page_count(set_together([each]).pdf) for each in parts]
        return [each | {"first_page": 1 + sum(counts[:at]), "pages": sum(counts)} for at, each in enumerate(parts)]

    return map(set_together, grouped(piece for content in contents for piece in numbered(list(cut(content)))))
