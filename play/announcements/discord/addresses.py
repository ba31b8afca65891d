"""Which webhook addresses may be called. No message here quotes one."""

import re
from dataclasses import dataclass, field

from django.conf import settings
from django.utils.translation import gettext as _

from web.refusals import Refused

# Matched whole, not parsed, so that no user name, dot segment or escape can make it mean another place.
SHAPE = re.compile(
    r"https://(?P<host>[A-Za-z0-9.-]+(?::\d{1,5})?)(?P<path>(?:/[\w-]+)*/webhooks/(?P<id>[\w-]+)/[\w-]+)/?"
    r"(?:\?thread_id=(?P<thread>\d+))?",
    re.ASCII,
)


@dataclass(frozen=True)
class Address:
    host: str
    path: str = field(repr=False)
    thread: str


def checked(address: str) -> Address:
    if not settings.WEBHOOK_HOSTS:
        raise Refused(_("Whoever runs this site has switched webhooks off."))
    if not address.startswith("https://"):
        raise Refused(_("A webhook’s address starts with https://."))
    if not (found := SHAPE.fullmatch(address)):
        raise Refused(_("This is not a webhook’s address. In Discord, press “Copy Webhook URL” and paste all of it."))
    if (host := found["host"].lower()) not in settings.WEBHOOK_HOSTS:
        hosts = {"hosts": ", ".join(settings.WEBHOOK_HOSTS)}
        raise Refused(_("This site calls only %(hosts)s. Whoever runs it can allow another host.") % hosts)
    return Address(host, found["path"], found["thread"] or "")


def hint(address: str) -> str:
    """Enough to tell two webhooks apart, with nothing of the secret part."""
    found = SHAPE.fullmatch(address)
    return f"{found['host']}/…{found['id'][-4:]}/••••" if found else "••••"
