"""Characters as lists show them: from stored summaries in one query, never evaluated, with namesakes told apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import TypeVar

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from characters.factions.access import shared_to
from characters.models import Character, Face, Sharing, Standing
from characters.models.character import standing_label, status_label, status_of
from rules.engine.collation import fold
from rules.engine.sheet.pools import funded_pools, pool_names
from rules.pinning import pinned


@dataclass(slots=True)
class Listed:
    """What anyone who may know of a character can see of it in a list."""

    id: str
    name: str
    portrait_tag: str
    player: str
    created: datetime
    namesake: str  # Empty unless its player has another of this name in the list.


@dataclass(slots=True)
class Shared(Listed):
    description: str
    standing: str  # Its label, or empty while it is in play.


@dataclass(slots=True)
class Row(Listed):
    """For the owner and the GMs."""

    campaign_id: str
    campaign_name: str  # Empty for a character made alone.
    rules_id: str
    approved: bool
    status: str
    label: str
    left: dict[str, int]
    npc: bool
    flagged: bool

    @property
    def in_play(self) -> bool:
        return self.status not in ("archived", Standing.HIATUS, Standing.RETIRED, Standing.DEAD)

    @property
    def unspent(self) -> list[tuple[str, int]]:
        """The name and balance of each pool that is not empty."""
        names = pool_names(pinned(self.rules_id), self.approved)
        return [(name, self.left[id]) for id, name in names.items() if self.left.get(id)]


L = TypeVar("L", bound=Listed)
_LISTED = ("id", "name", "portrait_tag", "created", "owner__username", "owner__display_name")


def rows_of(characters: QuerySet[Character]) -> list[Row]:
    """In order of name. Give it all of a player's characters in a campaign, or namesakes go unnoticed."""
    rules = Coalesce("rules_id", "draft_rules_id")
    fields = ("campaign_id", "campaign__name", "campaign__solo", "position", "archived_at", "standing", "review")
    label, rows = cache(status_label), []
    for row in characters.values(*_LISTED, *fields, "reworking", "player_name", "summary", pinned_to=rules):
        approved, npc = row["position"] > 0, "npc" in row["summary"]
        status = status_of(bool(row["archived_at"]), row["standing"], row["review"], approved, npc)
        rows.append(
            Row(
                id=row["id"],
                name=row["name"],
                portrait_tag=row["portrait_tag"],
                player=row["player_name"] or _player(row["owner__username"], row["owner__display_name"], npc),
                created=row["created"],
                namesake="",
                campaign_id=row["campaign_id"],
                campaign_name="" if row["campaign__solo"] else row["campaign__name"],
                rules_id=row["pinned_to"],
                approved=approved,
                status=status,
                label=label(status, approved, row["reworking"]),
                left=row["summary"].get("left", {}),
                npc=npc,
                flagged="flagged" in row["summary"],
            )
        )
    return _in_order(rows)


def named(characters: QuerySet[Character]) -> list[Listed]:
    """With no status or points, and so for anyone who may know of them. Archived ones are left out."""
    fields = characters.filter(archived_at=None).values_list(*_LISTED, "player_name")
    rows = [
        Listed(id, name, tag, _player(login, shown) if login else cast_as, created, "")
        for id, name, tag, created, login, shown, cast_as in fields
    ]
    return _in_order(rows)


def shared_with(user: User, campaign: Campaign) -> list[Shared]:
    """Other people's characters that the group may see. Those that it may not are never read, nor counted.

    One with no player is given no label, so that an NPC and an alternate identity look alike.
    """
    others = Character.objects.filter(campaign=campaign, archived_at=None).exclude(owner=user)
    visible = others.filter(shared_to(user))
    fields = visible.values_list(*_LISTED, "description", "standing", "player_name")
    rows = [
        Shared(id, name, tag, _player(login, shown) if login else cast_as, created, "", text, standing_label(standing))
        for id, name, tag, created, login, shown, text, standing, cast_as in fields
    ]
    # The user's own are here too: a list that lacked one would tell whoever saw both lists whose it is.
    rows += [
        Shared(face.id, face.name, face.portrait_tag, "", face.created, "", face.description, "")
        for face in faces_in(campaign, light=True)
        if face.sharing != Sharing.PRIVATE
    ]
    return _in_order(rows)


def faces_in(campaign: Campaign, query: str = "", light: bool = False) -> list[Face]:
    """Each with its character, and so for the GMs alone. A query is matched against the names of both.

    With `light`, the character has only its name and what `Face.present` reads.
    """
    faces = Face.objects.filter(character__campaign=campaign).select_related("character")
    if light:
        needed = (f"character__{name}" for name in ("name", "position", "checkpoint", "draft"))
        faces = faces.only(*(field.name for field in Face._meta.fields), *needed)
    words = fold(query).split()
    found = [f for f in faces if f.present and all(word in fold(f"{f.name} {f.character.name}") for word in words)]
    return sorted(found, key=lambda face: fold(face.name))


def every_pool(campaign: Campaign, rows: Sequence[Row]) -> dict[str, str]:
    """For spreadsheets, whose headings scripts rely on: each pool under its own name, used or not."""
    names: dict[str, str] = {}
    for rules_id in dict.fromkeys([campaign.rules_id, *(row.rules_id for row in rows)]):
        for id, pool in pinned(rules_id).pools.items():
            names.setdefault(id, pool.name)
    return names


def pools_of(campaign: Campaign, rows: Sequence[Row]) -> dict[str, str]:
    """Names by id: the campaign's pools, then any that only a character under earlier rules has.

    One that starts empty is left out until somebody has points or a debt in it, or can be awarded some.
    """
    names: dict[str, str] = {}
    in_play, used = any(row.approved for row in rows), {id for row in rows for id, left in row.left.items() if left}
    for rules_id in dict.fromkeys([campaign.rules_id, *(row.rules_id for row in rows)]):
        rules = pinned(rules_id)
        funded = used | funded_pools(rules, in_play)
        for id, name in pool_names(rules, in_play).items():
            if id in funded:
                names.setdefault(id, name)
    return names


def matching(rows: list[Row], query: str) -> list[Row]:
    """Those with every word of the query in their name, player or status."""
    if not (words := fold(query).split()):
        return rows
    texts = (fold(f"{row.name} {row.player} {row.label}") for row in rows)
    return [row for row, text in zip(rows, texts, strict=True) if all(word in text for word in words)]


def ordered(rows: list[Row], sort: str) -> list[Row]:
    """`rows` come in order of name, which settles ties. Those that lack the pool go last either way."""
    key, downward = sort.removeprefix("-"), sort.startswith("-")
    if key == "player":
        return sorted(rows, key=lambda row: fold(row.player), reverse=downward)
    if key == "status":
        return sorted(rows, key=lambda row: fold(row.label), reverse=downward)
    if (pool := key.removeprefix("left-")) != key:
        sign = -1 if downward else 1
        return sorted(rows, key=lambda row: (pool not in row.left, sign * row.left.get(pool, 0)))
    return rows[::-1] if sort == "-name" else rows


def _player(username: str | None, shown: str | None, npc: bool = False) -> str:
    """Two people can go by one name, but not by one username."""
    if not username:
        return _("NPC") if npc else _("No player")
    if not shown or shown.lower() == username:
        return shown or username
    return f"{shown} (@{username})"


def _in_order(rows: list[L]) -> list[L]:
    """By name, with a player's namesakes in one campaign told apart."""
    rows.sort(key=lambda row: (fold(row.name), row.created, row.id))
    groups = defaultdict(list)
    for row in rows:
        groups[fold(row.name), row.player, row.campaign_name if isinstance(row, Row) else ""].append(row)
    for group in groups.values():
        for number, row in enumerate(group if len(group) > 1 else (), 1):
            words = {"number": number, "date": date_format(localtime(row.created), "j M Y")}
            row.namesake = _("no. %(number)s, started %(date)s") % words
    return rows
