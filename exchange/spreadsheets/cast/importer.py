"""Characters from a spreadsheet: a running campaign as it stands, or new drafts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.models import Campaign
from characters.models import Standing
from exchange.models import Upload
from exchange.spreadsheets.cast.answers import Questions
from exchange.spreadsheets.cast.cells.lists import MISSPELT
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.cast.columns import Layout, layout_of
from exchange.spreadsheets.cast.headings import Headings
from exchange.spreadsheets.cast.parse import Parsed, parse_cast
from exchange.spreadsheets.cast.repeats import Repeats
from exchange.spreadsheets.cast.store import Prepared, prepared
from exchange.spreadsheets.cast.validate import DRAFT, FLAG, WAIVE, Validated, validate
from exchange.spreadsheets.cast.writer import CastWriter
from exchange.spreadsheets.reader.spelling import key, name_key
from exchange.spreadsheets.reader.table import Table
from exchange.spreadsheets.uploads.plans import Cells, Importer, Outcome, Plan, counted
from play.goods import holdings
from play.goods.models import Economy
from rules.engine import Rules, Sheet, Unreadable
from rules.engine.character.wording import label_of
from rules.pinning import pinned


class Options(forms.Form):
    mode = forms.ChoiceField(
        label=gettext_lazy("How to import them"),
        help_text=gettext_lazy("A breach is a rule that an imported character breaks."),
        required=False,
        choices={
            FLAG: gettext_lazy("Approved; flag breaches"),
            WAIVE: gettext_lazy("Approved; waive breaches"),
            DRAFT: gettext_lazy("As drafts"),
        },
    )


class Characters(Importer[list[Prepared]]):
    slug = "characters"
    writer = CastWriter
    title = gettext_lazy("Characters")
    summary = gettext_lazy(
        "Import the characters of a running campaign, with their levels, unspent points, money and players. "
        "Each gets a claim link."
    )
    options = Options
    templates = {
        "characters": gettext_lazy("Template with one row per character"),
        "picks": gettext_lazy("With one row per pick"),
    }

    def headings(self, campaign: Campaign) -> Headings:
        return Headings(Vocabulary(pinned(campaign.gm_rules_id)), Questions(campaign))

    def meanings(self, campaign: Campaign) -> Mapping[str, Sequence[str]]:
        return self.headings(campaign).choices()

    def template(self, campaign: Campaign, slug: str) -> Cells:
        # Without hidden entries, since a GM may hand it round.
        known = Headings(Vocabulary(pinned(campaign.rules_id)), Questions(campaign))
        return (_template_by_pick if slug == "picks" else _template_by_character)(known)

    def plan(self, campaign: Campaign, table: Table, options: Mapping[str, Any]) -> Plan[list[Prepared]]:
        if campaign.solo:
            raise Unreadable(_("Characters can be imported from a spreadsheet only into a group’s campaign."))
        whole, public, mode = pinned(campaign.gm_rules_id), pinned(campaign.rules_id), options.get("mode", FLAG)
        known, economy = self.headings(campaign), holdings.economy_of(campaign)
        layout = layout_of(table, known)
        found = parse_cast(layout, known.words, economy.currency.replace("{}", "").strip())
        derived = {key(value.name) for value in whole.values.values()}
        unused = {each.index: _("Worked out from the rules.") for each in table.unknown if key(each.title) in derived}
        outcomes, cast = list(_misspelt(table, known.words, unused)), []
        repeats = Repeats(table, found, self._present(campaign))
        # A roster holds private answers too, and does not mark them.
        questions, shared = known.questions, "id" not in layout.columns
        for parsed in counted(found):
            validated = None
            with parsed.noting_faults():
                if reason := repeats.reason_to_skip(parsed):
                    outcomes.append(Outcome(parsed.span, parsed.name, "skip", reason))
                    continue
                _check_money(parsed)
                parsed.remarks += questions.remarks(parsed.facts)
                validated = None if parsed.faults else validate(parsed, whole, public, mode)
            if validated and not parsed.faults:
                cast.append(prepared(campaign, validated, questions.answers(parsed.facts, shared)))
                outcomes.append(_outcome(validated, economy))
            faults = dict.fromkeys(map(str, parsed.faults))
            outcomes += [Outcome(parsed.span, parsed.name, "error", fault) for fault in faults]
        notes = [*layout.notes, *_notes(campaign, layout, mode), *questions.notes(layout.columns, shared)]
        return Plan(outcomes, cast, notes, unused | layout.unused)

    def _present(self, campaign: Campaign) -> dict[str, str]:
        """Today's names, by id and by every name that each has or was imported under. Archiving one frees its name."""
        names = dict(campaign.characters.filter(archived_at=None).values_list("id", "name"))
        earlier = Upload.objects.filter(campaign=campaign, kind=self.slug).exclude(imported=None)
        pairs = [pair for each in earlier for pair in zip(each.keys, each.result or (), strict=True)]
        former = {was: names[id] for was, id in pairs if id in names}
        return former | {name_key(name): name for name in names.values()} | names


def _balance_headings(rules: Rules) -> list[str]:
    awards = rules.game.awards
    pools = [f"{pool.name} left" for pool in rules.pools.values() if not awards or pool.id != awards.pool]
    return [*((f"Unspent {awards.name}", f"{awards.name} earned") if awards else ()), *pools, "Money"]


def _question_headings(known: Headings) -> list[str]:
    return [known.of_question(column) for column, each in known.questions.gms.items() if not each.is_tie]


def _template_by_character(known: Headings) -> Cells:
    entries = map(known.of_entry, known.rules.on_offer)
    return [["Character", "Player", *_balance_headings(known.rules), *_question_headings(known), *entries]]


def _template_by_pick(known: Headings) -> Cells:
    """With a row for each line that everyone has, which wants only a name above it."""
    picks = ["Trait", "Level", "Subject", "Cost", "Based on", "Options", "Secret"]
    rows: list[list[str | int]] = [
        ["", "", known.words.written(entry), entry.start or entry.default or 0] for entry in known.rules.everyone
    ]
    return [["Character", "Player", *picks, *_balance_headings(known.rules), *_question_headings(known)], *rows]


def _misspelt(table: Table, words: Vocabulary, harmless: Mapping[int, str]) -> Iterator[Outcome]:
    """Leaving such a column out in silence would cost every character a trait."""
    cause = _("These rules have nothing by that name.")
    for column in (each for each in table.unknown[:200] if each.index not in harmless):
        name = re.sub(r".*\[(.*)\]$", r"\1", column.title)  # A row of a form's grid.
        hint = words.nearest(name, MISSPELT, rationed=False)
        if hint and not (name != column.title and words.called(name)):
            yield Outcome(table.header, column.title, "error", f"{table.at(column)}: {cause}{hint}")


def _check_money(parsed: Parsed) -> None:
    money = parsed.facts.get("money", 0)
    if money < 0 or money * 100 % 1:
        raise parsed.fault("money", _("Money is 0 or more, with at most two decimal places."))


def _outcome(validated: Validated, economy: Economy) -> Outcome:
    parsed, sheet, facts = validated.parsed, validated.sheet, validated.parsed.facts
    parts = [
        _("NPC") if sheet.exempt else _("Played by %(player)s") % facts if "player" in facts else _("No player yet")
    ]
    if not sheet.exempt:
        pools = ", ".join(f"{pool.name} {sheet.left[pool.id]}" for pool in sheet.rules.pools.values())
        parts += [_("Draft")] * (not validated.opening) + [_("Left: %(pools)s") % {"pools": pools}]
    if validated.opening and "money" in facts:
        parts.append(holdings.money_text(economy, facts["money"]))
    if (validated.opening or sheet.exempt) and facts.get("status", Standing.ACTIVE) != Standing.ACTIVE:
        parts.append(str(Standing(facts["status"]).label))
    if sheet.parts:
        parts.append(_("Linked: %(names)s") % {"names": ", ".join(part.name for part in sheet.parts.values())})
    lines = [*_lines(sheet), *(f"{part.name}: {', '.join(_lines(part))}" for part in sheet.parts.values())]
    return Outcome(parsed.span, parsed.name, "new", " · ".join(parts), validated.warnings, lines, name_key(parsed.name))


def _lines(sheet: Sheet) -> list[str]:
    return [f"{label_of(sheet.rules, line.pick)} {line.level}" for line in sheet.lines if line.level]


def _notes(campaign: Campaign, layout: Layout, mode: str) -> Iterator[str]:
    awards = pinned(campaign.rules_id).game.awards
    is_roster = {"id", "linked"} <= layout.columns.keys()
    if is_roster:
        yield _(
            "A roster holds only the current sheets. It leaves out ledgers, advances in progress, items, "
            "portraits, notes, sharing and hidden entries that were not bought. To move those too, use a "
            "campaign file."
        )
    if is_roster and "earned" not in layout.columns and awards:
        yield _("This roster is from a version that wrote no options, costs or bases. Check the lines that have any.")
    if "factions" in layout.columns and layout.columns["factions"].sample:
        yield _("A faction that the campaign does not have is added as a secret one.")
    if mode == DRAFT:
        yield _("Drafts have a new character’s points. Unspent points, money and status are left out.")
    elif "money" in layout.columns and "goods" not in campaign.features:
        yield _("Money is recorded, but cannot be spent until money and items are switched on.")
