"""A whole fight settled at once: who wins, and how badly everyone is hurt."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from typing import NamedTuple

from rules.engine.formulas import Number
from rules.engine.play_schemas.encounters import Dice, OneRound
from rules.engine.sheet.sheet import Sheet
from rules.engine.table.live.changes import Change
from rules.engine.table.live.condition import Condition, Status
from rules.engine.table.live.ratings import Now

# Gives the total of some dice. The first argument says what they are for, and is never the same twice in a fight.
Roller = Callable[[str, Dice], int]


class Softening(NamedTuple):
    """What worn armour can do to one hit: turn up to `most` of one track into another."""

    name: str
    hard: str
    soft: str
    most: int


@dataclass(frozen=True)
class Brawler:
    id: str
    name: str
    sheet: Sheet
    side: str
    wounds: Mapping[str, int] = field(default_factory=dict)  # From before the fight, by track.
    lucky: bool = False
    flees: bool = False  # If it loses and is still standing.
    down: bool = False  # Knocked out before the fight, it adds nothing to its side but can still be hurt.
    armour: Softening | None = None
    now: Now | None = None

    def value(self, id: str) -> Number:
        figure = self.sheet.values[id]
        return (self.now.value(figure) if self.now else figure).value


def brawler_of(id: str, name: str, sheet: Sheet, side: str, now: Now, lucky: bool, flees: bool, bare: bool) -> Brawler:
    """A combatant as its condition leaves it. `bare` is for a fight in which its armour is no help."""
    condition = now.condition
    wounds = {track: condition.felt([track]) for track in condition.tracks}
    armour = None if bare else softening_of(condition)
    return Brawler(id, name, sheet, side, wounds, lucky, flees, condition.status != Status.UP, armour, now)


def softening_of(condition: Condition) -> Softening | None:
    worn, conversion = condition.armour, condition.live.conversion
    if not (worn and conversion and condition.softens):
        return None
    return Softening(worn.name, conversion.into, conversion.source, condition.softens)


@dataclass(frozen=True)
class Side:
    name: str
    bases: list[tuple[str, Number]]
    bonus: int
    roll: int
    heroes: list[str]  # Those who did something worth telling of.

    @property
    def strength(self) -> Number:
        return sum(base for _, base in self.bases) + self.bonus

    @property
    def total(self) -> Number:
        return self.strength + self.roll


@dataclass(frozen=True)
class Fate:
    brawler: Brawler
    won: bool
    attacker: str
    attack: Number
    defend: Number
    roll: int
    luck: int
    result: int
    charted: Mapping[str, int]
    softened: int  # How much of that its armour turns.
    finish: Mapping[str, int]  # What it takes to knock out a loser who stays.
    spared: Mapping[str, int]  # What a non-lethal fight leaves off.
    fled: bool

    @property
    def wounds(self) -> dict[str, int]:
        return dict(_softened(self.charted, self.brawler, self.softened) + Counter(self.finish) - Counter(self.spared))

    @property
    def changes(self) -> list[Change]:
        """What armour turns is a hit, so that it wears. The figure for defence has allowed for what is absorbed."""
        wounds, hits = Counter(self.wounds), []
        if (armour := self.brawler.armour) and (turned := min(self.softened, wounds[armour.soft])):
            hits.append(Change(kind="hit", amounts={armour.hard: turned}, absorbed=True))
            wounds[armour.soft] -= turned
        return [*hits, *(Change(kind="mark", what=track, amount=amount) for track, amount in (+wounds).items())]


@dataclass(frozen=True)
class Bout:
    sides: list[Side]
    winner: Side
    tied: bool
    roll_offs: list[dict[str, int]]  # By side, for as long as an exact tie lasted.
    fates: list[Fate]


def dice_of(rules: OneRound, sheet: Sheet) -> tuple[Dice, Dice]:
    """What a side rolls, and what each fighter rolls for wounds."""
    die = Dice(count=1, sides=max(2, int(sheet.build.scope.run(rules.sides))))
    return die, next((dice for dice in rules.wound_dice if dice.sides == die.sides), rules.wound_dice[0])


def settle(
    rules: OneRound, brawlers: Sequence[Brawler], bonuses: Mapping[str, int], roll: Roller, lethal: bool = True
) -> Bout:
    """There must be at least two sides with someone standing."""
    die, wound_dice = dice_of(rules, brawlers[0].sheet)
    sides = []
    for name in sorted({each.side for each in brawlers}):
        if not (members := [each for each in brawlers if each.side == name and not each.down]):
            continue
        flair = [roll(f"flair-{each.id}", die) for each in members]
        heroes = [each.name for each, rolled in zip(members, flair, strict=True) if rolled == max(flair)]
        bases = [(each.name, max(0, each.value(rules.base))) for each in members]
        sides.append(Side(name, bases, bonuses.get(name, 0), roll(f"side-{name}", die), heroes))

    level = [side for side in sides if side.total == max(each.total for each in sides)]
    ahead = [side for side in level if side.strength == min(each.strength for each in level)]
    roll_offs = []
    for attempt in count():
        if len(ahead) == 1:
            break
        rolls = {side.name: roll(f"tie-{attempt}-{side.name}", die) for side in ahead}
        roll_offs.append(rolls)
        ahead = [side for side in ahead if rolls[side.name] == max(rolls.values())]

    fates = []
    for each in brawlers:
        won = each.side == ahead[0].name
        foes = [other for other in brawlers if (other.side == ahead[0].name) != won and not other.down]
        attacker = max(foes, key=lambda foe: foe.value(rules.attack))
        fates.append(_fate(rules, each, won, attacker, roll(f"die-{each.id}", wound_dice), lethal))
    return Bout(sides, ahead[0], len(level) > 1, roll_offs, fates)


def _fate(rules: OneRound, brawler: Brawler, won: bool, attacker: Brawler, roll: int, lethal: bool) -> Fate:
    attack, defend = attacker.value(rules.attack), brawler.value(rules.defend)
    luck = rules.luck_takes * brawler.lucky
    result = int(attack - defend + roll - luck)
    charted = rules.chart[max(0, min(result, len(rules.chart) - 1))]
    short = int(brawler.value(rules.knockout)) - sum(brawler.wounds.values()) - sum(charted.values())
    standing = not won and short > 0 and not brawler.down
    finish = Counter(islice(cycle(rules.finish), short if standing and not brawler.flees else 0))
    softened = min(charted.get(brawler.armour.hard, 0), brawler.armour.most) if brawler.armour else 0
    spared = {} if lethal else _spared(rules, brawler, _softened(charted, brawler, softened) + finish)
    fled = standing and brawler.flees
    return Fate(
        brawler, won, attacker.name, attack, defend, roll, luck, result, charted, softened, finish, spared, fled
    )


def _softened(wounds: Mapping[str, int], brawler: Brawler, amount: int) -> Counter[str]:
    armour = brawler.armour
    return (
        Counter(wounds) + Counter({armour.soft: amount}) - Counter({armour.hard: amount}) if armour else Counter(wounds)
    )


def _spared(rules: OneRound, brawler: Brawler, new: Counter[str]) -> dict[str, int]:
    excess = sum(brawler.wounds.get(track, 0) + new[track] for track in rules.lethal)
    excess -= int(brawler.value(rules.death)) - 1
    spared = {}
    for track in rules.lethal:
        if (off := min(excess, new[track])) > 0:
            spared[track] = off
            excess -= off
    return spared
