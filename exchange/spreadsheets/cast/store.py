"""Storing vetted characters, each with a claim link, in a number of queries that does not grow with them."""

import json
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from decimal import Decimal

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.models import User
from campaigns.models import Campaign
from characters.ledger import checkpoints
from characters.models import Character, LedgerStep, Standing
from characters.sheets import stored
from exchange.spreadsheets.cast.validate import Vetted
from play.goods import holdings, movements
from play.goods.models import Cause, Movement
from rules.engine import Rules


@dataclass(frozen=True, slots=True)
class Entrant:
    """A vetted character, ready to store. Thousands wait in memory, so it keeps no sheet, and its picks as JSON."""

    character: Character
    picks: str  # Its checkpoint, its draft and its opening step.
    rules: Rules
    money: Decimal | None
    factions: Sequence[str]


def entrant(campaign: Campaign, vetted: Vetted) -> Entrant:
    character, facts = _character(campaign, vetted), vetted.arrival.facts
    picks = json.dumps([character.checkpoint, character.draft, vetted.opening and stored(vetted.opening)])
    character.checkpoint, character.draft = None, {}
    return Entrant(character, picks, vetted.sheet.rules, facts.get("money"), facts.get("factions", ()))


def admit(campaign: Campaign, by: User, cast: Sequence[Entrant]) -> None:
    """The caller has pinned their rules. Newcomers' gifts are not due: the sheet says what each one has."""
    now, note = timezone.now(), _("Imported from a spreadsheet")
    economy, characters, steps, purses = holdings.economy_of(campaign), [], [], []
    for each in cast:
        characters.append(character := copy(each.character))
        character.campaign = campaign
        character.checkpoint, character.draft, opening = json.loads(each.picks)
        if not opening:
            continue
        step = LedgerStep(character=character, position=1, kind="opening", note=note, by=by, created=now)
        step.rules_id, step.step = each.rules.hash, opening
        steps.append(step)
        if each.money is not None:
            # As its purse, so that it is not paid another.
            amount = movements.hundredths(each.money)
            purses.append(Movement(character=character, amount=amount, cause=Cause.PURSE, note=note, by=by))
            if amount:
                checkpoints.note_belongings(
                    character, money=holdings.money_text(economy, holdings.from_hundredths(amount))
                )
    Character.objects.bulk_create(characters)
    LedgerStep.objects.bulk_create(steps)
    Movement.objects.bulk_create(purses)


def _character(campaign: Campaign, vetted: Vetted) -> Character:
    facts, sheet, rules_id = vetted.arrival.facts, vetted.sheet, vetted.sheet.rules.hash
    character = Character(
        campaign=campaign,
        name=vetted.arrival.name,
        player_name="" if sheet.exempt else facts.get("player", ""),
        description=facts.get("description", ""),
        biography=facts.get("biography", ""),
        claim_token=None if sheet.exempt else random_token(),
        secrets=sheet.draft.free_marks,
        unlocked=vetted.unlocked,
        own_rules_id=None if rules_id == campaign.rules_id else rules_id,
    )
    if vetted.opening:
        character.rules_id, character.checkpoint, character.position = rules_id, stored(sheet.state), 1
    else:
        character.draft, character.draft_rules_id = stored(sheet.draft), rules_id
    if vetted.opening or sheet.exempt:
        character.standing = facts.get("status", Standing.ACTIVE)
    checkpoints.summarise(character, sheet)
    return character
