import pytest

from characters.cast import retirement
from characters.models import Character
from characters.sheet import sharing
from tests.characters.roster.pages import at, words


def test_the_roster_shows_each_player_status_and_unspent_points(table, client_of):
    table.approved(xp=7)
    table.submit(table.draft(name="Ada", owner=table.fellow))
    page = words(client_of(table.gm).get(at(table)))
    assert f"XP left Ability left Ada {table.fellow} Waiting 24 STAT 70 Joan {table.owner} Approved 7 0" in page


def test_the_roster_shows_the_approved_points_while_an_advance_waits(table, client_of):
    joan = table.approved(xp=7)
    table.plus(joan, "zoology")
    table.submit(joan)
    assert "Advance waiting 7 0" in words(client_of(table.gm).get(at(table)))


def test_archived_characters_are_listed_apart(table, client_of):
    retirement.archive(table.draft(name="Ada"), table.owner)
    retirement.retire(table.approved(), table.owner)
    active, _, archived = client_of(table.gm).get(at(table)).text.partition("<details")
    assert ("Joan" in active, "Retired" in active, "Ada" in active, "Ada" in archived) == (True, True, False, True)


@pytest.mark.parametrize(
    ("query", "found"), [("INES", ["Inês"]), ("waiting", ["Bram"]), ("quentin br", ["Bram"]), ("\0", [])]
)
def test_search_finds_by_name_player_or_status_whatever_the_case_and_accents(table, client_of, query, found):
    table.fellow.display_name = "Quentin"
    table.fellow.save()
    table.draft(name="Inês")
    table.submit(table.draft(name="Bram", owner=table.fellow))
    page = words(client_of(table.gm).get(at(table), {"q": query}))
    assert [name for name in ("Inês", "Bram") if name in page] == found


def test_namesakes_are_told_apart_in_the_same_way_on_every_page(table, client_of):
    for user in (table.owner, table.fellow):
        user.display_name = "Sam"
        user.save()
    table.approved()
    table.approved(owner=table.fellow)
    second = table.approved(name="JOAN", xp=5)
    table.plus(second, "zoology")
    revision, client = table.submit(second), client_of(table.gm)

    roster = words(client.get(at(table)))
    assert "Joan no. 1, started" in roster
    assert "JOAN no. 2, started" in roster
    assert f"Joan Sam (@{table.fellow.username})" in roster
    for path in (at(table, "review/"), at(table, "award/"), revision.get_absolute_url()):
        assert f"Sam (@{table.owner.username}) · no. 2, started" in words(client.get(path))


def test_a_player_sees_only_what_others_share_with_no_points_or_status(table, client_of):
    table.draft(name="Hidden")
    table.draft(name="Joan")
    joan, gone = table.approved(xp=987), table.draft(name="Gone")
    sharing.share(joan, "summary")
    sharing.share(gone, "sheet")
    retirement.archive(gone, table.owner)
    table.plus(joan, "zoology")
    table.submit(joan)
    Character.objects.update(description="A tall biologist", biography="Born in a storm")

    page = words(client_of(table.fellow).get(at(table)))

    assert page.endswith(f"The rest of the group J Joan {table.owner} A tall biologist")
    assert "Review" not in page


def test_a_player_sees_their_own_points(table, client_of):
    table.approved(xp=7)
    assert "Joan Approved Left: XP 7" in words(client_of(table.owner).get(at(table)))


@pytest.mark.parametrize("page", ["", "review/", "award/", "members/", "settings/"])
def test_every_tab_tells_a_gm_how_many_submissions_wait(table, client_of, page):
    table.submit(table.draft())
    assert "Characters 1 waiting" in words(client_of(table.gm).get(at(table, page)))


@pytest.mark.parametrize("size", [1, 12])
@pytest.mark.parametrize(
    ("role", "page", "queries"), [("gm", "", 8), ("fellow", "", 6), ("gm", "review/", 8), ("gm", "award/", 5)]
)
def test_lists_take_the_same_queries_at_any_size(
    table, client_of, django_assert_num_queries, size, role, page, queries
):
    for _ in range(size):
        sharing.share(table.approved(), "sheet")
        table.submit(table.draft())
    client = client_of(getattr(table, role))
    with django_assert_num_queries(queries):
        client.get(at(table, page))
