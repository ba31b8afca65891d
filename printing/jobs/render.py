"""Renders a chunk of a print job's characters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, NotRequired, TypedDict

from django.utils.translation import gettext as _

from characters.models import Character, Review
from characters.questions.answers import load_ties
from printing.access import bare, printables
from printing.badges.wearers import badges_of, cipher_of
from printing.branding import brand_of
from printing.game_extras import gear_of
from printing.jobs.kinds import BADGE, ITEMS, KINDS
from printing.jobs.selection import Bundle, bundles
from printing.models import Job
from printing.pdf import cards, sheets
from printing.pdf.content import Content, Printable
from printing.pdf.merge import Section, bookmarked_pages
from printing.pdf.typst import Printed
from printing.stamps.snapshot import note_on


class Entry(TypedDict):
    id: str
    name: str
    player: str
    revision: str
    remarks: list[str]
    marks: list[str]
    badges: NotRequired[list[Content]]  # They are set last, when all can be put in order.


class Batch(NamedTuple):
    entries: list[Entry]
    sections: list[Section]
    missing: set[str]


def batch(job: Job, ids: Sequence[str]) -> Batch:
    found, shared_pages = bundles(job, ids), KINDS[job.layout].shared_pages
    views = [bundle.view for bundle in found]
    load_ties(view.character for view in views)
    characters = list(map(bare, views)) if shared_pages else printables(views, job.site, job.layout)
    entries = [_entry(bundle, each) for bundle, each in zip(found, characters, strict=True)]
    if job.layout == BADGE:
        cipher = cipher_of(job.campaign, job.codes)
        for entry, view in zip(entries, views, strict=True):
            entry["badges"] = badges_of(view.character, cipher)
        return Batch(entries, [], set())
    if job.layout == ITEMS:
        return card_batch(job, cards.cards_of_items(characters, gear_of(job.campaign.game)))._replace(entries=entries)
    pieces = list(_pieces(job, characters, found))
    sections = [Section(printed.pdf, starts) for printed, starts in pieces]
    return Batch(entries, sections, {letter for printed, _starts in pieces for letter in printed.missing})


def card_batch(job: Job, contents: Sequence[Content]) -> Batch:
    logo = brand_of(job.campaign.look).logo
    pieces = list(cards.card_pieces(contents, str(KINDS[job.layout].name), job.paper, logo, tagged=False))
    return Batch([], [Section(each.pdf) for each in pieces], {letter for each in pieces for letter in each.missing})


def _entry(bundle: Bundle, printable: Printable) -> Entry:
    character = bundle.view.character
    return Entry(
        id=character.id,
        name=printable.name,
        player=printable.player,
        revision=str(printable.revision or ""),
        remarks=_remarks(character),
        marks=bundle.marks,
    )


def _remarks(character: Character) -> list[str]:
    """The desk list lies in the open, so it says nothing of what anyone's pages hold."""
    waiting = character.status_label if character.review == Review.WAITING else ""
    return list(filter(None, (note_on(character), waiting, "" if character.owner_id else _("No account"))))


def _pieces(
    job: Job, characters: Sequence[Printable], found: Sequence[Bundle]
) -> Iterator[tuple[Printed, list[tuple[str, int]]]]:
    """Each with the places where a new leaf starts. The badges of a character's identities follow its pages."""
    names = (" · ".join(filter(None, (each.player, each.name))) for each in characters)
    run = []
    for each, bundle in zip(characters, found, strict=True):
        run.append(replace(each, inserts=bundle.inserts, claim=bundle.claim))
        if bundle.identities or bundle is found[-1]:
            for printed in sheets.pieces(run, job.paper, KINDS[job.layout].layout, to_join=True):
                yield printed, [(next(names), page) for page in bookmarked_pages(printed.pdf)]
            run = []
        if bundle.identities:
            # The back of a badge must not be its owner's sheet.
            yield sheets.render(bundle.identities, job.paper, BADGE), [("", 0)]
