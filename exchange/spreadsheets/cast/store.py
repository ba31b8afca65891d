"""Stores validated characters, each with a claim link, in a number of queries that does not grow with them."""

import json
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.models import User
from campaigns.models import Campaign
from characters.create import services
from characters.ledger import checkpoints, steps
from characters.models import Character, Standing
from characters.sheets import stored
from exchange.spreadsheets.cast.validate import Validated
from play.goods import holdings, movements
from play.goods.models import Cause, Movement
from rules.engine import Rules


@dataclass(frozen=True, slots=True)
class Prepared:
    """A validated character, ready to store. Thousands wait in memory, so it keeps no sheet, and its picks as JSON."""

    character: Character
    picks: str  # Its checkpoint, its draft and its opening step.
    rules: Rules
    money: Decimal | None
    factions: Sequence[str]


def prepared(campaign: Campaign, validated: Validated, answers: dict[str, Any]) -> Prepared:
    character, facts = _character(campaign, validated), validated.parsed.facts
    character.answers = answers
    picks = json.dumps([character.checkpoint, character.draft, validated.opening and stored(validated.opening)])
    character.checkpoint, character.draft = None, {}
    return Prepared(character, picks, validated.sheet.rules, facts.get("money"), facts.get("factions", ()))


def store(campaign: Campaign, by: User, cast: Sequence[Prepared]) -> None:
    """The caller has pinned their rules. Newcomers' gifts are not due: the sheet says what each one has."""
    note = _("Imported from a spreadsheet")
    economy, characters, openings, purses = holdings.economy_of(campaign), [], [], []
    for each in cast:
        characters.append(character := copy(each.character))
        character.campaign = campaign
        character.checkpoint, character.draft, opening = json.loads(each.picks)
        if not opening:
            continue
        openings.append((character, each.rules.hash, opening))
        if each.money is not None:
            # As its purse, so that it is not paid another.
            amount = movements.hundredths(each.money)
            purses.append(Movement(character=character, amount=amount, cause=Cause.PURSE, note=note, by=by))
            if amount:
                checkpoints.note_belongings(
                    character, money=holdings.money_text(economy, holdings.from_hundredths(amount))
                )
    services.store(characters)
    steps.store_openings(openings, by, note)
    Movement.objects.bulk_create(purses)


def _character(campaign: Campaign, validated: Validated) -> Character:
    facts, sheet = validated.parsed.facts, validated.sheet
    draft = {} if validated.opening else stored(sheet.draft)
    character = services.unsaved(campaign, None, validated.parsed.name, sheet.rules.hash, draft)
    character.description, character.biography = facts.get("description", ""), facts.get("biography", "")
    character.secrets, character.unlocked = sheet.draft.free_marks, validated.unlocked
    if not sheet.exempt:
        character.player_name, character.claim_token = facts.get("player", ""), random_token()
    if validated.opening:
        steps.stand_at_opening(character, sheet)
    if validated.opening or sheet.exempt:
        character.standing = facts.get("status", Standing.ACTIVE)
    checkpoints.summarise(character, sheet)
    return character
