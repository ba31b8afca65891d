"""A campaign's currency, starting purse and income, a character's salary, and their payment."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters.locks import lock
from characters.models import Character, Standing
from play.goods import holdings
from play.goods.models import Cause, Movement, Salary
from play.goods.movements import hundredths, lock_all, post, restate
from play.goods.services import Settlement, settle, tell
from web.refusals import Stale


@transaction.atomic
def set_terms(campaign: Campaign, seen: int, currency: str, purse: int, income: int) -> None:
    lock_campaign(campaign)
    economy = holdings.economy_of(campaign)
    if economy.version and (currency, purse, income) == (economy.currency, economy.purse, economy.income):
        return
    if seen != economy.version:
        words = {name: holdings.money_text(economy, getattr(economy, name)) for name in ("purse", "income")}
        text = _("Meanwhile the purse was set to %(purse)s and the income to %(income)s. Save again to replace that.")
        raise Stale(text % words)
    renamed = currency != economy.currency
    economy.currency, economy.purse, economy.income, economy.version = currency, purse, income, seen + 1
    economy.save()
    if renamed:
        restate(campaign, list(lock_all(campaign, campaign.characters.values_list("id", flat=True)).values()))


def salary_of(character: Character) -> Salary:
    return Salary.objects.filter(character=character).first() or Salary(character=character, version=0)


@transaction.atomic
def set_salary(character: Character, by: User, seen: int, amount: int | None, occupation: str = "") -> None:
    """With no amount, the character has the campaign's income."""
    lock(character)
    salary = salary_of(character)
    if (amount, occupation) == (salary.amount, salary.occupation):
        return
    if seen != salary.version:
        raise Stale(_("This salary was changed while you were editing it. Save again to replace it."))
    salary.amount, salary.occupation, salary.version = amount, occupation, seen + 1
    salary.save()
    tell([character], by, _("The GM has changed %(name)s’s income."))


def earners(campaign: Campaign) -> QuerySet[Character]:
    """Approved and in play."""
    return Character.objects.filter(campaign=campaign, position__gt=0, standing=Standing.ACTIVE, archived_at=None)


def without_purse(campaign: Campaign) -> QuerySet[Character]:
    return earners(campaign).exclude(id__in=Movement.objects.filter(cause=Cause.PURSE).values("character"))


@transaction.atomic
def pay_purses(campaign: Campaign, by: User) -> int:
    """To those approved before there was a purse. Gives how many were paid."""
    lock_campaign(campaign)
    locked = lock_all(campaign, without_purse(campaign).values_list("id", flat=True))
    paid = _pay_purses(campaign, locked.values(), by)
    tell(paid, by, _("%(name)s has been paid the starting purse."))
    return len(paid)


def pay_first_purse(character: Character, by: User) -> None:
    """The caller holds the character's lock."""
    brings_money = "money" in character.claimed.get("possessions", {})
    if "goods" in character.campaign.features and not brings_money:
        _pay_purses(character.campaign, [character], by)


def percents_of(campaign: Campaign) -> holdings.Percents:
    """For `pay_incomes`. It needs no lock."""
    return holdings.Percents(campaign.characters.filter(id__in=earners(campaign)))


@transaction.atomic
def pay_incomes(campaign: Campaign, by: User, note: str = "", percents: holdings.Percents | None = None) -> int:
    """Apart from any check-out. Gives how many were paid."""
    lock_campaign(campaign)
    locked = lock_all(campaign, earners(campaign).values_list("id", flat=True))
    due = {id: amount for id, amount in holdings.incomes(locked.values(), percents).items() if amount}
    settle(campaign, by, note, [Settlement(id, income=amount) for id, amount in due.items()], locked)
    tell((locked[id] for id in due), by, _("%(name)s’s income has been paid."))
    return len(due)


def _pay_purses(campaign: Campaign, locked: Iterable[Character], by: User) -> list[Character]:
    if not (purse := holdings.economy_of(campaign).purse):
        return []
    due = {each.id: each for each in locked}
    for id in Movement.objects.filter(character__in=due, cause=Cause.PURSE).values_list("character", flat=True):
        del due[id]
    purses = [
        Movement(character_id=id, amount=hundredths(holdings.scaled(purse, each)), cause=Cause.PURSE, by=by)
        for id, each in due.items()
    ]
    post(campaign, due, purses)
    return list(due.values())
