"""Storing vetted characters, each with a claim link, in a number of queries that does not grow with them."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.models import User
from campaigns.models import Campaign
from characters.models import Character, LedgerStep, Standing
from characters.services import checkpoints
from characters.sheets import stored
from exchange.spreadsheets.cast.vetting import Vetted
from play.goods import posting
from play.goods.models import Cause, Movement
from rules.pinning import pin


def admit(campaign: Campaign, by: User, cast: Sequence[Vetted]) -> list[Character]:
    """The caller holds the campaign's lock. Newcomers' gifts are not due: the sheet says what each one has."""
    for rules in {each.sheet.rules.hash: each.sheet.rules for each in cast if each.unlocked}.values():
        pin(rules, campaign.rules_id)
    characters = Character.objects.bulk_create(_character(campaign, each) for each in cast)
    now, note = timezone.now(), _("Imported from a spreadsheet")
    steps, purses = [], []
    for character, each in zip(characters, cast, strict=True):
        if not each.opening:
            continue
        step = LedgerStep(character=character, position=1, kind="opening", note=note, by=by, created=now)
        step.rules_id, step.step = each.sheet.rules.hash, stored(each.opening)
        steps.append(step)
        if (money := each.arrival.facts.get("money")) is not None:
            # As its purse, so that it is not paid another.
            amount = posting.hundredths(money)
            purses.append(Movement(character=character, amount=amount, cause=Cause.PURSE, note=note, by=by))
    LedgerStep.objects.bulk_create(steps)
    if purses:
        posting.post(campaign, {character.id: character for character in characters}, purses)
    return characters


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
