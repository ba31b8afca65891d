from datetime import datetime, timedelta

from django import template
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from campaigns.clock import labelled

register = template.Library()


@register.filter
def moment(when: datetime) -> str:
    """A date and time that names its zone."""
    # Translators: a pattern for Django's `date` filter.
    return labelled(when, _("j M Y, H:i"))


@register.filter
def ago(when: datetime) -> str:
    now = timezone.now()
    if now - when < timedelta(minutes=1):
        return _("just now")
    return _("%(time)s ago") % {"time": timesince(when, now, depth=1)}


@register.filter
def time_of_day(when: datetime) -> str:
    # Translators: a pattern for Django's `date` filter.
    return labelled(when, _("H:i"))
