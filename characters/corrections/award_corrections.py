"""Changing the size of an award that was given by mistake, whatever has become of the character since."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from characters import sheets
from characters.cast import inheritance, newcomers
from characters.ledger import awards, steps
from characters.locks import lock
from characters.models import Character, LedgerStep, Review, Revision
from characters.review import approval
from rules import engine
from rules.engine.history import award_rates, reversals
from rules.engine.history.corrections import Impossible
from rules.engine.history.creation import History
from rules.pinning import pinned
from web.refusals import Refused


class Amendment(NamedTuple):
    """The award at `position` is reversed, unless it has been, and one of `points` counts in its place."""

    character: Character
    position: int  # 0 where there was none.
    points: int
    note: str  # For the new award.
    reason: str  # For the reversal.


class _Plan(NamedTuple):
    entries: list[steps.Entry]
    position: int  # Of the latest award, once they are written.
    lowers: bool = False


class _Priced(NamedTuple):
    plan: _Plan
    after: Character
    rows: list[LedgerStep]
    upset: Revision | None


class Amendments:
    """Many at once, priced before any lock is taken."""

    def __init__(self, by: User) -> None:
        self.by = by
        self._priced: dict[tuple[object, ...], _Priced] = {}

    def price(self, amendment: Amendment) -> Character:
        """Ahead of `make`, which is the one to refuse. Gives the character as it would be, if that can be told."""
        character, after = amendment.character, copy(amendment.character)
        # A successor's share, and a waiting rework, are worked out from the stored ledger.
        if character.standing in newcomers.ENDED or (character.reworking and character.review == Review.WAITING):
            return after
        with suppress(Refused, Impossible):
            plan = _plan(amendment)
            if not any(steps.undone_with(character, step.reverses) for _r, step, _n in plan.entries if step.reverses):
                rows = steps.priced_steps(after, self.by, plan.entries) if plan.entries else []
                upset = approval.upset_of(after) if plan.lowers else None
                self._priced[_key(amendment)] = _Priced(plan, after, rows, upset)
        return after

    def make(self, amendments: Sequence[Amendment]) -> list[int]:
        """For characters that the caller has locked. Gives the position of each one's latest award.

        Those that `price` passed over, or that have changed since, are made one by one.
        """
        positions = {each.character: _amend(each, self.by) for each in amendments if _key(each) not in self._priced}
        if positions:
            inheritance.see_gifts([each.character for each in amendments])
        ready, now = {}, timezone.now()
        for each in amendments:
            if each.character not in positions:
                if priced := self._priced.pop(_key(each), None):
                    ready[each.character] = priced
                positions[each.character] = priced.plan.position if priced else _amend(each, self.by)
        rows = [step for priced in ready.values() for step in priced.rows]
        for step in rows:
            step.created = now
        moved = [character for character, priced in ready.items() if priced.rows]
        for character in moved:
            awards.catch_up(character, ready[character].after)
        steps.store(moved, rows)
        lowered = {character: priced.upset for character, priced in ready.items() if priced.plan.lowers}
        approval.recheck_each(lowered, self.by, _why_returned())
        return [positions[each.character] for each in amendments]


def _key(amendment: Amendment) -> tuple[object, ...]:
    """A player may go on building meanwhile. Only a draft that waits for a GM is judged again."""
    character = amendment.character
    waiting = character.review == Review.WAITING and (character.version, character.campaign.gm_rules_id)
    return (*amendment[1:], waiting, character.campaign.rules_id, *awards.basis_of(character))


@transaction.atomic
def _amend(amendment: Amendment, by: User) -> int:
    lock(character := amendment.character)
    plan = _plan(amendment)
    if plan.entries:
        with inheritance.following([character], by):
            for rules_id, step, note in plan.entries:
                steps.append(character, by, rules_id, step, note)
    if plan.lowers:
        approval.recheck(character, by, _why_returned())
    return plan.position


def _why_returned() -> str:
    return _("An award has since been corrected, and this is no longer valid.")


def _plan(amendment: Amendment) -> _Plan:
    character, position, points, note, reason = amendment
    history = sheets.priced_history(character) if character.approved and (position or points) else []
    if not (0 < position <= len(history) and history[position - 1][1].kind == "award"):
        position = 0
    stands = position and not any(step.reverses == position for _rules, step in history)
    if points == (was := history[position - 1][1].awarded if stands else 0):
        return _Plan([], position)
    assert character.rules_id
    entries = []
    if stands:
        undoing = reversals.undoing(history, position)
        entries.append((character.rules_id, undoing, reason))
        history = [*history, (pinned(character.campaign.worded(character.rules_id)), undoing)]
    if points:
        entries.append((steps.rules_for_award(character), _award(character, history, position, points), note))
        position = character.position + len(entries)
    return _Plan(entries, position, points < was)


def _award(character: Character, history: History, position: int, points: int) -> engine.Step:
    if position:
        return award_rates.award_in_place(history, position, points)
    rules = pinned(steps.rules_for_award(character))
    return engine.award(rules, engine.State.model_validate(character.checkpoint), points)
