"""Generated NPCs, and filling in a draft."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters import sheets
from characters.builder import drafts
from characters.builder.drafts import Edited, Ticket
from characters.create import services
from characters.ledger import checkpoints
from characters.models import Character
from rules.engine import Draft, Unreadable
from rules.engine.editing.edits import redrafted
from rules.engine.generator.generate import Generated, Impossible, filled
from rules.engine.play_schemas.generator import Generator
from web.refusals import Refused, Stale


@transaction.atomic
def enlist(campaign: Campaign, cast: Sequence[Generated]) -> list[Character]:
    """They are generated beforehand, so that nobody else's write waits for that."""
    lock_campaign(campaign)
    if any(each.sheet.rules.hash != campaign.rules_id for each in cast):
        raise Stale(_("The campaign’s rules changed just now, so no NPC was made. Please try again."))
    npcs = []
    for each in cast:
        draft = sheets.stored(Draft(picks=each.sheet.state.picks, exempt=True))
        npcs.append(npc := services.unsaved(campaign, None, each.name, campaign.gm_rules_id, draft))
        npc.description = each.concept.name
        checkpoints.summarise(npc)
    services.store(npcs)
    return npcs


@drafts.one_edit
def fill(character: Character, ticket: Ticket, generator: Generator, seed: int, concept: str = "") -> Edited:
    """One edit, which Undo takes back whole. An NPC is filled up to a new character's points."""
    before = sheets.draft_sheet(character)
    if character.npc:
        before = redrafted(before, before.draft.but(exempt=False))
    try:
        after = filled(generator, before, seed, concept, character.staked)
    except (Impossible, Unreadable) as fault:
        raise Refused(str(fault)) from None
    if after.state.picks == before.state.picks:
        raise Refused(_("There is nothing to fill in: the points that are left buy nothing more."))
    label = _("Filled in the rest")
    draft = sheets.stored(after.draft.but(exempt=character.npc))
    return Edited(drafts.record(character, ticket, label, draft), label)
