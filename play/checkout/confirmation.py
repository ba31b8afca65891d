"""One confirmation writes every ticked row to the ledgers, or none."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from campaigns.locks import lock_campaign
from characters.cast import inheritance
from characters.corrections.award_corrections import Amendment, Amendments
from characters.ledger.awards import Awards
from play.checkout import effects, payments, xp_bank
from play.checkout.cells import Line, line_in, rule_in
from play.checkout.grid import Grid, Row, grid_of
from play.checkout.models import Receipt, Terms
from play.checkout.saved_grid import TERMS, Typed, saved_for
from play.episodes.models import Episode
from play.goods import holdings
from play.goods import services as goods
from play.goods.movements import hundredths, lock_all
from play.notifications import tell_players
from web.refusals import Refused, Stale


class InvalidCells(Refused):
    """`errors` is by row, then by cell."""

    def __init__(self, errors: dict[str, dict[str, str]], message: str) -> None:
        super().__init__(message)
        self.errors = errors


@dataclass
class Prices:
    awards: Awards
    amendments: Amendments
    percents: holdings.Percents = field(default_factory=holdings.Percents)


def priced_ahead(episode: Episode, by: User, typed: Mapping[str, Typed]) -> Prices:
    """For `confirm`, which reports any fault. It needs no lock."""
    prices, ticked, after = Prices(Awards(by), Amendments(by)), ticked_in(typed), []
    grid = grid_of(episode, also=ticked, read=list(episode.campaign.characters.filter(id__in=ticked)))
    rows = [row for row in grid.rows if row.id in ticked]
    for row, line in zip(rows, _lines(grid, rows, typed), strict=True):
        if line.played and not row.errors:
            if amendment := _amendment(episode, row, line):
                after.append(prices.amendments.price(amendment))
            else:
                after.append(prices.awards.price(line.character, line.xp + line.bonus, award_note(episode, line)))
    if grid.goods and "income" in grid.terms.typed:
        prices.percents = holdings.Percents(after)
    return prices


@transaction.atomic
def confirm(episode: Episode, by: User, typed: Mapping[str, Typed], prices: Prices | None = None) -> int:
    """`typed` is the grid as the GM saw it, by row. Gives the number checked out, passing over any who already are.

    A row that is not ticked is checked out only if something is banked for it, and gets nothing else.
    """
    lock_campaign(episode.campaign)
    episode.refresh_from_db(fields=["name", "cancelled", "checked_out_at"])
    if episode.cancelled:
        raise Refused(_("This episode is cancelled, so nobody can be checked out of it."))
    if not (ticked := ticked_in(typed)):
        raise Refused(_("Tick at least one character who played."))
    locked = lock_all(episode.campaign, episode.campaign.characters.filter(id__in=ticked).values_list("id", flat=True))
    grid = grid_of(episode, also=ticked, read=locked.values())
    if not (rows := [row for row in grid.rows if row.id in ticked]):
        return 0
    _require_seen(grid, typed)
    lines = _lines(grid, rows, typed)
    if errors := {part.id: part.errors for part in (grid.terms, *rows) if part.errors}:
        raise InvalidCells(
            errors, _("Nobody was checked out. The grid is saved. Correct the marked fields, and confirm again.")
        )

    each = [(row, line, receipt_for(episode, by, line)) for row, line in zip(rows, lines, strict=True)]
    receipts = [receipt for _row, _line, receipt in each]
    prices = prices or Prices(Awards(by), Amendments(by))
    _award(episode, each, prices)
    _bank(episode, by, receipts)
    effects.add_each([line.effect for line in lines if line.effect], by)
    if grid.goods:
        _settle(grid, by, [(row, line, receipt) for row, line, receipt in each if line.played], prices.percents)
    Receipt.objects.bulk_create(receipts)
    # Kept, so that someone who was missed gets the same.
    Terms.objects.get_or_create(episode=episode, defaults={"typed": grid.terms.typed, "version": 1})
    episode.checked_out_at = episode.checked_out_at or timezone.now()
    episode.save(update_fields=["checked_out_at"])
    text = _("%(name)s has been checked out of %(episode)s.")
    tell_players((line.character for line in lines), text, "episodes:character", by, episode=episode.name)
    return len(lines)


def ticked_in(typed: Mapping[str, Typed]) -> set[str]:
    return {id for id, row in typed.items() if "here" in row or row.get("banked", "").strip("0")}


def _lines(grid: Grid, rows: list[Row], typed: Mapping[str, Typed]) -> list[Line]:
    grid.terms.typed = typed.get(TERMS, grid.terms.typed)
    rule = rule_in(grid.terms)
    for row in rows:
        row.typed = typed[row.id]
    return [line_in(row, grid, rule) for row in rows]


def _require_seen(grid: Grid, typed: Mapping[str, Typed]) -> None:
    """Nobody confirms figures that they were not shown."""
    names = {TERMS: _("the terms")} | {row.id: row.character.name for row in grid.rows}
    saved = saved_for(grid.episode)
    if moved := [name for id, name in names.items() if id in saved and id in typed and saved[id].typed != typed[id]]:
        text = _("Nobody was checked out, because another GM has changed %(names)s. Check it, and confirm again.")
        raise Stale(text % {"names": ", ".join(moved)})


def award_note(episode: Episode, line: Line) -> str:
    note = ngettext("%(episode)s: %(periods)s period", "%(episode)s: %(periods)s periods", line.periods)
    if line.bonus:
        note = ngettext(
            "%(episode)s: %(periods)s period, with a bonus of %(bonus)s",
            "%(episode)s: %(periods)s periods, with a bonus of %(bonus)s",
            line.periods,
        )
    return note % {"episode": episode.name, "periods": line.periods, "bonus": line.bonus}


def receipt_for(episode: Episode, by: User, line: Line) -> Receipt:
    figures = {name: getattr(line, name) for name in ("played", "periods", "xp", "bonus", "banked", "debrief")}
    return Receipt(episode=episode, character=line.character, by=by, position=0, **figures)


def _amendment(episode: Episode, row: Row, line: Line) -> Amendment | None:
    """One that is out of play may have a successor, and one that was taken back counts at the rate of its day."""
    earlier = (row.former and row.former.position) or 0
    if not (line.played and (earlier or not line.character.in_play)):
        return None
    note = award_note(episode, line)
    return Amendment(line.character, earlier, line.xp + line.bonus, note, note)


def _award(episode: Episode, each: Sequence[tuple[Row, Line, Receipt]], prices: Prices) -> None:
    amended, plain = [], []
    for row, line, receipt in each:
        if amendment := _amendment(episode, row, line):
            amended.append((receipt, amendment))
        elif points := line.xp + line.bonus:
            plain.append((receipt, points, award_note(episode, line)))
    if amended:
        positions = prices.amendments.make([amendment for _receipt, amendment in amended])
        for (receipt, _made), position in zip(amended, positions, strict=True):
            receipt.position = position
        inheritance.see_gifts([line.character for _row, line, _receipt in each])
    prices.awards.give([(receipt.character, points, note) for receipt, points, note in plain])
    for receipt, _points, _note in plain:
        receipt.position = receipt.character.position


def _bank(episode: Episode, by: User, receipts: Sequence[Receipt]) -> None:
    helpers = [(receipt, id) for receipt in receipts if receipt.banked and (id := receipt.character.owner_id)]
    points: Counter[int] = Counter()
    for receipt, id in helpers:
        points[id] += receipt.banked
    if points:
        entries = {entry.user_id: entry for entry in xp_bank.deposit(episode.campaign, by, points, episode.name)}
        for receipt, id in helpers:
            receipt.bank_entry = entries[id]


def _settle(grid: Grid, by: User, each: Sequence[tuple[Row, Line, Receipt]], percents: holdings.Percents) -> None:
    campaign = grid.episode.campaign
    economy = holdings.economy_of(campaign)
    earners = [line.character for _row, line, _receipt in each] if "income" in grid.terms.typed else []
    incomes = holdings.incomes(earners, percents)
    settlements = []
    for row, line, receipt in each:
        income = incomes.get(row.id, Decimal(0))
        settlements.append(goods.Settlement(row.id, line.money, income, line.returned))
        payments.fill_in(receipt, economy, line, hundredths(income), row.held)
    goods.settle(campaign, by, grid.episode.name, settlements, {row.id: row.character for row, *_rest in each})
