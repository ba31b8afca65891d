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
from rules.engine import Unreadable
from tests.exchange.campaign_files.files import comparable, exported, forged, imported, members_of, tables_in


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


def test_an_announcement_that_has_lost_its_audience_is_refused_and_not_given_to_everyone(table, news, user):
    tables = tables_in(raw := exported(table.campaign))
    for row in tables["announcements.announcement"]:
        del row["audience"], row["faction"]
    with pytest.raises(Unreadable, match=r"audience.*is required"):
        imported(user, forged(raw, tables))


def test_a_page_that_was_imported_with_a_wrong_version_can_be_edited(table, news, user):
    tables = tables_in(raw := exported(table.campaign))
    for row in tables["world.page"]:
        row["version"] = 1
    town = imported(user, forged(raw, tables)).world_pages.get(title="Town")
    world.edit(town, user, town.version, Content("Town", "Third", "everyone"))
    assert town.editions.get(number=3).source == "Third"


def test_links_to_its_own_pages_lead_into_the_imported_campaign(table, user):
    mill = world.create(table.campaign, table.gm, Content("Mill", "", "everyone"))
    link = f"[the mill](https://old.example{mill.get_absolute_url()}#part-wheel)"
    world.create(table.campaign, table.gm, Content("Town", link, "everyone"))
    services.send(table.campaign, table.gm, Wording("Read this", link))
    twin = imported(user, exported(table.campaign))
    moved = f"[the mill]({twin.world_pages.get(title='Mill').get_absolute_url()}#part-wheel)"
    assert (twin.world_pages.get(title="Town").source, twin.announcements.get().text) == (moved, moved)
