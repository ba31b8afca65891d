"""Counts invitation links that lead nowhere."""

from django.http import HttpRequest

from accounts.throttles import Limit, network_of

# Room for 200 players behind one address to mistype a link.
WRONG_LINKS = 300
SECONDS = 10 * 60


def too_many_wrong_links(request: HttpRequest) -> bool:
    return Limit("wrong-links", WRONG_LINKS, SECONDS).reached(network_of(request))


def count_wrong_link(request: HttpRequest) -> None:
    Limit("wrong-links", WRONG_LINKS, SECONDS).take(network_of(request))
