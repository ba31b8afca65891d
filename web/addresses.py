"""The site's full address, for email, QR codes and shared links."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import get_script_prefix

from web import network
from web.current_request import current_request


def with_sub_path(stored: str) -> str:
    return get_script_prefix() + stored.removeprefix("/")


def without_sub_path(path: str) -> str:
    """What to store of a path, so that it still leads to its page once the site has moved."""
    return path and "/" + path.removeprefix(get_script_prefix()).lstrip("/")


def whole_address(path: str, site: str = "") -> str:
    """`path` is what `reverse` gave. It works in a request, a command or a background task."""
    return (site or site_address()) + without_sub_path(path)


def site_address() -> str:
    """With its sub-path, and no slash at the end."""
    if settings.SITE_URL:
        return str(settings.SITE_URL)
    request = current_request.get()
    shared = _address_for_others(request)
    if request and (not shared or _shows_the_way(request)):
        return f"{request.scheme}://{request.get_host()}"
    if shared or not settings.LISTENING:
        return shared or "http://localhost"
    host, port = settings.LISTENING
    return network.url_of(network.LOOPBACK_OF_WILDCARD.get(host, host), port)


def works_only_here() -> bool:
    return network.is_local(urlsplit(site_address()).hostname or "")


def _address_for_others(request: HttpRequest | None) -> str:
    host, port = settings.LISTENING or ("127.0.0.1", 80)
    names = [name for name in settings.SITE_NAMES if not network.is_local(name)]
    if settings.ALLAUTH_TRUSTED_PROXY_COUNT or settings.SECURE_SSL_REDIRECT or host in ("127.0.0.1", "::1"):
        # Others come through a proxy or not at all, so the server's own port is not theirs.
        return f"{'https' if settings.SECURE_SSL_REDIRECT else 'http'}://{names[0]}" if names else ""
    if host not in network.LOOPBACK_OF_WILDCARD:
        names.append(host)
    elif not (settings.SITE_NAMES or settings.IN_CONTAINER):
        # Asked each time, as a laptop moves between networks. Of several addresses, the one that was opened.
        names = network.addresses(ipv6=host == "::")
        opened = request and _host(request)
        names.sort(key=lambda name: name != opened)
    return network.url_of(names[0], port) if names else ""


def _shows_the_way(request: HttpRequest) -> bool:
    """Whether the address that this request came to is known to work for other people."""
    if network.is_local(_host(request)):
        return False
    if "*" not in settings.ALLOWED_HOSTS:
        return True
    # Its sender chose that name, and must not choose where a link in someone else's mail leads.
    if settings.EMAIL_HOST:
        return False
    return "X-Forwarded-For" in request.headers or not network.is_this_machine(request.META["REMOTE_ADDR"])


def _host(request: HttpRequest) -> str:
    return (urlsplit(f"//{request.get_host()}").hostname or "").removesuffix(".")
