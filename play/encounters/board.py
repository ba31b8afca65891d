"""An encounter laid out for the GM's screen."""

from typing import Any

from accounts.models import User
from play.encounters.scenes import Fighter, Scene
from rules.engine.character.wording import number_text
from rules.engine.table import turn_order
from rules.engine.table.live.apply import retries_for, tracks_shown
from rules.engine.table.turn_order import Turn

LOG_LENGTH = 12


def board(scene: Scene, viewer: User) -> dict[str, Any]:
    rules, round = scene.rules, scene.round
    actions: dict[str, list[Turn]] = {}
    for turn in turn_order.turns(rules.order, round, scene.entrants):
        if scene.fighters[turn.id].present:
            actions.setdefault(turn.id, []).append(turn)
    in_order = [*actions, *(id for id in scene.fighters if id not in actions)]
    standing = scene.encounter.moves.filter(undone=False).order_by("-number")
    closing = rules.phases[min(round.phase, len(rules.phases) - 1)] if rules.phases else rules.acting
    return {
        "scene": scene,
        "cards": [_card(scene, scene.fighters[id], actions.get(id, [])) for id in in_order],
        "acting": [scene.fighters[turn.id].name for turn in scene.due],
        "action": scene.due[0].action if scene.due else 0,
        "phase": rules.acting if scene.due else closing,
        "log": list(standing.select_related("by")[:LOG_LENGTH]),
        "mine": standing.filter(by=viewer).first(),
    }


def _card(scene: Scene, fighter: Fighter, actions: list[Turn]) -> dict[str, Any]:
    condition, sheet = fighter.condition, fighter.sheet
    live, tracks = condition.live, tracks_shown(condition, sheet.rules)
    current = next((turn for turn in actions if turn.waiting), actions[0] if actions else None)
    return {
        "fighter": fighter,
        "turn": current,
        "total": number_text(current.total) if current else "",
        "actions": len(actions),
        "left": sum(turn.waiting for turn in actions),
        "due": any(turn.id == fighter.id for turn in scene.due),
        "place": scene.round.place(fighter.id) if fighter.present else None,
        "tracks": [(track, condition.amount(track.id)) for track in tracks],
        "bands": [text for track in tracks if (text := condition.band(track))],
        "penalty": number_text(condition.penalty) if condition.penalty else "",
        "knockout": condition.number(live.knockout.at) if live.knockout else 0,
        "death": condition.number(live.death.at),
        "figures": [fighter.now.value(sheet.values[id]) for id in scene.rules.figures if id in sheet.values],
        "rolls": [
            (roll, fighter.now.value(sheet.values[roll.value]))
            for roll in condition.rolls
            if roll.value in sheet.values
        ],
        "retries": retries_for(condition, sheet),
        "pierced": any(track.pierced for track in tracks),
    }
