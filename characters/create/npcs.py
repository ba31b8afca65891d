"""Characters that the GMs play. Each is an exempt draft with no owner, and is never reviewed."""

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.create import services
from characters.kits import ready_made
from characters.models import Character
from rules.engine import Draft, Template, Unreadable, starting_draft
from rules.engine.packs.ready_made_drafts import draft_of, transplanted
from rules.engine.packs.tool_compatibility import template_fits
from rules.games import pack_for
from rules.pinning import pinned
from web.refusals import Refused


def templates_for(campaign: Campaign) -> dict[str, Template]:
    """The ready-made characters that the campaign's rules can hold."""
    rules = pinned(campaign.gm_rules_id)
    pack = pack_for(rules)
    own = {each.id: ready_made.for_npcs(each, rules) for each in ready_made.saved_in([campaign])}
    return own | {id: each for id, each in pack.templates.items() if template_fits(pack, rules, each)} if pack else own


def draft_for(campaign: Campaign, template: Template | None) -> Draft:
    rules = pinned(campaign.gm_rules_id)
    try:
        pack = pack_for(rules)
        if pack and template and template.id in pack.templates:
            return transplanted(pack, rules, template)
        return draft_of(rules, template) if template else starting_draft(rules)
    except Unreadable as fault:
        raise Refused(_("%(fault)s. Save the campaign’s rules again to update them.") % {"fault": fault}) from None


@transaction.atomic
def create(campaign: Campaign, name: str, template: Template | None = None) -> Character:
    npc = services.create(campaign, None, name, draft_for(campaign, template).model_copy(update={"exempt": True}))
    if template:
        npc.description, npc.biography = template.summary, _notes(template)
        npc.save(update_fields=["description", "biography"])
    return npc


def _notes(template: Template) -> str:
    """As Markdown, so that the GM can alter them with the rest."""
    facts = [f"**{label}:** {text}" for label, text in template.facts.items()]
    ours = _("These numbers are our reconstruction, not the book’s.") if template.reconstructed else ""
    return "\n\n".join(filter(None, (*facts, ours, template.note)))
