"""Saves a half-filled grid. GMs who work on different rows do not overwrite each other."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.db import transaction
from django.http import QueryDict

from campaigns.locks import lock_campaign
from play.checkout.models import Saved, SavedRow, Terms
from play.episodes.models import Episode

TERMS = "terms"  # Stands where a character's id would, for the head of the grid.
Typed = dict[str, str]


@dataclass(frozen=True)
class Posted:
    """One row as it was sent. `seen` is the stamp that its page was given."""

    typed: Typed
    seen: str

    @property
    def version(self) -> str:
        return self.seen.partition(":")[0]

    @property
    def edited(self) -> bool:
        return self.seen != stamp(self.version, self.typed)


def stamp(version: int | str, typed: Typed) -> str:
    """Tells, when the row comes back, which save it started from and whether anything was typed over that."""
    return f"{version}:{hashlib.sha256(json.dumps(typed, sort_keys=True).encode()).hexdigest()[:16]}"


def posted_in(form: QueryDict) -> dict[str, Posted]:
    """Fields are named `ROW.CELL`. An empty cell is the same as one that was not sent."""
    rows: dict[str, Typed] = {}
    for name in form:
        row, _dot, cell = name.replace("\0", "").partition(".")
        if cell and (text := str(form[name]).replace("\0", "").replace("\r\n", "\n").strip()):
            rows.setdefault(row, {})[cell] = text
    return {row: Posted(typed, typed.pop("seen")) for row, typed in rows.items() if "seen" in typed}


def saved_for(episode: Episode) -> dict[str, Saved]:
    saved: dict[str, Saved] = {row.character_id: row for row in SavedRow.objects.filter(episode=episode)}
    if terms := Terms.objects.filter(episode=episode).first():
        saved[TERMS] = terms
    return saved


@transaction.atomic
def save(episode: Episode, posted: Mapping[str, Posted]) -> dict[str, Typed]:
    """Keeps each edited row, and gives back those that someone else has since changed or checked out."""
    lock_campaign(episode.campaign)
    saved, done = saved_for(episode), set(episode.receipts.values_list("character_id", flat=True))
    known = {TERMS, *episode.campaign.characters.values_list("id", flat=True)}
    clashes, rows = {}, []
    for id, row in posted.items():
        was = saved.get(id, SavedRow())
        if id not in known or not row.edited or (was.version and was.typed == row.typed):
            continue
        if id in done or row.version != str(was.version):
            clashes[id] = row.typed
        elif id == TERMS:
            Terms.objects.update_or_create(episode=episode, defaults={"typed": row.typed, "version": was.version + 1})
        else:
            rows.append(SavedRow(episode=episode, character_id=id, typed=row.typed, version=was.version + 1))
    keep_rows(rows)
    return clashes


def keep_rows(rows: Iterable[SavedRow]) -> None:
    """Each takes the place of any that its character has at that episode."""
    SavedRow.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["episode", "character"], update_fields=["typed", "version"]
    )
