from typing import Any
from urllib.parse import urlencode

from django import template

from campaigns.models import Campaign
from exchange.models import Upload, UploadJob
from exchange.spreadsheets.uploads.kinds import IMPORTERS
from exchange.spreadsheets.uploads.plans import Importer

register = template.Library()


@register.simple_tag
def importers() -> list[Importer[Any]]:
    return list(IMPORTERS)


@register.inclusion_tag("exchange/spreadsheets/earlier.html")
def earlier_imports(campaign: Campaign) -> dict[str, Any]:
    uploads = Upload.objects.filter(campaign=campaign).only("campaign", "name", "imported")
    unfinished = UploadJob.objects.filter(upload__in=uploads).exclude(by=None).values_list("upload", "options")
    names = uploads.in_bulk([id for id, _options in unfinished])
    return {
        "unfinished": [(names[id], urlencode(options)) for id, options in unfinished if id in names],
        "uploads": uploads.filter(imported__isnull=False, pending__isnull=True).order_by("-imported")[:10],
    }
