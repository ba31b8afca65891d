from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign
from play.episodes.models import Episode
from printing.jobs.kinds import ITEMS, KINDS
from printing.models import Selection
from printing.pdf.typst import PAPERS

# With the NPCs, a pack would carry their secrets to the desk.
SELECTIONS = [choice for choice in Selection.choices if choice[0] != Selection.IN_PLAY]


class JobForm(forms.Form):
    layout = forms.ChoiceField(label=_("What"), choices=[(id, kind.name) for id, kind in KINDS.items()])
    episode = forms.ModelChoiceField(
        Episode.objects.none(), label=_("Episode"), required=False, empty_label=_("No episode")
    )
    selection = forms.ChoiceField(label=_("For whom"), choices=SELECTIONS, widget=forms.RadioSelect)
    only_changed = forms.BooleanField(
        label=_("Only what has changed since the last print"),
        help_text=_("Leaves out anyone who was printed from this page in the same layout, and has nothing new."),
        required=False,
    )
    paper = forms.ChoiceField(label=_("Paper"), choices=[(id, id.capitalize()) for id in PAPERS])
    double_sided = forms.BooleanField(
        label=_("I print on both sides"),
        help_text=_("Adds a blank page where two characters would otherwise share a sheet of paper."),
        required=False,
    )

    def __init__(self, campaign: Campaign, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        if "goods" not in campaign.features:
            self.fields["layout"].choices = [(id, kind.name) for id, kind in KINDS.items() if id != ITEMS]  # type: ignore[attr-defined]
        episodes = campaign.episodes.filter(cancelled=False).order_by("-starts")
        if "episodes" in campaign.features and episodes.exists():
            self.fields["episode"].queryset = episodes  # type: ignore[attr-defined]
        else:
            del self.fields["episode"]
            choices = [choice for choice in SELECTIONS if choice[0] != Selection.COMING]
            self.fields["selection"].choices = choices  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        choices = {"episode": None, **self.cleaned_data}
        if choices.get("selection") == Selection.COMING and not choices["episode"] and "episode" not in self.errors:
            self.add_error("episode", _("Choose the episode that they are coming to."))
        return choices
