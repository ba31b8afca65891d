from tempfile import TemporaryFile

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpResponse
from django.shortcuts import redirect, render
from django.utils.timezone import localdate
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.acting import once_for
from accounts.downloads import stem_of
from campaigns.access import SignedInRequest, campaign_for
from campaigns.models import NAME_LIMIT
from exchange.archives import exporting, importing
from rules.engine import Unreadable


class ArchiveForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Campaign file"),
        help_text=gettext_lazy("It ends in .pointwright, and comes from a campaign’s Files tab."),
        error_messages={"required": gettext_lazy("Choose a file.")},
    )
    name = forms.CharField(
        label=gettext_lazy("New name"),
        help_text=gettext_lazy("Leave it empty to keep the campaign’s name."),
        max_length=NAME_LIMIT,
        required=False,
    )


@require_safe
@never_cache
@login_required
def download(request: SignedInRequest, id: str) -> FileResponse:
    campaign = campaign_for(request.user, id, gm=True)
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    exporting.export(campaign, file)
    file.seek(0)
    stem = stem_of(campaign.name) or "campaign"
    name = f"{stem}-{localdate(timezone=campaign.zone)}.pointwright"
    return FileResponse(file, as_attachment=True, filename=name, content_type="application/octet-stream")


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def upload(request: SignedInRequest) -> HttpResponse:
    form = ArchiveForm(request.POST, request.FILES) if request.method == "POST" else ArchiveForm()

    def bring() -> str:
        campaign = importing.bring(request.user, form.cleaned_data["file"], form.cleaned_data["name"])
        text = _("%(name)s is imported, and you are its GM. Send each player the claim link of their character.")
        messages.success(request, text % {"name": campaign.name})
        return campaign.id

    if form.is_valid():
        try:
            return redirect("casting", once_for(request, bring))
        except Unreadable as error:
            form.add_error("file", _("This file cannot be imported: %(cause)s.") % {"cause": str(error).rstrip(".")})
    return render(request, "exchange/archives/import.html", {"form": form}, status=422 if form.is_bound else 200)
