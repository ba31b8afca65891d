import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.models import Character
from play.blackmail import services
from play.blackmail.models import Draw
from tests.play.blackmail.conftest import approved, scheduled
from tests.play.planting import switch_on
from tests.rules.builders import pick
from tests.support.factories import MembershipFactory
from tests.support.table import Table

SECRET = "Took a bribe"


def pages(episode):
    return f"/episodes/{episode.id}/blackmail/", f"/campaigns/{episode.campaign_id}/blackmail/"


def test_only_the_gm_opens_the_draws_and_the_record(table, episode, joan, malone, client_of):
    staff = MembershipFactory(campaign=table.campaign, role="staff").user
    answers = {table.gm: 200, table.owner: 403, table.fellow: 403, staff: 403, table.other_gm: 404, None: 302}
    for user, status in answers.items():
        client = client_of(user)
        assert [client.get(path).status_code for path in pages(episode)] == [status] * 2
        if user != table.gm:
            assert client.post(pages(episode)[0], {"do": "draw"}).status_code == status
    assert not Draw.objects.exists()


def test_there_are_no_pages_with_episodes_off_or_in_a_game_without_blackmail(table, episode, client_of):
    switch_on(table.campaign, "goods")
    portal = Table.set(game="glowing-portal")
    switch_on(portal.campaign)
    for gm, each in ((table.gm, episode), (portal.gm, scheduled(portal, "Pilot", 3))):
        assert [client_of(gm).get(path).status_code for path in pages(each)] == [404, 404]


def test_a_repeated_form_acts_once_and_a_stale_release_is_refused(table, episode, joan, malone, client_of):
    gm, path = client_of(table.gm), pages(episode)[0]
    assert [gm.post(path, {"op": "a", "do": "draw"}).status_code for _ in range(2)] == [302, 302]
    seen = gm.get(path).context["seen"]
    gm.post(path, {"op": "b", "do": f"veto:{Draw.objects.get(slot=1).id}"})
    stale = gm.post(path, {"op": "c", "do": "release", "seen": seen})
    assert stale.status_code == 409
    assert gm.post(path, {"op": "d", "do": "release", "seen": stale.context["seen"]}).status_code == 302
    assert Draw.objects.get(released_at__isnull=False).slot == 2
    assert SECRET in gm.get(pages(episode)[1]).text


@pytest.mark.parametrize("do", ["", "veto", "veto:nothing", "redraw:\0", "draw:twice"])
def test_nonsense_is_refused_in_words(table, episode, client_of, do):
    response = client_of(table.gm).post(pages(episode)[0], {"do": do})
    assert response.status_code == 422
    assert 'role="alert"' in response.text


def test_a_draw_reaches_its_holder_once_released_and_nobody_else(table, episode, joan, malone, client_of):
    staff = MembershipFactory(campaign=table.campaign, role="staff").user
    paths = [episode.get_absolute_url(), *(f"/characters/{each.id}/episodes/" for each in (joan, malone)), "/"]

    def told(user):
        client = client_of(user)
        return [path for path in paths if SECRET in client.get(path).text]

    drawn = services.draw(episode)
    assert told(table.owner) == []
    services.release(episode, services.version_of(drawn))
    assert told(table.owner) == paths[:2]
    assert [told(user) for user in (table.fellow, staff, table.other_gm, None)] == [[]] * 4
    table.campaign.memberships.filter(user=table.owner).delete()
    assert told(table.owner) == []


def test_a_holder_learns_nothing_of_what_changes_later(table, episode, joan, malone, client_of):
    services.release(episode, services.version_of(services.draw(episode)))
    Character.objects.filter(id=malone.id).update(name="Mister Grey")
    page = client_of(table.owner).get(f"/characters/{joan.id}/episodes/").text
    assert "Malone" in page
    assert "Mister Grey" not in page
    assert malone.id not in page


def test_queries_do_not_grow_with_the_holders(table, episode, joan, malone, client_of):
    gm = client_of(table.gm)

    def queries():
        gm.get(pages(episode)[0])
        with CaptureQueriesContext(connection) as made:
            services.release(episode, services.version_of(services.draw(episode)))
            assert [gm.get(path).status_code for path in pages(episode)] == [200, 200]
        return len(made)

    few = queries()
    for number in range(4):
        approved(table, f"Spy {number}", table.fellow, pick("blackmail-material", 3))
    assert queries() == few
