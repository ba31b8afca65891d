import html
import re

from tests.characters.roster.pages import at, words
from tests.support.table import Table


def help_from(client, address):
    return html.unescape(re.search(r'href="([^"]*)"[^>]*>Help<', client.get(address).text)[1])


def test_every_page_leads_to_help_for_its_game(table, client_of, client):
    owner, theirs = client_of(table.owner), f"/help/?campaign={table.campaign.id}"
    assert help_from(owner, f"/characters/{table.draft().id}/") == help_from(owner, at(table)) == theirs
    assert help_from(client, "/catalogue/glowing-portal/") == "/help/?game=glowing-portal"
    assert help_from(client, "/") == help_from(client_of(table.other_gm), at(table)) == "/help/"


def test_help_leads_to_the_campaigns_own_pages_and_puts_the_readers_tasks_first(table, client_of):
    address = f"/help/?campaign={table.campaign.id}"
    player, gm = (client_of(user).get(address).text for user in (table.owner, table.gm))
    assert all(f'href="{link}"' in player for link in (at(table, "how-it-works/"), at(table, "glossary/")))
    assert 'href="/catalogue/rtlb/rules/"' in player
    assert player.index("If you play") < player.index("If you run")
    assert gm.index("If you run") < gm.index("If you play")


def test_help_passes_over_a_campaign_or_game_that_the_reader_cannot_have(table, client_of, client):
    for reader in (client, client_of(table.other_gm)):
        page = reader.get("/help/", {"campaign": table.campaign.id, "game": "nonsense"})
        assert table.campaign.name not in page.text
        assert all(name in words(page) for name in ("Rules To Live By", "Glowing Portal"))


def test_a_campaigns_pages_have_its_figures_and_modules(db, client_of):
    table = Table.set(modules=["psionics"], settings={"stat-points": 75, "die": 6})
    owner = client_of(table.owner)
    how, glossary = (words(owner.get(at(table, page))) for page in ("how-it-works/", "glossary/"))
    assert all(text in how for text in ("STAT 75", "Ability 70", "Rating 7, professional: 72.2%"))
    assert "Backlash" in glossary
    assert "MANA" not in glossary
