"""One-round combat. A plan settles every die, so what a GM confirms is what they were shown."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from play.encounters.models import Encounter
from play.encounters.moves import fighter_in, inflict, locked, record
from play.encounters.scenes import Fighter, Scene
from rules.engine.play_schemas.encounters import Dice, OneRound
from rules.engine.table.live.changes import Change
from rules.engine.table.live.counters import counters
from rules.engine.table.one_round_combat import Bout, brawler_of, settle
from web.refusals import Refused, Stale


@dataclass(frozen=True)
class Plan:
    seed: str
    sides: Mapping[str, str]  # By combatant.
    bonuses: Mapping[str, int] = field(default_factory=dict)
    thrown: Mapping[str, int] = field(default_factory=dict)  # Dice from the table, by what they are for.
    lucky: frozenset[str] = frozenset()
    fleeing: frozenset[str] = frozenset()
    bare: frozenset[str] = frozenset()  # Those whose armour is no help.
    lethal: bool = True

    def roll(self, purpose: str, dice: Dice) -> int:
        random = Random(f"{self.seed} {purpose}")
        return self.thrown.get(purpose) or sum(random.randint(1, dice.sides) for _die in range(dice.count))


def luck_of(rules: OneRound, fighter: Fighter) -> str:
    """The id of a counter with a use left, or nothing."""
    picks = {line.pick.id for line in fighter.sheet.lines if line.entry.id == rules.luck}
    return next(
        (each.id for each in counters(fighter.condition, fighter.sheet) if each.pick in picks and each.left), ""
    )


def fought(rules: OneRound, scene: Scene, plan: Plan) -> Bout:
    if len(set(plan.sides.values())) < 2:
        raise Refused(_("A fight needs at least two sides."))
    brawlers = []
    for id, side in plan.sides.items():
        if not (fighter := fighter_in(scene, id)).present:
            raise Stale(_("%(name)s is dead or out of play, and cannot fight.") % {"name": fighter.name})
        if not rules.offered(fighter.sheet.rules):
            text = _(
                "%(name)s uses a version of the rules from before one-round combat was switched on, so "
                "cannot take part."
            )
            raise Refused(text % {"name": fighter.name})
        lucky = id in plan.lucky and bool(luck_of(rules, fighter))
        flees, bare = id in plan.fleeing, id in plan.bare
        brawlers.append(brawler_of(id, fighter.name, fighter.sheet, side, fighter.now, lucky, flees, bare))
    if len({each.side for each in brawlers if not each.down}) < 2:
        raise Refused(_("A fight needs someone conscious on at least two sides."))
    return settle(rules, brawlers, plan.bonuses, plan.roll, plan.lethal)


def digest_of(bout: Bout) -> str:
    fates = [
        (each.brawler.id, each.brawler.wounds, each.won, each.luck, each.fled, each.changes) for each in bout.fates
    ]
    return hashlib.sha256(repr(fates).encode()).hexdigest()


@transaction.atomic
def confirm(rules: OneRound, encounter: Encounter, by: User, plan: Plan, seen: str) -> None:
    """`seen` is the digest of the result that was shown."""
    scene = locked(encounter)
    try:
        bout = fought(rules, scene, plan)
    except Refused as refused:
        raise Stale(refused.message) from None
    if digest_of(bout) != seen:
        raise Stale(_("The result has changed since you saw it, so nothing was applied. Check it, and confirm again."))
    move, news = record(encounter, by, ""), [_("One-round combat, won by side %(side)s") % {"side": bout.winner.name}]
    for fate in bout.fates:
        fighter = scene.fighters[fate.brawler.id]
        luck = [Change(kind="spend", what=luck_of(rules, fighter))] if fate.luck else []
        news.append(inflict(move, by, fighter, [*luck, *fate.changes]))
        if fate.fled:
            news.append(_("%(name)s ran away") % {"name": fighter.name})
    move.text = ". ".join(filter(None, news))
    move.save(update_fields=["text"])
