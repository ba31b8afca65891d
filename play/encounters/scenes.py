"""An encounter as it stands, read in a fixed number of queries."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from django.db.models import Count, Q
from django.http import Http404
from django.utils.translation import gettext as _

from characters.models import Character
from characters.sheets import sheet_in_play
from play.encounters.models import Combatant, Encounter, Wound
from play.live.conditions import conditions_of
from play.live.models import Mark
from play.tools import play_of
from rules.engine import Draft, Sheet, propose
from rules.engine.play_schemas import Play
from rules.engine.play_schemas.encounters import Encounters
from rules.engine.play_schemas.live import Live
from rules.engine.table import turn_order
from rules.engine.table.live.apply import replay
from rules.engine.table.live.changes import Change
from rules.engine.table.live.condition import Condition, Status
from rules.engine.table.live.ratings import Now
from rules.engine.table.turn_order import Entrant, Round, Turn
from rules.games import play_under
from rules.pinning import pinned
from web.refusals import Refused


@dataclass
class Fighter:
    id: str
    name: str
    character: Character | None
    sheet: Sheet
    condition: Condition

    @cached_property
    def now(self) -> Now:
        return Now(self.condition, self.sheet)

    @property
    def in_play(self) -> bool:
        return not self.character or self.character.in_play

    @property
    def present(self) -> bool:
        """Whether it can still be wounded."""
        return self.in_play and self.condition.status != Status.DEAD

    @property
    def able(self) -> bool:
        return self.in_play and self.condition.status == Status.UP

    def entrant(self, score: str) -> Entrant:
        figure = self.sheet.values.get(score)
        hindrance = int(self.now.value(figure).value - figure.value) if figure else 0
        return Entrant(self.id, self.sheet, self.able, hindrance)


@dataclass
class Scene:
    encounter: Encounter
    rules: Encounters
    fighters: dict[str, Fighter]
    round: Round
    version: int  # The number of the move that left the round as it is.

    @cached_property
    def entrants(self) -> list[Entrant]:
        return [fighter.entrant(self.rules.order.score) for fighter in self.fighters.values()]

    @cached_property
    def due(self) -> list[Turn]:
        return turn_order.due(self.rules.order, self.round, self.entrants)

    @property
    def due_mark(self) -> str:
        """Whose turn it is. A death or a knockout changes that without any move of the round."""
        return str(crc32(" ".join(turn.id for turn in self.due).encode()))

    @property
    def running(self) -> bool:
        return bool(self.round.number) and not self.round.over


def scene_of(encounter: Encounter) -> Scene:
    play = play_of(encounter.campaign)
    if not (play.encounters and play.live):
        raise Http404
    joined = Combatant.objects.filter(joined__encounter=encounter, joined__undone=False)
    present = joined.filter(Q(left=None) | Q(left__undone=True)).select_related("character")
    rows = list(present.order_by("joined__number", "position"))
    characters = [row.character for row in rows if row.character]
    for character in characters:
        character.campaign = encounter.campaign
    sheets = {character.id: sheet_in_play(character) for character in characters}
    for character in characters:
        _live_for(encounter, play, character.name, sheets[character.id])
    conditions = conditions_of(characters, sheets)
    wounds = Wound.objects.filter(move__encounter=encounter, move__undone=False, change__isnull=False)
    changes = defaultdict(list)
    for id, change in wounds.order_by("move__number", "id").values_list("combatant", "change"):
        changes[id].append(Change.model_validate(change))

    fighters = {}
    for row in rows:
        if who := row.character:
            fighters[row.id] = Fighter(row.id, who.name, who, sheets[who.id], conditions[who.id])
            continue
        # A pack of wolves shares one sheet.
        if (kind := f"{row.rules_id} {row.draft}") not in sheets:
            sheets[kind] = propose(pinned(row.rules_id or ""), None, Draft.model_validate(row.draft))
        live = _live_for(encounter, play, row.name, sheets[kind])
        fighters[row.id] = Fighter(row.id, row.name, None, sheets[kind], replay(live, sheets[kind], changes[row.id]))
    last = encounter.moves.filter(undone=False, round__isnull=False).order_by("number").last()
    round = Round.model_validate(last.round) if last else Round()
    return Scene(encounter, play.encounters, fighters, round, last.number if last else 0)


def _live_for(encounter: Encounter, play: Play, name: str, sheet: Sheet) -> Live:
    """A sheet that was kept on earlier rules may lack the figures that the campaign's combat goes by."""
    live = play_under(sheet.rules).live
    if not live or play_under(pinned(encounter.campaign.rules_id), sheet.rules).encounters != play.encounters:
        text = _(
            "%(name)s uses an earlier version of the rules, which lacks a value that combat needs. Start an "
            "encounter without them."
        )
        raise Refused(text % {"name": name})
    return live


def stamp_of(encounter: Encounter) -> str:
    """Changes with every move and every undoing, and whenever a combatant's live sheet or place in the cast does."""
    moves = encounter.moves.aggregate(made=Count("id"), taken_back=Count("id", filter=Q(undone=True)))
    characters = Combatant.objects.filter(joined__encounter=encounter).values("character")
    cast = Character.objects.filter(id__in=characters).order_by("id").values_list("standing", "archived_at")
    marks = Mark.objects.filter(character__in=characters).count()
    return f"{moves['made']}-{moves['taken_back']}-{marks}-{crc32(repr(list(cast)).encode())}"
