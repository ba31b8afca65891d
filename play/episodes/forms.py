from dataclasses import fields
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LIMIT, Campaign
from characters.roster import summaries
from play.episodes import calendar, cutoffs
from play.episodes.attendance import cast_of
from play.episodes.models import Episode, Kind
from play.episodes.reminders import LONGEST_NOTICE
from play.episodes.services import Plan
from play.fields import ProseField, whole_field

YEARS = range(1970, 2200)
ON_THE_CLOCK = "%Y-%m-%dT%H:%M"


class MomentField(forms.Field):
    """A time that the clocks skip is refused. One that they repeat is the first, or with `later` the second."""

    def __init__(self, zone: ZoneInfo, later: bool = False, **options: Any) -> None:
        super().__init__(widget=forms.TextInput({"type": "datetime-local"}), **options)
        self.zone, self.later = zone, later

    def prepare_value(self, value: Any) -> Any:
        return value.astimezone(self.zone).strftime(ON_THE_CLOCK) if isinstance(value, datetime) else value

    def to_python(self, value: Any) -> datetime | None:
        if value in self.empty_values:
            return None
        try:
            typed = datetime.fromisoformat(value.strip())
        except ValueError:
            typed = None
        if not typed or typed.tzinfo or typed.year not in YEARS:
            raise forms.ValidationError(_("Give a date and a time, such as 2031-05-17 19:30."))
        moment = typed.replace(tzinfo=self.zone, fold=self.later).astimezone(UTC)
        if moment.astimezone(self.zone).replace(tzinfo=None) != typed:
            text = _("There is no %(time)s on that day in %(zone)s: the clocks go forward. Choose another time.")
            raise forms.ValidationError(text % {"time": f"{typed:%H:%M}", "zone": self.zone})
        return moment


def is_repeated(moment: datetime, zone: ZoneInfo) -> bool:
    local = moment.astimezone(zone)
    return local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()


class EpisodeForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=NAME_LIMIT)
    place = forms.CharField(label=_("Venue (optional)"), max_length=NAME_LIMIT, required=False)
    details = ProseField(3, label=_("Details (optional)"), help_text=_("Every member can read this."))
    periods = ProseField(
        4,
        label=_("Periods"),
        help_text=_("One per line, such as “Friday night”. Players can sign up for some of them."),
        required=True,
    )
    cap = whole_field(
        _("Places (optional)"),
        least=1,
        required=False,
        help_text=_("One for each person. Once they are taken, there is a waiting list. Lowering this removes nobody."),
    )
    remind_days = forms.TypedChoiceField(
        label=_("Remind those who have sent nothing"),
        coerce=int,
        choices=[
            (1, _("A day before the cut-off")),
            (2, _("Two days before the cut-off")),
            (LONGEST_NOTICE, _("A week before the cut-off")),
            (0, _("Only when I ask")),
        ],
    )

    def __init__(
        self, campaign: Campaign, posted: QueryDict | None, initial: dict[str, Any], asked_at: Episode | None = None
    ) -> None:
        """A new episode may take the questions of `asked_at`."""
        super().__init__(posted, initial=initial)
        if asked_at:
            label = _("Ask the same questions as %(episode)s") % {"episode": asked_at.name}
            self.fields["same_questions"] = forms.BooleanField(label=label, required=False, initial=True)
        self.zone = zone = campaign.zone
        self.fields["starts"] = MomentField(zone, label=_("Starts"))
        ends = _("Advances reopen when the episode ends. If you leave this empty, it ends 12 hours after it starts.")
        self.fields["ends"] = MomentField(zone, later=True, label=_("Ends (optional)"), help_text=ends, required=False)
        labels = {Kind.ADVANCES: _("Advances close (optional)"), Kind.ACTIONS: _("Actions close (optional)")}
        for kind in cutoffs.kinds_in(campaign):
            self.fields[f"{kind}_close"] = MomentField(zone, later=True, label=labels[kind], required=False)

    def clean_periods(self) -> list[str]:
        return [line.strip() for line in self.cleaned_data["periods"].splitlines() if line.strip()]

    def clean(self) -> None:
        if self.data.get("zone", self.zone.key) != self.zone.key:
            text = _("The campaign’s time zone is now %(zone)s. Check the times, and save again.")
            raise forms.ValidationError(text % {"zone": self.zone})

    def plan(self) -> Plan:
        """A cut-off that the form does not show is kept, but never past the start."""
        given = dict(self.cleaned_data)
        if "actions_close" not in given and (hidden := self.initial.get("actions_close")):
            given["actions_close"] = min(hidden, given["starts"])
        return Plan(**{field.name: given[field.name] for field in fields(Plan) if field.name in given})

    def doubts(self) -> list[str]:
        """How each time was read that the clocks show twice."""
        text = _("The clocks go back that night, so one time comes twice. It was taken as %(when)s.")
        moments = [value for value in self.cleaned_data.values() if isinstance(value, datetime)]
        return [text % {"when": calendar.written(each, self.zone)} for each in moments if is_repeated(each, self.zone)]


class ExtensionForm(forms.Form):
    def __init__(self, episode: Episode, posted: QueryDict | None = None) -> None:
        super().__init__(posted, initial={"until": episode.starts})
        cast = summaries.named(cast_of(episode.campaign_id).filter(position__gt=0))
        names = [(row.id, f"{row.name} ({row.player}) {row.namesake}".strip()) for row in cast]
        kinds = [(kind.value, kind.label) for kind in cutoffs.kinds_in(episode.campaign) if episode.cutoff(kind)]
        self.fields["character"] = forms.ChoiceField(label=_("Character"), choices=[("", _("Choose one")), *names])
        self.fields["kind"] = forms.ChoiceField(label=_("May still send"), choices=kinds)
        self.fields["until"] = MomentField(episode.campaign.zone, later=True, label=_("Until"))
