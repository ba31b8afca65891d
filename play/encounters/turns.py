"""Moves that change who is in a fight, or whose turn it is."""

from collections.abc import Collection, Mapping
from itertools import count
from random import SystemRandom

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from characters.create import npcs
from characters.sheets import stored
from play.encounters.models import Combatant, Encounter
from play.encounters.moves import fighter_in, locked, record
from play.encounters.scenes import Scene, scene_of
from rules.engine import Template
from rules.engine.character.wording import joined, number_text
from rules.engine.collation import by_name
from rules.engine.table import turn_order
from rules.engine.table.turn_order import Round
from web.refusals import Refused, Stale

MOST_COMBATANTS = 200
DICE = SystemRandom()


def bestiary(campaign: Campaign) -> dict[str, Template]:
    return {id: each for id, each in npcs.templates_for(campaign).items() if each.role == "creature"}


@transaction.atomic
def add(encounter: Encounter, by: User, characters: Collection[str], creatures: Mapping[str, int]) -> None:
    """A character who is there already is passed over, so two GMs may add the same party."""
    scene, campaign = locked(encounter), encounter.campaign
    present = [fighter.character.id for fighter in scene.fighters.values() if fighter.character]
    people = by_name(campaign.characters.filter(id__in=characters).exclude(id__in=present).order_by("id"))
    if len(scene.fighters) + len(people) + sum(creatures.values()) > MOST_COMBATANTS:
        raise Refused(_("An encounter holds at most %(most)d combatants.") % {"most": MOST_COMBATANTS})
    new, names = [Combatant(character=each) for each in people], [each.name for each in people]
    taken = set(
        Combatant.objects.filter(joined__encounter=encounter, joined__undone=False).values_list("name", flat=True)
    )
    for id, many in creatures.items():
        template = bestiary(campaign)[id]
        draft = stored(npcs.draft_for(campaign, template))
        free = (name for number in count(1) if (name := f"{template.name} {number}") not in taken)
        new += [Combatant(name=next(free), draft=draft, rules_id=campaign.gm_rules_id) for _each in range(many)]
        names.append(f"{template.name} × {many}")
    if not new:
        return
    move = record(encounter, by, _("Added %(names)s") % {"names": joined(names)}, scene.round)
    for position, combatant in enumerate(new):
        combatant.joined, combatant.position = move, position
    Combatant.objects.bulk_create(new)
    round = turn_order.joined(
        scene.rules.order, scene.round, scene_of(encounter).entrants, {each.id for each in new}, DICE
    )
    move.round = stored(round)
    move.save(update_fields=["round"])


@transaction.atomic
def remove(encounter: Encounter, by: User, combatant: str) -> None:
    scene = locked(encounter)
    move = record(encounter, by, _("%(name)s left") % {"name": fighter_in(scene, combatant).name}, scene.round)
    Combatant.objects.filter(id=combatant).update(left=move)


@transaction.atomic
def start(encounter: Encounter, by: User, seen: int, callers: Collection[str] = ()) -> None:
    """`callers` began the fight. With none, or in a game with no opening round, everyone acts from the first."""
    scene = locked(encounter, seen)
    if scene.running or not scene.fighters:
        raise Refused(_("The fight has begun already.") if scene.running else _("Add someone to the fight first."))
    order, called = scene.rules.order, [each for each in scene.entrants if each.id in callers and each.able]
    if order.opening and called:
        round = turn_order.opened_by(order, order.opening, called, DICE)
    else:
        round = turn_order.begin(order, 1, scene.entrants, DICE)
    record(encounter, by, f"{scene.rules.round} 1", round)


@transaction.atomic
def advance(encounter: Encounter, by: User, seen: int, due: str = "") -> None:
    """`due` is the `due_mark` on the page, so that ending a turn which has lapsed does not skip the next one."""
    scene = _running(encounter, seen)
    if due and due != scene.due_mark:
        raise Stale(_("The turn has passed to someone else since you last looked. The fight is now up to date."))
    round = turn_order.advance(scene.rules, scene.round, scene.entrants, DICE)
    if round.number != scene.round.number:
        text = f"{scene.rules.round} {round.number}"
    elif scene.due:
        text = _("%(names)s acted") % {"names": joined(scene.fighters[turn.id].name for turn in scene.due)}
    else:
        text = scene.rules.phases[round.phase].name
    record(encounter, by, text, round)


@transaction.atomic
def end(encounter: Encounter, by: User, seen: int) -> None:
    record(encounter, by, _("The fight ended"), Round(number=_running(encounter, seen).round.number, over=True))


@transaction.atomic
def set_roll(encounter: Encounter, by: User, seen: int, combatant: str, roll: int) -> None:
    """For dice that were thrown at the table."""
    scene = _running(encounter, seen)
    order, fighter = scene.rules.order, fighter_in(scene, combatant)
    most = order.dice * turn_order.sides_of(order, fighter.entrant(order.score))
    _yet_to_act(scene, combatant)
    if not order.dice <= roll <= most:
        raise Refused(_("The dice show from %(least)d to %(most)d.") % {"least": order.dice, "most": most})
    text = _("%(name)s rolled %(roll)d") % {"name": fighter.name, "roll": roll}
    record(encounter, by, text, scene.round.changed(combatant, roll=roll, delayed_to=None))


@transaction.atomic
def delay(encounter: Encounter, by: User, seen: int, combatant: str, to: int) -> None:
    scene = _running(encounter, seen)
    name = fighter_in(scene, combatant).name
    if not (scene.rules.order.delays and (turn := next((each for each in scene.due if each.id == combatant), None))):
        raise Refused(_("Only someone whose turn has come can delay."))
    if (turn.total - to if scene.rules.order.first == "highest" else to - turn.total) <= 0:
        raise Refused(_("Choose a total that comes after %(total)s.") % {"total": number_text(turn.total)})
    text = _("%(name)s delays to %(to)d") % {"name": name, "to": to}
    record(encounter, by, text, scene.round.changed(combatant, delayed_to=to))


@transaction.atomic
def stand_aside(encounter: Encounter, by: User, seen: int, combatant: str) -> None:
    scene = _running(encounter, seen)
    name = fighter_in(scene, combatant).name
    if not scene.rules.order.stand_aside:
        raise Refused(_("This game has no such action."))
    _yet_to_act(scene, combatant)
    record(encounter, by, f"{name}: {scene.rules.order.stand_aside}", scene.round.changed(combatant, aside=True))


def _running(encounter: Encounter, seen: int) -> Scene:
    if not (scene := locked(encounter, seen)).running:
        raise Stale(_("The fight is not under way."))
    return scene


def _yet_to_act(scene: Scene, combatant: str) -> None:
    if not (place := scene.round.place(combatant)) or place.acted or not scene.fighters[combatant].present:
        raise Refused(_("That is only for someone who has yet to act this round."))
