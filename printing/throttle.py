"""Counts the PDFs that visitors ask for, since each costs as much as some dozens of pages."""

import time

from allauth.account.adapter import get_adapter
from django.core.cache import cache
from django.http import HttpRequest

# Room for 200 players behind one address to print three times each.
PRINTS = 600
SECONDS = 10 * 60


def may_print(request: HttpRequest) -> bool:
    if request.user.is_authenticated:
        return True
    key = f"prints:{get_adapter().get_client_ip(request)}"
    # The count keeps its first deadline; otherwise a steady trickle would add up for ever.
    count, until = cache.get(key, (0, time.time() + SECONDS))
    if count >= PRINTS:
        return False
    cache.set(key, (count + 1, until), max(1, until - time.time()))
    return True
