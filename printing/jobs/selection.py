"""Whose pages a job holds, and in what order."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaigns.models import Campaign
from characters import sheets
from characters.access import FullView
from characters.cast import assignment
from characters.models import Character, Standing
from characters.questions.answers import load_ties
from play.episodes.attendance import cast_of
from play.episodes.models import SignUp
from printing.badges.wearers import identities_of
from printing.jobs.check_in_pack import claim_for, inserts_for
from printing.jobs.kinds import BADGE, ITEMS, KINDS, PACK
from printing.models import Job, LastPrint, Selection
from printing.pdf.content import Claim, Insert, Printable
from printing.stamps.snapshot import digest, public_snapshot, whole_snapshot
from rules.engine.collation import by_name, fold
from web.refusals import Refused

READ_AT_ONCE = 200


class Bundle(NamedTuple):
    """All that one character's pages are made from."""

    view: FullView
    inserts: list[Insert]
    claim: Claim | None
    identities: list[Printable]  # Each gets a badge.
    marks: list[str]  # It has changed if it has one that its last print lacked.


def chosen(job: Job) -> list[str]:
    """Their ids, in order of player, or of name for item cards. It opens the claim links that a pack will carry."""
    characters = _selected(job)
    if job.layout == PACK:
        for character in characters.filter(owner=None, short_claim_token=None):
            # It may have been given a player this moment.
            with suppress(Refused):
                assignment.open_claim(character, printed=True)
    rows = characters.select_related("owner").only("name", "player_name", "owner")
    ordered = sorted(rows, key=lambda c: (not c.player, fold(c.player), c.owner_id or 0, fold(c.name), c.id))
    ids = [character.id for character in (by_name(ordered) if job.layout == ITEMS else ordered)]
    if not job.only_changed:
        return ids
    return [id for at in range(0, len(ids), READ_AT_ONCE) for id in _changed(job, ids[at : at + READ_AT_ONCE])]


def bundles(job: Job, ids: Sequence[str]) -> list[Bundle]:
    by_id = job.campaign.characters.select_related("owner").in_bulk(ids)
    characters = [by_id[id] for id in ids if id in by_id]
    load_ties(characters)
    inserts = inserts_for(job, characters) if job.layout == PACK else {}
    read = public_snapshot if KINDS[job.layout].public else whole_snapshot
    found = []
    for character in characters:
        view, own = FullView(character, sheets.sheet_in_play(character)), inserts.get(character.id, [])
        claim = claim_for(job, character) if job.layout == PACK else None
        identities = list(identities_of(character, view.sheet).values()) if job.layout in (PACK, BADGE) else []
        further = [
            *((each.title, each.text) for each in own),
            *filter(None, [claim]),
            *(each.name for each in identities),
        ]
        found.append(Bundle(view, own, claim, identities, [digest(read(view)), *map(digest, further)]))
    return found


def in_play(campaign: Campaign) -> QuerySet[Character]:
    approved = Q(position__gt=0) | Q(summary__has_key="npc")
    return campaign.characters.filter(approved, archived_at=None, standing=Standing.ACTIVE)


def _selected(job: Job) -> QuerySet[Character]:
    if job.selection == Selection.IN_PLAY:
        return in_play(job.campaign)
    if job.selection == Selection.UNCAST:
        active = Q(standing=Standing.ACTIVE, archived_at=None) & ~Q(summary__has_key="npc")
        return job.campaign.characters.filter(active)
    cast = cast_of(job.campaign_id)
    if job.selection == Selection.COMING:
        return cast.filter(id__in=SignUp.objects.placed().filter(episode=job.episode).values("character"))
    return cast


def _changed(job: Job, ids: Sequence[str]) -> list[str]:
    last = dict(LastPrint.objects.filter(character__in=ids, layout=job.layout).values_list("character_id", "marks"))
    now = {bundle.view.character.id: bundle.marks for bundle in bundles(job, ids)}
    return [id for id, marks in now.items() if not set(marks) <= set(last.get(id, ()))]
