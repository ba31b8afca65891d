import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from campaigns.models import Membership
from characters.factions import services as factions
from exchange.account_data.download import write_archive
from play.announcements import services
from play.announcements.discord import posts
from play.announcements.models import Webhook
from play.announcements.services import Wording
from play.world import services as world
from play.world.services import Content
from tests.exchange.campaign_files.files import comparable, exported, imported, members_of


@pytest.fixture
def news(table, settings):
    settings.WEBHOOK_HOSTS = ["chat.invalid"]
    posts.set_webhook(table.campaign, table.gm, "https://chat.invalid/api/webhooks/1/sesame")
    faction = factions.create(table.campaign, "Cabal", True)
    factions.enrol(faction, [table.draft().id])
    services.send(table.campaign, table.gm, Wording("Boots"))
    services.send(table.campaign, table.gm, Wording("Midnight"), "faction", faction.id)
    services.withdraw(services.send(table.campaign, table.gm, Wording("Oops")), table.gm)
    world.create(table.campaign, table.gm, Content("Plot", "", "gms"))
    town = world.create(table.campaign, table.gm, Content("Town", "Draft", "everyone"))
    world.edit(town, table.gm, 1, Content("Town", "[[Plot]]", "everyone"))


def test_a_campaign_file_carries_them_and_not_the_webhook(table, news, user):
    raw = exported(table.campaign)
    twin = imported(user, raw)
    assert comparable(exported(twin)) == comparable(raw) and "sesame" not in str(members_of(raw))
    assert twin.announcements.get(title="Midnight").faction == twin.factions.get()
    assert (twin.world_pages.get(title="Town").editions.count(), Webhook.objects.count()) == (2, 1)


def test_a_download_has_what_was_written_for_its_user_or_by_them(table, news):
    def words(user):
        write_archive(user, out := BytesIO())
        with ZipFile(out) as archive:
            names = [name for name in archive.namelist() if name.startswith(("announcements", "world"))]
            text = str([json.loads(archive.read(name)) for name in names])
        return {word for word in ("Boots", "Midnight", "Oops", "Plot", "Town", "Draft") if word in text}

    assert words(table.gm) == {"Boots", "Midnight", "Oops", "Plot", "Town"}
    assert (words(table.owner), words(table.fellow)) == ({"Boots", "Midnight", "Town"}, {"Boots", "Town"})
    Membership.objects.filter(user=table.gm).delete()
    assert words(table.gm) == set()
