"""Characters from a spreadsheet: a running campaign as it stands, or new drafts."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from campaigns.models import Campaign
from characters import claims
from characters.models import Standing
from exchange.models import Upload
from exchange.spreadsheets.cast import blanks
from exchange.spreadsheets.cast.admitting import admit
from exchange.spreadsheets.cast.arrivals import Arrival, arrivals_in
from exchange.spreadsheets.cast.vetting import DRAFT, FLAG, WAIVE, Vetted, vet
from exchange.spreadsheets.cast.vocabulary import OF_A_PICK, Vocabulary, vocabulary_of
from exchange.spreadsheets.plans import Cells, Importer, Outcome, Plan
from exchange.spreadsheets.reading import Table
from exchange.spreadsheets.spelling import Headings, key, name_key
from play.goods import holdings
from play.goods.models import Economy
from rules.engine import Unreadable
from rules.engine.words import label_of
from rules.pinning import pinned

MISSPELT = 0.8  # How like a trait's name an unknown heading must be to stop the import.
SUMS = {"total", "totals", "sum", "average", "grandtotal"}


class Options(forms.Form):
    mode = forms.ChoiceField(
        label=gettext_lazy("Bring them in"),
        help_text=gettext_lazy("A breach is a rule that a character breaks as it stands."),
        required=False,
        choices={
            FLAG: gettext_lazy("Approved; flag breaches"),
            WAIVE: gettext_lazy("Approved; waive breaches"),
            DRAFT: gettext_lazy("As drafts"),
        },
    )
    lenient = forms.BooleanField(label=gettext_lazy("Leave out headings that look misspelt"), required=False)


class Characters(Importer[list[Vetted]]):
    slug = "characters"
    title = gettext_lazy("Characters")
    summary = gettext_lazy(
        "Move a running campaign in as it stands: levels, unspent points, money and players. Each gets a claim link."
    )
    options = Options
    templates = {
        "characters": gettext_lazy("Template with a row a character"),
        "picks": gettext_lazy("With a row a pick"),
    }
    receipt_template = "exchange/spreadsheets/cast_receipt.html"

    def headings(self, campaign: Campaign) -> Headings:
        return vocabulary_of(pinned(campaign.gm_rules_id)).heading

    def template(self, campaign: Campaign, slug: str) -> Cells:
        # Without hidden entries, since a GM may hand it round.
        return (blanks.by_pick if slug == "picks" else blanks.by_character)(pinned(campaign.rules_id))

    def plan(self, campaign: Campaign, table: Table, options: Mapping[str, Any]) -> Plan[list[Vetted]]:
        if campaign.solo:
            raise Unreadable(_("Characters can be imported from a spreadsheet only into a group’s campaign."))
        whole, public, mode = pinned(campaign.gm_rules_id), pinned(campaign.rules_id), options.get("mode", FLAG)
        words, economy = vocabulary_of(whole), holdings.economy_of(campaign)
        outcomes = [] if options.get("lenient") else _misspelt(table, words)
        present, seen, cast = self._present(campaign), dict[str, Arrival](), []
        for arrival in arrivals_in(table, words, economy.currency.replace("{}", "").strip()):
            vetted = None
            with arrival.noting_faults():
                if reason := _reason_to_skip(arrival, present, seen):
                    outcomes.append(Outcome(arrival.span, arrival.name, "skip", reason))
                    continue
                _check_money(arrival)
                vetted = None if arrival.faults else vet(arrival, whole, public, mode)
            if vetted and not arrival.faults:
                cast.append(vetted)
                outcomes.append(_outcome(vetted, economy))
            faults = dict.fromkeys(map(str, arrival.faults))
            outcomes += [Outcome(arrival.span, arrival.name, "error", fault) for fault in faults]
        return Plan(outcomes, cast, _notes(campaign, table, mode))

    def _present(self, campaign: Campaign) -> dict[str, str]:
        """Today's names, by every name that each is known or was imported under. Archiving one frees its name."""
        names = dict(campaign.characters.filter(archived_at=None).values_list("id", "name"))
        earlier = Upload.objects.filter(campaign=campaign, kind=self.slug).exclude(imported=None)
        pairs = [pair for each in earlier for pair in zip(each.keys, each.result or (), strict=True)]
        return {was: names[id] for was, id in pairs if id in names} | {name_key(name): name for name in names.values()}

    def apply(self, campaign: Campaign, by: User, work: list[Vetted]) -> list[str]:
        return [character.id for character in admit(campaign, by, work)]

    def receipt(self, request: HttpRequest, campaign: Campaign, result: list[str]) -> dict[str, Any]:
        found = campaign.characters.filter(archived_at=None).select_related("owner").in_bulk(result)
        cast = [found[id] for id in result if id in found]
        return {"cast": [(character, claims.link_to(request, character.claim_token)) for character in cast]}


def _misspelt(table: Table, words: Vocabulary) -> list[Outcome]:
    """Leaving such a column out in silence would cost every character a trait."""
    derived = {key(value.name) for value in words.rules.values.values()}
    text = _("Row %(row)s, column %(column)s: These rules have nothing by that name.")
    return [
        Outcome(table.header, column.title, "error", text % {"row": table.header, "column": column} + hint)
        for column in table.unknown[:200]
        if key(column.title) not in derived and (hint := words.nearest(column.title, MISSPELT, rationed=False))
    ]


def _reason_to_skip(arrival: Arrival, present: Mapping[str, str], seen: dict[str, Arrival]) -> str:
    name, picks = name_key(arrival.name), [each.pick for each in arrival.placed]
    if not picks and not arrival.faults and not arrival.facts:
        return _("It has no levels, so it is not taken for a character.")
    if not name:
        raise arrival.fault("character", _("The character’s name is missing."))
    if key(name) in SUMS and "player" not in arrival.facts:
        return _("This looks like a row of totals.")
    if name in present:
        return _("%(name)s is in the campaign already, and is left unchanged.") % {"name": present[name]}
    if (first := seen.setdefault(name, arrival)) is arrival:
        return ""
    if arrival.faults or (first.facts, [each.pick for each in first.placed]) != (arrival.facts, picks):
        raise arrival.fault("character", _("Row %(row)s has the same name. Tell them apart.") % {"row": first.span})
    return _("It repeats row %(row)s.") % {"row": first.span}


def _check_money(arrival: Arrival) -> None:
    money = arrival.facts.get("money", 0)
    if money < 0 or money * 100 % 1:
        raise arrival.fault("money", _("Money is 0 or more, with at most two decimal places."))


def _outcome(vetted: Vetted, economy: Economy) -> Outcome:
    arrival, sheet, facts = vetted.arrival, vetted.sheet, vetted.arrival.facts
    parts = [_("Played by %(player)s") % facts if "player" in facts else _("No player yet")]
    pools = ", ".join(f"{pool.name} {sheet.left[pool.id]}" for pool in sheet.rules.pools.values())
    parts.append(_("Left: %(pools)s") % {"pools": pools})
    if vetted.opening and "money" in facts:
        parts.append(holdings.money_text(economy, facts["money"]))
    if vetted.opening and facts.get("status", Standing.ACTIVE) != Standing.ACTIVE:
        parts.append(str(Standing(facts["status"]).label))
    lines = [f"{label_of(sheet.rules, line.pick)} {line.level}" for line in sheet.lines if line.level]
    return Outcome(arrival.span, arrival.name, "new", " · ".join(parts), vetted.warnings, lines, name_key(arrival.name))


def _notes(campaign: Campaign, table: Table, mode: str) -> list[str]:
    notes = []
    if "trait" not in table.columns and (idle := [str(table.columns[n]) for n in OF_A_PICK if n in table.columns]):
        notes.append(_("Left out, as there is no “Trait” column: %(columns)s.") % {"columns": ", ".join(idle)})
    if mode == DRAFT:
        return [*notes, _("Drafts have a new character’s points. Unspent points, money and status are left out.")]
    if (column := table.columns.get("unspent")) and " " not in column.title:
        notes.append(_("Column %(column)s is read as what is unspent, not all that was earned.") % {"column": column})
    if "money" in table.columns and "goods" not in campaign.features:
        notes.append(_("Money is recorded, but cannot be spent until money and items are switched on."))
    return notes
