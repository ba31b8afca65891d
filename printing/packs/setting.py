"""Sets some of a job's characters, and joins what was set into one PDF."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple, NotRequired, TypedDict

import pikepdf
import typst
from django.utils.translation import gettext as _

from characters.models import Character, Review
from printing import pdf
from printing.content import Printable
from printing.models import Job
from printing.packs.choosing import Bundle, bundles
from printing.packs.kinds import BADGE, KINDS, PACK
from printing.readings import note_on
from printing.typefaces import typefaces
from printing.viewed import printables
from rules.engine.collation import by_name

# Typst keeps what it has laid out, about 5 MB a sheet, until this many later documents have gone without it.
REMEMBERED_FOR = 10


class Entry(TypedDict):
    id: str
    name: str
    player: str
    revision: str
    remarks: list[str]
    marks: list[str]
    page: int  # Its first in the chunk, from 0.
    badge_page: NotRequired[int | None]  # Where its identities' badges start, on a leaf of their own.


class Batch(NamedTuple):
    pdf: bytes
    entries: list[Entry]
    missing: str = ""


class Section(NamedTuple):
    pdf: bytes
    starts: Sequence[tuple[str, int]]  # The title and first page of each thing in it that wants a leaf of its own.


def batch(job: Job, ids: Sequence[str]) -> Batch:
    # Typst forgets the last chunk while this one is read, on another core if there is one.
    with ThreadPoolExecutor(1) as aside:
        aside.submit(free_memory)
        if not (found := bundles(job, ids)):
            return Batch(b"", [])
        stamped = printables([bundle.view for bundle in found], job.site)
    characters = [replace(each, inserts=b.inserts, claim=b.claim) for each, b in zip(stamped, found, strict=True)]
    printed, starts = _badges(job, characters, found) if job.layout == BADGE else _rendered(job, characters)
    badge_pages: list[int | None] = [None] * len(found)
    if job.layout == PACK and any(bundle.identities for bundle in found):
        printed, starts, badge_pages = _with_badges(job, printed, starts, found)
    entries = [
        Entry(
            id=bundle.view.character.id,
            name=each.name,
            player=each.player,
            revision=str(each.revision),
            remarks=_remarks(bundle.view.character),
            marks=bundle.marks,
            page=page,
            badge_page=badge_page,
        )
        for bundle, each, page, badge_page in zip(found, characters, starts, badge_pages, strict=True)
    ]
    return Batch(printed.pdf, entries, printed.missing)


def free_memory() -> None:
    for _turn in range(REMEMBERED_FOR + 1):
        typst.compile(b"", font_paths=typefaces().fonts)


def _remarks(character: Character) -> list[str]:
    """The desk list lies in the open, so it says nothing of what anyone's pages hold."""
    waiting = character.status_label if character.review == Review.WAITING else ""
    return list(filter(None, (note_on(character), waiting, "" if character.owner_id else _("No account"))))


def _badges(job: Job, characters: Sequence[Printable], found: Sequence[Bundle]) -> tuple[pdf.Printed, list[int]]:
    """In order of name, so that an identity's is neither beside its owner's nor set apart."""
    wearers = [*characters, *(each for bundle in found for each in bundle.identities)]
    return pdf.render(by_name(wearers), job.paper, BADGE), [0] * len(characters)


def _with_badges(
    job: Job, printed: pdf.Printed, starts: Sequence[int], found: Sequence[Bundle]
) -> tuple[pdf.Printed, list[int], list[int | None]]:
    """With the badges of each character's identities after its pages, and where both of those start."""
    firsts, badge_pages, missing, added = [], list[int | None](), printed.missing, 0
    with ExitStack() as opened:
        whole = opened.enter_context(pikepdf.open(BytesIO(printed.pdf)))
        for bundle, start, end in zip(found, starts, [*starts[1:], len(whole.pages)], strict=True):
            firsts.append(start + added)
            badge_pages.append(end + added if bundle.identities else None)
            if bundle.identities:
                cards = pdf.render(bundle.identities, job.paper, BADGE)
                missing += cards.missing
                for page in opened.enter_context(pikepdf.open(BytesIO(cards.pdf))).pages:
                    whole.pages.insert(end + added, page)
                    added += 1
        whole.save(saved := BytesIO())
    return pdf.Printed(saved.getvalue(), missing), firsts, badge_pages


def _rendered(job: Job, characters: Sequence[Printable]) -> tuple[pdf.Printed, list[int]]:
    kind = KINDS[job.layout]
    # Joining drops the tags for screen readers, so none are made.
    printed = pdf.render(characters, job.paper, kind.layout, tagged=False)
    if len(characters) == 1:
        return printed, [0]
    if starts := _starts(printed.pdf, characters):
        return printed, starts
    # This layout's bookmarks do not say where each begins, so they are set one by one.
    singles = [pdf.render([each], job.paper, kind.layout, tagged=False).pdf for each in characters]
    whole, _pages, starts = joined((Section(single, [("", 0)]) for single in singles), "", double_sided=False)
    return printed._replace(pdf=whole), starts


def _starts(document: bytes, characters: Sequence[Printable]) -> list[int] | None:
    """Each character's name is a top bookmark, and so is each linked character's where the layout shows those."""
    with pikepdf.open(BytesIO(document)) as source:
        if len(source.pages) == len(characters):
            return list(range(len(characters)))
        numbers = {page.obj.objgen: number for number, page in enumerate(source.pages)}
        marks = [numbers[item.destination[0].objgen] for item in source.open_outline().root]  # type: ignore[index]
    if len(marks) == len(characters):
        return marks
    starts, at = [], 0
    for each in characters:
        starts.append(at)
        at += 1 + (len(each.sheet.parts) if each.sheet else 0)
    return [marks[start] for start in starts] if at == len(marks) else None


def joined(sections: Iterable[Section], title: str, double_sided: bool) -> tuple[bytes, int, list[int]]:
    """The PDF, its length in pages, and the page of each start. A blank back keeps two people off one leaf."""
    with ExitStack() as opened:
        whole, bookmarks, count = opened.enter_context(pikepdf.new()), [], 0
        for section in sections:
            pages = list(opened.enter_context(pikepdf.open(BytesIO(section.pdf))).pages)
            ends = [*(page for _name, page in section.starts[1:]), len(pages)]
            for (name, start), end in zip(section.starts, ends, strict=True):
                bookmarks.append((name, count))
                whole.pages.extend(pages[start:end])
                count += end - start
                if double_sided and count % 2:
                    width, height = (float(side) for side in list(pages[start].mediabox)[2:])
                    whole.add_blank_page(page_size=(width, height))
                    count += 1
        with whole.open_outline() as outline:
            outline.root.extend(pikepdf.OutlineItem(name, page) for name, page in bookmarks if name)
        whole.docinfo["/Title"] = title
        saved = BytesIO()
        whole.save(saved, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return saved.getvalue(), count, [page for _name, page in bookmarks]
