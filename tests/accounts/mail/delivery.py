"""Does for a test what the background process does for a site."""

import re

from django.core import mail
from django.utils import timezone

from accounts.mail import outbox


def deliver(later=None):
    """What Django's backend for tests has collected. `later` is a time to wait first."""
    while outbox.step(timezone.now() + later if later else timezone.now()):
        pass
    return mail.outbox


def link_in(letter):
    return re.search(r"http://\S+", letter.body)[0]
