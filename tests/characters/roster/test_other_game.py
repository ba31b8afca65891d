"""The group's pages take their pools and words from the rules, so an invented game needs no code."""

import pytest

from characters.create import services
from rules.engine import Draft
from rules.install import install
from tests.characters.roster.pages import at, words
from tests.rules.builders import pick
from tests.rules.games import SKYFARERS
from tests.support.table import Table

CREW = (pick("brawn", 2), pick("wits", 2), pick("debt", options={"size": 5}))


@pytest.fixture
def table(db):
    install(SKYFARERS)
    return Table.set(game="skyfarers")


def test_the_review_page_shows_transfers_options_and_the_pools_in_use(table, client_of):
    draft = Draft.model_validate({"picks": CREW, "transfers": [{"from": "body", "to": "craft", "points": 6}]})
    revision = table.submit(services.create(table.campaign, table.owner, "Kit", draft))
    page = words(client_of(table.gm).get(revision.get_absolute_url()))
    assert "gives 4 Craft" in page
    assert "Size: 5 New 5 from no pool" in page
    assert "Body 30 22 8 Craft 24 0 24" in page


def test_an_award_goes_by_the_games_own_name_and_rate(table, client_of):
    kit, gm = table.approved(*CREW, name="Kit"), client_of(table.gm)
    page = words(gm.post(at(table, "award/"), {"points": 3, "character": kit.id}, follow=True))
    assert "Awarded 3 Renown to Kit." in page
    assert f"Body left Craft left Renown left Kit {table.owner} Approved 14 20 6" in page
