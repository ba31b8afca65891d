"""What was paid for a line's levels, read from the ledger. A refund is never more than that."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from rules.engine.character.line_keys import replaced
from rules.engine.character.picks import Pick
from rules.engine.character.ratings import Build
from rules.engine.formulas import Number
from rules.engine.history.creation import CREATIONS, History, of_part, since_creation
from rules.engine.points.ledger import Charge, Step
from rules.engine.points.prices import advance_prices, creation_prices
from rules.engine.ruleset.rules import Rules


@dataclass
class _Payment:
    """`points` bought the levels above `low`, up to `high`."""

    low: int
    high: int
    points: Number
    rules: Rules
    creation: bool
    picks: Sequence[Pick]  # The character's lines once it was made.
    given: bool = False  # By a GM, or with a linked character.

    def worth(self, line: Pick, low: int) -> int:
        """The price of its levels above `low`."""
        known = [pick for pick in self.picks if pick.trait in self.rules.entries]
        line = next((pick for pick in known if pick.id == line.id), line)
        was, now = (Build(self.rules, replaced(known, [line.but(level=level)])) for level in (low, self.high))
        entry = self.rules.entries[line.trait]
        if not self.creation:
            return advance_prices(was, now, entry, now.held[entry.id])[line.id].points
        less, more = (creation_prices(build, entry, build.held[entry.id])[line.id].points for build in (was, now))
        return more - less

    def share(self, line: Pick, level: int) -> Number:
        """Its points for the levels above `level`."""
        kind = self.rules.kinds[self.rules.entries[line.trait].kind]
        if self.given:
            return 0
        if self.creation and kind.everyone:  # Its lowest levels may have brought points in.
            return self.worth(line, max(level, self.low))
        if self.low >= level:
            return self.points
        least, most = sorted((0, self.points))
        return max(least, min(most, self.worth(line, level)))


@dataclass
class Account:
    """One line's payments."""

    payments: list[_Payment] = field(default_factory=list)
    pool: str = ""
    experience: Number = 0  # What has gone into it at the prices of an advance, and has not come back.

    @property
    def paid(self) -> Number:
        return sum(payment.points for payment in self.payments)

    @property
    def given(self) -> int:
        """The highest of its levels that a GM gave."""
        return max((payment.high for payment in self.payments if payment.given), default=0)

    def above(self, line: Pick) -> Number:
        """What was paid for the levels above this line's. Negative where they brought points in."""
        return Account([replace(payment) for payment in self.payments]).lose(line)

    def lose(self, line: Pick, refunded: bool = False) -> Number:
        lost: Number = 0
        for payment in [payment for payment in self.payments if payment.high > line.level]:
            share = payment.share(line, line.level)
            lost, payment.points, payment.high = lost + share, payment.points - share, line.level
            self.experience -= share if refunded and not payment.creation else 0
        self.payments = [payment for payment in self.payments if payment.high > payment.low]
        return lost

    def reprice(self, rules: Rules, picks: Sequence[Pick], line: Pick, points: Number) -> None:
        """The difference is spread over the levels that were paid for, as the new prices would have had it."""
        for payment in self.payments:
            if payment.points:
                payment.rules = rules
                change = payment.worth(line, payment.low) - payment.points
                points, payment.points = points - change, payment.points + change
                self.experience += 0 if payment.creation else change
        if points:
            self.payments.append(_Payment(0, 1, points, rules, False, picks))

    def enter(self, rules: Rules, step: Step, picks: Sequence[Pick], line: Pick, charge: Charge) -> None:
        self.pool, advance = charge.pool or self.pool, step.kind == "advance"
        self.experience += charge.points if advance else 0
        if charge.after > charge.before:
            given = step.kind == "adjust"
            self.payments.append(_Payment(charge.before, charge.after, charge.points, rules, not advance, picks, given))
        elif step.kind == "reprice" and not (charge.undoes and not charge.after):
            self.reprice(rules, picks, line, charge.points)
        elif charge.after == charge.before and charge.points:  # Such as new options, which go only when the line does.
            self.payments.append(_Payment(0, 1, charge.points, rules, False, picks))
        if charge.after < charge.before:
            self.lose(line.but(level=charge.after), refunded=bool(charge.points) and not advance)


def accounts(history: History, part: str = "") -> defaultdict[str, Account]:
    """By line, for the character or for one of its linked characters."""
    steps, found, held = since_creation(dict(enumerate(history, 1))), defaultdict[str, Account](Account), list[Pick]()
    bases = [(rules, each.part.base) for rules, step in steps for each in step.parts if each.part.id == part]
    for rules, base in bases[-1:]:
        for pick in base:
            found[pick.id].payments.append(_Payment(0, pick.level, 0, rules, True, base, given=True))
    for rules, step in of_part(steps, part) if part else steps:
        held = replaced(held, step.picks) if step.picks else held
        lines = {pick.id: pick for pick in held} if any(charge.pick for charge in step.charges) else {}
        for charge in (charge for charge in step.charges if charge.pick in lines):
            found[charge.pick].enter(rules, step, held, lines[charge.pick], charge)
    return found


def in_effect(history: History) -> Iterator[tuple[int, Rules, Step]]:
    """With their positions, the steps that count: a reversed step and its reversal cancel out."""
    undone = {step.reverses for _, step in history}
    for position, (rules, step) in enumerate(history, 1):
        if step.kind in CREATIONS or not (step.reverses or position in undone):
            yield position, rules, step


def paid_above(history: History, part: str, line: Pick) -> Number:
    """What was paid for the levels above this line's. Levels that were granted cost nothing."""
    account = accounts(history, part)[line.id]
    return max(0, min(account.paid, account.above(line)))
