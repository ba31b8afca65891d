"""Corrects a confirmed check-out. A new receipt replaces the old, and the ledgers get the difference."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.experience import unit_of
from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters.corrections.award_corrections import Amendment, Amendments
from characters.locks import lock
from characters.models import Character
from play.checkout import confirmed_rows, effects, payments, xp_bank
from play.checkout.cells import line_in
from play.checkout.confirmation import InvalidCells, award_note, receipt_for
from play.checkout.models import Receipt, SavedRow
from play.checkout.receipts import traced
from play.checkout.saved_grid import Typed, keep_rows
from play.episodes import services
from play.episodes.models import Episode
from play.goods import holdings, movements
from play.notifications import tell_players
from web.bulk_update import update_each
from web.refusals import Stale


@transaction.atomic
def correct(
    episode: Episode, character: Character, by: User, seen: str, typed: Typed, reason: str = "", forgive: bool = False
) -> list[str]:
    """`seen` and `typed` are those of the row that `confirmed_rows.opened` gave. Gives what the GM should be warned of.

    `forgive` lets the character keep any money to be taken back that it has already spent.
    """
    lock_campaign(episode.campaign)
    lock(character)
    if not (found := confirmed_rows.opened(episode, character)):
        raise Stale(_("%(name)s is not checked out of this episode, so nothing was changed.") % {"name": character})
    old, row = found.receipt, found.row
    if typed == row.typed:
        return []
    if seen != row.seen:
        raise Stale(_("Another GM has changed this check-out. Compare the two, and save again to replace theirs."))
    before = row.typed
    row.typed = typed if "here" in typed else {cell: text for cell, text in typed.items() if cell == "banked"}
    line = line_in(row, found.grid, found.rule)
    if row.errors:
        raise InvalidCells({row.id: row.errors}, _("Nothing was changed. Correct the marked fields, and save again."))
    new = receipt_for(episode, by, line)
    if line.played and not found.grid.goods:
        payments.carry_over(new, old)
    elif line.played:
        income = movements.hundredths(found.income) if "income" in typed else 0
        payments.fill_in(new, holdings.economy_of(episode.campaign), line, income, row.held)
    if _figures(new) == _figures(old) and effects.same(line.effect, found.effect):
        return []

    note = _note(_("Correction of %(episode)s"), episode, reason)
    amendment = Amendment(character, old.position or 0, new.xp + new.bonus, award_note(episode, line), note)
    [new.position] = Amendments(by).make([amendment])
    warnings = _replace(episode.campaign, by, note, [(old, new)])
    payments.settle(episode.campaign, by, note, [(old, new)], forgive)
    if not effects.same(line.effect, found.effect):
        effects.replace(character, by, found.effect, line.effect)
    if line.played or line.banked:
        new.corrected = True
        new.save()
        text = _("The check-out of %(name)s from %(episode)s was corrected.")
    else:
        _back_to_grid(episode, {character: {cell: before[cell] for cell in before.keys() - {"here", "banked"}}})
        text = _("The check-out of %(name)s from %(episode)s was taken back.")
    tell_players([character], text, "episodes:character", by, episode=episode.name)
    return warnings


def mark_of(episode: Episode) -> str:
    """What the form for reopening carries, to know whether anyone has been checked out or corrected since."""
    ids = sorted(episode.receipts.values_list("id", flat=True))
    return hashlib.sha256(repr(ids).encode()).hexdigest()[:16]


def priced_ahead(episode: Episode, by: User, reason: str) -> Amendments:
    """For `reopen`. It needs no lock."""
    amendments, note = Amendments(by), _reopening_note(episode, reason)
    for receipt in traced(episode.receipts.select_related("character")):
        receipt.character.campaign = episode.campaign
        amendments.price(_taking_back(receipt, note))
    return amendments


@transaction.atomic
def reopen(
    episode: Episode, by: User, seen: str, reason: str = "", forgive: bool = False, priced: Amendments | None = None
) -> list[str]:
    """Takes back every check-out, and leaves the grid filled in with them. `seen` is from `mark_of`."""
    lock_campaign(episode.campaign)
    services.lock(episode)
    if not episode.checked_out_at:
        return []
    if seen != mark_of(episode):
        raise Stale(_("Another GM has changed this check-out, so nothing was taken back. Check it, and try again."))
    locked = movements.lock_all(episode.campaign, episode.receipts.values_list("character", flat=True))
    note, found = _reopening_note(episode, reason), list(confirmed_rows.each_of(episode, locked.values()))
    (priced or Amendments(by)).make([_taking_back(each.receipt, note) for each in found])
    changes = [(each.receipt, Receipt(character=each.row.character, banked=0)) for each in found]
    warnings = _replace(episode.campaign, by, note, changes)
    effects.erase({each.row.character: each.effect for each in found if each.effect})
    _back_to_grid(episode, {each.row.character: each.row.typed for each in found})
    payments.settle(episode.campaign, by, note, changes, forgive)
    services.resume(episode)
    text = _("%(episode)s was reopened, and the check-out of %(name)s taken back.")
    tell_players(locked.values(), text, "episodes:character", by, episode=episode.name)
    return warnings


def _reopening_note(episode: Episode, reason: str) -> str:
    return _note(_("%(episode)s was reopened"), episode, reason)


def _taking_back(receipt: Receipt, note: str) -> Amendment:
    return Amendment(receipt.character, receipt.position or 0, 0, "", note)


def _note(what: str, episode: Episode, reason: str) -> str:
    return ": ".join(filter(None, (what % {"episode": episode.name}, reason.strip())))


def _figures(receipt: Receipt) -> list[object]:
    names = ("played", "periods", "xp", "bonus", "banked", "money_paid", "income_paid", "debrief")
    return [*(getattr(receipt, name) for name in names), payments.returned_in(receipt)]


def _replace(campaign: Campaign, by: User, note: str, changes: Sequence[tuple[Receipt, Receipt]]) -> list[str]:
    """Retires each old receipt, and sets the bank to the new one's figure."""
    now, warnings, moved = timezone.now(), [], []
    for old, new in changes:
        old.replaced_at, new.bank_entry = now, old.bank_entry if new.banked else None
        if change := new.banked - old.banked:
            if helper := old.bank_entry.user_id if old.bank_entry else None if old.banked else new.character.owner_id:
                moved.append((new, helper, change))
            else:
                text = _(
                    "Banked points were not changed for %(name)s, because it is not known who played it "
                    "then. Correct them under Banked XP."
                )
                warnings.append(text % {"name": new.character})
    update_each((old for old, _new in changes), "replaced_at", "position")
    held = Counter(xp_bank.balances(campaign))
    entries = xp_bank.adjust(campaign, by, [(helper, change) for _new, helper, change in moved], note)
    for (new, helper, change), entry in zip(moved, entries, strict=True):
        new.bank_entry = entry if new.banked else None
        held[helper] += change
        if change < 0 and (debt := -held[helper]) > 0:
            text = _(
                "%(player)s had already given those points to a character, and owes the bank %(debt)s %(unit)s. "
                "What they bank next pays it off, and so does reversing the gift in that character’s ledger."
            )
            warnings.append(text % {"player": entry.user, "debt": debt, "unit": unit_of(campaign)})
    return warnings


def _back_to_grid(episode: Episode, typed: Mapping[Character, Typed]) -> None:
    versions = dict(SavedRow.objects.filter(episode=episode).values_list("character", "version"))
    keep_rows(
        SavedRow(
            episode_id=episode.id,
            character_id=character.id,
            typed={cell: text for cell, text in cells.items() if cell != "income"},
            version=versions.get(character.id, 0) + 1,
        )
        for character, cells in typed.items()
    )
