import re

import pytest

from characters.ledger import steps
from characters.models import Character
from characters.review import approval
from characters.sheet import profile, sharing
from characters.sheet.biography import as_html
from tests.characters.sheet.making import url, words
from tests.rules.builders import pick

STATS = [pick(stat, 2) for stat in ("str", "dex", "iq", "will")]
HIDDEN = [
    pick("dark-secret", 2, "Poisoned the duke"),
    pick("healthy", 1, secret=True),
    pick("area-of-knowledge", 3, "Doomsday devices", cost="easy", secret=True),
]
REPAIR = pick("repair", 2, "Clocks", cost="easy", based_on="area-of-knowledge:Doomsday devices")
ON_THE_SHEET = ["Poisoned", "Dark Secret", "Healthy", "Doomsday", "Raised by wolves", "Too convenient", "4321", " pts"]
PLANTED = [*ON_THE_SHEET, "dark-secret", "healthy", "Bribed a tutor", "For the heist", "spent", "/revisions/"]
HOSTILE = '<script>alert(1)</script>"><img src=x onerror=alert(1)>{{ 7|add:7 }}'


@pytest.fixture
def spy(table):
    spy = table.approved(*STATS, *HIDDEN, REPAIR)
    steps.award(spy, table.gm, 4321 - spy.summary["left"]["stat"], "For the heist")
    table.plus(spy, "first-aid")
    approval.send_back(table.submit(spy, "Bribed a tutor"), table.gm, "Too convenient")
    profile.describe(spy, 1, "Joan", "Tall", "Raised by wolves")
    sharing.share(spy, "sheet")
    sharing.open_link(spy)
    return spy


def test_the_owner_and_the_gm_see_everything(table, spy, client_of):
    for user in (table.owner, table.gm):
        page = words(client_of(user).get(url("character", spy)))
        assert [text for text in ON_THE_SHEET if text not in page] == []
        assert "Healthy +1 Hit Points 5" in page


def test_nothing_private_reaches_a_fellow_player_a_link_a_preview_or_an_error_page(table, spy, owner, client_of):
    owner.get(url("character", spy))  # So that the owner's rows are in the cache.
    sheets = [
        client_of(table.fellow).get(url("character", spy)),
        client_of(None).get(url("shared", spy)),
        owner.get(url("shared", spy)),
        owner.get(url("character", spy), {"as": "player"}),
    ]
    for response in sheets:
        assert "STR +2 WILL +2 Hit Points 4" in words(response)
        assert "Repair: Clocks level 2" in words(response)
    errors = [
        send(url(name, spy), {"line": "healthy"})
        for client in map(client_of, (table.fellow, table.other_gm))
        for send in (client.get, client.post)
        for name in ("profile", "ledger", "sharing", "copy", "share_secret", "retire")
    ]
    assert {response.status_code for response in errors} == {403, 404, 405}
    assert [text for response in sheets + errors for text in PLANTED if text in response.text] == []


def test_a_public_sheet_is_that_of_a_twin_who_never_had_the_secrets(table, spy, client):
    twin = table.approved(*STATS, pick("mechanics", 2, secret=True), {**REPAIR, "based_on": "mechanics"})
    sharing.open_link(twin)
    pages = (client.get(url("shared", who)).text.replace(who.link_token, "") for who in (spy, twin))
    first, second = (page.partition("sheet-body")[2] for page in pages)
    assert "Repair" in first
    assert first == second


def test_a_link_is_unlisted_and_leads_nowhere_that_needs_an_account(spy, client):
    response = client.get(url("shared", spy))
    assert "noindex" in response["X-Robots-Tag"]
    assert spy.id not in response.text
    assert spy.campaign_id not in response.text
    links = re.findall(r'<a [^>]*href="(/[^"]*)"', response.text)
    assert {client.get(link).status_code for link in links} == {200}


def test_hostile_text_stays_text(table, owner, client_of):
    character = table.approved(*STATS, pick("contact", 1, HOSTILE), pick("dark-secret", 1, HOSTILE), name=HOSTILE)
    table.owner.display_name = HOSTILE
    table.owner.save()
    steps.award(character, table.gm, 9, HOSTILE)
    table.plus(character, "first-aid")
    approval.send_back(table.submit(character, HOSTILE), table.gm, HOSTILE)
    Character.objects.update(description=HOSTILE, biography=HOSTILE)
    sharing.open_link(character)
    pages = [
        owner.get(url(name, character)) for name in ("character", "profile", "ledger", "sharing", "copy", "shared")
    ]
    pages.append(owner.post(url("profile", character), {"name": "Other", "seen": 0}))
    for response in pages:
        assert "&lt;script&gt;alert(1)" in response.text
        assert "<script>alert" not in response.text
        assert "<img src=x" not in response.text


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("# Youth\n**Bold**", "<h3>Youth</h3>\n<p><strong>Bold</strong></p>"),
        ("[x](javascript:alert(1))", "<p>[x](javascript:alert(1))</p>"),
        (
            "![x](https://example.com/x)",
            '<p>!<a href="https://example.com/x" rel="nofollow noopener noreferrer">x</a></p>',
        ),
    ],
)
def test_a_biography_is_markdown_that_runs_and_fetches_nothing(source, html):
    assert as_html(source).strip() == html


def test_a_sheet_with_no_secrets_still_hides_its_prices_once_its_owner_has_looked(joan, owner, client):
    assert "15 pts" in owner.get(url("character", joan)).text
    assert " pts" not in client.get(url("shared", joan)).text


def test_the_owners_sheet_shows_a_new_secret_mark_at_once(joan, owner):
    assert "Surgery level 1 2 pts" in words(owner.get(url("character", joan)))
    sharing.mark_secret(joan, "surgery", True)
    assert "Surgery level 1 Secret" in words(owner.get(url("character", joan)))
