from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRefresh

from jobs.leases import LeasedJob
from web.fragments import HtmxRequest


def job_page(request: HtmxRequest, job: LeasedJob, template: str, context: dict[str, Any]) -> HttpResponse:
    """A page that includes `jobs/head.html` and `jobs/progress.html`, or the answer to its polling."""
    if not request.htmx:
        return render(request, template, context | {"job": job})
    if not job.running:
        return HttpResponseClientRefresh()
    return render(request, "jobs/progress.html#bar", {"job": job})
