from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.review import approval
from characters.review.views import queue
from characters.sheet import profile
from tests.characters.roster.pages import at, words
from tests.rules.builders import pick


def waiting(table, name):
    profile.set_concept(character := table.draft(name=name), f"{name}’s concept")
    return table.submit(character)


def test_the_queue_is_paged_and_searched_with_as_many_queries_at_any_size(table, client_of, monkeypatch):
    monkeypatch.setattr(queue, "PAGE", 3)
    gm, counts = client_of(table.gm), []
    gm.get(at(table, "review/"))
    for names in (["Ada"], ["Bo", "Cy", "Zoë"]):
        for name in names:
            waiting(table, name)
        with CaptureQueriesContext(connection) as queries:
            page = words(gm.get(at(table, "review/")))
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert ("Cy’s concept" in page, "Zoë" in page, "1 to 3 of 4" in page) == (True, False, True)
    for query in ("page=2", "q=zoe+concept"):
        page = words(gm.get(at(table, f"review/?{query}")))
        assert ("Zoë" in page, "Ada" in page) == (True, False)


def test_one_that_was_skipped_comes_round_again_at_the_end(table, client_of):
    gm, (ada, bo, cy) = client_of(table.gm), [waiting(table, name) for name in ("Ada", "Bo", "Cy")]
    onward = [gm.post(f"/revisions/{each.id}/approve/", {"op": each.id}).url for each in (bo, cy)]
    assert onward == [cy.get_absolute_url(), ada.get_absolute_url()]


def test_only_a_gm_sees_it_beside_the_approved_cast(table, client_of):
    for level in (1, 2, 4):
        approval.approve(table.submit(table.draft(pick("iq", 2), pick("biology", level))), table.gm)
    table.draft(pick("first-aid", 1))
    revision = table.submit(
        table.draft(pick("iq", 2), pick("biology", 5), pick("first-aid", 1), pick("lightweight", 1))
    )
    page = words(client_of(table.gm).get(revision.get_absolute_url()))
    # Biology is rated at IQ plus its level.
    assert "Biology Highest 7 6 4" in page
    assert "Nobody else has: First Aid." in page
    assert "Beside the cast" not in client_of(table.owner).get(revision.get_absolute_url()).text
