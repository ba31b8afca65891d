import pytest

from benchmarks.first_visit import fetch_all
from benchmarks.visits import Visit, session_of
from tests.characters.builder.clicking import address
from tests.support.table import Table


@pytest.mark.long
def test_the_weighing_of_a_first_visit_misses_nothing_that_a_browser_fetches(open_page, live_server):
    character, asked = Table.set().draft(), set()
    page = open_page(character.owner)
    page.on("request", lambda request: asked.add(request.url.removeprefix(live_server.url)))
    page.goto(address(character), wait_until="networkidle")
    weighed = fetch_all(Visit(session_of(character.owner), address(character)))
    assert len(asked) > 5
    assert {each for each in asked if not each.startswith("data:")} <= weighed.keys()
