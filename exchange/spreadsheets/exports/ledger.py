"""Ledgers as rows: one for each thing paid or received, and on a step's last row what it left in each pool."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.ledger.past_sheets import title_of
from characters.models import Character, ClaimedStep, LedgerStep
from characters.models.ledger import RecordedStep
from characters.roster import summaries
from exchange.spreadsheets.exports.formats import Value
from rules.engine import Charge, State, apply
from rules.pinning import pinned


def of_campaign(campaign: Campaign) -> Iterator[list[Value]]:
    steps = LedgerStep.objects.filter(character__campaign=campaign).select_related("by")
    return _table(campaign, Character.objects.filter(campaign=campaign), list(steps))


def of_character(character: Character) -> Iterator[list[Value]]:
    steps: Sequence[RecordedStep] = list(character.ledger.select_related("by")) or list(character.claims.all())
    return _table(character.campaign, Character.objects.filter(id=character.id), steps)


def _table(campaign: Campaign, characters: QuerySet[Character], steps: Sequence[RecordedStep]) -> Iterator[list[Value]]:
    listed, histories = summaries.rows_of(characters), defaultdict(list)
    pools = summaries.every_pool(campaign, listed)
    for record in steps:
        assert isinstance(record, LedgerStep | ClaimedStep)
        histories[record.character_id].append(record)
    yield [
        *(_("Character"), _("Player"), _("Step"), _("Date"), _("What"), _("Linked character"), _("For")),
        *(_("From level"), _("To level"), _("Pool"), _("Change")),
        *(_("%(pool)s left") % {"pool": name} for name in pools.values()),
        *(_("Working"), _("Note"), _("By"), _("Character ID"), _("Time zone")),
    ]
    for each in listed:
        for row in _history(histories[each.id], pools):
            yield [each.name, each.player, *row, each.id, campaign.zone.key]


def _history(records: Sequence[RecordedStep], pools: Mapping[str, str]) -> Iterator[list[Value]]:
    state = State()
    for record in records:
        step = record.priced
        state = apply(pinned(record.rules_id), state, step)
        charges = [("", charge) for charge in step.charges]
        charges += [(each.part.name, charge) for each in step.parts for charge in each.step.charges]
        what = _("Reversal of step %(number)s") % {"number": step.reverses} if step.reverses else title_of(step.kind)
        by = str(record.by or "") if isinstance(record, LedgerStep) else _("Not yet accepted")
        for number, (part, charge) in enumerate(charges or [("", Charge(label=""))], 1):
            last = number >= len(charges)
            yield [
                *(record.position, record.created, what, part, charge.label),
                *((charge.before, charge.after) if charge.before != charge.after else (None, None)),
                *((pools.get(charge.pool, charge.pool), -charge.points) if charge.pool else (None, None)),
                *(state.purse(id).left if last and id in state.pools else None for id in pools),
                *(charge.why, record.note if last else "", by),
            ]
