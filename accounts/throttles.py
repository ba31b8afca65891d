"""Counts tries in the database, where every worker sees them. docs/operating.md lists the limits."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import wraps
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, NamedTuple

from allauth.account.adapter import get_adapter
from django.db import transaction
from django.db.models import Case, F, Q, QuerySet, When
from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import salted_hmac

from accounts.models import Tally
from web.refusals import Throttled

MINUTES = 60


class Limit(NamedTuple):
    """So many tries by one `who` in a period that starts with the first. `where` counts a part of them by itself."""

    name: str
    most: int
    seconds: int

    def reached(self, who: object, where: str = "") -> bool:
        return self._running(who, where).filter(count__gte=self.most).exists()

    def take(self, who: object, where: str = "") -> bool:
        """Counts one try, if there is room for it. A refused try writes nothing, so a flood holds no lock."""
        if self.reached(who, where):
            return False
        key, now = self._key(who, where), time.time()
        over = Q(until__lte=now)
        with transaction.atomic():
            # Makes the row or locks it, in one statement.
            Tally.objects.bulk_create(
                [Tally(key=key)], update_conflicts=True, unique_fields=["key"], update_fields=["key"]
            )
            return bool(
                Tally.objects.filter(over | Q(count__lt=self.most), key=key).update(
                    count=Case(When(over, then=1), default=F("count") + 1),
                    until=Case(When(over, then=now + self.seconds), default=F("until")),
                )
            )

    def require(self, who: object) -> None:
        if not self.take(who):
            raise Throttled

    def give_back(self, who: object, where: str = "") -> None:
        self._running(who, where).filter(count__gt=0).update(count=F("count") - 1)

    def lift(self, who: object) -> None:
        Tally.objects.filter(key__startswith=f"{self.name}:{_digest(who)}:").delete()

    def _running(self, who: object, where: str) -> QuerySet[Tally]:
        return Tally.objects.filter(key=self._key(who, where), until__gt=time.time())

    def _key(self, who: object, where: str) -> str:
        return f"{self.name}:{_digest(who)}:{_digest(where)}"


def _digest(what: object) -> str:
    """The table holds no address, and no password that was typed in the box for the name."""
    return salted_hmac("throttles", str(what), algorithm="sha256").hexdigest()[:24]


def network_of(request: HttpRequest) -> str:
    """One IPv6 customer holds a whole /64."""
    text = str(get_adapter().get_client_ip(request))
    with suppress(ValueError):
        if isinstance(address := ip_address(text), IPv6Address):
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return text


def posts_by_network(limit: Limit, view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def throttled(request: HttpRequest, **parameters: Any) -> HttpResponseBase:
        # Django's form views take a PUT for a POST.
        if request.method not in ("GET", "HEAD"):
            limit.require(network_of(request))
        return view(request, **parameters)

    return throttled


def prune(now: datetime) -> None:
    Tally.objects.filter(until__lte=now.timestamp()).delete()
