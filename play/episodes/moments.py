"""A form's field for a date and time on a campaign's clock."""

from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils.translation import gettext as _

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
