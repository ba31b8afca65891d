"""The game that docs/writing-a-pack.md teaches, installed and played with no change to code or templates."""

import shutil

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.models import Character
from rules.engine.packs.check import further_pack
from rules.games import games
from rules.install import install
from rules.models import InstalledPack
from tests.characters.builder.clicking import click, left
from tests.characters.gear.shopping import approve, buy, on_sheet
from tests.characters.roster.pages import at, words
from tests.printing.reading import text
from tests.rules.builders import pick
from tests.rules.games import SHELF
from tests.support.table import Table, fresh

CREW = (pick("brawn", 4), pick("wits", 3), pick("sabre", 2))


@pytest.fixture
def folder(db, tmp_path):
    folder = shutil.copytree(SHELF / "skyfarers", tmp_path / "skyfarers-1.0")
    assert "skyfarers" not in games()
    assert install(further_pack(folder)) == (True, True)
    return folder


@pytest.fixture
def table(folder):
    return Table.set(game="skyfarers", modules=["storms"])


def test_an_installed_game_goes_through_builder_review_sheet_and_pdf(folder, table, client_of):
    shutil.rmtree(folder)
    owner, gm = client_of(table.owner), client_of(table.gm)
    assert "Skyfarers" in words(gm.get("/campaigns/new/"))
    builder = owner.post("/characters/new/", {"name": "Kit", "campaign": table.campaign.id}, follow=True)
    assert all(word in words(builder) for word in ("Body", "Craft", "Trades", "Story", "Check"))
    assert "Storm Sense" in words(owner.get(builder.request["PATH_INFO"], {"step": "all"}))

    kit = Character.objects.get()
    for trait in ("brawn", "brawn", "wits", "rigging", "rigging", "rigging", "sabre", "sabre"):
        assert click(owner, kit, f"plus:{trait}").status_code == 200
    assert left(kit) == {"body": 30 - 4 * 4 - 4 * 3, "craft": 20 - 3 - 2 * 2, "fame": 0}

    owner.post(f"/characters/{kit.id}/build/submit/", {"version": fresh(kit).version})
    review = kit.revisions.get().get_absolute_url()
    assert "Body 30 28 2 Craft 20 7 13" in words(gm.get(review))
    gm.post(f"{review}approve/")
    assert fresh(kit).approved

    assert "Grit 5" in words(owner.get(kit.get_absolute_url()))
    printed = text(owner.get(f"/characters/{kit.id}/sheet.pdf").content).lower()
    assert all(word in printed for word in ("kit", "skyfarers", "grit", "rigging", "sabre"))
    assert "Cutlass 12 crowns" in words(owner.get("/catalogue/skyfarers/gear/"))
    assert "Deckhand" in words(owner.get("/catalogue/skyfarers/ready-made/"))


def test_an_upgrade_is_seen_at_once_and_changes_no_character_or_campaign(folder, table, client_of):
    kit, draft, gm = table.approved(*CREW, name="Kit"), table.draft(*CREW), client_of(table.gm)
    before = words(gm.get(kit.get_absolute_url())), left(draft), table.campaign.rules_id
    assert install(further_pack(folder)) == (False, False)

    (folder / "pack.yaml").write_text((folder / "pack.yaml").read_text().replace("start: 20", "start: 3"))
    for gone in ("storms.yaml", "tempests.yaml", "gear/stores.yaml"):
        (folder / gone).unlink()
    assert install(further_pack(folder)) == (False, True)

    assert games()["skyfarers"].rules().pools["craft"].start == "3"
    table.campaign.refresh_from_db()
    assert (words(gm.get(kit.get_absolute_url())), left(draft), table.campaign.rules_id) == before
    assert left(table.draft(*CREW))["craft"] == 20 - 4
    assert gm.get(at(table, "settings/")).status_code == 200
    assert "Storms" in words(client_of(table.owner).get(at(table, "settings/")))
    assert "lists no gear" in words(gm.get("/catalogue/skyfarers/gear/"))


def test_a_click_or_a_sheet_asks_once_which_version_the_pack_is(table, client_of):
    kit, draft, owner = table.approved(*CREW), table.draft(*CREW), client_of(table.owner)
    Character.objects.filter(pk=kit.pk).update(sharing="summary")

    def asked(request, *arguments):
        request(*arguments)  # A worker reads each version of a pack once.
        with CaptureQueriesContext(connection) as queries:
            assert request(*arguments).status_code == 200
        return [query["sql"] for query in queries if "installedpack" in query["sql"]]

    assert asked(client_of(table.fellow).get, kit.get_absolute_url()) == []
    for [version] in (asked(click, owner, draft, "plus:rigging"), asked(owner.get, kit.get_absolute_url())):
        assert '"files"' not in version


def test_an_installed_pack_that_no_longer_reads_leaves_the_other_games_open(db, client, caplog):
    InstalledPack.objects.create(id="worn", digest="1", files='{"pack.yaml": "id: worn\\nretired: field"}')
    assert "worn" not in games()
    assert "worn/pack.yaml: retired" in caplog.text
    assert client.get("/catalogue/").status_code == 200


def test_a_game_with_no_starting_money_gives_gear_with_no_limit(table, client_of):
    kit = buy(table.draft(*CREW), "lightning-rod")
    assert "1,200 crowns spent, with no limit" in words(client_of(table.owner).get(f"/characters/{kit.id}/build/gear/"))
    assert on_sheet(approve(table, kit)) == ("", {"Lightning Rod": 1})
