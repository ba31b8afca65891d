"""Reads an uploaded character file. Pricing a long history takes seconds, so it is done before any lock is taken."""

from rules.engine import Rules, read_character
from rules.engine.files.evaluate import Priced, unpaid_steps
from rules.engine.files.history_audit import findings
from rules.engine.files.record_check import opened


class Read:
    """Raises `Unreadable`."""

    def __init__(self, raw: bytes) -> None:
        self.file = read_character(raw)
        self.found = opened(self.file)
        self._steps: dict[str, list[Priced]] = {}

    def steps(self, rules: Rules) -> list[Priced]:
        """Those that its record does not cover, as far as the first that breaks these rules."""
        if rules.hash not in self._steps:
            steps = []
            for priced in unpaid_steps(rules, self.file, self.found):
                steps.append(priced)
                if any(problem.is_error for problem in priced.problems):
                    break
            if self.found and self.found.steps:
                # As its review will, so that a record which does not hold together is refused now.
                list(findings([*self.found.steps, *((rules, each.step) for each in steps)], rules))
            self._steps[rules.hash] = steps
        return self._steps[rules.hash]
