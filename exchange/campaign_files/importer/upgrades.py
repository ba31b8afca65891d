"""Applies the equivalent of the data migrations to a campaign imported from an older file."""

import hashlib
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.models import Face, Message, Note, Sharing
from exchange.campaign_files.tables import Table, label_of
from play.auctions.models import Entrant
from play.workshops.models import Design, Happening


def with_new_tables(digests: Mapping[str, str]) -> dict[str, str]:
    """In a file from before threads, the messages are among the notes."""
    notes = digests.get(label_of(Note))
    return ({label_of(Message): notes} if notes else {}) | dict(digests)


def row_for(table: Table, row: dict[str, Any]) -> dict[str, Any] | None:
    """A note to one player is a message. Gives None for a row that belongs in the other of the two tables."""
    to_player = row.get("audience") == "player"
    if table is Note:
        return None if to_player else {name: value for name, value in row.items() if name != "reader"}
    if table is not Message or "audience" not in row:
        return row
    kept = {name: value for name, value in row.items() if name not in ("audience", "faction", "reader")}
    as_message = {"player": row.get("reader"), "from_gms": True, "in_pack": True, "plain": True}
    return kept | as_message if to_player else None


def catch_up(campaign: Campaign, lacking: Collection[str], players: Mapping[str, int]) -> None:
    """A file's age shows in the columns that it is `lacking`. `players` has each owner's stand-in, by character."""
    if "characters.character.line_names" in lacking:
        _hide_archived_faces(campaign)
    if "auctions.entrant.played_by" in lacking:
        _note_players(campaign, players)
    if "goods.item.lineage" in lacking:
        _trace_items(campaign)


def _hide_archived_faces(campaign: Campaign) -> None:
    """They vanished with their characters, so coming back would say whose they are."""
    archived = Face.objects.filter(character__campaign=campaign, character__archived_at__isnull=False)
    archived.update(sharing=Sharing.PRIVATE)


def _note_players(campaign: Campaign, players: Mapping[str, int]) -> None:
    entrants = list(Entrant.objects.filter(character__campaign=campaign))
    for entrant in entrants:
        entrant.played_by_id = players.get(entrant.character_id)
    Entrant.objects.bulk_update(entrants, ["played_by"], batch_size=500)


def _trace_items(campaign: Campaign) -> None:
    """Ties each design's item to it, and writes a gadget's side effects on its item."""
    designs = list(Design.objects.filter(character__campaign=campaign).select_related("item").order_by("id"))
    makers = Counter(design.item_id for design in designs)
    for design in designs:
        if not (item := design.item):
            continue
        item.lineage = design.id
        deed = design.events.filter(kind=Happening.DEED).last()
        effects = deed.record.get("side_effects") if deed else None
        # Identical designs share an item, and one's side effect is not the other's.
        if effects and isinstance(effects, list) and makers[item.id] == 1:
            line = f"\n{_('Side effects')}: {', '.join(map(str, effects))}"
            item.description += line
            item.digest = hashlib.sha256((item.digest + line).encode()).hexdigest()
        item.save()
