"""Updates an approved successor's inherited XP when its predecessor's awards change."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.locks import lock_campaign
from characters.cast import newcomers
from characters.ledger import steps
from characters.locks import lock
from characters.models import Character, LedgerStep, Succession
from characters.review import approval
from rules.engine import Charge, Step
from rules.pinning import pinned
from web.refusals import Stale


@contextmanager
def following(characters: Iterable[Character], by: User) -> Iterator[None]:
    """Around a change to these characters' experience. The caller holds their locks.

    What one earns after coming back into play is its own.
    """
    ended = [character.pk for character in characters if character.standing in newcomers.ENDED]
    links = Succession.objects.filter(predecessor__in=ended, successor__position__gt=0).order_by("successor")
    before = [(link, _due(link)) for link in links.select_related("predecessor", "successor")]
    yield
    for link, was in before:
        lock(link.successor)
        if not _reversed(link):
            _pass_on(link, by, max(_due(link) - was, -_inherited(link)))


def see_gifts(characters: Sequence[Character]) -> None:
    """After `following`, brings up to date any of these locked characters whose ledger has been added to."""
    positions = dict(Character.objects.filter(id__in=[each.id for each in characters]).values_list("id", "position"))
    for character in characters:
        if character.position != positions[character.id]:
            lock(character)


def shortfall(predecessor: Character) -> int:
    """How much less than its share an approved successor has had. None is owed once a GM has reversed any of it."""
    link = Succession.objects.filter(predecessor=predecessor, successor__position__gt=0).first()
    if not link or predecessor.standing not in newcomers.ENDED or _reversed(link):
        return 0
    return max(0, _due(link) - _inherited(link))


@transaction.atomic
def make_up(predecessor: Character, by: User, seen: int) -> None:
    """`seen` is the shortfall that the GM was shown."""
    # A check-out takes the two characters in order of id, which may be the other way.
    lock_campaign(predecessor.campaign)
    lock(predecessor)
    if not seen or seen != shortfall(predecessor):
        raise Stale(_("The successor’s share has changed since you looked, so nothing was given."))
    link = Succession.objects.get(predecessor=predecessor)
    lock(link.successor)
    _pass_on(link, by, seen)


def _pass_on(link: Succession, by: User, points: int) -> None:
    heir = link.successor
    assert heir.rules_id
    if not points or not (awards := pinned(heir.rules_id).game.awards):
        return
    gift = newcomers.inherited(awards, link.predecessor, _share(link), abs(points))
    if points < 0:
        label = _("%(points)s inherited %(xp)s taken back") % {"points": -points, "xp": awards.name}
        gift = gift.model_copy(update={"label": label, "points": -points, "undoes": True})
    step = Step(kind="award" if points > 0 else "adjust", charges=(gift,), awarded=points)
    with following([heir], by):
        steps.append(heir, by, heir.rules_id, step, gift.why)
    if points < 0:
        approval.recheck(heir, by, _("The inheritance has since been corrected, and this is no longer valid."))
    steps.tell_owner(heir, by, _("What %(name)s inherits has changed."))


def _due(link: Succession) -> int:
    return newcomers.share_of(newcomers.estate(link.predecessor), _share(link))


def _gifts(link: Succession) -> list[tuple[LedgerStep, Charge]]:
    records = link.successor.ledger.filter(kind__in=("award", "adjust", "reverse"))
    return [(record, charge) for record in records for charge in record.priced.charges if charge.gift == "inherited"]


def _inherited(link: Succession) -> int:
    return int(-sum(charge.points for _record, charge in _gifts(link)))


def _reversed(link: Succession) -> bool:
    return any(record.kind == "reverse" for record, _charge in _gifts(link))


def _share(link: Succession) -> int:
    """The percentage at the successor's approval. Where that was not kept, the ledger tells it."""
    if link.share is not None:
        return link.share
    if (gifts := _gifts(link)) and (written := re.search(r"(\d+)\s*%", gifts[0][1].why)):
        return int(written[1])
    # It inherited nothing: either there was no share, or there was too little to share.
    share = newcomers.terms_of(link.predecessor.campaign).share
    approved = link.successor.ledger.get(position=1).created
    return 0 if newcomers.share_of(newcomers.estate(link.predecessor, approved), share) else share
