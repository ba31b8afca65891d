"""Collects many purchases for one evaluation: each is checked alone, and the engine then checks them together."""

from collections.abc import Iterator, Mapping

from rules.engine.character.line_keys import Change, identified
from rules.engine.character.picks import MAX_PICKS, Pick
from rules.engine.character.problems import added
from rules.engine.character.ratings import Build
from rules.engine.editing.edits import edited
from rules.engine.points.ledger import is_kept
from rules.engine.points.price_terms import tariff_of
from rules.engine.points.prices import bill_for, creation_prices, knock_on
from rules.engine.ruleset.entries import Entry
from rules.engine.sheet.legality import obstacles, over_limit, unanswered
from rules.engine.sheet.sheet import Sheet
from rules.engine.sheet.steps import faults_of


class Basket:
    def __init__(self, sheet: Sheet, reserved: Mapping[str, int]) -> None:
        self.rules, self.reserved = sheet.rules, reserved
        self._start_from(sheet)

    def _start_from(self, sheet: Sheet) -> None:
        self.sheet, self.build = sheet, sheet.build
        self.lines = {pick.id: pick for pick in sheet.build.picks if is_kept(self.rules, pick)}
        self.left, self.pending = sheet.left, list[Pick]()
        for pool, points in self.reserved.items():
            if pool in self.left:
                self._pay(pool, points)

    def held(self, trait: str) -> list[Pick]:
        return [pick for pick in self.build.held.get(trait, ()) if pick.id in self.lines]

    def spendable(self, pool: str) -> int:
        return self.left[pool] + sum(max(0, self.left[other]) for other in self.rules.pools[pool].draws_on)

    def new(self, pick: Pick) -> Pick:
        return identified(self.rules, pick, set(self.lines))

    def price(self, pick: Pick) -> int:
        entry, lines = self.rules.entries[pick.trait], self.held(pick.trait)
        changed = [pick if line.id == pick.id else line for line in lines] + [pick] * (pick.id not in self.lines)
        prior = self.sheet.prior
        return bill_for(prior, self.build, entry, changed) - bill_for(prior, self.build, entry, lines)

    def buy(self, pick: Pick, price: int) -> bool:
        """Puts the line in by id, unless it is too dear, breaks a rule, or would be of no use."""
        entry, old = self.rules.entries[pick.trait], self.lines.get(pick.id)
        if (old.locked if old else len(self.lines) >= MAX_PICKS) or (
            entry.pool and price > max(0, self.spendable(entry.pool))
        ):
            return False
        build = Build(self.rules, list({**self.lines, pick.id: pick}.values()))
        # A purchase that reprices another line would draw on a pool that has not been asked.
        if any(self._troubles(build, entry, old, pick)) or knock_on(self.sheet.prior, self.build, pick):
            return False
        self.lines[pick.id], self.build = pick, build
        self.pending.append(pick)
        if entry.pool:
            self._pay(entry.pool, price)
        return True

    def _pay(self, pool: str, points: int) -> None:
        self.left[pool] -= points
        for other in self.rules.pools[pool].draws_on:
            drawn = max(0, min(-self.left[pool], self.left[other]))
            self.left[pool] += drawn
            self.left[other] -= drawn

    def _troubles(self, build: Build, entry: Entry, old: Pick | None, pick: Pick) -> Iterator[object]:
        creation = self.sheet.creation
        if pick.level not in self.rules.plain_levels.get(entry.id, ()):
            tariff = tariff_of(build, entry, pick)
            yield from obstacles(build, entry, pick, pick.level, tariff, creation)
            yield from unanswered(build, entry, pick, tariff)
        if not creation:
            yield from faults_of(build, Change(old, pick))
        for limit, members in self.rules.limits:
            if entry.id in members and (creation or limit.stage == "always"):
                held = {trait: lines for trait, lines in build.held.items() if trait in members}
                priced = [creation_prices(build, self.rules.entries[id], held[id]) for id in held if limit.points]
                prices = {id: price for each in priced for id, price in each.items()}
                yield from over_limit(build, limit, [line for lines in held.values() for line in lines], prices)

    def insist(self, picks: list[Pick]) -> None:
        """Puts in what a rule demands, whatever else it breaks."""
        self._start_from(edited(self.settle(), picks))

    def settle(self) -> Sheet:
        """A purchase may upset another line. Then they are made again one by one, and the culprits left out."""
        if self.pending:
            sheet = edited(self.sheet, self.pending)
            if added(self.sheet.errors, sheet.errors):
                sheet = self.sheet
                for pick in self.pending:
                    after = edited(sheet, [pick])
                    sheet = sheet if added(sheet.errors, after.errors) else after
            self._start_from(sheet)
        return self.sheet
