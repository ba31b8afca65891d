"""An episode's grid as it stands: what was saved, or else what the door or the sign-ups suggest."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from django.conf import settings
from django.db.models import Count
from django.utils.translation import gettext as _

from campaigns.experience import has_awards
from characters.models import Character
from play.access import members_of
from play.checkout import effects
from play.checkout.models import Receipt, Terms
from play.checkout.saved_grid import TERMS, Typed, saved_for, stamp
from play.episodes import calendar
from play.episodes.models import Episode
from play.goods import holdings
from play.tools import play_of
from rules.engine.collation import fold
from rules.engine.play_schemas.season import Checkout

CELLS = ("here", "periods", "xp", "bonus", "banked", "money", "effect", "add", "target", "secret", "debrief")
SPARE_FIELDS = 20  # The terms, the tokens and the button.
# About how many bytes of a page its rows may take, and how many one row and one item in it do.
PAGE_BYTES, ROW_BYTES, ITEM_BYTES = 165_000, 2_300, 200


@dataclass(kw_only=True)
class Part:
    id: str
    typed: Typed
    seen: str
    errors: dict[str, str] = field(default_factory=dict)  # By cell.
    theirs: list[tuple[str, str]] | None = None  # What another GM saved, where `typed` would replace it.


@dataclass(kw_only=True)
class Row(Part):
    character: Character
    coming: bool | None
    in_line: bool = False  # It was on the waiting list.
    arrived: bool | None = None  # None if the door was not used.
    own_debrief: str = ""
    purse: Decimal = Decimal(0)
    purse_text: str = ""
    held: list[holdings.Held] = field(default_factory=list)
    confirmed: Receipt | None = None  # The one that is being corrected.
    former: Receipt | None = None  # The last that was taken back.

    @property
    def obstacle(self) -> str:
        """One who died or retired may have done so in this game, so is still checked out. So is one who has been."""
        if not (self.character.in_play or self.character.may_be_succeeded or self.confirmed or self.former):
            return self.character.status_label
        return "" if self.character.approved else _("Not approved")

    @property
    def returns(self) -> list[tuple[holdings.Held, str, str]]:
        """Each item, with the number typed for it and any error."""
        cells = ((each, f"item-{each.id}") for each in self.held)
        return [(each, self.typed.get(cell, ""), self.errors.get(cell, "")) for each, cell in cells]

    @property
    def noted(self) -> bool:
        """Whether something is typed in the part that folds away."""
        return any(cell in ("effect", "debrief") or cell.startswith("item-") for cell in self.typed)

    @property
    def unfolded(self) -> bool:
        return self.theirs is not None or bool(
            self.errors.keys() - {"here", "periods", "xp", "bonus", "banked", "money"}
        )


@dataclass
class Grid:
    episode: Episode
    terms: Part
    rows: list[Row]
    periods: int  # 0 if the episode lists none.
    goods: bool
    targets: dict[str, str]
    door_used: bool = False

    @cached_property
    def members(self) -> set[int]:
        return members_of(self.episode.campaign_id)


def pages_of(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """As many rows to a page as a phone loads quickly, and as one request can carry with every cell filled."""
    page: list[Row] = []
    fields, size = SPARE_FIELDS, 0
    for row in rows:
        more = 1 + len(CELLS) + len(row.held)
        weight = ROW_BYTES + ITEM_BYTES * len(row.held) + len(row.own_debrief)
        if page and (fields + more > settings.DATA_UPLOAD_MAX_NUMBER_FIELDS or size + weight > PAGE_BYTES):
            yield page
            page, fields, size = [], SPARE_FIELDS, 0
        page.append(row)
        fields, size = fields + more, size + weight
    yield page


def grid_of(episode: Episode, also: Collection[str] = (), read: Collection[Character] = ()) -> Grid:
    """Those not yet checked out. `also` keeps rows that were on a page, whatever has happened to them since.

    `read` are characters that the caller has, up to date, so that they need not be read again.
    """
    campaign, saved, grid = episode.campaign, saved_for(episode), empty_grid(episode)
    former = {each.character_id: each for each in Receipt.history.filter(episode=episode, played=True).order_by("id")}
    answers = episode.sign_ups.annotate(count=Count("periods")).values_list("character_id", "coming", "turn", "count")
    signed = {id: (coming and turn is None, count) for id, coming, turn, count in answers}
    in_line = {id for id, _coming, turn, _count in answers if turn is not None}
    arrived = set(episode.sign_ups.exclude(arrived_at=None).values_list("character_id", flat=True))
    grid.door_used = bool(arrived)
    debriefs = dict(episode.debriefs.values_list("character_id", "text"))
    done = set(episode.receipts.values_list("character_id", flat=True))
    others = campaign.characters.exclude(id__in=done | {each.id for each in read}).select_related("owner")
    waiting = [
        *(each for each in read if each.id not in done),
        *others.defer("checkpoint", "biography", "answers", "description"),
    ]
    before = calendar.previous(episode)
    # Nothing dates a death, so whoever played the game before may have lived to see this one.
    lately = set(before.receipts.filter(played=True).values_list("character_id", flat=True)) if before else None
    rows = grid.rows
    for character in waiting:
        id = character.id
        coming, count = signed.get(id, (None, 0))
        ready = character.approved and character.in_play
        just_ended = character.may_be_succeeded and not character.archived_at and (lately is None or id in lately)
        if character.npc or not (ready or just_ended or coming or id in arrived or id in saved or id in also):
            continue
        played = id in arrived and (ready or character.may_be_succeeded) if arrived else coming and ready
        typed = {"periods": str(count or grid.periods or 1)} | ({"here": "on"} if played else {})
        typed, version = (saved[id].typed, saved[id].version) if id in saved else (typed, 0)
        seen = stamp(version, typed)
        row = Row(id=id, typed=typed, seen=seen, character=character, coming=coming, former=former.get(id))
        row.own_debrief, row.in_line = debriefs.get(id, ""), id in in_line
        row.arrived = id in arrived if arrived else None
        rows.append(row)
    rows.sort(key=lambda row: (not row.coming, fold(row.character.name), row.id))
    if grid.goods:
        add_goods(episode, rows)
    return grid


def empty_grid(episode: Episode) -> Grid:
    campaign, saved = episode.campaign, Terms.objects.filter(episode=episode).first()
    typed, version = (saved.typed, saved.version) if saved else (usual_terms(episode), 0)
    terms = Part(id=TERMS, typed=typed, seen=stamp(version, typed))
    return Grid(episode, terms, [], episode.periods.count(), "goods" in campaign.features, effects.targets(campaign))


def add_goods(episode: Episode, rows: list[Row]) -> None:
    ids, economy = [row.id for row in rows], holdings.economy_of(episode.campaign)
    purses, held = holdings.balances(ids), holdings.items_by_character(ids)
    for row in rows:
        row.purse, row.held = purses[row.id], held[row.id]
        row.purse_text = holdings.money_text(economy, row.purse)


def usual_terms(episode: Episode) -> Typed:
    """The rate of the last check-out, or else the game's. Income is paid unless a GM says not, each time."""
    past = Terms.objects.filter(episode__campaign_id=episode.campaign_id, episode__checked_out_at__isnull=False)
    if last := past.order_by("episode__checked_out_at").last():
        typed = {cell: last.typed[cell] for cell in ("rate", "most") if cell in last.typed}
    elif not has_awards(episode.campaign):
        typed = {"rate": "0"}
    else:
        rule = play_of(episode.campaign).checkout or Checkout()
        typed = {"rate": str(rule.xp_per_period)} | ({} if rule.most_xp is None else {"most": str(rule.most_xp)})
    return typed | {"income": "on"}
