import pytest

from campaigns.models import Role
from campaigns.services import change_rules
from characters import sheets
from characters.cast import retirement
from characters.models import Character, Faction
from characters.review import approval
from characters.roster import coverage
from characters.sheet import sharing
from rules.engine import Rules
from rules.pinning import pin, pinned
from tests.characters.linked import MODULES, in_force, mage
from tests.characters.roster.pages import HOSTILE, at, words
from tests.rules.builders import pick
from tests.support.factories import MembershipFactory
from tests.support.table import Table


def faction_of(table, *members):
    faction = Faction.objects.create(campaign=table.campaign, name="The Cabal", secret=True)
    faction.members.set(members)
    return faction


def order(response, *names):
    page = words(response)
    return sorted((name for name in names if name in page), key=page.index)


@pytest.fixture
def scholars(table):
    """A rating is the STAT plus the level, so Bram's 5 + 1 beats Ada's 3 + 2."""
    ada = table.approved(pick("iq", 3), pick("disguise", 2), name="Ada", xp=10)
    bram = table.approved(pick("iq", 5), pick("disguise", 1, secret=True), name="Bram", owner=table.fellow)
    return ada, bram, table.draft(name="Cleo")


@pytest.mark.parametrize(("path", "player"), [("portraits/", 200), ("who-has/", 403), ("coverage/", 403), ("", 200)])
def test_who_may_open_each_view(table, client, client_of, path, player):
    people = (table.gm, table.owner, table.fellow, table.other_gm)
    statuses = [client_of(user).get(at(table, path)).status_code for user in people]
    assert [*statuses, client.get(at(table, path)).status_code] == [200, player, player, 404, 302]


def test_the_cast_is_everyone_in_play_for_a_gm_and_what_is_shared_for_a_player(table, scholars, client_of):
    sharing.share(scholars[0], "summary")
    retirement.archive(table.draft(name="Gone"), table.owner)
    faction = faction_of(table, scholars[2])
    Character.objects.update(description=HOSTILE, biography="Born in a storm")
    names = ("Ada", "Bram", "Cleo", "Gone", "storm")
    assert order(client_of(table.gm).get(at(table, "portraits/")), *names) == ["Ada", "Bram", "Cleo"]
    response = client_of(table.fellow).get(at(table, "portraits/"), {"faction": faction.id})
    assert order(response, *names, "Cabal") == ["Bram", "Ada"]
    assert HOSTILE in words(response)
    assert "<script>alert" not in response.text


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ({"sort": "-name"}, ["Cleo", "Bram", "Ada"]),
        ({"sort": "-status"}, ["Cleo", "Ada", "Bram"]),
        ({"sort": "player"}, ["Bram", "Ada", "Cleo"]),
        ({"sort": "left-ability", "q": "approved"}, ["Ada", "Bram"]),
        ({"sort": "-left-ability"}, ["Cleo", "Bram", "Ada"]),
        ({"sort": "\0"}, ["Ada", "Bram", "Cleo"]),
        ({"status": "draft"}, ["Cleo"]),
        ({"status": "draft", "q": "aaron"}, []),
    ],
)
@pytest.mark.postgresql
def test_the_roster_sorts_and_filters(table, scholars, client_of, query, names):
    table.fellow.display_name = "Aaron"
    table.fellow.save()
    assert order(client_of(table.gm).get(at(table), query), "Ada", "Bram", "Cleo") == names


@pytest.mark.parametrize("path", ["", "portraits/", "who-has/"])
def test_a_faction_narrows_each_list(table, scholars, client_of, path):
    query, client = {"faction": faction_of(table, scholars[1]).id, "entry": "disguise"}, client_of(table.gm)
    assert order(client.get(at(table, path), query), "Ada", "Bram", "Cleo") == ["Bram"]
    assert client.get(at(table, path), {"faction": faction_of(Table.set()).id}).status_code == 404


def test_holders_come_best_rating_first_with_secrets_marked_and_drafts_apart(table, scholars, client_of):
    table.draft(pick("iq", 4), pick("disguise", 3), name="Dora")
    retirement.retire(table.approved(pick("disguise", 1), name="Gone"), table.owner)
    page = words(client_of(table.gm).get(at(table, "who-has/"), {"entry": "disguise"}))
    assert f"Rating Bram Secret {table.fellow} 1 IQ 6 Ada {table.owner} 2 IQ 5 Not approved yet" in page
    assert page.endswith(f"Dora {table.owner} 3 IQ 7")


def test_an_advance_counts_only_once_it_is_approved(table, scholars):
    table.plus(scholars[0], "disguise")
    revision = table.submit(scholars[0])

    def levels():
        return [each.line.level for each in coverage.holders_of(coverage.in_play(table.campaign), "disguise")]

    assert levels() == [1, 2]
    approval.approve(revision, table.gm)
    assert levels() == [3, 1]  # Both are rated 6 now, and the level settles it.


def test_linked_characters_and_npcs_are_labelled(db, client_of):
    table = Table.set(modules=MODULES)
    mage(table)
    npc = table.draft(name="Guard")
    Character.objects.filter(pk=npc.pk).update(owner=None, draft={**npc.draft, "exempt": True})
    page = words(client_of(table.gm).get(at(table, "who-has/"), {"entry": "iq"}))
    assert "Ash Familiar of Morgan" in page
    assert "Guard NPC" in page


@pytest.mark.parametrize("approved", [False, True])
def test_every_line_of_a_sheet_is_found_whether_bought_free_or_linked(db, approved):
    table = Table.set(modules=MODULES)
    morgan, _ = mage(table)
    if approved:
        approval.approve(table.submit(morgan), table.gm)
    whole, cast = in_force(morgan), coverage.in_play(table.campaign)
    lines = [(sheet.name, line.label) for sheet in (whole, *whole.parts.values()) for line in sheet.lines]
    found = [(h.sheet.name, h.line.label) for trait in whole.rules.entries for h in coverage.holders_of(cast, trait)]
    assert sorted(found) == sorted(lines)


def test_only_holders_are_evaluated(table, scholars, monkeypatch):
    table.approved(pick("iq", 4), name="Dora")
    evaluated, real = [], sheets.sheet_in_force
    monkeypatch.setattr(sheets, "sheet_in_force", lambda each: evaluated.append(each.name) or real(each))
    coverage.holders_of(coverage.in_play(table.campaign), "disguise")
    assert evaluated == ["Ada", "Bram"]


def test_a_rating_follows_the_characters_own_rules_not_the_campaigns_newer_ones(table, scholars, client_of):
    game = pinned(table.campaign.rules_id).game
    entries = tuple(e.model_copy(update={"rating": ()}) if e.id == "disguise" else e for e in game.entries)
    table.campaign.rules_id = pin(Rules(game.model_copy(update={"entries": entries})))
    table.campaign.save()
    assert "1 IQ 6" in words(client_of(table.gm).get(at(table, "who-has/"), {"entry": "disguise"}))


@pytest.mark.parametrize("entry", ["nonsense", "\0"])
def test_an_unknown_entry_is_named_as_such(table, client_of, entry):
    response = client_of(table.gm).get(at(table, "who-has/"), {"entry": entry})
    assert (response.status_code, "no such entry" in words(response)) == (404, True)


def test_coverage_counts_approved_characters_in_play_and_shows_the_gaps(table, scholars, client_of):
    table.draft(pick("disguise", 3), pick("zoology", 1))
    retirement.retire(table.approved(pick("zoology", 1)), table.owner)

    def page(**query):
        return words(client_of(table.gm).get(at(table, "coverage/"), query))

    assert " Disguise 2 2 " in page()
    assert " Zoology Nobody " in page()
    assert " Dark Secret 0 " in page()
    assert " Disguise 1 1 " in page(faction=faction_of(table, scholars[1]).id)
    assert (" Disguise 2 2 " in page(gaps="on"), " Zoology " in page(gaps="on")) == (False, True)


@pytest.mark.parametrize("size", [1, 6])
@pytest.mark.parametrize(("path", "queries"), [("portraits/", 7), ("who-has/?entry=iq", 6), ("coverage/", 6)])
def test_the_queries_do_not_grow_with_the_cast(table, client_of, django_assert_num_queries, size, path, queries):
    for _ in range(size):
        faction_of(table, table.approved(), table.draft())
    client = client_of(table.gm)
    with django_assert_num_queries(queries):
        client.get(at(table, path))


def test_staff_get_a_players_cast_page_and_no_holdings(table, scholars, client_of):
    client = client_of(MembershipFactory(campaign=table.campaign, role=Role.STAFF).user)
    assert order(client.get(at(table, "portraits/")), "Ada", "Bram", "Cleo") == []
    assert [client.get(at(table, path)).status_code for path in ("who-has/", "coverage/")] == [403, 403]


def test_a_character_shared_with_one_faction_is_not_in_an_outsiders_cast(table, scholars, client_of):
    ada = scholars[0]
    Character.objects.filter(pk=ada.pk).update(sharing="sheet", circle=faction_of(table, ada))
    assert order(client_of(table.fellow).get(at(table, "portraits/")), "Ada", "Bram", "Cabal") == ["Bram"]


def test_a_gm_can_ask_after_an_entry_that_is_hidden_from_the_players(table, client_of):
    table.approved()
    house = {"entries": [{"name": "Moon Gate", "kind": "skill", "cost": "easy", "hidden": True}]}
    change_rules(table.campaign, table.gm, 1, [], {}, house)
    client = client_of(table.gm)
    assert "Nobody has Moon Gate" in words(client.get(at(table, "who-has/"), {"entry": "moon-gate"}))
    assert " Moon Gate 0 " in words(client.get(at(table, "coverage/")))
