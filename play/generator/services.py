"""Generated NPCs, and filling in a draft."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters import sheets
from characters.builder import drafts
from characters.builder.drafts import Edited, Ticket
from characters.builder.edit_labels import changed_lines
from characters.create import services
from characters.ledger import checkpoints
from characters.models import Character
from characters.sheet import secret_lines
from play.generator.plan import plan_for
from rules.engine import Draft, edited
from rules.engine.editing.edits import redrafted
from rules.engine.generator.generate import Generated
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
def fill(character: Character, ticket: Ticket, seed: int, concept: str = "", shown: str = "") -> Edited:
    """One edit, which Undo takes back whole. `shown` is the digest of the plan that its sender saw."""
    plan = plan_for(character, seed, concept)
    if plan.empty:
        raise Refused(_("There is nothing to fill in: the points that are left buy nothing more."))
    if shown and shown != plan.digest:
        raise Stale(_("This character has changed since that list was made, so nothing was added. Here is a new list."))
    secret_lines.remember(character, plan.before)
    picks = secret_lines.with_ids(character, plan.before, [new for _old, new in changed_lines(plan.before, plan.after)])
    moved = redrafted(plan.before, plan.before.draft.but(transfers=plan.after.draft.transfers))
    label = _("Filled in the rest")
    draft = sheets.stored(edited(moved, picks).draft.but(exempt=character.npc))
    return Edited(drafts.record(character, ticket, label, draft), label)
