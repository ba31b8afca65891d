from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from exchange.models import Upload
from exchange.spreadsheets.exports import formats
from exchange.spreadsheets.reader import grids
from exchange.spreadsheets.uploads import flow, preview_page
from exchange.spreadsheets.uploads.forms import Choices
from exchange.spreadsheets.uploads.kinds import KINDS
from exchange.spreadsheets.uploads.plans import Importer
from exchange.spreadsheets.uploads.previews import Preview
from jobs.leases import State
from jobs.views import job_page
from rules.engine import Unreadable
from web.forms import status_of
from web.refusals import Refused


def _importer(kind: str) -> Importer[Any]:
    if kind not in KINDS:
        raise Http404
    return KINDS[kind]


@require_safe
def template(request: SignedInRequest, id: str, importer: str, blank: str, suffix: str) -> HttpResponse:
    campaign, kind = campaign_for(request.user, id, gm=True), _importer(importer)
    if blank not in kind.templates:
        raise Http404
    return formats.download(campaign.name, f"{blank} template", suffix, kind.template(campaign, blank))


@require_POST
def upload(request: SignedInRequest, id: str, importer: str) -> HttpResponse:
    campaign, kind = campaign_for(request.user, id, gm=True), _importer(importer).slug
    if not (file := request.FILES.get("file")):
        raise Refused(_("Choose a file first."))
    try:
        return redirect(flow.receive(campaign, kind, file.name or "", file.read(grids.MAX_BYTES + 1)))
    except Unreadable as error:
        raise Refused(str(error)) from None


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: SignedInRequest, id: str, upload: str) -> HttpResponse:
    """An upload's one address: its preview, its progress, and afterwards its receipt."""
    campaign = campaign_for(request.user, id, gm=True)
    found = get_object_or_404(Upload.objects.defer("content", "keys"), campaign=campaign, id=upload)
    found.campaign, importer = campaign, _importer(found.kind)
    choices = Choices(importer, request.POST if request.method == "POST" else request.GET)
    context: dict[str, Any] = {"campaign": campaign, "upload": found, "importer": importer, "choices": choices}
    status = status_of(choices.reading, choices.importing) if request.method == "POST" else 200
    if request.method == "POST" and choices.valid:
        try:
            return _act(request, found, choices)
        except Refused as refusal:
            context["refusal"], status = refusal.message, refusal.status
    job = flow.job_for(found, choices.options)
    if not job:  # It may have ended since the upload was read.
        found.refresh_from_db(fields=["imported", "result", "pending"])
    if found.imported and not job:
        writer = importer.writer
        context |= {"details": writer.receipt_template, **writer.receipt(request, campaign, found.result)}
        return _page(request, "receipt", context)
    if job and job.state != State.DONE:
        return job_page(request, job, "exchange/spreadsheets/progress.html", context)
    if not (made := Preview.unpacked(job.preview) if job else flow.preview(found, choices.options)):
        return redirect(_address(found, choices))
    context |= {"kept": job, **preview_page.context(request, found, made, choices)}
    return _page(request, "preview", context, status)


def _page(request: SignedInRequest, name: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    if request.htmx:  # The page of a job that has ended is asking how far it has come.
        return HttpResponseClientRefresh()
    return render(request, f"exchange/spreadsheets/{name}.html", context, status=status)


def _act(request: SignedInRequest, upload: Upload, choices: Choices) -> HttpResponse:
    """Each of these acts once, however often it is asked for."""
    if "cancel" in request.POST:
        if flow.cancel(upload):
            messages.success(request, _("Stopped. Nothing was imported."))
            return redirect("campaign_data", upload.campaign_id)
    elif "retry" in request.POST:
        flow.retry(upload, request.user, choices.options)
    elif not upload.imported:
        flow.confirm(upload, request.user, choices.options, request.POST.get("seen", ""))
    return redirect(_address(upload, choices))


def _address(upload: Upload, choices: Choices) -> str:
    query = "" if upload.imported else urlencode(choices.as_sent)
    return upload.get_absolute_url() + (query and f"?{query}")
