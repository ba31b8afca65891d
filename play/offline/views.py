"""The offline pages, which are the same for everyone. The browser makes and keeps the copies of sheets."""

from pathlib import Path

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe


@login_not_required
@require_safe
def saved(request: HttpRequest) -> HttpResponse:
    """Rendered without the request, as it stays on the device after a sign-out."""
    return HttpResponse(render_to_string("play/offline/saved.html"))


@login_not_required
@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """A service worker answers only for addresses below its own, so this one cannot be served from /static/."""
    source = Path(settings.BASE_DIR, "static/js/play/offline-worker.js").read_bytes()
    return HttpResponse(source, content_type="text/javascript; charset=utf-8")
