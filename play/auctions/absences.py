"""Finds characters whose player missed an auction, or entered it with another character."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from django.db.models import Prefetch, Q
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from characters.models import Character, Standing
from play.auctions.models import FEATURE, Auction, Entrant, Outcome, Stage
from rules.engine import Draft, State
from rules.engine.character.picks import Lot
from rules.engine.collation import by_name
from web.refusals import Refused


@dataclass(frozen=True)
class Absence:
    auction: Auction
    character: Character
    # The places of its player's other characters, with their outcomes. With none, the player missed the auction.
    others: list[tuple[Entrant, Outcome | None]] = field(default_factory=list)
    entered: bool = False  # It has a place of its own as well.

    def __str__(self) -> str:
        names = ", ".join(entrant.character.name for entrant, _outcome in self.others)
        words = {"name": self.character.name, "auction": self.auction.name, "others": names}
        if not self.others and self.auction.bowl:
            return _("The player of %(name)s has drawn no slip in the blind draw “%(auction)s”.") % words
        if not self.others and self.auction.running:
            return _("The player of %(name)s is not in the auction “%(auction)s”, which is under way.") % words
        if not self.others:
            return _("The player of %(name)s missed the auction “%(auction)s”, which is over.") % words
        if self.entered:
            return _("The player of %(name)s also entered “%(auction)s” as %(others)s.") % words
        return _("The player of %(name)s entered “%(auction)s” as %(others)s.") % words


def of_newcomer(character: Character) -> list[Absence]:
    """What a GM must rule on before its first approval."""
    if FEATURE not in character.campaign.features or not character.owner_id:
        return []
    auctions = Auction.objects.filter(campaign=character.campaign_id).order_by("created", "id")
    return list(_among(list(auctions), [character], newcomers={character.id}))


def in_auction(auction: Auction) -> list[Absence]:
    """Newcomers, and approved characters whose player has put another one aside."""
    played = auction.campaign.characters.filter(standing=Standing.ACTIVE, archived_at=None).exclude(owner=None)
    characters = by_name(played.order_by("id"))
    return list(_among([auction], characters, {each.id for each in characters if not each.approved}))


def _among(auctions: Sequence[Auction], characters: Sequence[Character], newcomers: set[str]) -> Iterator[Absence]:
    auctions = [auction for auction in auctions if auction.stage in (Stage.OPEN, Stage.CLOSED)]
    owners = {character.owner_id for character in characters}
    theirs = Q(character__owner__in=owners) | Q(character__owner=None, played_by__in=owners)
    standing = Prefetch("outcomes", Outcome.objects.filter(taken_back=None))
    places = defaultdict(list)
    for entrant in (
        Entrant.objects.filter(theirs, auction__in=auctions)
        .select_related("character")
        .prefetch_related(standing)
        .order_by("id")
    ):
        places[entrant.auction_id, entrant.character.owner_id or entrant.played_by_id].append(entrant)
    for auction in auctions:
        for character in characters:
            if found := _absence(auction, character, places[auction.id, character.owner_id], character.id in newcomers):
                yield found


def _absence(auction: Auction, character: Character, places: Sequence[Entrant], new: bool) -> Absence | None:
    if not places:
        return Absence(auction, character) if new and (auction.reverse or auction.bowl) else None
    own = next((entrant for entrant in places if entrant.character_id == character.id), None)
    entered = bool(own and not own.excused)
    if (own and own.cleared) or (entered and not new):
        return None
    others = []
    for entrant in places:
        other, outcome = entrant.character, next(iter(entrant.outcomes.all()), None)
        if entrant is own or entrant.excused or other.standing == Standing.DEAD or not (outcome or auction.running):
            continue
        in_use = other.in_play and other.owner_id
        # Where the other is being played with its outcome, only a newcomer with none of its own is in question.
        if in_use and (not new or (entered and other.approved)):
            continue
        if not (outcome and holds(character, Lot.model_validate(outcome.lot))):
            others.append((entrant, outcome))
    return Absence(auction, character, others, entered) if others else None


def holds(character: Character, lot: Lot) -> bool:
    """With the same lines and price, as a copy or a file can bring it."""

    def terms(lot: Lot) -> object:
        return lot.id, lot.pool, lot.points, [pick.but(secret=None) for pick in lot.picks]

    held = State.model_validate(character.checkpoint) if character.checkpoint else Draft.model_validate(character.draft)
    return terms(lot) in map(terms, held.lots)


def to_rule_on(campaign: Campaign, newcomers: Sequence[str]) -> dict[str, list[str]]:
    """As `of_newcomer`, for many at once, by id."""
    found = defaultdict[str, list[str]](list)
    auctions = Auction.objects.filter(campaign=campaign, stage__in=(Stage.OPEN, Stage.CLOSED))
    if FEATURE in campaign.features and (held := list(auctions.order_by("created", "id"))):
        characters = list(campaign.characters.filter(id__in=newcomers).exclude(owner=None))
        for absence in _among(held, characters, set(newcomers)):
            found[absence.character.id].append(str(absence))
    return found


def refuse_approval(character: Character, by: User) -> None:
    if found := [str(absence) for absence in of_newcomer(character)]:
        raise Refused(
            " ".join([*found, _("Decide what to do about that first, on the review page or the auction’s page.")])
        )
