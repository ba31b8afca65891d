"""The roster's filters and sorting. They are all in the URL, so they need no script and can be bookmarked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from django.http import Http404
from django.utils.translation import gettext as _

from accounts.sessions import SignedInRequest
from campaigns.models import Campaign
from characters.factions import access
from rules.engine.collation import by_name


@dataclass
class Option:
    id: str
    name: str
    secret: bool
    members: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class FactionChoice:
    choices: list[Option]
    chosen: Option | None

    def admits(self, character_id: str) -> bool:
        return not self.chosen or character_id in self.chosen.members


class Column(NamedTuple):
    title: str
    numeric: bool
    order: str  # For aria-sort; empty unless the rows are sorted by this column.
    next_sort: str


def faction_choice(request: SignedInRequest, campaign: Campaign) -> FactionChoice:
    """For GMs alone: it holds every member, private or not."""
    options: dict[str, Option] = {}
    listed = access.known_to(request.user, campaign).values_list("id", "name", "secret", "members")
    for id, name, secret, member in listed:
        options.setdefault(id, Option(id, name, secret)).members.add(member)
    wanted = request.GET.get("faction", "")
    if wanted and wanted not in options:
        raise Http404
    return FactionChoice(by_name(options.values()), options.get(wanted))


def columns(pools: Mapping[str, str], sort: str) -> list[Column]:
    titles = {"name": _("Character"), "player": _("Player"), "status": _("Status")}
    titles |= {f"left-{id}": _("%(name)s left") % {"name": name} for id, name in pools.items()}
    sort = sort if sort.removeprefix("-") in titles else "name"
    found = []
    for key, title in titles.items():
        numeric, order = key.startswith("left-"), {key: "ascending", f"-{key}": "descending"}.get(sort, "")
        # Points are first shown with the most on top.
        downward = order == "ascending" if order else numeric
        found.append(Column(title, numeric, order, f"-{key}" if downward else key))
    return found
