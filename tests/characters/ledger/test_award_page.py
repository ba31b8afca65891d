import pytest

from campaigns import services as campaigns
from characters.cast import retirement
from characters.create import services
from characters.models import Character
from characters.review import approval
from rules.engine.character.picks import MAX_STEPS
from tests.characters.roster.pages import at, words
from tests.support.table import Table, fresh


@pytest.fixture
def gm(table, client_of):
    return client_of(table.gm)


def award(client, table, characters, points=7, **fields):
    form = {"points": points, "note": "Episode 2", "op": "one", "character": [each.id for each in characters]}
    return client.post(at(table, "award/"), form | fields)


def xp(*characters):
    return [fresh(character).summary["left"]["stat"] for character in characters]


def ticked(response, *characters):
    return [f'value="{character.id}" checked' in response.text for character in characters]


def test_each_ticked_character_gets_the_points_and_the_note_and_a_namesake_does_not(table, gm):
    one, two, three = (table.approved() for _ in range(3))
    response = award(gm, table, [one, three, three])
    assert xp(one, two, three) == [7, 0, 7]
    assert one.ledger.last().note == "Episode 2"
    assert "Awarded 7 XP to each of 2 characters." in words(gm.get(response.url))


def test_only_approved_characters_in_play_are_offered(table, gm):
    table.draft(name="Sketch")
    retirement.retire(table.approved(name="Elder"), table.owner)
    retirement.archive(table.approved(name="Gone"), table.owner)
    assert "Nobody to award yet" in words(gm.get(at(table, "award/")))
    table.approved()
    page = words(gm.get(at(table, "award/")))
    assert [name for name in ("Sketch", "Elder", "Gone", "Joan") if name in page] == ["Joan"]


def test_a_link_can_tick_one_character(table, gm):
    one, two = table.approved(), table.approved()
    assert ticked(gm.get(at(table, "award/"), {"character": two.id}), one, two) == [False, True]


def test_select_all_awards_nothing_and_keeps_what_was_typed(table, gm):
    one, two = table.approved(), table.approved()
    response = award(gm, table, [], character_go="all")
    assert ticked(response, one, two) == [True, True]
    assert 'value="Episode 2"' in response.text
    assert xp(one, two) == [0, 0]


@pytest.mark.parametrize("points", ["0", "-3", "2.5", "seven", "1000001", "9" * 5000, ""])
def test_a_wrong_number_is_explained_and_everything_typed_is_kept(table, gm, points):
    one, two = table.approved(), table.approved()
    response = award(gm, table, [two], points)
    assert response.status_code == 422
    assert "An award is a whole number from 1 to 1,000,000." in response.text
    assert 'value="Episode 2"' in response.text
    assert not points or f'value="{points}"' in response.text
    assert (ticked(response, one, two), xp(one, two)) == ([False, True], [0, 0])


def test_an_award_to_nobody_is_explained(table, gm):
    table.approved()
    assert "Tick at least one character." in award(gm, table, []).text


def test_a_character_from_another_campaign_stops_the_whole_award(table, gm):
    ours, theirs = table.approved(), Table.set().approved()
    assert "is not in play here" in award(gm, table, [ours, theirs]).text
    assert xp(ours, theirs) == [0, 0]


def test_an_award_is_all_or_none(table, gm):
    first, last = sorted((table.approved() for _ in range(2)), key=lambda character: character.id)
    Character.objects.filter(id=last.id).update(position=MAX_STEPS)
    response = award(gm, table, [first, last])
    assert response.status_code == 422
    assert "Nothing was awarded. The ledger of Joan has reached the limit" in words(response)
    assert xp(first, last) == [0, 0]


def test_a_repeat_acts_once_but_a_fresh_form_acts_again(table, gm):
    joan = table.approved()
    award(gm, table, [joan])
    award(gm, table, [joan])
    assert xp(joan) == [7]
    award(gm, table, [joan], op="two")
    assert xp(joan) == [14]


@pytest.mark.parametrize(("ops", "total"), [(("one", "one"), 7), (("one", "two"), 14)])
def test_awards_at_once_are_neither_doubled_nor_lost(at_once, table, client_of, ops, total):
    party, clients = [table.approved(), table.approved()], [client_of(table.gm) for _ in ops]
    answers = at_once(*(lambda n=n: award(clients[n], table, party, op=ops[n]) for n in range(2)))
    assert [answer.status_code for answer in answers] == [302, 302]
    assert xp(*party) == [total, total]


def test_someone_building_alone_awards_their_own_character(user, client_of):
    ada = services.create(campaigns.solo_campaign(user, "rtlb"), user, "Ada")
    approval.submit(ada, user, ada.version)
    response = award(client_of(user), ada, [ada])
    assert response.url == f"/characters/{ada.id}/ledger/"
    assert xp(ada) == [60 - 4 * 9 + 7]
