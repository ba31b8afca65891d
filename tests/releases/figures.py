"""What a release makes of its fixtures. `python -m tests.releases.figures` prints those of the configured site."""

import json
from dataclasses import fields

import django

from builder.cli.files import sheet_in
from rules.engine import report

CHARACTER_PAGES = ("", "ledger/", "build/", "export/", "goods/", "live/")
CAMPAIGN_PAGES = ("", "members/", "settings/", "review/", "episodes/", "goods/", "downtime/", "auctions/")


def of_sheet(sheet):
    found = report(sheet)
    # A later release is free to word a problem better.
    return found | {"problems": [[problem["code"], problem["severity"]] for problem in found["problems"]]}


def of_file(path):
    return of_sheet(sheet_in(path)[1])


def of_pack(pack):
    play = {field.name: getattr(pack.play, field.name) for field in fields(pack.play)}
    return {
        "modules": list(pack.modules),
        "entries": sorted(entry.id for entry in pack.rules(pack.modules).on_offer),
        "ready-made": list(pack.templates),
        "gear": [item.name for group in pack.gear.groups for item in group.items],
        "play": {name: each.model_dump(mode="json", exclude_unset=True) for name, each in play.items() if each},
    }


def of_site():
    django.setup()
    from characters import sheets
    from characters.models import Character
    from rules.games import games
    from rules.models import InstalledPack

    characters = {
        character.id: {
            "in force": of_sheet(sheets.sheet_in_force(character)),
            "in the builder": of_sheet(sheets.draft_sheet(character)),
        }
        for character in Character.objects.order_by("id")
    }
    installed = {row.id: of_pack(games()[row.id]) for row in InstalledPack.objects.all()}
    return {"characters": characters, "installed": installed, "pages": _pages_that_open()}


def _pages_that_open():
    from django.test import Client

    from accounts.models import User
    from campaigns.models import Campaign
    from characters.models import Character

    visits = [("gm", f"/campaigns/{each.id}/{page}") for each in Campaign.objects.all() for page in CAMPAIGN_PAGES]
    for each in Character.objects.all():
        visits += [(each.owner.username, f"/characters/{each.id}/{page}") for page in CHARACTER_PAGES]
    clients = {user: Client(headers={"host": "localhost"}) for user in User.objects.all()}
    for user, client in clients.items():
        client.force_login(user)
    named = {user.username: client for user, client in clients.items()}
    return {path: name for name, path in sorted(visits) if named[name].get(path).status_code == 200}


if __name__ == "__main__":
    print(json.dumps(of_site()))
