"""A page's script asks for a fragment with the header `HX-Request`, which a view reads as `request.htmx`."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import resolve_url
from django.utils.cache import patch_vary_headers
from django_htmx.middleware import HtmxDetails


class HtmxRequest(HttpRequest):
    """The type of every request that reaches a view."""

    htmx: HtmxDetails


def fragment_middleware(
    get_response: Callable[[HtmxRequest], HttpResponseBase],
) -> Callable[[HtmxRequest], HttpResponseBase]:
    def middleware(request: HtmxRequest) -> HttpResponseBase:
        response = get_response(request)
        # A script would follow the redirect, and take the sign-in page for its answer.
        if request.htmx and "Location" in response and response["Location"].startswith(resolve_url(settings.LOGIN_URL)):
            response = HttpResponse(status=401)
        # A page and its fragment share an address. Without this, Back shows whichever the browser fetched last.
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware
