"""Campaigns to measure on. Every character is legal, has about 30 picks, and differs from the others."""

import random
from dataclasses import dataclass
from functools import cache

from django.db import transaction

from accounts.models import User
from campaigns import services as campaigns
from campaigns.models import Campaign
from characters.builder import drafts
from characters.create import services
from characters.ledger import steps
from characters.models import Character
from characters.review import approval
from characters.sheet import profile
from characters.sheets import draft_sheet
from rules.engine import Draft, Pick, Rules, Sheet, attempt, offers, propose, starting_draft
from rules.games import games
from rules.pinning import pinned

GAME = "rtlb"
PICKS = 30
# The book's pools would be spent before a character had that many.
SETTINGS = {"stat-points": 90, "ability-points": 120}


@dataclass(frozen=True)
class Cast:
    campaign: Campaign
    gm: User
    characters: list[Character]


def compatible_modules() -> list[str]:
    """Every module but those that swap out the entries of another module."""
    modules = games()[GAME].modules
    return [id for id, module in modules.items() if not (module.replaces and module.replaces.modules)]


def purchases(sheet: Sheet, dice: random.Random, owned: bool) -> list[Pick]:
    """Each line that one click on plus would give, in a random order."""
    found = [
        offer.pick.but(level=offer.pick.level + 1) if offer.pick else Pick(trait=offer.entry.id)
        for entry_offers in offers(sheet.rules, sheet).values()
        for offer in entry_offers
        if bool(offer.pick) == owned and not (offer.asks or offer.obstacle or offer.at_top)
    ]
    return dice.sample(found, len(found))


def random_sheet(rules: Rules, dice: random.Random) -> Sheet:
    sheet = propose(rules, None, starting_draft(rules))
    for entry in rules.required:
        options = {option.id: dice.choice(option.choices).id for option in entry.options}
        sheet = attempt(sheet, [Pick(trait=entry.id, options=options)]).sheet
    for pick in purchases(sheet, dice, owned=False):
        if len(sheet.draft.picks) < PICKS and (after := attempt(sheet, [pick]).sheet).legal:
            sheet = after
    for pick in purchases(sheet, dice, owned=True)[:12]:
        if (after := attempt(sheet, [pick]).sheet).legal:
            sheet = after
    return sheet


@cache
def _drafts(rules: Rules, size: int) -> list[Draft]:
    """Campaigns of one size and one ruleset share them. No worker is asked about two such campaigns."""
    dice = random.Random(size)
    return [random_sheet(rules, dice).draft for _ in range(size)]


@cache
@transaction.atomic
def cast(name: str, size: int, approved: bool, modules: bool = True) -> Cast:
    dice, gm = random.Random(name), User.objects.create(username=f"gm-{name}")
    campaign = campaigns.create(gm, "A long campaign", GAME, compatible_modules() if modules else [], SETTINGS)
    characters = []
    for number, draft in enumerate(_drafts(pinned(campaign.rules_id), size)):
        player = User.objects.create(username=f"{name}-{number}", display_name=f"Player {number}")
        campaign.memberships.create(user=player)
        character = services.create(campaign, player, f"Character {number}", draft)
        if approved:
            approval.approve(approval.submit(character, player, character.version), gm)
            steps.award(character, gm, dice.randint(1, 20), "Episode 1")
        characters.append(character)
    return Cast(campaign, gm, characters)


@transaction.atomic
def submitted(name: str, size: int) -> Cast:
    """Everyone waits for a GM: half as new characters, and the others with an advance."""
    dice, group = random.Random(name), cast(name, size, approved=False)
    for number, character in enumerate(group.characters):
        assert character.owner
        profile.set_concept(character, f"A stranger, number {number}")
        revision = approval.submit(character, character.owner, character.version)
        if number % 2:
            approval.approve(revision, group.gm)
            steps.award(character, group.gm, 100, "Episode 1")
            sheet = draft_sheet(character)
            pick = next(pick for pick in purchases(sheet, dice, owned=True) if attempt(sheet, [pick]).sheet.legal)
            drafts.put(character, drafts.Ticket(f"advance-{number}", character.version), pick)
            approval.submit(character, character.owner, character.version, "Practice")
    return group


@transaction.atomic
def veterans(size: int, advances: int) -> list[Character]:
    """One character advances a level at a time. The others are approved copies, each with a last advance of its own."""
    dice, group = random.Random("veteran"), cast("veteran", 1, approved=True)
    first = group.characters[0]
    steps.award(first, group.gm, 10_000, "Many years of play")
    for number in range(advances - 1):
        _advance(first, group.gm, dice, owned=number % 4 > 0)
    copies = [services.copy(first, group.campaign, first.owner, f"Veteran {number}") for number in range(size)]
    for copy in copies:
        approval.approve(approval.submit(copy, group.gm, copy.version), group.gm)
        _advance(copy, group.gm, dice, owned=True)
    return copies


def _advance(character: Character, gm: User, dice: random.Random, owned: bool) -> None:
    sheet = draft_sheet(character)
    picks = (pick for held in (owned, not owned) for pick in purchases(sheet, dice, held))
    step = next(after.step for pick in picks if (after := attempt(sheet, [pick]).sheet).legal)
    steps.append(character, gm, character.present_rules_id, step, "Practice")
