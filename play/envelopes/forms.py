from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LIMIT, Campaign
from characters.roster import summaries
from characters.roster.picker import option_for
from play.envelopes import triggers
from play.envelopes.models import Envelope
from play.fields import ProseField, whole_field
from play.tools import play_of
from rules.engine.collation import by_name
from rules.engine.fields import MAX_NUMBER

NO_ITEMS = _(
    "Money and items is switched off, so nobody can be given an item. Switch it on, or choose “when a GM says”."
)
ONLY_MADE = _(
    "Money and items is switched off, so only items that are made in a workshop or already held can meet "
    "this condition."
)


class EnvelopeForm(forms.Form):
    """Each kind of trigger has a field of its own name, for its subject."""

    label = forms.CharField(
        label=_("On the outside"),
        max_length=NAME_LIMIT,
        help_text=_("All that a holder sees at first, such as “Open when you see the red gem”."),
    )
    contents = ProseField(6, label=_("On the inside"), help_text=_("Leave it empty to make a decoy."))
    trigger = forms.ChoiceField(
        label=_("It can be opened"),
        choices=triggers.KINDS.items(),
        help_text=_("Holders never see this, and you can always allow it sooner."),
    )
    level = forms.ChoiceField(label=_("Entry"), required=False)
    rating = forms.ChoiceField(
        label=_("Rating"), required=False, help_text=_("Counts bonuses from items, but not penalties from wounds.")
    )
    value = forms.ChoiceField(label=_("Value"), required=False)
    state = forms.ChoiceField(label=_("State"), required=False, help_text=_("As the live sheet shows it."))
    item = forms.CharField(label=_("Item’s name"), max_length=NAME_LIMIT, required=False)
    bound = forms.ChoiceField(label=_("Is"), choices=[("least", _("at least")), ("most", _("at most"))], required=False)
    amount = whole_field(_("Number"), -MAX_NUMBER, required=False)
    holders = forms.MultipleChoiceField(error_messages={"required": _("Tick at least one character.")})

    def __init__(self, campaign: Campaign, old: Envelope | None, sent: QueryDict | None) -> None:
        held = dict(old.copies.values_list("character", "opened_at")) if old else {}
        initial: dict[str, Any] = {"amount": 1}
        if old:
            initial = {name: getattr(old, name) for name in ("label", "contents", "trigger", "amount")}
            initial |= {old.trigger: old.subject, "bound": "most" if old.at_most else "least", "holders": list(held)}
        super().__init__(sent, initial=initial)
        rules = play_of(campaign).envelopes
        self.decoy = rules.decoy if rules else ""
        self.no_items = not triggers.has_items(campaign) and not (old and old.trigger == "item")
        if "goods" not in campaign.features:
            self.fields["item"].help_text = NO_ITEMS if self.no_items else ONLY_MADE
        self.opened = {id for id, at in held.items() if at}
        rows = [row for row in summaries.rows_of(campaign.characters.all()) if row.in_play or row.id in held]
        self.fields["holders"].required = not self.opened
        self._offer("holders", [(row.id, row.name) for row in rows])
        self.options = [option_for(row, usual=row.approved, fixed=row.id in self.opened) for row in rows]
        for kind, names in triggers.subjects(campaign).items():
            self._offer(kind, [("", "—"), *by_name(names.items(), lambda each: each[1])])

    def _offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        if isinstance(field := self.fields[name], forms.ChoiceField):
            field.choices = choices

    def clean(self) -> None:
        typed = self.cleaned_data
        kind = typed.get("trigger", "")
        if kind in self.fields and kind not in self.errors and not typed.get(kind):
            self.add_error(kind, _("Choose the condition for opening the envelope."))
        if kind == "item" and self.no_items:
            self.add_error("trigger", NO_ITEMS)
        if kind in triggers.MEASURED and "amount" not in self.errors and typed.get("amount") is None:
            self.add_error("amount", _("Give the number to compare with."))

    def written(self) -> dict[str, Any]:
        typed = self.cleaned_data
        measured = typed["trigger"] in triggers.MEASURED
        return {
            "label": typed["label"],
            "contents": typed["contents"] or self.decoy,
            "trigger": typed["trigger"],
            "subject": typed.get(typed["trigger"], ""),
            "amount": typed["amount"] if measured else 1,
            "at_most": measured and typed["bound"] == "most",
        }
