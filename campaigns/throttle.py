"""Counts invitation links that lead nowhere. allauth's own limiter lets every GET through, so it cannot."""

from allauth.account.adapter import get_adapter
from django.core.cache import cache
from django.http import HttpRequest

# Room for 200 players behind one address to mistype a link.
WRONG_LINKS = 300
SECONDS = 10 * 60


def too_many_wrong_links(request: HttpRequest) -> bool:
    return bool(cache.get(_key(request), 0) >= WRONG_LINKS)


def count_wrong_link(request: HttpRequest) -> None:
    cache.set(_key(request), cache.get(_key(request), 0) + 1, SECONDS)


def _key(request: HttpRequest) -> str:
    return f"wrong-invitations:{get_adapter().get_client_ip(request)}"
