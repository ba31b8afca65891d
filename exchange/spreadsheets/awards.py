"""Importing awards of experience. The ledger itself says which rows have been given already."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from campaigns.experience import NO_AWARDS, has_awards, unit_of
from campaigns.models import TEXT_LIMIT, Campaign
from characters import rosters
from characters.models import Character, LedgerStep
from characters.services import ledger
from exchange.spreadsheets.plans import Cells, Importer, Outcome, Plan
from exchange.spreadsheets.reading import Table
from exchange.spreadsheets.rows import Row
from exchange.spreadsheets.spelling import Headings, headings, key, name_key, suggestion
from rules.engine import Unreadable

# Not translated: it is how a row with no note is known again, whatever the GM's language.
NO_NOTE = "From a spreadsheet"
Mark = tuple[str, int, str]


@dataclass(frozen=True)
class Award:
    character: str
    points: int
    note: str

    @property
    def mark(self) -> Mark:
        return self.character, self.points, key(self.note)


class Options(forms.Form):
    again = forms.BooleanField(
        label=gettext_lazy("Give repeated awards again"),
        help_text=gettext_lazy("Tick it if these are new awards that only look like earlier ones."),
        required=False,
    )


class Cast:
    """Finds the character that a row means."""

    def __init__(self, campaign: Campaign) -> None:
        rows = rosters.rows_of(Character.objects.filter(campaign=campaign))
        self.by_id = {row.id.casefold(): row for row in rows}
        self.by_name = defaultdict(list)
        for row in rows:
            self.by_name[name_key(row.name)].append(row)

    def find(self, row: Row) -> rosters.Row:
        name = row.name("character")
        if not row.blank("id"):
            if not (found := self.by_id.get(row.name("id").casefold())):
                raise row.fault("id", _("No character here has this ID. Clear it to go by the name."))
            if name and name_key(name) != name_key(found.name):
                cause = _("This ID belongs to “%(other)s”, not “%(name)s”. Mend the name, or clear the ID.")
                raise row.fault("id", cause % {"other": found.name, "name": name})
            return found
        if not name:
            raise row.fault("character", _("Say which character it is for."))
        if not (namesakes := self.by_name.get(name_key(name))):
            hint = suggestion(name, (each.name for each in self.by_id.values()))
            raise row.fault("character", _("No character here is called “%(name)s”.") % {"name": name} + hint)
        namesakes = [each for each in namesakes if _plays(row, each)] or namesakes
        namesakes = [each for each in namesakes if each.approved and each.status != "archived"] or namesakes[:1]
        if len(namesakes) > 1:
            which = "; ".join(f"{each.player}, {each.namesake or each.label}: {each.id}" for each in namesakes[:5])
            cause = _("%(count)s characters are called “%(name)s”. Say which under Player or Character ID (%(which)s).")
            raise row.fault("character", cause % {"count": len(namesakes), "name": name, "which": which})
        return namesakes[0]


def _plays(row: Row, character: rosters.Row) -> bool:
    """The roster gives a player as "Paula (@paula1)", and either half will do."""
    names = (character.player, *character.player.removesuffix(")").rsplit(" (@", 1))
    return name_key(row.name("player")).removeprefix("@") in map(name_key, names)


def _note(row: Row) -> str:
    occasion, note = (re.sub(r"^(\d+)[.,]0+$", r"\1", row.text(name)) for name in ("episode", "note"))
    if occasion.isdecimal():
        occasion = f"{row.columns['episode'].title} {occasion}"
    if len(text := ": ".join(filter(None, (occasion, note)))) > TEXT_LIMIT:
        raise row.fault("note", _("This is over the limit of %(limit)s characters.") % {"limit": f"{TEXT_LIMIT:,}"})
    return text if key(text) else f"{NO_NOTE} {text}".strip()


def _given(campaign: Campaign) -> Counter[Mark]:
    """The awards that stand. One that was reversed may be given anew."""
    steps = LedgerStep.objects.filter(character__campaign=campaign, kind__in=("award", "reverse"))
    rows = list(steps.values_list("character_id", "position", "step", "note"))
    undone = {(id, step.get("reverses")) for id, _position, step, _text in rows}
    return Counter(
        Award(id, step.get("awarded", 0), note).mark
        for id, position, step, note in rows
        if not step.get("reverses") and (id, position) not in undone
    )


class Awards(Importer[list[Award]]):
    slug = "awards"
    title = gettext_lazy("XP awards")
    summary = gettext_lazy("A row for each award: the character, the points and a note. The template lists your cast.")
    options = Options
    templates = {"awards": gettext_lazy("Template")}
    receipt_template = "exchange/spreadsheets/awards_receipt.html"

    def headings(self, campaign: Campaign) -> Headings:
        return headings(
            character=["Name", "Character name", "PC"],
            player=["Player name", "Username"],
            points=[unit_of(campaign), "XP", "Experience", "Experience points", "Award", "XP awarded", "Amount"],
            episode=["Session", "Game", "Event"],
            note=["Notes", "Reason", "Comment", "Comments"],
            id=["Character ID"],
        )

    def template(self, campaign: Campaign, slug: str) -> Cells:
        rows = rosters.rows_of(Character.objects.filter(campaign=campaign))
        cast = [[row.name, row.player, "", "", row.id] for row in rows if row.approved and row.in_play]
        return [["Character", "Player", unit_of(campaign), "Note", "Character ID"], *cast]

    def plan(self, campaign: Campaign, table: Table, options: Mapping[str, Any]) -> Plan[list[Award]]:
        if not has_awards(campaign):
            raise Unreadable(str(NO_AWARDS))
        table.require("id" if "id" in table.columns else "character", "Character")
        table.require("points", unit := unit_of(campaign))
        cast, given = Cast(campaign), Counter[Mark]() if options.get("again") else _given(campaign)
        outcomes, awards, seen = [], [], Counter[Mark]()
        for row in table.rows:
            try:
                if not (points := row.whole("points")):
                    outcomes.append(Outcome(row.number, row.name("character"), "skip", _("No points to award.")))
                    continue
                if points < 0:
                    raise row.fault("points", _("An award cannot be negative. Reverse or adjust it in the ledger."))
                character = cast.find(row)
                award = Award(character.id, points, _note(row))
                seen[award.mark] += 1
                outcome = _outcome(row, character, award, unit, seen[award.mark], given[award.mark])
            except Unreadable as error:
                outcomes.append(Outcome(row.number, _label(row), "error", str(error)))
                continue
            outcomes.append(outcome)
            awards += [award] * outcome.writes
        notes = []
        if seen & given:
            notes.append(
                _("A row is skipped when its character already has an award of those points with that note.")
                + " "
                + _("If it is a new award, give it a note of its own, or tick “Give repeated awards again”.")
            )
        return Plan(outcomes, awards, notes)

    def apply(self, campaign: Campaign, by: User, work: list[Award]) -> dict[str, Any]:
        characters = Character.objects.filter(campaign=campaign).in_bulk({award.character for award in work})
        whose = attrgetter("character")
        for id, awards in groupby(sorted(work, key=whose), whose):
            ledger.award_several(characters[id], by, [(award.points, award.note) for award in awards])
        return {"points": sum(award.points for award in work), "characters": len(characters), "unit": unit_of(campaign)}


def _label(row: Row) -> str:
    try:
        return row.name("character")
    except Unreadable:
        return ""


def _outcome(row: Row, character: rosters.Row, award: Award, unit: str, nth: int, given: int) -> Outcome:
    """`nth` counts the rows so far that say the same, and `given` the steps of the ledger that do."""
    label, words = f"{character.name} · {character.player}", {"name": character.name, "status": character.label.lower()}
    text = f"{award.points} {unit}" + ("" if award.note == NO_NOTE else f" · {award.note[:200]}")
    if nth <= given:
        return Outcome(row.number, label, "skip", _("Already awarded: %(award)s") % {"award": text})
    if not character.in_play:
        raise row.fault("character", _("%(name)s is %(status)s. Restore the character first.") % words)
    if not character.approved:
        raise row.fault("character", _("%(name)s has not been approved yet, so cannot be awarded anything.") % words)
    warnings = []
    if nth > 1:
        warnings.append(_("An earlier row says the same. This one is a further award."))
    if not row.blank("player") and not _plays(row, character):
        warnings.append(_("The file gives the player as “%(name)s”.") % {"name": row.name("player")})
    return Outcome(row.number, label, "new", text, warnings)
