"""Corrects a proxied request's scheme, host and path, and explains the cause when they do not match the site's."""

import logging
from functools import cache
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponsePermanentRedirect, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import is_valid_path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from builder.api.errors import ROOT
from builder.server.health import healthz
from builder.server.middleware import View

logger = logging.getLogger(__name__)

SENT_TO_HTTPS = "sent-to-https"
# Each is logged in English and shown in the site's language.
WRONG_HOST = gettext_noop(
    "This site is not set up for the host name “%(host)s”. Set POINTWRIGHT_URL to the address that people "
    "open, or add the name to POINTWRIGHT_HOSTS. A proxy must pass on the Host header."
)
WRONG_ORIGIN = gettext_noop(
    "This form came from %(origin)s, but the site’s own address appears to be %(own)s. If the first is the "
    "site’s address, set POINTWRIGHT_URL to it, with its sub-path if it has one."
)
WRONG_SUB_PATH = gettext_noop(
    "The site seems to be under the sub-path %(path)s. If it is, end POINTWRIGHT_URL with that path."
)
NO_PROTO = gettext_noop(
    "POINTWRIGHT_HTTPS is on, but this request has no X-Forwarded-Proto header to say that it used HTTPS. Have the "
    "proxy send that header, or set POINTWRIGHT_URL to the site’s https:// address."
)
WRONG_PROTO = gettext_noop(
    "The browser used HTTPS, but the site is told that it did not. Have the proxy nearest to the site send "
    "“X-Forwarded-Proto: https”."
)
UNTRUSTED_PROTO = gettext_noop(
    "POINTWRIGHT_PROXIES is 0, so X-Forwarded-Proto is ignored and no request counts as HTTPS. Unset it."
)
NOT_HTTPS = gettext_noop(
    "This page was opened at %(origin)s, but the site’s cookies need HTTPS. Open it at its https:// address, as "
    "POINTWRIGHT_URL gives it. A proxy must send X-Forwarded-Proto."
)


def strip_sub_path(get_response: View) -> View:
    """Takes the sub-path off if the proxy has not, and answers a health check before any Host is looked at."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if sub_path := settings.FORCE_SCRIPT_NAME:
            if request.path_info == sub_path:
                return HttpResponsePermanentRedirect(f"{sub_path}/?{request.META.get('QUERY_STRING', '')}".rstrip("?"))
            request.path_info = _within(sub_path, request.path_info)
            request.path = sub_path + request.path_info
            # Of two cookies with one name, a browser sends the sub-path's first, and Django reads the last.
            request.META["HTTP_COOKIE"] = ";".join(reversed(request.META.get("HTTP_COOKIE", "").split(";")))
        return healthz(request) if request.path_info == "/healthz" else get_response(request)

    return middleware


def _within(sub_path: str, path: str) -> str:
    path = "/" + path.lstrip("/")  # A proxy that takes off "/larp" and puts "/" in its place leaves two.
    if not path.startswith(f"{sub_path}/"):
        return path
    rest = path.removeprefix(sub_path)
    # The sub-path may be named like one of the site's own, such as /characters.
    return rest if is_valid_path(rest) or not is_valid_path(path) else path


def check_the_address(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        try:
            request.get_host()
        except DisallowedHost:
            return _mistake(request, WRONG_HOST, host=request.META.get("HTTP_HOST", ""))
        told = request.META.get("HTTP_X_FORWARDED_PREFIX", "").rstrip("/")
        if told and told != settings.FORCE_SCRIPT_NAME:
            return _mistake(request, WRONG_SUB_PATH, path=f"{told}/")
        if settings.SECURE_SSL_REDIRECT and not request.is_secure() and (answer := _insist_on_https(request)):
            return answer
        _check_the_client_address(request)
        return get_response(request)

    return middleware


def _insist_on_https(request: HttpRequest) -> HttpResponse | None:
    proto, site = request.META.get("HTTP_X_FORWARDED_PROTO"), urlsplit(settings.SITE_URL)
    if proto == "https":
        return _mistake(request, UNTRUSTED_PROTO)
    if not proto and site.scheme == "https":
        _warn_once("A request had no X-Forwarded-Proto. Have the proxy send it, so that HTTP is redirected to HTTPS.")
        return None
    if not proto and settings.ALLAUTH_TRUSTED_PROXY_COUNT:
        return _mistake(request, NO_PROTO)
    # A browser sends a secure cookie only over HTTPS, so another redirect would lead back here.
    if SENT_TO_HTTPS in request.COOKIES:
        return _mistake(request, WRONG_PROTO)
    host = site.netloc if site.scheme == "https" else request.get_host()
    response = HttpResponsePermanentRedirect(f"https://{host}{request.get_full_path()}")
    response.set_cookie(SENT_TO_HTTPS, "1", max_age=10, path=settings.SESSION_COOKIE_PATH, secure=True, httponly=True)
    return response


def _check_the_client_address(request: HttpRequest) -> None:
    forwarded, trusted = "HTTP_X_FORWARDED_FOR" in request.META, settings.ALLAUTH_TRUSTED_PROXY_COUNT
    if forwarded and not trusted:
        _warn_once(
            "A request came through a proxy that the site does not know of, so its visitors are throttled as one. "
            "Set POINTWRIGHT_URL, and POINTWRIGHT_PROXIES=1 if that address is not https."
        )
    elif trusted and not forwarded:
        _warn_once("A request had no X-Forwarded-For. Have the proxy send it, or its visitors are throttled as one.")


def form_refused(request: HttpRequest, reason: str = "") -> HttpResponse:
    """For a failed CSRF check, which is an expired form only if the form was the site's own."""
    sender = request.headers.get("Origin") or request.headers.get("Referer", "")
    origin, own = "/".join(sender.split("/")[:3]), f"{request.scheme}://{request.get_host()}"
    if "://" in origin and origin not in (own, *settings.CSRF_TRUSTED_ORIGINS):
        return _mistake(request, WRONG_ORIGIN, 403, origin=origin, own=settings.SITE_URL or own)
    if settings.CSRF_COOKIE_SECURE and origin.startswith("http://"):
        return _mistake(request, NOT_HTTPS, 403, origin=origin)
    return render(request, "403_csrf.html", status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A proxy that leaves on a sub-path of which the site was not told would get nothing but this page."""
    first, slash, rest = request.path_info[1:].partition("/")
    proxied = any(name.startswith("HTTP_X_FORWARDED_") for name in request.META)
    hint = ""
    if proxied and slash and not (settings.FORCE_SCRIPT_NAME or request.resolver_match) and is_valid_path(f"/{rest}"):
        hint = _(WRONG_SUB_PATH) % {"path": f"/{first}/"}
        _warn_once("A proxy asked for an unknown sub-path. If the site has one, put it in POINTWRIGHT_URL.")
    return render(request, "404.html", {"hint": hint}, status=404)


def _mistake(request: HttpRequest, cause: str, status: int = 400, **sent: str) -> HttpResponse:
    sent = {name: "".join(filter(str.isprintable, value[:200])) for name, value in sent.items()}
    logger.error("%s", cause % sent)
    if request.path_info.startswith(ROOT):
        return JsonResponse({"detail": _(cause) % sent}, status=status)
    context = {"cause": _(cause) % sent, "site": settings.SITE_URL}
    return HttpResponse(render_to_string("builder/server/wrong_address.html", context), status=status)


@cache
def _warn_once(text: str) -> None:
    logger.warning(text)
