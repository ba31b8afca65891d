"""What was paid for a line's levels, read from the ledger. A refund is never more than that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .build import Build
from .character import Pick
from .formulas import Number
from .identity import replaced
from .ledger import Charge, Step
from .pricing import advance_prices, creation_prices
from .ruleset import Rules

History = Sequence[tuple[Rules, Step]]  # Each step with the rules of its day.
CREATIONS = ("opening", "rework")


@dataclass
class _Payment:
    """`points` bought the levels above `low`, up to `high`."""

    low: int
    high: int
    points: Number
    rules: Rules
    creation: bool

    def worth(self, picks: Sequence[Pick], line: Pick, low: int) -> int:
        """The price of its levels above `low`."""
        known = [pick for pick in picks if pick.trait in self.rules.entries]
        was, now = (Build(self.rules, replaced(known, [line.but(level=level)])) for level in (low, self.high))
        entry = self.rules.entries[line.trait]
        if not self.creation:
            return advance_prices(was, now, entry, now.held[entry.id])[line.id].points
        less, more = (creation_prices(build, entry, build.held[entry.id])[line.id].points for build in (was, now))
        return more - less


def in_effect(history: History) -> Iterator[tuple[int, Rules, Step]]:
    """With their positions, the steps that count: a reversed step and its reversal cancel out."""
    undone = {step.reverses for _, step in history}
    for position, (rules, step) in enumerate(history, 1):
        if step.kind in CREATIONS or not (step.reverses or position in undone):
            yield position, rules, step


def paid_above(history: History, part: str, picks: Sequence[Pick], line: Pick, level: int) -> Number:
    """What was paid for this line's levels above `level`. Levels that were granted cost nothing."""
    payments: list[_Payment] = []
    for _, rules, step in in_effect(history):
        if step.kind in CREATIONS or part in step.dropped:
            payments = []
        for own in [each.step for each in step.parts if each.part.id == part] if part else [step]:
            for charge in (charge for charge in own.charges if charge.pick == line.id and charge.pool):
                if step.kind == "reprice" and charge.after > charge.before:  # A line that everyone has since.
                    payments.append(_Payment(charge.before, charge.after, charge.points, rules, True))
                elif step.kind == "reprice":
                    _reprice(payments, rules, picks, line, charge)
                elif charge.after < charge.before:
                    _lose(payments, picks, line, charge.after)
                elif charge.after == charge.before:  # New options go only when the line does.
                    payments.append(_Payment(0, 1, charge.points, rules, False))
                else:
                    payments.append(_Payment(charge.before, charge.after, charge.points, rules, own.kind in CREATIONS))
    total = sum(payment.points for payment in payments)
    return max(0, min(total, _lose(payments, picks, line, level)))


def _lose(payments: list[_Payment], picks: Sequence[Pick], line: Pick, level: int) -> Number:
    lost: Number = 0
    for payment in [payment for payment in payments if payment.high > level]:
        if payment.low >= level:
            lost += payment.points
            payments.remove(payment)
        else:
            share = max(0, min(payment.points, payment.worth(picks, line, level)))
            lost, payment.points, payment.high = lost + share, payment.points - share, level
    return lost


def _reprice(payments: list[_Payment], rules: Rules, picks: Sequence[Pick], line: Pick, charge: Charge) -> None:
    """The difference is spread over the levels that were paid for, as the new prices would have had it."""
    rest = charge.points
    for payment in payments:
        if payment.points > 0:
            payment.rules = rules
            price = payment.worth(picks, line, payment.low)
            rest, payment.points = rest - (price - payment.points), price
    if rest:
        payments.append(_Payment(0, 1, rest, rules, False))
    if charge.after < charge.before:
        _lose(payments, picks, line, charge.after)
