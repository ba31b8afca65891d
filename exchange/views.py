from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import campaign_for
from exchange.models import Upload, UploadJob
from exchange.spreadsheets.uploads.kinds import KINDS


@require_safe
def campaign_data(request: HttpRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    uploads = Upload.objects.filter(campaign=campaign).only("campaign", "name", "imported")
    unfinished = UploadJob.objects.filter(upload__in=uploads).exclude(by=None).values_list("upload", "options")
    names = uploads.in_bulk([upload for upload, _options in unfinished])
    context = {
        "campaign": campaign,
        "importers": KINDS.values(),
        "unfinished": [(names[upload], urlencode(options)) for upload, options in unfinished if upload in names],
        "uploads": uploads.filter(imported__isnull=False, pending__isnull=True).order_by("-imported")[:10],
    }
    return render(request, "exchange/campaign.html", context)
