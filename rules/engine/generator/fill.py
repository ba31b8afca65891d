"""The rest of a draft: its points spent on what its own choices, kits and concept lead to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from rules.engine.character.line_keys import key_of
from rules.engine.character.picks import MAX_PICKS, Pick, Transfer
from rules.engine.character.problems import added
from rules.engine.character.ratings import Scope
from rules.engine.editing.edits import redrafted
from rules.engine.generator.choose import MAX_ROUNDS, SLACK, Shopper
from rules.engine.generator.generate import Impossible, tastes_for
from rules.engine.generator.interests import CHOSEN_CONCEPT, LIKELY_CONCEPT, Leads, interests, own_picks
from rules.engine.generator.weights import Taste
from rules.engine.play_schemas.generator import Concept, Generator
from rules.engine.ruleset.entries import Entry, Option
from rules.engine.sheet.sheet import Sheet

MAX_TRIES = 6
FADE = 0.72  # Each purchase in a line makes the next one so much less wanted,
CROWDING = 0.9  # and each new line does the same to further new lines.
WHIM = 0.25  # How far chance moves an interest, so that another seed gives another list.
FAINT, LAST_RESORT = 0.2, 0.01
ENOUGH_LEADS = 5
FIRST_DRAWN = 1_000

NO_GENERATOR = Generator.model_construct(given_names=(), family_names=(), concepts=())
NO_CONCEPT = Concept(id="none", name="None")


@dataclass(frozen=True)
class Filled:
    sheet: Sheet
    concept: Concept | None  # The generator's concept that it followed, if any.


def filled(
    generator: Generator | None,
    sheet: Sheet,
    seed: int | str,
    leads: Leads,
    concept: str = "",
    reserved: Mapping[str, int] | None = None,
) -> Filled:
    """The draft with its points spent, but for those `reserved`. No line is lowered or dropped, and no error added."""
    generator, random, reserved = generator or NO_GENERATOR, Random(seed), reserved or {}
    if leads.avoided:
        generator = generator.model_copy(
            update={"never": generator.never.but(entries=(*generator.never.entries, *sorted(leads.avoided)))}
        )
    followed, strength = _concept_for(generator, sheet, leads, concept, random)
    taste = Taste(generator, sheet.rules, followed or NO_CONCEPT, filling=True)
    wanted = interests(sheet, taste, leads, strength)
    # Where a quota asks for drawbacks, those that the concept names come first.
    taste.weights |= {entry.id: FIRST_DRAWN for entry in taste.drawbacks if entry.id in leads.suggested}

    def one_try(start: Sheet, plain: bool = True) -> Sheet:
        return Filler(start, taste, random, reserved, wanted, leads, plain).fill(core=strength == CHOSEN_CONCEPT)

    def shortcomings(after: Sheet) -> tuple[int, int]:
        return len(added(sheet.errors, after.errors)), max(SLACK, unspent(after, reserved))

    best = one_try(sheet)
    for tries in range(1, MAX_TRIES):
        if shortcomings(best) == (0, SLACK):
            break
        best = min(best, one_try(sheet, plain=tries < MAX_TRIES // 2), key=shortcomings)
    if shortcomings(best)[1] > SLACK and (moves := _moves(best, taste, reserved)):
        moved = redrafted(best, best.draft.but(transfers=(*best.draft.transfers, *moves)))
        spent = one_try(moved)
        if spent.state.picks != best.state.picks:
            best = min(best, spent, key=shortcomings)
    if faults := added(sheet.errors, best.errors):
        raise Impossible(f"No legal way to fill in the rest was found. {faults[0].message}")
    return Filled(best, followed)


def unspent(sheet: Sheet, reserved: Mapping[str, int]) -> int:
    return max(0, sum(max(0, left) for left in sheet.left.values()) - sum(reserved.values()))


def _concept_for(
    generator: Generator, sheet: Sheet, leads: Leads, concept: str, random: Random
) -> tuple[Concept | None, float]:
    """The one asked for or, with few other leads, the one that fits the lines best. And how far it counts."""
    if concept:
        return tastes_for(generator, sheet.rules, concept)[0].concept, CHOSEN_CONCEPT
    if leads.kits or len(leads.suggested) >= ENOUGH_LEADS or not generator.concepts:
        return None, 0
    try:
        tastes = tastes_for(generator, sheet.rules, "")
    except Impossible:
        return None, 0
    if not (tastes := [taste for taste in tastes if leads.avoided.isdisjoint(taste.concept.needs)]):
        return None, 0
    random.shuffle(tastes)
    own = own_picks(sheet)
    best = max(tastes, key=lambda taste: taste.fit(own))
    return best.concept, LIKELY_CONCEPT if own or leads.suggested else CHOSEN_CONCEPT


def _moves(sheet: Sheet, taste: Taste, reserved: Mapping[str, int]) -> list[Transfer]:
    """Where the rules let points move, those that buy nothing go to the pool with the cheapest wares."""
    terms = sheet.rules.game.transfers
    pools = [id for id in terms.pools if id in taste.cheapest] if terms and sheet.creation else []
    if not terms or not pools or len(sheet.draft.transfers) + len(terms.pools) > MAX_PICKS:
        return []
    target = min(pools, key=taste.cheapest.__getitem__)
    step = 1 if target in terms.even_into else max(1, int(sheet.build.scope.run(terms.give)))
    spare = {id: (sheet.left[id] - reserved.get(id, 0)) // step * step for id in terms.pools if id != target}
    return [Transfer.model_validate({"from": id, "to": target, "points": n}) for id, n in spare.items() if n > 0]


class Filler(Shopper):
    """Always makes the purchase that is most wanted, where a Shopper draws one by weight."""

    def __init__(
        self,
        sheet: Sheet,
        taste: Taste,
        random: Random,
        reserved: Mapping[str, int],
        wanted: Mapping[str, float],
        leads: Leads,
        plain: bool,
    ) -> None:
        super().__init__(sheet, taste, random, reserved)
        self.leads, self.plain = leads, plain
        self.wanted = {id: wanted[id] * random.uniform(1 - WHIM, 1) for id in sorted(wanted)}
        self.purchases = Counter[str]()  # By line.
        self.opened = 0
        linking = {kind.through for kind in self.rules.parts.values()}
        # A write-in or an unlocked entry is never opened, but its level may rise.
        held = (self.rules.entries[id] for id in dict.fromkeys(pick.trait for pick in self.basket.lines.values()))
        self.raisable = {entry.id for entry in taste.wares} | {
            entry.id
            for entry in held
            if entry.pool
            and not (self.rules.kinds[entry.kind].earns or entry.mutual or entry.id in linking)
            and not taste.generator.never.matches(entry)
        }

    def fill(self, core: bool) -> Sheet:
        basket, everything = self.basket, list(self.rules.pools)
        turns = [everything]
        if basket.sheet.creation:
            self._meet_demands()
            self._fill_quotas()
            self._take_kits()
            self._take_levels(core)
            # A pool that another draws on goes first, or it would have nothing left for its own wares.
            turns = [[pool.id] for pool in sorted(self.rules.pools.values(), key=lambda pool: bool(pool.draws_on))]
        for _ in range(MAX_ROUNDS):
            left = basket.left.copy()
            for pools in turns:
                self._follow(pools)
            for pool in everything if basket.sheet.creation else ():
                self._top_up(pool)
            if self._left() > SLACK:
                self._follow(everything, last_resorts=True)
                self._use_up()
            # What the engine turns down comes back as points.
            basket.settle()
            if basket.left == left or self._left() <= SLACK:
                break
        return basket.sheet

    def _left(self) -> int:
        return sum(max(0, left) for left in self.basket.left.values())

    def _take_kits(self) -> None:
        """What a kit that fits the concept would give, as far as the points go. Its flaws are the player's to take."""
        wares = {entry.id for entry in self.taste.wares}
        waiting = [pick for kit in self.leads.kits for pick in kit.picks if pick.trait in wares & self.wanted.keys()]
        for _ in range(2):  # A line may rest on a later one.
            waiting = [pick for pick in waiting if not self._take(pick)]

    def _take(self, pick: Pick) -> bool:
        key = key_of(self.rules, pick)
        line = next((line for line in self.basket.held(pick.trait) if key_of(self.rules, line) == key), None)
        if line and line.level >= pick.level:
            return True
        return self._purchase(line.but(level=pick.level) if line else self.basket.new(pick), thrifty=True)

    def _take_levels(self, core: bool) -> None:
        for id, levels in self.taste.core.items():
            if core or id not in self.taste.concept.core:
                any(self._reach(self.rules.entries[id], aim) for aim in range(self.random.choice(levels), 0, -1))

    def _follow(self, pools: Sequence[str], last_resorts: bool = False) -> None:
        """Opens and raises lines, the most wanted first, until none can be bought."""
        basket, entries = self.basket, self.rules.entries
        ids = {id for id in self.raisable if entries[id].pool in pools and (last_resorts or id in self.wanted)}
        ids -= {id for id in ids if id not in self.wanted and not (self.taste.weights.get(id) or entries[id].start)}
        lines = {id: line.trait for id, line in basket.lines.items() if line.trait in ids}
        shelf = [entry.id for entry in self.taste.wares if entry.id in ids and not basket.held(entry.id)]
        # By the line to raise, or the entry to open: how much it is wanted, and its entry.
        choices = {(id, False): (self._want(basket.lines[id]), trait) for id, trait in lines.items()}
        choices |= {(id, True): (self.wanted.get(id) or LAST_RESORT * self.random.random(), id) for id in shelf}
        refused: dict[tuple[str, bool], tuple[float, str]] = {}
        while choices and self._most(pools) > 0:
            crowding = CROWDING**self.opened
            id, new = key = max(choices, key=lambda key: choices[key][0] * (crowding if key[1] else 1))
            want, trait = choices.pop(key)
            # The last few points are not worth a purchase that is hardly wanted.
            if self._left() <= SLACK and want < (LIKELY_CONCEPT if new else FAINT):
                continue
            if not (self._begin(entries[id]) if new else self._raise(basket.lines[id], thrifty=True)):
                refused[key] = want, trait
                continue
            line = basket.pending[-1]
            self.purchases[line.id] += not new
            self.opened += new
            choices[line.id, False] = self._want(line), trait
            # What was refused may have been waiting for this.
            watchers = self.rules.dependencies.watchers[trait]
            choices |= {key: refused.pop(key) for key in list(refused) if refused[key][1] in watchers}

    def _begin(self, entry: Entry) -> bool:
        """Opens a line at a low level, from which it rises like any other."""
        levels = (min(self.taste.generator.levels), 1) if isinstance(entry.cost, str) else (1,)
        picks = (self._line(entry, level) for level in dict.fromkeys(levels))
        return any(pick and self._purchase(pick, thrifty=True) for pick in picks)

    def _want(self, line: Pick) -> float:
        """Less with each purchase and near the top level, so that points are spread and few lines end at the limit."""
        entry = self.rules.entries[line.trait]
        top = max(line.level + 1, min(int(Scope(self.basket.build, line, line.level).run(entry.max or "0")), 10))
        headroom = 1 - 0.8 * ((line.level + 1) / top) ** 2
        return self.wanted.get(entry.id, LAST_RESORT) * headroom * FADE ** self.purchases[line.id]

    def _answer(self, option: Option, plain: bool) -> int | str:
        return super()._answer(option, plain or self.plain)

    def _line(self, entry: Entry, level: int, plain: bool = False, demanded: bool = False) -> Pick | None:
        """A choice that the rules demand takes the middle way. Anything else takes the cheapest."""
        pick = super()._line(entry, level, plain, demanded)
        if not (pick and demanded and self.plain):
            return pick
        asked = (option for option in entry.options if option.choices and option.id in pick.options)
        return pick.but(options={**pick.options, **{o.id: o.choices[(len(o.choices) - 1) // 2].id for o in asked}})

    def _may_top_up(self, line: Pick) -> bool:
        return self.basket.sheet.creation or super()._may_top_up(line)
