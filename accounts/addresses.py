"""The site's address, for whatever leaves it: mail, QR codes, calendar files and links that are passed on."""

from urllib.parse import urljoin

from allauth.core import context
from django.conf import settings


def whole_address(path: str) -> str:
    """`path` is what `reverse` gave. It works in a request, a command or a background task."""
    if settings.SITE_URL:
        return urljoin(str(settings.SITE_URL), path)
    if context.request:
        return str(context.request.build_absolute_uri(path))
    return urljoin(settings.LIKELY_SITE_URL, path)
