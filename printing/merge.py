"""Joins PDFs."""

import gc
from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import IO, NamedTuple

from pypdf import PdfReader, PdfWriter


class Section(NamedTuple):
    pdf: bytes
    starts: Sequence[tuple[str, int]] = ()  # The bookmark, if any, and first page of each thing that wants a new leaf.


def join(sections: Iterable[Section], title: str, file: IO[bytes], double_sided: bool = False) -> int:
    """Writes the PDF, and gives its length in pages. A blank back keeps two people off one leaf."""
    pages = _join(sections, title, file, double_sided)
    # pypdf's objects refer to each other, and would pile up until Python next collects everything.
    gc.collect()
    return pages


def _join(sections: Iterable[Section], title: str, file: IO[bytes], double_sided: bool) -> int:
    whole = PdfWriter()

    def end_leaf() -> None:
        if double_sided and len(whole.pages) % 2:
            whole.add_blank_page()

    for section in sections:
        source, starts = PdfReader(BytesIO(section.pdf)), {page: name for name, page in section.starts}
        for number, page in enumerate(source.pages):
            if number in starts:
                end_leaf()
            added = whole.add_page(page)
            if starts.get(number):
                whole.add_outline_item(title=starts[number], page_number=added)
        # The writer would keep every source until the end.
        whole.reset_translation(source)
        source.close()
    end_leaf()
    whole.pdf_header = "%PDF-1.7"
    whole.metadata = {"/Title": title}
    whole.write(file)
    return len(whole.pages)


def page_count(pdf: bytes) -> int:
    return len(PdfReader(BytesIO(pdf)).pages)


def bookmarked_pages(pdf: bytes) -> list[int]:
    source = PdfReader(BytesIO(pdf))
    return [source.get_destination_page_number(each) or 0 for each in source.outline if not isinstance(each, list)]
