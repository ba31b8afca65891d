"""One confirmation writes every ticked row to the ledgers, or none."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from accounts.refusals import Refused, Stale
from campaigns.services import lock_rules
from characters.services import ledger
from play.checkout import bank, effects
from play.checkout.grid import Grid, Row, grid_of
from play.checkout.models import Receipt, Terms
from play.checkout.reading import Line, line_in, rule_in
from play.checkout.saving import TERMS, Typed, saved_for
from play.episodes.models import Episode
from play.goods import holdings
from play.goods import services as goods
from play.goods.posting import lock_all
from play.telling import tell_players


class Mistaken(Refused):
    """`errors` is by row, then by cell."""

    def __init__(self, errors: dict[str, dict[str, str]]) -> None:
        super().__init__(_("Nobody was checked out. The grid is saved: mend what is marked, and confirm again."))
        self.errors = errors


@transaction.atomic
def confirm(episode: Episode, by: User, typed: Mapping[str, Typed]) -> int:
    """`typed` is the grid as the GM saw it, by row. Gives the number checked out, passing over any who already are."""
    lock_rules(episode.campaign)
    episode.refresh_from_db(fields=["name", "cancelled", "checked_out_at"])
    if episode.cancelled:
        raise Refused(_("This episode is cancelled, so nobody can be checked out of it."))
    ticked = {id for id, row in typed.items() if "here" in row}
    if not ticked:
        raise Refused(_("Tick at least one character who played."))
    locked = lock_all(episode.campaign, episode.campaign.characters.filter(id__in=ticked).values_list("id", flat=True))
    grid = grid_of(episode, also=ticked)
    if not (rows := [row for row in grid.rows if row.id in ticked]):
        return 0
    _require_seen(grid, typed)
    grid.terms.typed = typed.get(TERMS, grid.terms.typed)
    rule = rule_in(grid.terms)
    for row in rows:
        row.typed, row.character = typed[row.id], locked[row.id]
    lines = [line_in(row, grid, rule) for row in rows]
    if errors := {part.id: part.errors for part in (grid.terms, *rows) if part.errors}:
        raise Mistaken(errors)

    _award(episode, by, lines)
    _bank(episode, by, lines)
    effects.add_each([line.effect for line in lines if line.effect], by)
    receipts = [_receipt(episode, by, line) for line in lines]
    if grid.goods:
        _settle(grid, by, list(zip(rows, lines, receipts, strict=True)))
    Receipt.objects.bulk_create(receipts)
    # Kept, so that someone who was missed gets the same.
    Terms.objects.get_or_create(episode=episode, defaults={"typed": grid.terms.typed, "version": 1})
    episode.checked_out_at = episode.checked_out_at or timezone.now()
    episode.save(update_fields=["checked_out_at"])
    text = _("%(name)s has been checked out of %(episode)s.")
    tell_players((line.character for line in lines), text, "episodes/", by, episode=episode.name)
    return len(lines)


def _require_seen(grid: Grid, typed: Mapping[str, Typed]) -> None:
    """Nobody confirms figures that they were not shown."""
    names = {TERMS: _("the terms")} | {row.id: row.character.name for row in grid.rows}
    saved = saved_for(grid.episode)
    if moved := [name for id, name in names.items() if id in saved and id in typed and saved[id].typed != typed[id]]:
        text = _("Nobody was checked out, because another GM has changed %(names)s. Look it over, and confirm again.")
        raise Stale(text % {"names": ", ".join(moved)})


def _award(episode: Episode, by: User, lines: Sequence[Line]) -> None:
    alike = defaultdict(list)
    for line in lines:
        note = ngettext("%(episode)s: %(periods)s period", "%(episode)s: %(periods)s periods", line.periods)
        if line.bonus:
            note = ngettext(
                "%(episode)s: %(periods)s period, with a bonus of %(bonus)s",
                "%(episode)s: %(periods)s periods, with a bonus of %(bonus)s",
                line.periods,
            )
        words = {"episode": episode.name, "periods": line.periods, "bonus": line.bonus}
        alike[line.xp + line.bonus, note % words].append(line.character)
    for (points, note), characters in alike.items():
        if points:
            ledger.award_each(characters, by, points, note, last_game=True)


def _bank(episode: Episode, by: User, lines: Sequence[Line]) -> None:
    points: Counter[int] = Counter()
    for line in lines:
        if line.banked and line.character.owner_id:
            points[line.character.owner_id] += line.banked
    if points:
        bank.deposit(episode.campaign, by, points, episode.name)


def _receipt(episode: Episode, by: User, line: Line) -> Receipt:
    figures = {"periods": line.periods, "xp": line.xp, "bonus": line.bonus, "banked": line.banked}
    return Receipt(episode=episode, character=line.character, by=by, debrief=line.debrief, **figures)


def _settle(grid: Grid, by: User, each: Sequence[tuple[Row, Line, Receipt]]) -> None:
    campaign = grid.episode.campaign
    economy = holdings.economy_of(campaign)
    incomes = holdings.incomes(line.character for _row, line, _receipt in each) if "income" in grid.terms.typed else {}

    def shown(amount: Decimal) -> str:
        return ("+" if amount > 0 else "") + holdings.money_text(economy, amount) if amount else ""

    settlements = []
    for row, line, receipt in each:
        income = incomes.get(row.id, Decimal(0))
        settlements.append(goods.Settlement(row.id, line.money, income, line.returned))
        receipt.money, receipt.income = shown(line.money), shown(income)
        gone = (held for held in row.held if held.id in line.returned)
        receipt.returned = [{"name": held.name, "quantity": line.returned[held.id]} for held in gone]
    goods.settle(campaign, by, grid.episode.name, settlements)
