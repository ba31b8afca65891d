"""A campaign whose characters have each been awarded and advanced twenty times. One in four holds REPRICED."""

import random
from collections.abc import Iterator
from copy import copy
from functools import cache

from django.db import transaction
from django.utils import timezone

from accounts.ids import random_id
from accounts.models import User
from benchmarks.cast import Cast, cast
from campaigns.models import Campaign, Membership, Proposal
from characters.ledger import checkpoints
from characters.models import Character, LedgerStep
from characters.sheets import stored
from rules.engine import Draft, Pick, Rules, State, Step, apply, award, propose
from rules.pinning import pinned

REPRICED = "first-aid"
ADVANCES = 20


@cache
@transaction.atomic
def long_running(size: int) -> Cast:
    group, dice = cast("long-running", size, approved=True), random.Random(0)
    rules = pinned(group.campaign.rules_id)
    skills = [id for id in rules.plain_levels if id != REPRICED and rules.entries[id].kind == "skill"]
    # Some have it by chance. They come first, so that the holders are a quarter all told.
    by_holding = sorted(group.characters, key=lambda character: not _level(_state(character), REPRICED))
    for number, character in enumerate(by_holding):
        traits = [*[REPRICED] * (number < size // 4), *dice.sample(skills, ADVANCES)][:ADVANCES]
        append_advances(character, group.gm, rules, traits)
    return group


@cache
@transaction.atomic
def tenfold(size: int) -> Cast:
    """Ten copies of each of those, row for row, each with a player of its own. Playing them would take minutes."""
    group, large = long_running(size), cast("tenfold", 0, approved=True)
    originals = 10 * group.characters
    players = User.objects.bulk_create(
        User(username=f"tenfold-{number}", display_name=f"Player {number}") for number in range(len(originals))
    )
    Membership.objects.bulk_create(Membership(campaign=large.campaign, user=player) for player in players)
    fields = ("position", "kind", "rules_id", "step", "note", "created")
    ledgers = {each.id: list(each.ledger.values(*fields)) for each in group.characters}
    for number, (original, player) in enumerate(zip(originals, players, strict=True)):
        twin = copy(original)
        twin.id, twin.name, twin.campaign, twin.owner = random_id(), f"Character {number}", large.campaign, player
        twin.save(force_insert=True)
        LedgerStep.objects.bulk_create(LedgerStep(character=twin, by=large.gm, **step) for step in ledgers[original.id])
        large.characters.append(twin)
    return large


def price_changes(campaign: Campaign) -> Iterator[dict[str, object]]:
    """Each also names a different entry that nobody holds, so that no worker has resolved those rules before."""
    rules = pinned(campaign.rules_id)
    skills = rules.kinds[rules.entries[REPRICED].kind]
    # The cast buys nothing that asks for a subject.
    unheld = (e for e in rules.on_offer if e.subject and e.kind == skills.id and not (e.base or e.id in rules.grants))
    for entry in unheld:
        for cost in skills.costs if entry.cost in skills.costs else ():
            if cost != entry.cost:
                yield {"traits": {REPRICED: {"cost": "very-hard"}, entry.id: {"cost": cost}}}


def propose_elsewhere(campaign_id: str, house_rules: dict[str, object]) -> None:
    """As if the GM's edit had reached another worker."""
    Proposal.objects.filter(campaign_id=campaign_id).update(house_rules=house_rules)


def _state(character: Character) -> State:
    return State.model_validate(character.checkpoint)


def _level(state: State, trait: str) -> int:
    return max((pick.level for pick in state.picks if pick.trait == trait), default=0)


def append_advances(character: Character, gm: User, rules: Rules, traits: list[str]) -> None:
    """An award and an advance for each trait, written together."""
    state, steps = _state(character), list[Step]()
    for trait in traits:
        advance = propose(rules, state, Draft(picks=(Pick(trait=trait, level=_level(state, trait) + 1),))).step
        for step in (award(rules, state, 2 * int(advance.points)), advance):
            state = apply(rules, state, step)
            steps.append(step)
    common = {"character": character, "rules_id": rules.hash, "by": gm, "created": timezone.now()}
    LedgerStep.objects.bulk_create(
        LedgerStep(position=position, kind=step.kind, step=stored(step), **common)
        for position, step in enumerate(steps, character.position + 1)
    )
    character.position, character.checkpoint = character.position + len(steps), stored(state)
    checkpoints.summarise(character)
    character.save(update_fields=checkpoints.FIELDS)
