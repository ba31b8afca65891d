"""XP for helping out belongs to the player, until they give it to one of their characters."""

from collections.abc import Collection, Container, Mapping

from django.db import transaction
from django.db.models import Q, Sum
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import notify_each
from campaigns.experience import require_awards, unit_of
from campaigns.locks import lock_campaign
from campaigns.models import NAME_LIMIT, Campaign
from characters.ledger import steps
from characters.locks import lock
from characters.models import Character
from play.access import members_of
from play.checkout.models import BankEntry
from play.checkout.receipts import award_before
from rules.engine.fields import MAX_NUMBER
from web.refusals import Refused


def balances(campaign: Campaign) -> dict[int, int]:
    """By user id."""
    return dict(campaign.bank_entries.values_list("user_id").annotate(Sum("points")))


def balance(campaign: Campaign, user: User) -> int:
    return campaign.bank_entries.filter(user=user).aggregate(left=Sum("points"))["left"] or 0


@transaction.atomic
def deposit(campaign: Campaign, by: User, points: Mapping[int, int], note: str = "") -> list[BankEntry]:
    """`points` is by user id. A negative number takes back what has not been given away yet."""
    lock_campaign(campaign)
    require_awards(campaign)
    members = {seat.user_id: seat.user for seat in campaign.memberships.filter(user__in=points).select_related("user")}
    held, unit = balances(campaign), unit_of(campaign)
    for id, amount in points.items():
        if id not in members:
            raise Refused(_("Someone whom you chose is no longer in this campaign."))
        if not 0 < abs(amount) <= MAX_NUMBER:
            raise Refused(_("Bank a whole number other than 0, within ±%(limit)s.") % {"limit": f"{MAX_NUMBER:,}"})
        if -amount > (left := max(0, held.get(id, 0))):
            words = {"player": members[id], "left": left, "unit": unit}
            raise Refused(_("%(player)s has only %(left)s %(unit)s banked to take back.") % words)
    return _enter(campaign, by, points.items(), note, members)


def adjust(campaign: Campaign, by: User, points: Collection[tuple[int, int]], note: str) -> list[BankEntry]:
    """For corrections, each a user's id and an amount.

    It reaches someone who has left, and leaves a debt where the points have been given away.
    """
    return _enter(campaign, by, points, note, members_of(campaign.id))


def _enter(
    campaign: Campaign, by: User, points: Collection[tuple[int, int]], note: str, members: Container[int]
) -> list[BankEntry]:
    unit = unit_of(campaign)
    entries = BankEntry.objects.bulk_create(
        BankEntry(campaign=campaign, user_id=id, points=amount, note=note[:NAME_LIMIT], by=by) for id, amount in points
    )

    def news(amount: int) -> str:
        if amount > 0:
            text = _("%(points)s %(unit)s was banked for you in %(campaign)s.")
        else:
            text = _("%(points)s %(unit)s was taken from your bank in %(campaign)s.")
        return text % {"points": abs(amount), "unit": unit, "campaign": campaign.name}

    url = reverse("checkout:bank", args=[campaign.id])
    notify_each((id, news(amount), url) for id, amount in points if id != by.pk and id in members)
    return entries


@transaction.atomic
def give(character: Character, by: User, points: int) -> None:
    """The campaign's lock makes simultaneous gifts, to whichever characters, take turns."""
    campaign = character.campaign
    lock_campaign(campaign)
    lock(character)
    if character.owner_id != by.pk:
        raise Refused(_("You can give what you have banked only to a character of your own."))
    unit = unit_of(campaign)
    if points > (left := max(0, balance(campaign, by))):
        raise Refused(_("You have only %(left)s %(unit)s banked.") % {"left": left, "unit": unit})
    steps.award(character, by, points, _("Banked for helping out"))
    campaign.bank_entries.create(user=by, points=-points, character=character, position=character.position, by=by)


def announce_return(character: Character, position: int) -> str:
    if not (gift := _gift_at(character, position)):
        return ""
    words = {"points": -gift.points, "unit": unit_of(character.campaign), "player": gift.user}
    return _("The %(points)s %(unit)s goes back to the bank of %(player)s.") % words


def return_gift(character: Character, position: int, by: User, reason: str) -> None:
    if gift := _gift_at(character, position):
        adjust(character.campaign, by, [(gift.user_id, -gift.points)], _("A gift to a character was reversed"))


def _gift_at(character: Character, position: int) -> BankEntry | None:
    """One that does not name its award was written straight after it."""
    for gift in BankEntry.objects.filter(Q(position=position) | Q(position=None), character=character):
        if gift.position or award_before(character.id, gift.created, -gift.points) == position:
            return gift
    return None
