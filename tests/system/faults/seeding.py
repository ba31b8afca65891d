"""Run as a program: fills the new site that the environment names, and prints the ways in as JSON."""

import json

import django
from django.conf import settings
from django.core.management import call_command

from exchange.backup.tables import create_if_new


def seed():
    from django.test import Client

    from accounts import tokens
    from characters.sheet import portraits, profile
    from tests.characters.sheet.making import picture
    from tests.support.table import Table
    from tests.system.faults.imports import IMPORTS, noise

    def session_of(user):
        client = Client()
        client.force_login(user)
        return client.cookies[settings.SESSION_COOKIE_NAME].value

    table = Table.set()
    joan, draft = table.approved(), table.draft(name="Draft")
    profile.set_portrait(joan, portraits.prepared(picture(noise(600))))
    people = {"gm": table.gm, "owner": table.owner}
    return {
        "campaign": table.campaign.id,
        "joan": joan.id,
        "draft": draft.id,
        "sessions": {role: session_of(user) for role, user in people.items()},
        "tokens": {role: tokens.issue(user, "Test") for role, user in people.items()},
        "imports": [prepare(table) for prepare in IMPORTS],
    }


if __name__ == "__main__":
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    django.setup()
    create_if_new()
    call_command("migrate", verbosity=0)
    print(json.dumps(seed(), default=lambda raw: raw.decode("latin-1")))
