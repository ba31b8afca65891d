"""Counts what one network does, in the database, where every worker sees it."""

import time

from allauth.core.internal.ratelimit import get_ip
from django.core.cache import cache
from django.http import HttpRequest


def count_of(request: HttpRequest, what: str) -> int:
    return _window(_key(request, what))[0]


def add_one(request: HttpRequest, what: str, seconds: int) -> None:
    """The count keeps its first deadline; otherwise a steady trickle would add up for ever."""
    count, until = _window(key := _key(request, what))
    until = until or time.time() + seconds
    cache.set(key, (count + 1, until), max(1, until - time.time()))


def _window(key: str) -> tuple[int, float]:
    count, until = cache.get(key, (0, 0.0))
    return (count, until) if time.time() < until else (0, 0.0)


def _key(request: HttpRequest, what: str) -> str:
    # The same idea of a network as sign-ins have: one IPv6 customer holds a whole /64.
    return f"throttle:{what}:{get_ip(request)}"
