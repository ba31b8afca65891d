from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.models import Campaign
from jobs.views import job_page
from play.episodes.calendar import upcoming
from printing.game_extras import aids_of
from printing.jobs import services
from printing.jobs.forms import JobForm
from printing.jobs.kinds import KINDS, PACK
from printing.models import Job, Selection
from printing.stamps import revisions
from printing.views.responses import stored_pdf
from rules.pinning import pinned
from web.addresses import site_address
from web.forms import refusals_on, status_of


@require_http_methods(["GET", "HEAD", "POST"])
def print_page(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    jobs = list(campaign.print_jobs.select_related("episode"))
    if request.method == "POST":
        form = JobForm(campaign, request.POST)

        def act() -> str:
            return services.order(campaign, site_address(), **form.cleaned_data).get_absolute_url()

        if form.is_valid():
            with refusals_on(form):
                return redirect(act_once(request, act))
    else:
        form = JobForm(campaign, initial=_usual(campaign, jobs, request.GET.get("episode")))
    listed = [(job, KINDS[job.layout].name) for job in jobs]
    aids = aids_of(pinned(campaign.rules_id))
    context = {"campaign": campaign, "form": form, "jobs": listed, "aids": aids, "days": services.KEPT_FOR.days}
    return render(request, "printing/jobs/print.html", context, status=status_of(form))


def _usual(campaign: Campaign, jobs: list[Job], episode: str | None) -> dict[str, object]:
    """The paper is as it was last time. Blank backs cost little, and a shared leaf gives a secret away."""
    return {
        "layout": PACK,
        "episode": episode or upcoming(campaign.id, timezone.now()),
        "selection": Selection.EVERYONE,
        "paper": jobs[0].paper if jobs else None,
        "double_sided": jobs[0].double_sided if jobs else True,
    }


def _job_for(request: SignedInRequest, id: str, job: str) -> Job:
    campaign = campaign_for(request.user, id, gm=True)
    return get_object_or_404(campaign.print_jobs.select_related("episode"), id=job)


@require_safe
def page(request: SignedInRequest, id: str, job: str) -> HttpResponse:
    found = _job_for(request, id, job)
    context = {"campaign": found.campaign, "kind": KINDS[found.layout], "days": services.KEPT_FOR.days}
    return job_page(request, found, "printing/jobs/job.html", context)


@require_safe
def download(request: SignedInRequest, id: str, job: str) -> HttpResponseBase:
    found = _job_for(request, id, job)
    return stored_pdf(found, str(found.episode or found.campaign))


@require_POST
def run_again(request: SignedInRequest, id: str, job: str) -> HttpResponse:
    campaign_for(request.user, id, gm=True)

    # The job is looked up inside, since the twin of this request may have replaced it.
    def act() -> str:
        return services.run_again(_job_for(request, id, job), site_address()).get_absolute_url()

    return redirect(act_once(request, act))


@require_POST
def discard(request: SignedInRequest, id: str, job: str) -> HttpResponse:
    if found := campaign_for(request.user, id, gm=True).print_jobs.filter(id=job).first():
        services.discard(found)
    return redirect("print_jobs:print", id)


@require_safe
def check(request: SignedInRequest, code: str) -> HttpResponse:
    try:
        verdict = revisions.check(request.user, code)
    except Http404:
        return render(request, "printing/stamps/unchecked.html", status=404)
    return render(request, "printing/stamps/check.html", {"verdict": verdict})
