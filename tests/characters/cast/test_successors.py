import pytest
from django.core.exceptions import PermissionDenied

from campaigns import members
from characters import sheets
from characters.cast import newcomers, retirement, succession
from characters.corrections import adjustments, rework
from characters.create import services
from characters.ledger import reconcile, steps
from characters.models import Standing
from characters.review import approval
from characters.sheet import sharing
from rules.engine.character.waivers import played
from tests.characters.corrections import acts
from tests.characters.linked import MODULES, drafted, mage, raise_
from tests.characters.roster.pages import at, words
from tests.rules.builders import pick
from tests.support.table import Table, fresh
from web.refusals import Refused, Stale


def terms(table, starting=0, share=0):
    newcomers.set_terms(table.campaign, newcomers.terms_of(table.campaign).mark, starting, share)


def approve(table, character):
    approval.approve(table.submit(fresh(character)), table.gm)
    return fresh(character)


def earned(character):
    assert list(reconcile.faults_of(fresh(character))) == []
    return fresh(character).checkpoint.get("earned", {}).get("stat", 0)


@pytest.fixture
def dead(table):
    joan = table.approved(xp=15)
    retirement.set_standing(joan, table.gm, Standing.DEAD)
    return joan


@pytest.mark.parametrize("role", ["visitor", "owner", "fellow", "gm", "other_gm"])
@pytest.mark.parametrize(("action", "may"), [("hiatus", {"owner", "gm"}), ("death", {"gm"})])
def test_a_player_chooses_hiatus_and_only_a_gm_declares_a_death(table, client_of, role, action, may):
    joan = table.draft()
    client_of(getattr(table, role)).post(f"{joan.get_absolute_url()}{action}/")
    assert fresh(joan).in_play == (role not in may)


def test_a_player_cannot_undo_a_death_by_any_road(table, dead, client_of):
    for action in ("restore", "retire", "hiatus", "archive", "restore", "restore"):
        client_of(table.owner).post(f"{dead.get_absolute_url()}{action}/")
        assert fresh(dead).standing == "dead"
    client_of(table.gm).post(f"{dead.get_absolute_url()}restore/")
    assert fresh(dead).in_play


@pytest.mark.parametrize("state", [Standing.HIATUS, Standing.RETIRED, Standing.DEAD])
def test_standing_shows_on_roster_and_sheet_and_stops_awards(table, client_of, state):
    joan = table.approved()
    sharing.share(joan, "summary")
    retirement.set_standing(joan, table.gm, state)
    for user in (table.gm, table.owner, table.fellow):
        assert all(
            str(state.label) in words(client_of(user).get(page)) for page in (at(table), joan.get_absolute_url())
        )
    assert "Joan" not in words(client_of(table.gm).get(at(table, "award/")))


@pytest.mark.parametrize("role", ["visitor", "owner", "fellow", "gm", "other_gm"])
def test_the_player_or_a_gm_starts_a_successor(table, dead, client_of, role):
    client, page = client_of(getattr(table, role)), f"{dead.get_absolute_url()}successor/"
    assert (client.get(page).status_code == 200) == (role in ("owner", "gm"))
    for _ in range(2):
        client.post(page, {"name": "Heir", "op": "a"})
    heirs = [heir.owner for heir in table.campaign.characters.filter(name="Heir")]
    assert heirs == ([table.owner] if role in ("owner", "gm") else [])


def test_a_successor_inherits_its_share_rounded_down_as_the_review_page_said(table, dead, client_of):
    terms(table, starting=4, share=50)
    heir = succession.start(dead, "Heir")
    revision = table.submit(heir)
    page = words(client_of(table.gm).get(revision.get_absolute_url()))
    assert "4 starting XP" in page
    assert "7 inherited XP" in page
    for _ in range(2):
        approval.approve(revision, table.gm)
    assert earned(heir) == 11


def test_experience_is_inherited_once(table, dead):
    terms(table, share=100)
    first, second = succession.start(dead, "First"), succession.start(dead, "Second")
    assert [earned(approve(table, heir)) for heir in (first, second)] == [0, 15]
    retirement.restore(dead, table.gm)
    retirement.retire(dead, table.owner)
    with pytest.raises(Stale, match="only one"):
        succession.start(dead, "Third")
    with pytest.raises(PermissionDenied):
        retirement.restore(dead, table.owner)


def test_nothing_is_inherited_from_a_character_that_came_back(table, dead):
    terms(table, share=100)
    heir = succession.start(dead, "Heir")
    retirement.restore(dead, table.gm)
    assert earned(approve(table, heir)) == 0
    assert succession.successor_of(dead) is None


def test_starting_and_copied_experience_are_not_passed_on(table):
    terms(table, starting=10, share=100)
    joan = table.approved(xp=3)
    copy = approve(table, services.copy(joan, table.campaign, table.owner, "Copy"))
    assert (earned(joan), earned(copy)) == (13, 13)
    assert (newcomers.estate(joan), newcomers.estate(copy)) == (3, 0)


def test_a_copy_that_brings_experience_cannot_inherit(table, dead):
    with pytest.raises(Refused, match="its own experience"):
        succession.appoint(dead, services.copy(dead, table.campaign, table.owner, "Copy"))


def test_a_rework_keeps_starting_experience_and_gives_no_more(table):
    terms(table, starting=10)
    joan = table.approved()
    left = sheets.sheet_in_force(fresh(joan)).left
    rework.allow_rework(fresh(joan), table.gm, "New concept")
    joan = approve(table, joan)
    assert (earned(joan), joan.checkpoint["gifted"], sheets.sheet_in_force(joan).left) == (10, 10, left)


def test_starting_experience_is_at_face_value_and_leaves_a_rookie_at_double_rate(db):
    table = Table.set(modules=["experienced-characters"])
    terms(table, starting=20)
    rookie = table.approved(pick("experience", options={"tier": "rookie"}))
    assert earned(rookie) == 20
    steps.award(rookie, table.gm, 5)
    assert earned(rookie) == 20 + 5 * 2


def test_starting_experience_can_be_spent_on_a_familiar_that_a_player_runs(db):
    table = Table.set(modules=MODULES)
    terms(table, starting=12)
    morgan, ash = mage(table)
    raise_(morgan, ash, "iq")
    morgan = approve(table, morgan)
    acts.waive(table, morgan, played(drafted(morgan).rules.parts["familiar"]))
    raise_(morgan, ash, "iq")
    assert drafted(morgan).legal
    assert approve(table, morgan).checkpoint["lent"] == 3 * 3 + 3


def test_terms_changed_by_another_gm_are_not_silently_replaced(table, client_of):
    terms(table, starting=5)
    page = client_of(table.gm).post(at(table, "casting/newcomers/"), {"starting": 9, "share": 0, "seen": "0/0"})
    assert (page.status_code, newcomers.terms_of(table.campaign).starting) == (409, 5)


def test_reversed_experience_is_neither_kept_nor_passed_on(table):
    terms(table, starting=10)
    joan = table.approved(xp=3)
    steps.award(joan, table.gm, 4)
    for position in (2, 4):
        joan = fresh(joan)
        adjustments.reverse(joan, table.gm, joan.position, "A slip", position)
    assert (earned(joan), newcomers.estate(joan), fresh(joan).checkpoint.get("gifted", 0)) == (3, 3, 0)


def test_a_successor_is_never_approved_unseen_among_many(table, dead):
    with pytest.raises(Stale, match="needs your decision"):
        approval.approve_each([table.submit(succession.start(dead, "Heir"))], table.gm)


def test_the_successor_of_a_leavers_character_has_no_player_and_no_link(table, dead):
    members.leave(table.campaign, table.owner)
    heir = fresh(succession.start(fresh(dead), "Heir"))
    assert (heir.player, heir.claim_token) == ("", None)


@pytest.mark.parametrize("state", [Standing.HIATUS, Standing.RETIRED, Standing.DEAD])
def test_a_character_out_of_play_stays_on_everyones_cast_tab_marked(table, client_of, state):
    joan = table.approved()
    sharing.share(joan, "summary")
    retirement.set_standing(joan, table.gm, state)
    retirement.archive(table.draft(name="Forgotten"), table.owner)
    for user in (table.gm, table.owner, table.fellow):
        page = words(client_of(user).get(at(table, "portraits/")))
        assert f"Joan {table.owner} {state.label}" in page
        assert "Forgotten" not in page
