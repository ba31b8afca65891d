from collections.abc import Sequence
from tempfile import TemporaryFile
from typing import Any

from django import forms
from django.contrib import messages
from django.http import FileResponse, HttpResponse
from django.shortcuts import redirect, render
from django.utils.timezone import localdate
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.act_once import act_once, key_of
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for, group_for
from campaigns.experience import unit_of
from campaigns.models import NAME_LIMIT, Campaign
from exchange.campaign_files import exporter, handovers
from exchange.campaign_files.importer.jobs import cancel, order, refusal_for
from exchange.campaign_files.models import CampaignImport
from jobs import leases
from jobs.views import job_page
from rules.engine import Unreadable
from rules.engine.collation import by_name
from web.downloads import stem_of
from web.forms import status_of
from web.refusals import Refused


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


class HandoverForm(forms.Form):
    def __init__(self, campaign: Campaign, people: Sequence[handovers.Person], data: Any) -> None:
        super().__init__(data)
        seats = by_name(campaign.memberships.select_related("user"), lambda seat: str(seat.user))
        self.users = {user.pk: user for user in (*(seat.user for seat in seats), *(each.stand_in for each in people))}
        asked = data.get("person") if data else None
        offered = [each.stand_in for each in people if not each.account or str(each.stand_in.pk) == asked]
        lists = {
            "person": (_("Player in the imported campaign"), [(user.pk, str(user)) for user in offered]),
            "member": (_("Member"), [(seat.user_id, f"{seat.user} (@{seat.user.username})") for seat in seats]),
        }
        for name, (label, choices) in lists.items():
            self.fields[name] = forms.TypedChoiceField(
                label=label,
                choices=[("", _("Choose…")), *choices],
                coerce=lambda id: self.users[int(id)],
                error_messages=dict.fromkeys(("required", "invalid_choice"), _("Choose someone from the list.")),
            )


@require_safe
@never_cache
def download(request: SignedInRequest, id: str) -> FileResponse:
    campaign = campaign_for(request.user, id, gm=True)
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    try:
        exporter.export(campaign, file)
    except Unreadable as error:
        file.close()
        text = _("This campaign is too large for one file (%(cause)s). Whoever runs the site can move it in a backup.")
        raise Refused(text % {"cause": error}) from None
    file.seek(0)
    stem = stem_of(campaign.name) or "campaign"
    name = f"{stem}-{localdate(timezone=campaign.zone)}.pointwright"
    return FileResponse(file, as_attachment=True, filename=name, content_type="application/octet-stream")


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: SignedInRequest) -> HttpResponse:
    form = ArchiveForm(request.POST, request.FILES) if request.method == "POST" else ArchiveForm()
    if form.is_valid():
        file, name = form.cleaned_data["file"], form.cleaned_data["name"]
        try:
            job = order(request.user, key_of(request), file, file.size, name)
            return _imported(request, job) if job.state == leases.State.DONE else redirect("campaign_files:progress")
        except Unreadable as error:
            form.add_error("file", refusal_for(error))
        except Refused as refusal:
            form.add_error("file", refusal.message)
    context = {"form": form, "job": _latest_import(request)}
    return render(request, "exchange/campaign_files/import.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def progress(request: SignedInRequest) -> HttpResponse:
    """Of the user's latest import, since they can have only one under way. Posting cancels it."""
    job = _latest_import(request)
    if job and request.method == "POST" and request.POST.get("job") == job.id:
        cancel(request.user, job.id)
        job.refresh_from_db()
        if job.failed:
            messages.success(request, _("The import is cancelled. Nothing was kept."))
            return redirect("campaign_files:upload")
    if not job:
        return redirect("campaign_files:upload")
    if job.state == leases.State.DONE and not request.htmx:
        return _imported(request, job)
    return job_page(request, job, "exchange/campaign_files/progress.html", {})


def _latest_import(request: SignedInRequest) -> CampaignImport | None:
    return CampaignImport.objects.filter(user=request.user).order_by("created").last()


def _imported(request: SignedInRequest, job: CampaignImport) -> HttpResponse:
    campaign = campaign_for(request.user, job.new_id, gm=True)
    if campaign.archived_at:
        text = _("%(name)s is imported, and you are its GM. Restore it to make its claim links work.")
    else:
        text = _("%(name)s is imported, and you are its GM. Send each player the claim link of their character.")
    messages.success(request, text % {"name": campaign.name})
    return redirect("casting", campaign.id)


@require_http_methods(["GET", "HEAD", "POST"])
def people(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, refusal = group_for(request.user, id, gm=True), None
    found, taking_back = handovers.people_in(campaign), "take_back" in request.POST
    form = HandoverForm(campaign, found, request.POST if request.method == "POST" and not taking_back else None)

    def hand_over() -> None:
        handovers.hand_over(campaign, form.cleaned_data["person"], form.cleaned_data["member"])

    def take_back() -> None:
        named = (each.stand_in for each in found if str(each.stand_in.pk) == request.POST.get("person"))
        if not (stand_in := next(named, None)):
            raise Refused(_("Choose someone from the list."))
        handovers.take_back(campaign, stand_in, request.POST["take_back"])

    if taking_back or form.is_valid():
        try:
            act_once(request, *((take_back, _("Taken back.")) if taking_back else (hand_over, _("Handed over."))))
            return redirect(request.path)
        except Refused as refused:
            refusal = refused
    context = {
        "campaign": campaign,
        "people": found,
        "waiting": any(not each.account for each in found),
        "form": form,
        "unit": unit_of(campaign),
        "refusal": refusal,
    }
    return render(request, "exchange/campaign_files/people.html", context, status=status_of(refusal, form))
