"""Moves an imported player's own records from their stand-in to their account, or back."""

import hashlib
from contextlib import suppress
from typing import Any, NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import Count, Q, QuerySet, Sum
from django.utils.translation import gettext as _

from accounts.models import STAND_IN, User
from campaigns.experience import unit_of
from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters.cast.assignment import tidy
from characters.conversation import marks
from characters.locks import lock
from characters.models import Authorship, Character, FrozenText, Message, Tie
from exchange.campaign_files.stand_ins import stand_in_named, username_of
from exchange.campaign_files.tables import label_of
from exchange.models import Handover
from play.auctions.models import Entrant
from play.checkout import xp_bank
from play.checkout.models import BankEntry
from play.downtime.models import Journal
from play.episodes.models import Attendee
from play.goods.models import Trade
from rules.engine.collation import by_name
from web.refusals import Refused, Stale

# What is a person's own, and not their character's: the table, its column for the person, and for the character.
PERSONAL: tuple[tuple[Any, str, str], ...] = (
    (Message, "player", "character"),
    (Journal, "player", "character"),
    (Attendee, "player", "character"),
    (Trade, "proposer_owner", "proposer"),
)
# What binds a person or goes with their account, and shows them nothing. It follows them whoever has the character.
FOLLOWING: tuple[tuple[Any, str, str], ...] = (
    (Entrant, "played_by", "character"),
    (Authorship, "by", "character"),
    (FrozenText, "by", "story__character"),
    (Tie, "by", "character"),
)


class Person(NamedTuple):
    """With what their stand-in still holds."""

    stand_in: User
    account: User | None
    banked: int
    messages: int
    journals: int


def stand_ins_in(campaign: Campaign) -> QuerySet[User]:
    """Those that hold something, or have handed it over."""
    holding = Q(pk__in=campaign.bank_entries.values("user"))
    holding |= Q(pk__in=Handover.objects.filter(campaign=campaign).values("stand_in"))
    for table, person, about in PERSONAL:
        holding |= Q(pk__in=table.objects.filter(**{f"{about}__campaign": campaign}).values(person))
    return User.objects.filter(holding, username__startswith=STAND_IN)


def people_in(campaign: Campaign) -> list[Person]:
    handovers = Handover.objects.filter(campaign=campaign).select_related("account")
    accounts, banked = {each.stand_in_id: each.account for each in handovers}, xp_bank.balances(campaign)
    said = Message.objects.filter(character__campaign=campaign).exclude(text="")
    messages = dict(said.values_list("player").annotate(Count("pk")))
    written = Journal.objects.filter(character__campaign=campaign).exclude(text="")
    journals = dict(written.values_list("player").annotate(Count("pk")))
    return [
        Person(each, accounts.get(each.pk), *(counts.get(each.pk, 0) for counts in (banked, messages, journals)))
        for each in by_name(stand_ins_in(campaign), str)
    ]


def hand_back(character: Character, user: User, written_for: str) -> None:
    """Whoever claims an imported character, or is cast as it, is its player unless they are known as someone else."""
    theirs = Handover.objects.filter(campaign=character.campaign_id, account=user)
    if (stand_in := _player_of(character, written_for)) and not (
        theirs.exists() or _is_another(character, user, stand_in)
    ):
        Handover.objects.get_or_create(stand_in=stand_in, defaults={"campaign": character.campaign, "account": user})
    for handover in theirs:
        _pass_on(handover)


def respell(character: Character, was: str) -> None:
    """A stand-in goes by the corrected name, once no character still waits under the old one."""
    name, waiting = character.player_name, character.campaign.characters.filter(owner=None, player_name=was)
    if (stand_in := _player_of(character, was)) and not (
        waiting.exists() or stand_in_named(character.campaign_id, name)
    ):
        stand_in.username, stand_in.display_name = username_of(character.campaign_id, name), name
        stand_in.save(update_fields=["username", "display_name"])


def _player_of(character: Character, name: str) -> User | None:
    stand_in = stand_in_named(character.campaign_id, name) if name else None
    # A character written since the import may be for someone else of the same name.
    return stand_in if stand_in and stand_in.date_joined >= character.created else None


def _is_another(character: Character, user: User, stand_in: User) -> bool:
    """Whether the account has the name of a different person who came with the campaign."""
    name = tidy(str(user))
    return not str(stand_in).startswith(name) and bool(stand_in_named(character.campaign_id, name))


@transaction.atomic
def hand_over(campaign: Campaign, stand_in: User, account: User) -> None:
    """A GM says who someone is."""
    lock_campaign(campaign)
    if not campaign.memberships.filter(user=account).exists():
        raise Stale(_("That person is no longer in this campaign."))
    handover = Handover.objects.get_or_create(stand_in=stand_in, defaults={"campaign": campaign, "account": account})[0]
    if handover.account != account:
        words = {"name": stand_in, "username": handover.account.username}
        raise Stale(_("What %(name)s had was handed over to @%(username)s. Take it back first.") % words)
    _pass_on(handover)


@transaction.atomic
def take_back(campaign: Campaign, stand_in: User, seen: str) -> None:
    """`seen` is the username that the GM saw it with."""
    lock_campaign(campaign)
    if not (handover := Handover.objects.filter(campaign=campaign, stand_in=stand_in).first()):
        return
    account = handover.account
    if account.username != seen:
        raise Stale(_("That has since been handed over to someone else, so nothing was taken back."))
    entries = BankEntry.objects.filter(user=account, pk__in=handover.rows.get(label_of(BankEntry), ()))
    if (short := (entries.aggregate(sum=Sum("points"))["sum"] or 0) - xp_bank.balance(campaign, account)) > 0:
        words = {"username": account.username, "points": short, "unit": unit_of(campaign)}
        text = _("@%(username)s has given %(points)s %(unit)s of it to a character. Reverse that in its ledger first.")
        raise Refused(text % words)
    entries.update(user=stand_in)
    for table, person, _about in (*PERSONAL, *FOLLOWING):
        passed = handover.rows.get(label_of(table), {})
        for row in table.objects.filter(**{person: account}, pk__in=passed):
            if passed[str(row.pk)] == _mark(row):
                _give(row, person, stand_in)
    handover.delete()
    _recount_threads(handover)


def _pass_on(handover: Handover) -> None:
    """What is private passes only for a character that the account plays. The caller holds the campaign's lock."""
    stand_in, account, rows = handover.stand_in, handover.account, handover.rows
    entries = BankEntry.objects.filter(campaign=handover.campaign_id, user=stand_in)
    rows.setdefault(label_of(BankEntry), []).extend(entries.values_list("pk", flat=True))
    entries.update(user=account)
    for table, person, about in (*PERSONAL, *FOLLOWING):
        played = {f"{about}__owner": account} if (table, person, about) in PERSONAL else {}
        for row in table.objects.filter(**{person: stand_in}, **played):
            if _give(row, person, account):
                rows.setdefault(label_of(table), {})[str(row.pk)] = _mark(row)
    handover.save(update_fields=["rows"])
    _recount_threads(handover)


def _recount_threads(handover: Handover) -> None:
    if label_of(Message) in handover.rows:
        for character in handover.account.characters.filter(campaign=handover.campaign_id).order_by("id"):
            lock(character)
            marks.recount(character)


def _give(row: Any, column: str, user: User) -> bool:
    # A journal that they have written here since stays, and the GMs can still read the older one.
    with suppress(IntegrityError), transaction.atomic():
        return bool(type(row).objects.filter(pk=row.pk).update(**{column: user}))
    return False


def _mark(row: Any) -> str:
    """What its holder has written in since is theirs, and must not go to anyone else."""
    if isinstance(row, Attendee):
        return hashlib.sha256(repr(sorted(row.answers.values_list("question", "text"))).encode()).hexdigest()
    if isinstance(row, Tie):
        return row.key
    written = isinstance(row, Journal) or (isinstance(row, Message) and not row.from_gms)
    return hashlib.sha256(row.text.encode()).hexdigest() if written else ""
