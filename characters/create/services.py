"""The only place that makes a character: from nothing, from another, or for an importer or the generator."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from campaigns.access import role_in
from campaigns.locks import lock_campaign
from campaigns.models import Campaign, Role
from characters import hooks, sheets
from characters.builder.drafts import with_lots
from characters.gear.outfits import gear_for_copy
from characters.ledger import checkpoints, claimed_steps
from characters.locks import lock
from characters.models import Character, Portrait
from characters.models.character import PlannedSharing
from characters.models.ledger import RecordedStep
from characters.questions import stored
from characters.rule_changes import hidden_entries, wording_updates
from characters.sheet import secret_lines
from rules.engine import Draft, State, apply, propose, starting_draft
from rules.engine.history.creation import CREATIONS, as_created
from rules.pinning import pinned
from web.refusals import Refused

NPCS_NEED_A_GM = gettext_lazy("An NPC belongs to the GMs of a campaign. It cannot be anyone’s own character.")


def unsaved(campaign: Campaign, owner: User | None, name: str, rules_id: str, draft: dict[str, Any]) -> Character:
    """A private draft under those rules. It makes no query, so an import can prepare it before taking the lock."""
    character = Character(campaign=campaign, owner=owner, name=name, draft=draft, draft_rules_id=rules_id)
    character.own_rules_id = None if rules_id == campaign.rules_id else rules_id
    character.planned_sharing = "" if campaign.solo or character.npc else PlannedSharing.DEFAULT
    return character


def store(characters: Sequence[Character]) -> None:
    """In bulk. The caller has summarised each, and holds the campaign's lock."""
    Character.objects.bulk_create(characters)


def store_with_claims(character: Character, claims: Sequence[RecordedStep]) -> None:
    """As a plain draft, because its claims need a row to point at. The caller adds them up, and saves again."""
    rules_id = character.draft_rules_id
    character.draft_rules_id = rules_id or character.campaign.rules_id
    character.save(force_insert=True)
    character.draft_rules_id = rules_id
    claimed_steps.store(character, claims)


@transaction.atomic
def create(campaign: Campaign, owner: User | None, name: str, draft: Draft | None = None) -> Character:
    if draft and (draft.exempt or draft.overrides) and (owner or campaign.solo or not draft.exempt):
        raise Refused(str(NPCS_NEED_A_GM))
    lock_campaign(campaign)
    rules_id = campaign.gm_rules_id if draft and draft.exempt else campaign.rules_id
    rules = pinned(rules_id)
    sheet = propose(rules, None, draft or starting_draft(rules))
    # The step's picks are the draft's, each with its id.
    draft = sheet.draft.model_copy(update={"picks": sheet.step.picks, "parts": as_created([(rules, sheet.step)]).parts})
    character = unsaved(campaign, owner, name, rules_id, sheets.stored(draft))
    checkpoints.summarise(character, sheet)
    character.save(force_insert=True)
    return character


@transaction.atomic
def copy(
    original: Character, campaign: Campaign, owner: User | None, name: str, history: bool = True, whole: bool = False
) -> Character:
    """A private, unapproved copy under the rules that priced the original.

    With `history` it claims every award and advance at the price paid. Without, it is the original as first
    built, and can be rebuilt freely. So can a copy of a character that has no history yet.
    With `whole`, even a creation that nothing has followed is claimed, so that an advance in hand comes too.
    A copy of an NPC is an NPC, in a campaign that `owner` runs.
    """
    if campaign.game != original.campaign.game:
        raise Refused(_("A character can only be copied to a campaign of the same game."))
    lock_campaign(campaign)
    lock(original)
    if original.npc:
        if campaign.solo or (owner and role_in(owner, campaign) != Role.GM):
            raise Refused(str(NPCS_NEED_A_GM))
        owner = None
    if campaign.solo:
        hooks.copied_alone(original.campaign, campaign)
    # A prize was dealt to one character, so a copy that can be rebuilt has neither it nor its price.
    draft = original.draft if whole else with_lots(original.draft, [])
    character = unsaved(campaign, owner, name, campaign.rules_id, draft)
    character.draft_rules_id = sheets.draft_rules_id(original)
    character.description, character.biography = original.description, original.biography
    character.concept, character.answers = (
        original.concept,
        stored.adopted(stored.portable(original), stored.questions_in(campaign)),
    )
    character.portrait_tag, character.line_names = original.portrait_tag, original.line_names
    character.secrets = secret_lines.marks_to_carry(original)
    character.claimed = {"possessions": {}} if original.claimed else {}  # Or it would pass off what a file only claims.
    steps = checkpoints.history_of(original)
    claims = steps if history and (whole or len(steps) > 1 or any(map(_was_played, steps))) else ()
    if claims and original.reworking:  # The copy is of the sheet in force.
        character.draft, character.draft_rules_id = {}, None
    elif claims and not (original.draft.get("picks") or original.draft.get("parts")):
        character.draft_rules_id = None
    elif steps and not claims:
        opening = [step for step in steps if step.kind in CREATIONS][-1]
        character.draft_rules_id = opening.rules_id
        character.draft = sheets.stored(as_created(sheets.priced_history(original)))
    gear = gear_for_copy(original, pinned(campaign.rules_id))
    character.draft = sheets.with_gear(character.draft, gear)
    store_with_claims(character, claims)
    character.unlocked = original.unlocked if campaign.pk == original.campaign_id and owner == original.owner else []
    character.rules_id = claims[-1].rules_id if claims else None
    hidden_entries.refresh(character)
    checkpoints.recompute(character)
    wording_updates.adopt(character, original.campaign)
    character.save()
    if portrait := Portrait.objects.filter(character=original).first():
        Portrait.objects.create(character=character, image=portrait.image, thumbnail=portrait.thumbnail)
    return character


def _was_played(record: RecordedStep) -> bool:
    """Whether a creation holds more than its choices explain, as one from a spreadsheet does."""
    rules, step = pinned(record.rules_id), record.priced
    built = propose(rules, None, as_created([(rules, step)]).but(lots=step.lots))
    return any(charge.earned for charge in step.charges) or built.state.pools != apply(rules, State(), step).pools
