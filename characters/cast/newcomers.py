"""The experience that a character gets at its first approval: starting XP, and a share of its predecessor's."""

import math
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.experience import require_awards
from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters import raw_queries, sheets
from characters.ledger import steps
from characters.locks import lock
from characters.models import Character, NewcomerTerms, Standing, Succession
from rules.engine import Charge, Step
from rules.engine.formulas import Number
from rules.engine.ruleset.schema import Awards
from rules.pinning import pinned
from web.refusals import Stale

ENDED = (Standing.RETIRED, Standing.DEAD)


def terms_of(campaign: Campaign) -> NewcomerTerms:
    return raw_queries.newcomer_terms(campaign) or NewcomerTerms(campaign=campaign)


@transaction.atomic
def set_terms(campaign: Campaign, seen: str, starting: int, share: int) -> None:
    """`seen` is the `mark` of the terms that the GM was looking at."""
    lock_campaign(campaign)
    if starting:
        require_awards(campaign)
    terms = terms_of(campaign)
    if (starting, share) != (terms.starting, terms.share) and seen != terms.mark:
        words = {"starting": terms.starting, "share": terms.share}
        raise Stale(
            _("These were set to %(starting)s and %(share)s%% while you were editing. Save again to replace that.")
            % words
        )
    terms.starting, terms.share = starting, share
    terms.save()


def estate(character: Character, until: datetime | None = None) -> Number:
    """What it earned or inherited in this campaign. Starting and copied experience would be had twice over."""
    total: Number = 0
    left_out = set()
    for record in character.ledger.filter(created__lte=until) if until else character.ledger.all():
        step, awards = record.priced, pinned(record.rules_id).game.awards
        started = any(charge.gift == "starting" for charge in step.charges)
        if started or record.created < character.created or step.reverses in left_out:
            left_out.add(record.position)
        elif awards:
            total -= sum(charge.points for charge in step.charges if charge.earned and charge.pool == awards.pool)
    return max(0, total)


def share_of(earned: Number, percent: int) -> int:
    return math.floor(earned * percent // 100)


def brings_experience(character: Character) -> bool:
    """True of an unapproved copy that claims awards of its own."""
    return any((character.checkpoint or {}).get("earned", {}).values())


def gifts_for(character: Character) -> list[Charge]:
    """What a first approval would give today."""
    rules = pinned(character.rules_id or sheets.draft_rules_id(character))
    if not (awards := rules.game.awards) or brings_experience(character):
        return []
    terms, gifts = terms_of(character.campaign), []
    if terms.starting:
        label = _("%(points)s starting %(xp)s") % {"points": terms.starting, "xp": awards.name}
        gifts.append(Charge(label=label, pool=awards.pool, points=-terms.starting, earned=True, gift="starting"))
    if not terms.share:
        return gifts
    predecessor = Character.objects.filter(succeeded_by__successor=character, standing__in=ENDED).first()
    if predecessor and (points := share_of(estate(predecessor), terms.share)):
        gifts.append(inherited(awards, predecessor, terms.share, points))
    return gifts


def inherited(awards: Awards, predecessor: Character, share: int, points: int) -> Charge:
    label = _("%(points)s inherited %(xp)s") % {"points": points, "xp": awards.name}
    why = _("%(share)s%% of what %(name)s earned") % {"share": share, "name": predecessor.name}
    return Charge(label=label, pool=awards.pool, points=-points, why=why, earned=True, gift="inherited")


def welcome(character: Character, by: User) -> None:
    """Just after the first approval. The caller holds the lock."""
    assert character.rules_id
    if predecessor := Character.objects.filter(succeeded_by__successor=character).first():
        lock(predecessor)
        link = Succession.objects.filter(successor=character)
        if predecessor.standing in ENDED:
            link.update(share=terms_of(character.campaign).share)
        else:
            link.delete()
    for gift in gifts_for(character):
        step = Step(kind="award", charges=(gift,), awarded=int(-gift.points))
        steps.append(character, by, character.rules_id, step, gift.why)
