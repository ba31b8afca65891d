"""No field that holds text gets past the search for leaks: it has a marker, copies one, or says why it needs none."""

from typing import get_args

import pytest
from django.apps import apps
from django.db import models, transaction
from pydantic import BaseModel

from rules.engine import Draft, State, Step
from rules.engine.character.belongings import Belongings
from rules.engine.character.picks import Pick
from rules.engine.ruleset.schema import Layer
from rules.engine.table.live.changes import Change
from rules.engine.table.turn_order import Round
from rules.engine.workshops.appraisal import Appraisal
from tests.safety.markers import AUDIENCES, UNWRITTEN, fields_in
from tests.safety.people import GAMES
from tests.safety.rulebook import LEFT_ALONE, holds_words, models_in
from tests.safety.world import World

# What each JSON column holds, where a model of the engine's says so.
SHAPES = {
    Draft: "Character.draft Edit.before Revision.draft Combatant.draft CampaignKit.draft",
    State: "Character.checkpoint Revision.before",
    Step: "Revision.step LedgerStep.step ClaimedStep.step",
    Layer: "RulesVersion.house_rules Proposal.house_rules",
    Belongings: "Character.belongings",
    Pick: "Prize.pick Goal.pick",
    Change: "Mark.change Wound.change",
    Round: "Move.round",
    Appraisal: "Design.appraised",
}
# The site fills these from marked fields, so each must hold some marker.
COPIES = """
    Character.draft Character.checkpoint Character.belongings Character.last_edit Edit.label Edit.before
    Revision.before Revision.draft Revision.step LedgerStep.step ClaimedStep.step ClaimedStep.note
    RulesVersion.house_rules Proposal.house_rules Ruleset.content Notification.text Stamp.public Stamp.whole
    Receipt.money Receipt.income Receipt.returned Trade.proposer_name Trade.recipient_name
    Prize.pick Outcome.lot Outcome.prize Goal.pick Mark.text Move.text Design.appraised
    Pick.based_on PartDraft.name PartDraft.template Lot.label Charge.label Charge.why Carried.name Carried.note
    Belongings.money Appraisal.text Appraisal.facts DesignEvent.record CampaignKit.draft TakenKit.name
    Page.text Character.open_comments Comment.label
"""
NEEDS_NONE = {
    "ids, which the site checks against the rules or its own lists": """
        Campaign.game Campaign.features Campaign.time_zone RulesVersion.modules RulesVersion.settings Proposal.modules
        Proposal.settings Ruleset.game Character.secrets Character.unlocked Character.summary Character.staked Face.part
        Character.line_names Draft.free_marks Authorship.item FrozenText.item FrozenText.meaning Comment.place
        Character.ratings Revision.precheck
        Notification.matter Campaign.colour
        LedgerStep.kind ClaimedStep.kind Upload.kind Job.layout Job.paper Job.cast LastPrint.layout Stamp.subject
        Effect.target Item.bonuses Item.gear Action.category Action.answered_category Draw.line Auction.pool
        Carried.gear
        Outcome.unlocked Mark.change Wound.change Move.round Combatant.draft Envelope.trigger Design.workshop
        DesignEvent.action Draft.waived Pick.trait Pick.cost Pick.options Transfer.source Transfer.target Part.kind
        PartDraft.kind Lot.pool State.pools State.overrides State.earned State.waived State.flags Purse.drawn
        Step.overrides Step.dropped Step.waives Step.unwaives Step.flags Step.returns Charge.pool Charge.pick
        State.first_levels State.paid Handover.rows CarriedBonus.to ItemBonus.to Change.what Change.numbers Place.id
    """,
    "random, or a hash": """
        Campaign.pack_digest InstalledPack.digest Character.portrait_tag Face.portrait_tag Edit.key Operation.key
        Campaign.words_digest Campaign.wordings Upload.keys Stamp.revision Job.lease LastPrint.marks
        Item.digest EmailConfirmation.key Session.session_data
        CampaignQuestion.key Tie.key
        Item.lineage ResetLink.digest Site.setup_digest Tally.key
        Character.short_claim_token Campaign.logo_tag Campaign.banner_tag Picture.tag FormerPortrait.tag
    """,
    "an address on this site": "Notification.url ResetRequest.site Job.site Post.site",
    "read only by the request that repeats the one which wrote it": "Operation.result",
    "never asked for, and never shown": """
        User.first_name User.last_name Permission.name Permission.codename Group.name ContentType.app_label
        ContentType.model
    """,
    "on its way by mail; the walk reads what is sent": "Mail.address Mail.subject Mail.body ResetRequest.address",
    "shown only to an administrator, and to the account that a link was made for": "Mail.fault ResetLink.issuer",
    "allauth's copy of User.email, which no page reads": "EmailAddress.email",
    "pictures, which are drawn anew without their words": """
        Portrait.image Portrait.thumbnail FacePortrait.image FacePortrait.thumbnail Picture.image
        FormerPortrait.image FormerPortrait.thumbnail
    """,
    "a print job's own; the walk reads what comes of it": """
        Job.missing Job.fault Job.codes Chunk.pdf Chunk.entries Chunk.starts Output.pdf
    """,
    "a campaign import's own, which only its sender reads": """
        CampaignImport.key CampaignImport.name CampaignImport.new_id CampaignImport.lease CampaignImport.fault
        CampaignImport.bookmark ImportPiece.content ImportedIds.kind ImportedIds.pairs
    """,
    "an upload's own, shown only at its address": """
        Upload.pending UploadJob.options UploadJob.preview UploadJob.seen UploadJob.lease UploadJob.fault
    """,
    "the site's sentences, about ids and numbers": """
        Upload.result Appraisal.problems Appraisal.warnings Reckoning.name Reckoning.text Reckoning.terms
    """,
    "the site's sentences about Discord, and its id for a message": "Webhook.fault Post.fault Post.message",
    "installed by the operator, in the shape of house rules": """
        InstalledPack.files PackEdition.game PackEdition.files PackEdition.names
    """,
    "marked fields put by, and shown only as those again": "Character.set_aside Character.claimed",
}


def columns():
    """Text that is neither a key nor one of some choices."""
    kinds = (models.CharField, models.TextField, models.JSONField, models.BinaryField)
    fields = (field for model in apps.get_models() for field in model._meta.concrete_fields if isinstance(field, kinds))
    return {f"{each.model.__name__}.{each.name}": each for each in fields if not (each.primary_key or each.choices)}


def inner_fields(*shapes):
    """By name, each field of these models and of those inside them."""
    found, waiting = {}, list(shapes)
    for model in waiting:
        for name, field in model.model_fields.items():
            found[f"{model.__name__}.{name}"] = field
            waiting += [each for each in dict.fromkeys(models_in(field.annotation)) if each not in waiting]
    return found


def is_text(field):
    def holds_str(annotation):
        return annotation is str or any(map(holds_str, get_args(annotation)))

    return holds_words(field) or (holds_str(field.annotation) and "pattern" not in repr(field))


def texts():
    ruled = {name for name, field in inner_fields(Layer).items() if holds_words(field)} - LEFT_ALONE
    others = inner_fields(*(shape for shape in SHAPES if shape is not Layer))
    return columns().keys() | {name for name, field in others.items() if is_text(field)}, ruled


def with_a_marker():
    return {field.partition(",")[0] for field in AUDIENCES if "." in field.split()[0]}


def test_every_text_field_is_marked_or_says_why_not():
    fields, ruled = texts()
    listed = with_a_marker() | {field.partition(",")[0] for field in UNWRITTEN} | set(COPIES.split())
    excused = set(" ".join(NEEDS_NONE.values()).split())
    assert fields - listed - excused == set(), "Give these a marker in markers.py and plant it, or list them here."
    assert (excused | set(COPIES.split())) - fields == set(), "These are gone."
    assert {"Entry.effect", "Pool.name", "Option.help"} <= ruled


def marked_in(value):
    if isinstance(value, tuple):
        for each in value:
            yield from marked_in(each)
    elif isinstance(value, BaseModel):
        for name, held in value:
            if fields_in(str(held)):
                yield f"{type(value).__name__}.{name}"
                yield from marked_in(held)


@pytest.mark.long
@pytest.mark.django_db
def test_the_planting_puts_each_marker_where_it_says():
    holding, planted = set(), set()
    shapes = {column: shape for shape, names in SHAPES.items() for column in names.split()}
    for game in GAMES:
        with transaction.atomic():
            World(game)
            for name, column in columns().items():
                for value in column.model._base_manager.values_list(column.name, flat=True):
                    if found := fields_in(str(bytes(value) if isinstance(value, memoryview) else value)):
                        planted |= found
                        holding |= {name, *(marked_in(shapes[name].model_validate(value)) if name in shapes else ())}
            transaction.set_rollback(True)
    assert AUDIENCES.keys() - planted == set()
    assert (with_a_marker() | set(COPIES.split()) | texts()[1]) - holding == set()
