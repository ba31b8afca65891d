"""One character's choices, drawn by the weights of a concept."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random

from rules.engine.character.line_keys import key_of, reference_to
from rules.engine.character.picks import Pick
from rules.engine.character.problems import Mend
from rules.engine.editing.offers import repeatable
from rules.engine.generator.basket import Basket
from rules.engine.generator.weights import Taste
from rules.engine.points.starting_points import quota_progress
from rules.engine.ruleset.entries import PROPOSED, VARIES, Entry, Option
from rules.engine.sheet.sheet import Sheet, prices_of

SLACK = 3  # So few points in a pool count as spent.
PATIENCE = 12  # How many misses it takes to give up on those last few.
MAX_ROUNDS = 8
MAX_LINES = 3  # Of one entry, while there is anything else to buy.
# In a hundred purchases, how many open a new line and do not raise an old one.
BREADTH_AT_CREATION, BREADTH_IN_PLAY = 70, 30


class Shopper:
    def __init__(self, sheet: Sheet, taste: Taste, random: Random, reserved: Mapping[str, int]) -> None:
        self.basket, self.taste, self.random, self.rules = Basket(sheet, reserved), taste, random, sheet.rules
        self.given = set(self.basket.lines)

    def complete(self) -> Sheet:
        """At creation the draft must hold nobody's choices, since levels may be lowered."""
        if not self.basket.sheet.creation:
            self._spend(list(self.rules.pools), BREADTH_IN_PLAY)
            return self.basket.settle()
        self._meet_demands()
        self._take_drawbacks()
        self._economise()
        self._take_core()
        # A pool that another draws on goes first, or it would have nothing left for its own wares.
        for pool in sorted(self.rules.pools.values(), key=lambda pool: bool(pool.draws_on)):
            self._spend([pool.id], BREADTH_AT_CREATION)
        self.basket.settle()
        # What the engine turned down has come back as points.
        for _ in range(MAX_ROUNDS):
            left = self.basket.left.copy()
            self._spend([id for id in left if left[id] > SLACK or left[id] < self.basket.spendable(id) - SLACK], 100)
            self._use_up()
            if self.basket.settle().left == left or max(self.basket.left.values(), default=0) <= SLACK:
                break
        return self.basket.sheet

    def _meet_demands(self) -> None:
        basket = self.basket
        for _ in range(MAX_ROUNDS):
            mends = [Mend(e.id, max(1, e.start or 0)) for e in self.rules.required if not basket.build.bought(e.id)]
            mends += [mend for error in basket.sheet.errors for mend in error.mends]
            picks = {pick.trait: pick for mend in mends if (pick := self._raised_for(mend))}
            if not picks:
                break
            basket.insist(list(picks.values()))
        for rule in self.rules.game.rules if basket.sheet.errors else ():
            if rule.needs.holds and rule.severity == "error":
                members, level = self.rules.select(rule.needs.holds), int(basket.build.scope.run(rule.needs.level))
                drawn = self._drawn(entry for entry in self.taste.wares if entry.id in members)
                any(self._reach(entry, level) for entry in drawn)

    def _raised_for(self, mend: Mend) -> Pick | None:
        held = self.basket.held(mend.trait)
        line = self.basket.lines.get(mend.pick) or max(held, key=lambda pick: pick.level, default=None)
        if line:
            return line.but(level=mend.level) if mend.level > line.level and not line.locked else None
        entry = self.rules.entries[mend.trait]
        return self._line(entry, mend.level, demanded=True) if mend.level and not entry.unavailable else None

    def _take_drawbacks(self) -> None:
        basket, taste = self.basket, self.taste
        if not any(basket.held(entry.id) for entry in taste.drawbacks):
            wanted = self.random.choice(taste.generator.drawbacks)
            for entry in self._drawn(entry for entry in taste.drawbacks if taste.weights[entry.id]):
                if not wanted:
                    break
                wanted -= self._open(entry)
        self._fill_quotas()

    def _fill_quotas(self) -> None:
        basket, taste = self.basket, self.taste
        for quota in self.rules.game.quotas:
            members = self.rules.select(quota.of)
            entries = [entry for entry in (*taste.drawbacks, *taste.wares) if entry.id in members]
            for entry in self._drawn(entries * MAX_ROUNDS):
                worth, asked = quota_progress(basket.build, quota, prices_of(basket.build))
                if worth >= asked:
                    break
                self._open(entry)
        basket.settle()

    def _economise(self) -> None:
        """Where a campaign gives too little for even the starting levels, those that matter least go down."""
        basket = self.basket
        for pool in self.rules.pools:
            lines = [pick for pick in basket.lines.values() if self.rules.entries[pick.trait].pool == pool]
            while basket.left[pool] < 0 and lines:
                line = max(lines, key=lambda p: p.level * 1000 // (self.taste.weights.get(p.trait, 0) + 5))
                lines.remove(line)
                lower = line.but(level=line.level - 1)
                if line.level and (price := basket.price(lower)) < 0 and basket.buy(lower, price):
                    lines.append(lower)

    def _take_core(self) -> None:
        aims = {id: self.random.choice(levels) for id, levels in self.taste.core.items()}
        # What is lowered goes first, since it helps to pay for the rest.
        for id, level in aims.items():
            line = self.basket.build.best(id)
            if line and level < line.level and self.rules.entries[id] in self.rules.everyone:
                self.basket.buy(lower := line.but(level=level), self.basket.price(lower))
        for id, level in aims.items():
            any(self._reach(self.rules.entries[id], aim) for aim in range(level, 0, -1))

    def _reach(self, entry: Entry, level: int) -> bool:
        line = max(self.basket.held(entry.id), key=lambda pick: pick.level, default=None)
        if line and line.level >= level:
            return True
        pick = line.but(level=level) if line else self._line(entry, level)
        return bool(pick and self.basket.buy(pick, self.basket.price(pick)))

    def _spend(self, pools: Sequence[str], breadth: int) -> None:
        self._browse(pools, breadth, thrifty=True)
        if not self.basket.sheet.creation and self._most(pools) > SLACK:
            self._use_up()

    def _use_up(self) -> None:
        """The last resorts: a purchase that leaves an odd sum, a dearer option, and what the concept has no use for."""
        for pool in self.rules.pools:
            if self.basket.spendable(pool) > SLACK:
                self._top_up(pool)
            if self.basket.spendable(pool) > SLACK:
                self._browse([pool], BREADTH_AT_CREATION, thrifty=False)
                self._top_up(pool)

    def _most(self, pools: Sequence[str]) -> int:
        return max(map(self.basket.spendable, pools), default=0)

    def _browse(self, pools: Sequence[str], breadth: int, thrifty: bool) -> None:
        """Opens and raises lines until nothing more can be bought."""
        if self._most(pools) <= 0:
            return
        basket, weights, misses = self.basket, self.taste.weights, 0
        wares = [entry for entry in self.taste.wares if entry.pool in pools and (weights[entry.id] or not thrifty)]
        shelf = {entry.id: weights[entry.id] or 1 for entry in wares if not self.rules.kinds[entry.kind].everyone}
        owned = {pick.id: weights[entry.id] or 1 for entry in wares for pick in basket.held(entry.id)}
        while (shelf or owned) and (most := self._most(pools)) > 0 and (most > SLACK or misses < PATIENCE):
            if shelf and (not owned or (most > SLACK and self.random.randrange(100) < breadth)):
                entry = self.rules.entries[self._draw(shelf)]
                weight = shelf.pop(entry.id)
                if bought := self._open(entry, thrifty):
                    owned[basket.pending[-1].id] = weight
                    if repeatable(self.rules, entry) and (not thrifty or len(basket.held(entry.id)) < MAX_LINES):
                        shelf[entry.id] = weight // 3 or 1
                misses += not bought and most <= SLACK
            elif not self._raise(basket.lines[id := self._draw(self._damped(owned))], thrifty):
                del owned[id]

    def _damped(self, owned: Mapping[str, int]) -> dict[str, int]:
        """The higher a line is, the less it is wanted, or cheap ones would all end at their top level."""
        return {id: weight * 1000 // (1 + self.basket.lines[id].level ** 2) or 1 for id, weight in owned.items()}

    def _draw(self, weights: Mapping[str, int]) -> str:
        return self.random.choices(list(weights), list(weights.values()))[0]

    def _drawn(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        """All of them, the weightier likelier to come first, and those of no weight last."""
        waiting = list(entries)
        weights = [100 * self.taste.weights[entry.id] or 1 for entry in waiting]
        while waiting:
            place = self.random.choices(range(len(waiting)), weights)[0]
            del weights[place]
            yield waiting.pop(place)

    def _raise(self, line: Pick, thrifty: bool) -> bool:
        # Strides keep a campaign with a vast budget quick.
        levels = dict.fromkeys((line.level + 1 + line.level // 12, line.level + 1))
        return any(self._purchase(line.but(level=level), thrifty) for level in levels)

    def _open(self, entry: Entry, thrifty: bool = False) -> bool:
        if self.basket.held(entry.id) and not repeatable(self.rules, entry):
            return False
        aim = self.random.choice(self.taste.generator.levels) if isinstance(entry.cost, str) else 1
        for level in dict.fromkeys((aim, 1)):
            if (pick := self._line(entry, level)) and self._purchase(pick, thrifty):
                return True
        pick = self._line(entry, 1, plain=True) if any(not option.default for option in entry.options) else None
        return bool(pick and self._purchase(pick, thrifty))

    def _purchase(self, pick: Pick, thrifty: bool) -> bool:
        """A thrifty one leaves no sum too large to ignore and too small to spend, unless it can be topped up."""
        entry, price = self.rules.entries[pick.trait], self.basket.price(pick)
        if entry.pool and not self.rules.kinds[entry.kind].earns:
            rest = self.basket.left[entry.pool] - price
            strands = thrifty and SLACK < rest < self.taste.cheapest.get(entry.pool, 0)
            if price <= 0 or (strands and all(option.choices for option in entry.options)):
                return False
        return self.basket.buy(pick, price)

    def _top_up(self, pool: str) -> None:
        """An option that is a number of points takes up what is left."""
        for line in list(self.basket.lines.values()):
            entry = self.rules.entries[line.trait]
            for option in entry.options if entry.pool == pool and self._may_top_up(line) else ():
                now, spare = line.options.get(option.id), self.basket.left[pool]
                if not option.choices and isinstance(now, int) and spare > 0:
                    number = now + spare if option.max is None else min(now + spare, option.max)
                    self._purchase(line.but(options={**line.options, option.id: number}), thrifty=False)

    def _may_top_up(self, line: Pick) -> bool:
        return line.id not in self.given

    def _line(self, entry: Entry, level: int, plain: bool = False, demanded: bool = False) -> Pick | None:
        """A new line with its blanks filled in, unless the character has every such line already."""
        options = {o.id: self._answer(o, plain) for o in entry.options if not o.default}
        cost = entry.costs[(len(entry.costs) - 1) // 2] if entry.cost == VARIES else None
        subjects = self.taste.subjects_of(entry) if entry.subject else ()
        if not subjects and entry.subject and not entry.subject_optional:
            if not demanded:
                return None
            subjects = (entry.name,)
        bases = self._bases(entry, level) or ([""] if demanded else [])
        taken = {key_of(self.rules, line) for line in self.basket.held(entry.id)}
        for subject in self.random.sample(subjects, len(subjects)) or [""]:
            for base in bases:
                pick = Pick(trait=entry.id, level=level, subject=subject, cost=cost, based_on=base, options=options)
                if key_of(self.rules, pick) not in taken:
                    return self.basket.new(pick.but(cost=0) if entry.cost == PROPOSED else pick)
        return None

    def _answer(self, option: Option, plain: bool) -> int | str:
        if option.choices:
            return (option.choices[0] if plain else self.random.choice(option.choices)).id
        return option.min if plain else self.random.randint(option.min, max(option.min, option.max or 0))

    def _bases(self, entry: Entry, level: int) -> list[str]:
        if not entry.base or entry.base.optional:
            return [""]
        choices = self.rules.base_choices[entry.id]
        found = list(choices)
        if entry.base.owned:
            found = [reference_to(p) for p in self.basket.lines.values() if p.trait in choices and p.level >= level]
        return self.random.sample(found, len(found))
