"""Joins PDFs. Each part is written as it is read, because pypdf's own writer holds every page until the end."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import IO, Any, NamedTuple

from pypdf import PdfReader
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)


class Section(NamedTuple):
    pdf: bytes
    starts: Sequence[tuple[str, int]] = ()  # The bookmark, if any, and first page of each thing that wants a new leaf.


def join(sections: Iterable[Section], title: str, file: IO[bytes], double_sided: bool = False) -> int:
    """Writes the PDF, and gives its length in pages. A blank back keeps two people off one leaf."""
    out, pages, bookmarks = _Objects(file), ArrayObject(), []
    tree, size = out.reserve(), None

    def end_leaf() -> None:
        if double_sided and len(pages) % 2:
            pages.append(out.put(_entries(Type=NameObject("/Page"), Parent=tree, MediaBox=size, Resources=_entries())))

    for section in sections:
        with PdfReader(BytesIO(section.pdf)) as source:
            starts = {page: name for name, page in section.starts}
            # What refers to a page or to their tree must not bring a second copy of it.
            copies = {page.indirect_reference.idnum: out.reserve() for page in source.pages if page.indirect_reference}
            for number, (page, place) in enumerate(zip(source.pages, list(copies.values()), strict=True)):
                if number in starts:
                    end_leaf()
                if starts.get(number):
                    bookmarks.append((starts[number], place))
                copies[page.raw_get("/Parent").idnum], size = tree, page.mediabox
                page.pop("/StructParents", None)
                pages.append(out.put(out.copy(page, copies), place))
    end_leaf()
    out.put(_entries(Type=NameObject("/Pages"), Kids=pages, Count=NumberObject(len(pages))), tree)
    root = out.put(_entries(Type=NameObject("/Catalog"), Pages=tree, Outlines=_outline(out, bookmarks)))
    out.finish(Root=root, Info=out.put(_entries(Title=TextStringObject(title))))
    return len(pages)


class _Objects:
    """The numbered objects of a PDF, and the table of where each starts."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file, self.offsets = file, [0]
        file.write(b"%PDF-1.7\n%\x80\x80\x80\x80\n")

    def reserve(self) -> IndirectObject:
        self.offsets.append(0)
        return IndirectObject(len(self.offsets) - 1, 0, None)

    def put(self, thing: PdfObject, place: IndirectObject | None = None) -> IndirectObject:
        place = self.reserve() if place is None else place
        self.offsets[place.idnum] = self.file.tell()
        self.file.write(b"%d 0 obj\n" % place.idnum)
        thing.write_to_stream(self.file)
        self.file.write(b"\nendobj\n")
        return place

    def copy(self, thing: Any, copies: dict[int, IndirectObject]) -> Any:
        """Writes all that it refers to, and changes it to refer to those copies."""
        if isinstance(thing, IndirectObject):
            if thing.idnum not in copies:
                copies[thing.idnum] = self.reserve()
                self.put(self.copy(thing.get_object(), copies), copies[thing.idnum])
            return copies[thing.idnum]
        if isinstance(thing, dict):
            thing.update({name: self.copy(value, copies) for name, value in thing.items()})
        elif isinstance(thing, list):
            thing[:] = [self.copy(each, copies) for each in thing]
        return thing

    def finish(self, **trailer: PdfObject) -> None:
        table = self.file.tell()
        self.file.write(b"xref\n0 %d\n0000000000 65535 f \n" % len(self.offsets))
        self.file.writelines(b"%010d 00000 n \n" % offset for offset in self.offsets[1:])
        self.file.write(b"trailer\n")
        _entries(Size=NumberObject(len(self.offsets)), **trailer).write_to_stream(self.file)
        self.file.write(b"\nstartxref\n%d\n%%%%EOF\n" % table)


def _entries(**values: PdfObject | None) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{name}"): value for name, value in values.items() if value is not None})


def _outline(out: _Objects, bookmarks: Sequence[tuple[str, IndirectObject]]) -> IndirectObject | None:
    if not bookmarks:
        return None
    root, items = out.reserve(), [None, *(out.reserve() for _each in bookmarks), None]
    for (name, page), before, item, after in zip(bookmarks, items, items[1:], items[2:], strict=False):
        target = ArrayObject([page, NameObject("/Fit")])
        out.put(_entries(Title=TextStringObject(name), Parent=root, Prev=before, Next=after, Dest=target), item)
    return out.put(_entries(First=items[1], Last=items[-2], Count=NumberObject(len(bookmarks))), root)


def page_count(pdf: bytes) -> int:
    return len(PdfReader(BytesIO(pdf)).pages)


def bookmarked_pages(pdf: bytes) -> list[int]:
    source = PdfReader(BytesIO(pdf))
    return [source.get_destination_page_number(each) or 0 for each in source.outline if not isinstance(each, list)]
