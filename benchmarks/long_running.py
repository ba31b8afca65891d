"""A campaign whose characters have each been awarded and advanced twenty times. One in four holds REPRICED."""

import random

from django.db import transaction

from benchmarks.cast import Cast, cast
from characters.models import Character
from characters.services import ledger
from rules.engine import Draft, Pick, Rules, State, award, propose
from rules.pinning import pinned

REPRICED = "first-aid"
ADVANCES = 20


@transaction.atomic
def long_running(size: int = 200) -> Cast:
    group, dice = cast("impact", size, approved=True), random.Random(0)
    rules = pinned(group.campaign.rules_id)
    skills = [id for id in rules.plain_levels if id != REPRICED and rules.entries[id].kind == "skill"]
    # Some have it by chance. They come first, so that the holders are a quarter all told.
    by_holding = sorted(group.characters, key=lambda character: not _level(_state(character), REPRICED))
    for number, character in enumerate(by_holding):
        for trait in [*[REPRICED] * (number < size // 4), *dice.sample(skills, ADVANCES)][:ADVANCES]:
            _advance(group, rules, character, trait)
    return group


def _state(character: Character) -> State:
    return State.model_validate(character.checkpoint)


def _level(state: State, trait: str) -> int:
    return max((pick.level for pick in state.picks if pick.trait == trait), default=0)


def _advance(group: Cast, rules: Rules, character: Character, trait: str) -> None:
    state = _state(character)
    step = propose(rules, state, Draft(picks=(Pick(trait=trait, level=_level(state, trait) + 1),))).step
    for each in (award(rules, state, 2 * int(step.points)), step):
        ledger.append(character, group.gm, rules.hash, each)
