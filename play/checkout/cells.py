"""Parses the cells of the check-out grid. An error is attached to its cell."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from campaigns.experience import NO_AWARDS, has_awards
from campaigns.models import NAME_LIMIT, TEXT_LIMIT
from characters.models import Character
from play.checkout.grid import Grid, Part, Row
from play.checkout.models import Effect
from rules.engine.fields import MAX_NUMBER
from rules.engine.play_schemas.season import Checkout
from web.numbers import whole_in


class WholeField(forms.IntegerField):
    """A text input, because a number input would drop a mistyped value instead of showing it again."""

    def __init__(self, least: int = 0, most: int = MAX_NUMBER, **options: Any) -> None:
        # A phone's number pad may have no minus sign.
        widget = forms.TextInput({"autocomplete": "off", "inputmode": "numeric" if least >= 0 else "text"})
        super().__init__(widget=widget, **options)
        self.least, self.most = least, most

    def clean(self, value: Any) -> Any:
        text = str("" if value is None else value).strip()
        return whole(text, self.least, self.most) if text or self.required else None


def whole(text: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    if (number := whole_in(text, least, most)) is None:
        words = {"least": f"{least:,}", "most": f"{most:,}"}
        raise forms.ValidationError(_("Give a whole number from %(least)s to %(most)s.") % words)
    return number


SUM = re.compile(r"([-+=]?)\s*((?:\d{1,3}(?:,\d{3}){1,2}|\d{1,7})(?:\.\d{1,2})?|\.\d{1,2})", re.ASCII)


@dataclass(frozen=True)
class Line:
    character: Character
    played: bool
    banked: int
    periods: int = 0
    xp: int = 0
    bonus: int = 0
    money: Decimal = Decimal(0)
    returned: dict[str, int] = field(default_factory=dict)  # By item id.
    effect: Effect | None = None
    debrief: str = ""


def rule_in(terms: Part) -> Checkout:
    most = _number(terms, "most") if "most" in terms.typed else None
    return Checkout(xp_per_period=_number(terms, "rate", required=True), most_xp=most)


def line_in(row: Row, grid: Grid, rule: Checkout) -> Line:
    """It means nothing if the row has gained errors."""
    banked = _banked(row, grid)
    if "here" not in row.typed:
        if row.typed.keys() - {"periods", "banked"}:
            row.errors["here"] = _(
                "Tick the row if the character played. If its player only helped out, fill in only Banked."
            )
        return Line(row.character, False, banked)
    if row.obstacle:
        row.errors["here"] = _(
            "This character is not approved, on hiatus or archived, so cannot be checked out. Untick it."
        )
    periods = _number(row, "periods", most=grid.periods or MAX_NUMBER, required=True)
    xp = _number(row, "xp") if "xp" in row.typed else rule.xp_for(periods)
    if rule.most_xp is not None and xp > rule.most_xp and not grid.terms.errors:
        row.errors["xp"] = _("The limit is %(most)s. Raise it, or give the rest as a bonus.") % {"most": rule.most_xp}
    bonus = _number(row, "bonus")
    if not has_awards(grid.episode.campaign):
        row.errors |= {cell: str(NO_AWARDS) for cell, points in (("xp", xp), ("bonus", bonus)) if points}
    if xp + bonus > MAX_NUMBER:
        row.errors["bonus"] = _("An award is at most %(limit)s in all.") % {"limit": f"{MAX_NUMBER:,}"}
    money, returned = (_money(row), _returned(row)) if grid.goods else (Decimal(0), {})
    effect = effect_in(row, row.character, grid.targets)
    if effect:
        effect.episode = grid.episode
    debrief = _text(row, "debrief", TEXT_LIMIT)
    return Line(row.character, True, banked, periods, xp, bonus, money, returned, effect, debrief)


def _banked(row: Row, grid: Grid) -> int:
    banked = _number(row, "banked")
    if not banked or (row.confirmed and row.confirmed.banked):  # A correction goes to whoever had it.
        return banked
    if not has_awards(grid.episode.campaign):
        row.errors["banked"] = str(NO_AWARDS)
    elif not row.character.owner_id:
        row.errors["banked"] = _("This character’s player has no account to bank it to. Give it as a bonus.")
    elif row.character.owner_id not in grid.members:
        row.errors["banked"] = _("This character’s player has left the campaign, so nothing can be banked for them.")
    return banked


def effect_in(part: Part, character: Character, targets: Mapping[str, str]) -> Effect | None:
    name, add = _text(part, "effect", NAME_LIMIT), _number(part, "add", least=-MAX_NUMBER)
    target = ""
    if wanted := part.typed.get("target", ""):
        target = next((id for id, each in targets.items() if wanted.casefold() in (each.casefold(), id)), "")
        if not target:
            part.errors["target"] = _("Nothing on a sheet has this name. Choose one from the list.")
        if not add:
            part.errors.setdefault("add", _("Give the bonus or penalty, such as -1."))
    elif add:
        part.errors["target"] = _("Say what the bonus or penalty applies to.")
    if not name and (wanted or add):
        part.errors["effect"] = _("Give the effect a name.")
    secret = "secret" in part.typed
    return Effect(character=character, name=name, secret=secret, target=target, add=add) if name else None


def _number(part: Part, cell: str, least: int = 0, most: int = MAX_NUMBER, required: bool = False) -> int:
    try:
        return whole(part.typed.get(cell, "" if required else "0"), least, most)
    except ValidationError as error:
        part.errors[cell] = error.messages[0]
        return 0


def _text(part: Part, cell: str, limit: int) -> str:
    if len(text := part.typed.get(cell, "")) > limit:
        part.errors[cell] = _("Use at most %(limit)s characters.") % {"limit": f"{limit:,}"}
    return text


def _money(row: Row) -> Decimal:
    """The change to the purse. `=35` is what was counted at the desk, whatever the purse held."""
    found = SUM.fullmatch(row.typed.get("money", "0").replace("−", "-"))
    if not found or (amount := Decimal(found[2].replace(",", ""))) > MAX_NUMBER:
        row.errors["money"] = _("Give an amount of up to 1,000,000, such as 15, -7.50 or =120.")
        return Decimal(0)
    change = {"=": amount - row.purse, "-": -amount}.get(found[1], amount)
    if row.purse + change < 0 and not row.confirmed:
        row.errors["money"] = _("The purse holds only %(sum)s.") % {"sum": row.purse_text}
    return change


def _returned(row: Row) -> dict[str, int]:
    held, returned = {each.id: each.quantity for each in row.held}, {}
    for cell in row.typed:
        if (id := cell.removeprefix("item-")) == cell:
            continue
        if id not in held:
            row.errors["items"] = _(
                "An item marked as returned has since left this character. Confirm again without it."
            )
        elif count := _number(row, cell, most=held[id]):
            returned[id] = count
    return returned
