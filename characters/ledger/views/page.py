"""Every award and purchase with the running balance, and every revision with its decision."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import prefetch_related_objects
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from characters import access
from characters.ledger import checkpoints
from characters.ledger.past_sheets import title_of
from characters.models import Character
from characters.models.ledger import RecordedStep
from rules.engine import Charge, Rules, State, Step
from rules.engine.character.wording import number_text
from rules.engine.formulas import Number
from rules.engine.history.reversals import is_reversible
from rules.engine.sheet.pools import pool_names
from rules.pinning import pinned

PAGE = 50


class Balance(NamedTuple):
    pool: str
    left: str
    change: str


class Account(NamedTuple):
    """What a step does to the character, or to one of its linked characters."""

    charges: list[tuple[Charge, str, str]]  # Each with its pool's name, and what it does to that pool.
    balances: list[Balance]
    name: str = ""
    former_name: str = ""
    opening: bool = False


class Row(NamedTuple):
    record: RecordedStep
    step: Step
    own: Account
    parts: list[Account]
    reversed_by: int = 0

    @property
    def title(self) -> str:
        return title_of(self.step.kind)

    @property
    def reversible(self) -> bool:
        return not self.reversed_by and is_reversible(self.step)

    @property
    def headline(self) -> list[Charge]:
        """What is paid for a linked character is left out, since the heading names that character."""
        return [charge for charge in self.step.charges if charge.pick or not charge.pool or not self.parts]


@require_safe
def ledger(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    records = checkpoints.history_of(character)
    states = checkpoints.states_after(records)
    newest_first = list(zip(records, [None, *states], states, strict=False))[::-1]
    steps = Paginator(newest_first, PAGE).get_page(request.GET.get("steps"))
    if character.approved:
        prefetch_related_objects([record for record, _before, _after in steps], "by")
    revisions = character.revisions.select_related("submitted_by", "decided_by").defer("before", "draft", "step")
    reversals = {record.step.get("reverses"): record.position for record in records}
    context = {
        "character": character,
        "steps": steps,
        "rows": [_row(*step)._replace(reversed_by=reversals.get(step[0].position, 0)) for step in steps],
        "may_reverse": character.viewed_by_gm and character.approved and character.in_play,
        "revisions": Paginator(revisions.order_by("-number"), PAGE).get_page(request.GET.get("revisions")),
    }
    return render(request, "characters/ledger/page.html", context)


def row_at(character: Character, position: int) -> Row:
    records = checkpoints.history_of(character)[:position]
    states = checkpoints.states_after(records)
    return _row(records[-1], states[-2] if position > 1 else None, states[-1])


def _row(record: RecordedStep, before: State | None, after: State) -> Row:
    step, rules, parts = record.priced, pinned(record.rules_id), []
    in_play = step.kind not in ("opening", "rework")
    earlier, later = ({held.part.id: held for held in state.parts} for state in (before or State(), after))
    for each in step.parts:
        was, name, kind = earlier.get(each.part.id), each.part.name, rules.parts.get(each.part.kind)
        shares = bool(kind and kind.points == "owner")
        account = _account(rules, each.step, was.state if was else None, later[each.part.id].state, in_play and shares)
        balances = [] if shares else account.balances
        former_name = was.part.name if was and was.part.name != name else ""
        parts.append(account._replace(name=name, former_name=former_name, balances=balances))
    return Row(record, step, _account(rules, step, before, after, in_play), parts)


def _account(rules: Rules, step: Step, before: State | None, after: State, in_play: bool) -> Account:
    names = pool_names(rules, in_play)
    charges = [(charge, names.get(charge.pool, charge.pool), _signed(-charge.points)) for charge in step.charges]
    balances = []
    for id, name in names.items():
        change = after.purse(id).left - before.purse(id).left if before else 0
        if (purse := after.purse(id)).received or purse.spent or change:
            balances.append(Balance(name, number_text(purse.left), _signed(change) if change else ""))
    return Account(charges, balances, opening=step.afresh)


def _signed(points: Number) -> str:
    return number_text(points, signed=bool(points))
