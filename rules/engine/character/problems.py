"""What is wrong with a character, and what would fix it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.engine.formulas import Number


class Mend(NamedTuple):
    """Put an entry's line at a bought level. With no `pick`, the entry's best line, or a new one."""

    trait: str
    level: int
    pick: str = ""


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    message: str
    traits: tuple[str, ...] = ()
    pick: str = ""
    # With `code` and `pick`, tells this problem from the others, and finds it again after a change.
    rule: str = ""
    severity: Literal["error", "warning"] = "error"
    # How far the rule is missed by. A step that widens the gap adds a problem; one that leaves it alone does not.
    gap: Number = 1
    mends: tuple[Mend, ...] = ()
    part: str = ""  # On an owner's sheet, the linked character that it is about.
    flag: bool = False  # It was there before the draft, so it makes the sheet illegal but blocks nothing.
    advice: str = ""  # The end of `message`, where that is only for a player who is still building.

    @property
    def key(self) -> str:
        return f"{self.part and f'{self.part}/'}{self.code}/{self.pick}/{self.rule}"

    @property
    def is_error(self) -> bool:
        return self.severity == "error"


def added(before: Iterable[Problem], after: Iterable[Problem]) -> list[Problem]:
    gaps = {problem.key: problem.gap for problem in before}
    return [problem for problem in after if problem.key not in gaps or problem.gap > gaps[problem.key]]
