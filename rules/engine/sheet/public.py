"""The sheet that other people see."""

from collections.abc import Mapping
from functools import cached_property

from rules.engine.character.belongings import NOTHING, Belongings, inventory, laden
from rules.engine.character.line_keys import is_secret
from rules.engine.character.picks import Part, Pick
from rules.engine.character.ratings import Build, Figure, Term
from rules.engine.points.ledger import State
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import PartKind
from rules.engine.sheet.lines import Block, PublicLine, blocks, line_fields, shown_picks, shown_values
from rules.engine.sheet.redaction import public_redaction

FREE = "free:"


def free_key(trait: str, part: Part | None) -> str:
    """How a mark names the line that the rules give of an entry, such as a native language."""
    return f"{FREE}{part.id}/{trait}" if part else FREE + trait


def mark_free_lines(build: Build, part: Part | None, marks: Mapping[str, bool]) -> None:
    for trait in build.rules.grants:
        if (secret := marks.get(free_key(trait, part))) is not None:
            build.held[trait] = [
                pick.but(secret=secret) if pick.secret is None and not pick.level else pick
                for pick in build.held[trait]
            ]


class PublicSheet:
    """Evaluated as if the secret picks had never been made. It holds no price, total, problem or history."""

    def __init__(
        self,
        rules: Rules,
        state: State,
        name: str = "",
        part: Part | None = None,
        belongings: Belongings = NOTHING,
        free_marks: Mapping[str, bool] | None = None,
    ) -> None:
        self.rules, self.name = rules, name
        self.kind = rules.parts.get(part.kind) if part else None
        self._build = Build(rules, _without_secrets(rules, list(state.picks)), state.overrides)
        self._build.extras = extras_of(part) if part else {}
        mark_free_lines(self._build, part, free_marks or {})
        known = belongings.public() if belongings else NOTHING
        self.shown, self.inventory = laden(self._build, known), inventory(rules, known)
        self.parts = {
            held.part.id: PublicSheet(
                rules, self._as_discreet(held.state, kind), held.part.name, held.part, free_marks=free_marks
            )
            for held in state.parts
            if (kind := rules.parts.get(held.part.kind)) and not kind.own_face and self._build.bought(kind.through)
        }

    def _as_discreet(self, part: State, kind: PartKind) -> State:
        """A line that a linked character holds only because its owner does is as secret as the owner's."""
        hidden = {trait for trait in kind.mirrors if not self._build.bought(trait)}
        return part.but(picks=tuple(pick for pick in part.picks if pick.trait not in hidden))

    def _is_withheld(self, pick: Pick) -> bool:
        """A line can be here without being picked: one that everyone has, or that is granted."""
        rules = self.rules
        return is_secret(rules, pick) if pick.trait in rules.grants else rules.entries[pick.trait].hidden

    @cached_property
    def lines(self) -> list[PublicLine]:
        picks = [pick for pick in shown_picks(self._build, self.kind) if not self._is_withheld(pick)]
        lines = [PublicLine(*line_fields(self.shown, pick)) for pick in picks]
        return list(map(redaction.line, lines)) if (redaction := public_redaction(self.rules)) else lines

    @cached_property
    def values(self) -> dict[str, Figure]:
        values, redaction = shown_values(self.shown, self.kind), public_redaction(self.rules)
        return {id: redaction.figure(value) for id, value in values.items()} if redaction else values

    @cached_property
    def sections(self) -> list[Block]:
        return blocks(self.rules, self.lines, self.values.values())


def extras_of(part: Part) -> dict[str, Term]:
    return {id: Term(part.template, number) for id, number in part.extras.items()}


def _without_secrets(rules: Rules, picks: list[Pick]) -> list[Pick]:
    whole, kept = Build(rules, picks), []
    for pick in picks:
        if not is_secret(rules, pick):
            base = whole.base_line(pick) if pick.based_on else None
            # A base that is no longer held may have been a secret.
            hidden = is_secret(rules, base) if base else ":" in pick.based_on
            kept.append(pick.but(based_on="") if hidden else pick)
    # A line that everyone has would be conspicuous by its absence.
    held = {pick.trait for pick in kept}
    return kept + [default_pick(rules, entry.id) for entry in rules.everyone if entry.id not in held]


def default_pick(rules: Rules, trait: str) -> Pick:
    return Pick(trait=trait, level=rules.entries[trait].default or 0, id=trait)
