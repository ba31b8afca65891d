from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from jobs.leases import LeasedJob


def job_page(request: HttpRequest, job: LeasedJob, template: str, context: dict[str, Any]) -> HttpResponse:
    """A page that includes `jobs/head.html` and `jobs/progress.html`, or the answer to its polling."""
    if not request.headers.get("HX-Request"):
        return render(request, template, context | {"job": job})
    if not job.running:
        return HttpResponse(status=204, headers={"HX-Refresh": "true"})
    return render(request, "jobs/progress.html#bar", {"job": job})
