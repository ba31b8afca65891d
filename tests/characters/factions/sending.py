import secrets

from accounts.models import Notification
from tests.characters.sheet.making import url

READING = ("character", "sheet_pdf", "portrait")


def post(client, name, thing, /, **fields):
    return client.post(url(name, thing), {"op": secrets.token_hex(8), **fields})


def reads(client, character):
    """The statuses of its page, its PDF and its portrait."""
    return {client.get(url(name, character)).status_code for name in READING}


def told(user):
    return [f"{each.text} {each.url}" for each in Notification.objects.filter(user=user).order_by("id")]
