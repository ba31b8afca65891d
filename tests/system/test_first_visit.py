"""What a browser with an empty cache fetches to open the builder."""

import pytest

from benchmarks.cast import cast
from benchmarks.first_visit import fetch_all
from benchmarks.visits import Visit, session_of


@pytest.mark.django_db(transaction=True)
def test_a_first_visit_to_the_fullest_builder_transfers_under_150_kb():
    character = cast.__wrapped__("first-visit", 1, approved=False).characters[0]
    fetched = fetch_all(Visit(session_of(character.owner), f"{character.get_absolute_url()}build/"))
    endings = {address.partition("?")[0].rpartition(".")[2] for address in fetched}
    assert endings >= {"css", "js", "svg"}
    assert sum(each.answer.sent for each in fetched.values()) < 150_000
