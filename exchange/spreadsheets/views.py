from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.acting import act_once
from accounts.refusals import Refused
from campaigns.access import SignedInRequest, campaign_for
from exchange.models import Upload
from exchange.spreadsheets import flow, grids, writing
from exchange.spreadsheets.forms import ENCODINGS, ReadingForm
from exchange.spreadsheets.kinds import KINDS
from exchange.spreadsheets.plans import Importer
from rules.engine import Unreadable


def _importer(kind: str) -> Importer[Any]:
    if kind not in KINDS:
        raise Http404
    return KINDS[kind]


@login_required
@require_safe
def template(request: SignedInRequest, id: str, importer: str, blank: str, suffix: str) -> HttpResponse:
    campaign, kind = campaign_for(request.user, id, gm=True), _importer(importer)
    if blank not in kind.templates:
        raise Http404
    return writing.download(campaign.name, f"{blank} template", suffix, kind.template(campaign, blank))


@login_required
@require_POST
def upload(request: SignedInRequest, id: str, importer: str) -> HttpResponse:
    campaign, kind = campaign_for(request.user, id, gm=True), _importer(importer).slug
    if not (file := request.FILES.get("file")):
        raise Refused(_("Choose a CSV or XLSX file first."))
    try:
        return redirect(flow.receive(campaign, kind, file.name or "", file.read(grids.MAX_BYTES + 1)))
    except Unreadable as error:
        raise Refused(str(error)) from None


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: SignedInRequest, id: str, upload: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    found = get_object_or_404(Upload, campaign=campaign, id=upload)
    found.campaign, importer = campaign, _importer(found.kind)
    context: dict[str, Any] = {"campaign": campaign, "upload": found, "importer": importer}
    if found.imported:
        if request.method == "POST":
            return redirect(found)
        context |= importer.receipt(request, campaign, found.result)
        return render(request, "exchange/spreadsheets/receipt.html", context)
    sent: QueryDict = request.POST if request.method == "POST" else request.GET
    reading, choices = ReadingForm(sent), importer.options(sent)
    valid = all([reading.is_valid(), choices.is_valid()])
    options, status = {**reading.cleaned_data, **choices.cleaned_data}, 200

    def act() -> None:
        flow.confirm(found, request.user, options, sent.get("seen", ""))

    if request.method == "POST" and valid:
        try:
            act_once(request, act)
            return redirect(found)
        except Refused as refusal:
            context["refusal"], status = refusal.message, refusal.status
        except Unreadable:  # The preview says why.
            status = Refused.status
    context |= {"reading": reading, "choices": choices}
    context["chosen"] = [(name, value) for name in options for value in sent.getlist(name)]
    context["workbook"] = bytes(found.content[:4]) == grids.ZIP
    try:
        context["table"] = table = flow.table_of(found, options)
        context["encoding"] = "" if table.encoding.startswith("utf") else ENCODINGS.get(table.encoding)
        if valid:
            context["plan"] = flow.plan_of(found, table, options)
    except Unreadable as error:
        context["unreadable"] = str(error)
    return render(request, "exchange/spreadsheets/preview.html", context, status=status)
