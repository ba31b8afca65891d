"""Counts invitation links that lead nowhere. allauth's own limiter lets every GET through, so it cannot."""

from django.http import HttpRequest

from accounts import throttles

# Room for 200 players behind one address to mistype a link.
WRONG_LINKS = 300
SECONDS = 10 * 60


def too_many_wrong_links(request: HttpRequest) -> bool:
    return throttles.count_of(request, "wrong-links") >= WRONG_LINKS


def count_wrong_link(request: HttpRequest) -> None:
    throttles.add_one(request, "wrong-links", SECONDS)
