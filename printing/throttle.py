"""Counts the PDFs that visitors ask for, since each costs as much as some dozens of pages."""

from django.http import HttpRequest

from accounts.throttles import Limit, network_of

# Room for 200 players behind one address to print three times each.
PRINTS = 600
SECONDS = 10 * 60


def may_print(request: HttpRequest) -> bool:
    return request.user.is_authenticated or Limit("prints", PRINTS, SECONDS).take(network_of(request))
