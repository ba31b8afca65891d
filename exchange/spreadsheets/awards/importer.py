"""Importing awards of experience. The ledger itself says which rows have been given already."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.experience import NO_AWARDS, has_awards, unit_of
from campaigns.models import Campaign
from characters.models import Character
from characters.roster import summaries
from exchange.spreadsheets.awards.headings import EXTRA_TITLE, award_headings
from exchange.spreadsheets.awards.recipients import Cast, plays
from exchange.spreadsheets.awards.repeats import NO_NOTE, Award, Ledger, Match
from exchange.spreadsheets.awards.rows import LeftOut, Sheet
from exchange.spreadsheets.awards.writer import AwardWriter
from exchange.spreadsheets.reader import dates
from exchange.spreadsheets.reader.rows import Row
from exchange.spreadsheets.reader.spelling import Headings
from exchange.spreadsheets.reader.table import Table
from exchange.spreadsheets.uploads.plans import Cells, Importer, Outcome, Plan, counted
from rules.engine import Unreadable
from rules.engine.fields import MAX_NAME, MAX_NUMBER

GIVE, SKIP = "give", "skip"


class Options(forms.Form):
    dates = forms.ChoiceField(
        label=gettext_lazy("How are the dates written?"),
        choices={
            dates.DMY: gettext_lazy("Day first: 5/9 is 5 September"),
            dates.MDY: gettext_lazy("Month first: 5/9 is May 9"),
        },
        widget=forms.RadioSelect,
        required=False,
    )
    each = forms.IntegerField(
        label=gettext_lazy("How many points is a tick or a 1 worth?"), min_value=1, max_value=MAX_NUMBER, required=False
    )
    repeats = forms.ChoiceField(
        label=gettext_lazy("Some rows look like awards that are in the ledger. Are they new?"),
        help_text=gettext_lazy("If only some are, give those a date or a session number and upload the file again."),
        choices={
            SKIP: gettext_lazy("No: leave them out"),
            GIVE: gettext_lazy("Yes: give them"),
        },
        widget=forms.RadioSelect,
        required=False,
    )
    copies = forms.ChoiceField(
        label=gettext_lazy("Some rows say the same as an earlier row, for the same game. Do both count?"),
        choices={SKIP: gettext_lazy("No: give the award once"), GIVE: gettext_lazy("Yes: give it for each row")},
        widget=forms.RadioSelect,
        required=False,
    )
    again = forms.BooleanField(
        label=gettext_lazy("Give repeated awards again"),
        help_text=gettext_lazy("Tick it to give even those that are marked “Already awarded”."),
        required=False,
    )


@dataclass(frozen=True)
class Claim:
    """An award that the sheet states, before it is compared with the ledger."""

    row: Row
    character: summaries.Row
    award: Award
    exported: bool  # From this character's own ledger.


class Awards(Importer[list[Award]]):
    slug = "awards"
    writer = AwardWriter
    title = gettext_lazy("XP awards")
    summary = gettext_lazy(
        "A row for each award: the character, the points and a note. The template lists your characters."
    )
    options = Options
    asked_only = ("dates", "each", "repeats", "copies")
    templates = {"awards": gettext_lazy("Template")}

    def headings(self, campaign: Campaign) -> Headings:
        return award_headings(unit_of(campaign), campaign.characters.values_list("name", flat=True))

    def meanings(self, campaign: Campaign) -> Mapping[str, Sequence[str]]:
        return {
            _("Who gets it"): ["Character", "Player", "Character ID"],
            _("The award"): [unit_of(campaign), EXTRA_TITLE, "Date", "Episode", "Note"],
        }

    def template(self, campaign: Campaign, slug: str) -> Cells:
        rows = summaries.rows_of(Character.objects.filter(campaign=campaign))
        cast = [[row.name, row.player, "", "", row.id] for row in rows if row.approved and row.in_play]
        return [["Character", "Player", unit_of(campaign), "Note", "Character ID"], *cast]

    def plan(self, campaign: Campaign, table: Table, options: Mapping[str, Any]) -> Plan[list[Award]]:
        if not has_awards(campaign):
            raise Unreadable(str(NO_AWARDS))
        sheet, cast = Sheet(table, unit_of(campaign), options), Cast(campaign)
        stated = [
            each
            for row in counted(table.rows)
            for name in sheet.cells_of(row)
            for each in _read(sheet, cast, row, name)
        ]
        judge = Judge(sheet, Ledger(campaign), [each.award for each in stated if isinstance(each, Claim)])
        outcomes = [judge.outcome(each) if isinstance(each, Claim) else each for each in stated]
        notes = [_("This is an exported ledger. Only its awards are read.")] if sheet.is_ledger else []
        return Plan(outcomes, judge.awards, notes, sheet.unused, list(sheet.questions))


def _read(sheet: Sheet, cast: Cast, row: Row, source: str) -> Iterator[Claim | Outcome]:
    label = row.columns[source].title if sheet.across else row.cell("character")[:MAX_NAME]
    try:
        points, note = sheet.statement(row, source)
        for name in [label] if sheet.across else cast.names_in(row):
            character = cast.find(row, name)
            exported = sheet.is_ledger and bool(cast.identified(row))
            yield Claim(row, character, Award(character.id, points, note), exported)
    except LeftOut as reason:
        yield Outcome(row.number, label, reason.status, str(reason))
    except Unreadable as error:
        yield Outcome(row.number, label, "error", str(error))


class Judge:
    """Decides what becomes of each of the claims, which it must be given in the order of their `awards`."""

    def __init__(self, sheet: Sheet, ledger: Ledger, awards: Sequence[Award]) -> None:
        self.sheet, self.ledger, self.again = sheet, ledger, sheet.options.get("again")
        self.matches = iter(() if self.again else ledger.matches(awards))
        self.seen, self.awards = Counter[object](), list[Award]()

    def outcome(self, claim: Claim) -> Outcome:
        row, character = claim.row, claim.character
        label, text = f"{character.name} · {character.player}", self._text(claim.award.points, claim.award.note)
        try:
            warnings = self._as_a_repeat(claim, next(self.matches, None), text)
            _check(row, character)
            if not row.blank("player") and not plays(row, character):
                warnings.append(_("The file gives the player as “%(name)s”.") % {"name": row.name("player")})
        except LeftOut as reason:
            return Outcome(row.number, label, reason.status, str(reason))
        except Unreadable as error:
            return Outcome(row.number, label, "error", str(error))
        self.awards.append(claim.award)
        return Outcome(row.number, label, "new", text, warnings)

    def _text(self, points: int, note: str) -> str:
        return f"{points} {self.sheet.unit}" + ("" if note in ("", NO_NOTE) else f" · {note[:200]}")

    def _as_a_repeat(self, claim: Claim, match: Match | None, text: str) -> list[str]:
        """Raises `LeftOut` for one that is not to be given. Otherwise gives any warnings."""
        identity, words = self.ledger.identity(claim.award), {"award": text}
        self.seen[identity] += 1
        if match:
            given = match.given
            words |= {"earlier": self._text(given.points, given.note), "day": given.day.isoformat()}
            doubt = _("%(award)s. On %(day)s the ledger got %(earlier)s. Is this one new? Answer the question above.")
            if match.sure or claim.exported or self.sheet.answer("repeats", doubt % words) == SKIP:
                raise LeftOut(_("Already awarded: %(award)s") % {"award": words["earlier"]})
            return [_("On %(day)s the ledger got %(earlier)s. This one is a further award.") % words]
        if self.seen[identity] > 1:
            doubt = _("%(award)s. An earlier row says the same. Answer the question above.") % words
            asks = identity[2].tells_when and not (self.again or self.sheet.is_ledger)
            if asks and self.sheet.answer("copies", doubt) == SKIP:
                raise LeftOut(_("An earlier row says the same."))
            return [_("An earlier row says the same. This one is a further award.")]
        return [_("The same award was given before, and reversed.")] if identity in self.ledger.reversed else []


def _check(row: Row, character: summaries.Row) -> None:
    words = {"name": character.name, "status": character.label.lower()}
    if not character.in_play:
        raise row.fault("character", _("%(name)s is %(status)s. Restore the character first.") % words)
    if not character.approved:
        raise row.fault("character", _("%(name)s has not been approved yet, so cannot be awarded anything.") % words)
