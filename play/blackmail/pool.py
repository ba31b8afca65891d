"""Who draws, and which secrets there are to draw. For GMs alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.models import Campaign
from characters import sheets
from characters.models import Character
from characters.roster import coverage
from play.blackmail.models import Draw
from play.tools import play_of
from rules.engine.character.line_keys import folded
from rules.engine.play_schemas.season import Blackmail


class Secret(NamedTuple):
    victim: Character
    line: str
    text: str
    level: int


@dataclass(frozen=True)
class Pool:
    holders: dict[Character, int]  # How many draws each has.
    secrets: list[Secret]

    def open_to(self, holder: Character, npcs: bool) -> list[Secret]:
        return [each for each in self.secrets if (npcs or not each.victim.npc) and not same_player(holder, each.victim)]

    def lapsed(self, draws: Iterable[Draw]) -> set[str]:
        """The ids of those whose secret has left the pool or been rewritten, or whose holder is owed them no more."""
        held = {(each.victim.pk, each.line, folded(each.text)) for each in self.secrets}
        owed = {holder.pk: count for holder, count in self.holders.items()}
        return {
            each.id
            for each in draws
            if (*each.about, folded(each.secret)) not in held or each.slot > owed.get(each.holder_id, 0)
        }


def rules_for(campaign: Campaign) -> Blackmail | None:
    return play_of(campaign).blackmail


def same_player(one: Character, other: Character) -> bool:
    if one.owner_id or other.owner_id:
        return one.owner_id == other.owner_id
    return one == other or (bool(one.player_name) and one.player_name.casefold() == other.player_name.casefold())


def pool_of(campaign: Campaign, rules: Blackmail) -> Pool:
    """From the approved sheets of those in play. NPCs have secrets, but draw none."""
    cast = [each for each in coverage.in_play(campaign) if each.approved or each.npc]
    holding = {each.character for each in coverage.holders_of([c for c in cast if not c.npc], rules.holder)}
    draws = {each: rules.draws(sheets.sheet_in_force(each)) for each in cast if each in holding}
    secrets = [
        Secret(each.character, each.line.pick.id, each.line.subject or each.line.label, each.line.level)
        for each in coverage.holders_of(cast, rules.secret)
        if not each.sheet.part
    ]
    return Pool({holder: count for holder, count in draws.items() if count}, secrets)
