"""The forms for a GM's corrections. Each asks for a reason, and carries the ledger's length to detect a change."""

from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.act_once import submit_once
from accounts.sessions import SignedInRequest
from characters import access, sheets
from characters.corrections import waivers
from characters.models import Character
from rules.engine import Problem, Rules, Sheet
from rules.engine.character.waivers import ENTRY_CODES, played, waiver_name, waivers_for
from rules.engine.collation import by_name
from rules.engine.fields import MAX_NUMBER, MAX_TEXT
from rules.engine.ruleset.entries import Entry
from rules.engine.sheet.pools import names_on
from rules.pinning import pinned

Groups = list[tuple[str, list[tuple[str, str]]]]


class ReasonForm(forms.Form):
    seen = forms.IntegerField(widget=forms.HiddenInput)
    reason = forms.CharField(
        label=gettext_lazy("Reason"),
        help_text=gettext_lazy("It goes in the ledger, where the player can read it."),
        error_messages={"required": gettext_lazy("Give a reason. It is recorded in the ledger.")},
        max_length=MAX_TEXT,
        widget=forms.Textarea({"rows": 2, "dir": "auto"}),
    )

    def __init__(self, character: Character, data: QueryDict | None = None, **asked: forms.Field) -> None:
        super().__init__(data, initial={"seen": character.position}, auto_id=f"{type(self).__name__.lower()}-%s")
        self.fields = {**asked, **self.fields}

    def catch_up(self, character: Character) -> None:
        """For a form that is shown again beside the character as it now is."""
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["seen"] = str(character.position)


class PointsForm(ReasonForm):
    def __init__(self, character: Character, data: QueryDict | None = None) -> None:
        sheet = sheets.sheet_in_force(character)
        pools = [pool._replace(name=names_on(sheet)[pool.id]) for pool in sheet.pools]
        choices = [(pool.id, _("%(name)s (%(left)s left)") % pool._asdict()) for pool in pools]
        advice = _("A negative number takes points. The next awards pay any debt first.")
        super().__init__(
            character,
            data,
            pool=forms.ChoiceField(label=_("Pool"), choices=choices),
            points=forms.IntegerField(label=_("Points"), min_value=-MAX_NUMBER, max_value=MAX_NUMBER, help_text=advice),
        )


class WaiverForm(ReasonForm):
    def __init__(self, character: Character, data: QueryDict | None = None) -> None:
        rules, taken = pinned(character.present_rules_id), waivers.waived(character)
        pressing = [rule for problem in _problems(sheets.draft_sheet(character)) for rule in waivers_for(problem)]
        limits = [f"limit/{limit.id}" for limit, _members in rules.limits if f"limit/{limit.id}" not in pressing]
        linked = [played(kind) for kind in rules.parts.values() if not rules.entries[kind.through].unavailable]
        words = (_("Its cap"), _("Its requirements"), _("Its exclusions"), _("Its ban"))
        groups = [
            (
                title,
                [
                    (rule, name)
                    for rule in dict.fromkeys(ids)
                    if (name := waiver_name(rules, rule)) and rule not in taken
                ],
            )
            for title, ids in (
                (_("Rules that it breaks now"), pressing),
                (_("A limit"), limits),
                (_("A linked character"), linked),
            )
        ]
        groups.append((_("For the entry below"), list(zip(ENTRY_CODES, words, strict=True))))
        super().__init__(
            character,
            data,
            rule=forms.ChoiceField(label=_("Rule"), choices=[("", _("Choose…")), *(g for g in groups if g[1])]),
            entry=forms.ChoiceField(
                label=_("Entry"),
                help_text=_("Only for a cap, requirement, exclusion or ban."),
                required=False,
                choices=[("", _("Choose…")), *by_kind(rules, rules.entries.values())],
            ),
        )

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if chosen.get("rule") in ENTRY_CODES and "entry" in chosen:
            chosen["rule"] += f"/{chosen['entry']}"
            if not chosen["entry"]:
                self.add_error("entry", _("Choose the entry whose rule is waived."))
        return chosen


class WithdrawalForm(ReasonForm):
    def __init__(self, character: Character, data: QueryDict | None = None) -> None:
        choices = [(rule, waivers.name_of(character, rule) or rule) for rule in waivers.waived(character)]
        # The service, which holds the lock, says whether it is still in force.
        super().__init__(character, data, rule=forms.CharField(label=_("Waiver"), widget=forms.Select(choices=choices)))


def _problems(whole: Sheet) -> list[Problem]:
    return [problem for sheet in (whole, *whole.parts.values()) for problem in (*sheet.faults, *sheet.standing)]


def by_kind(rules: Rules, entries: Iterable[Entry]) -> Groups:
    groups: dict[str, list[tuple[str, str]]] = {kind: [] for kind in rules.kinds}
    for entry in by_name(entries):
        groups[entry.kind].append((entry.id, entry.name))
    return [(rules.kinds[kind].plural, choices) for kind, choices in groups.items() if choices]


def carried_out(request: SignedInRequest, form: ReasonForm, service: Callable[[int, str], str]) -> bool:
    """Runs `service(seen, reason)` once and shows its answer. A refusal goes on the form."""

    def act() -> None:
        messages.success(request, service(form.cleaned_data["seen"], form.cleaned_data["reason"]))

    return submit_once(request, form, act)


def afresh(request: SignedInRequest, id: str, form: ReasonForm) -> Character:
    """A refused correction leaves its marks on the instance that it was given, so the page reads another."""
    character = access.character_for(request.user, id, gm=True)
    form.catch_up(character)
    return character
