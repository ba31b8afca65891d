from typing import Any

from django import template

from campaigns.models import Campaign
from exchange.models import Upload
from exchange.spreadsheets.kinds import IMPORTERS
from exchange.spreadsheets.plans import Importer

register = template.Library()


@register.simple_tag
def importers() -> list[Importer[Any]]:
    return IMPORTERS


@register.inclusion_tag("exchange/spreadsheets/earlier.html")
def earlier_imports(campaign: Campaign) -> dict[str, Any]:
    done = Upload.objects.filter(campaign=campaign).exclude(imported=None)
    return {"uploads": done.only("campaign", "name", "imported").order_by("-imported")[:10]}
