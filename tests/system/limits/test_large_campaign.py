"""Every page of the leak crawl's campaign, with 60 more characters and players, and then with 600."""

from types import SimpleNamespace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.blackmail.models import Draw
from play.checkout.models import Receipt
from play.episodes.models import Episode
from tests.play.planting import switch_on
from tests.safety.crawling import with_query
from tests.safety.people import OWN
from tests.safety.routes import Walker, address, routes, segment_of
from tests.safety.world import World
from tests.system.limits.crowd import Crowd, named_in

MOST_BYTES, MOST_NAMED = 200_000, 300
SEGMENTS = ("", "campaigns", "episodes", "factions", "events", "auctions")
OF_A_CHARACTER = ("goods:offer", "story_step", "print_choices", "sharing", "lend")


def addresses(world, every_episode):
    """Files are left out."""
    known = world.known
    # Those with the sign-ups and actions, the check-outs, and the draws.
    episodes = [known["episodes"]["id"], *(model.objects.earliest("id").episode_id for model in (Receipt, Draw))]
    for route, name, parameters in routes():
        if segment_of(route) not in SEGMENTS and name not in OF_A_CHARACTER:
            continue
        if "." in (path := address(route, name, parameters, known)) or "download" in name:
            continue
        if segment_of(route) == "episodes" and every_episode:
            yield from (path.replace(known["episodes"]["id"], id) for id in episodes)
        elif name == "downtime:queue":
            yield from (with_query(path, episode=known["episodes"]["id"], show=show) for show in ("", "journals"))
        elif name == "who_has":
            yield with_query(path, entry=OWN)
        else:
            yield with_query(path, q="ashgrove") if "search" in name else path


def visit(walker, path):
    with CaptureQueriesContext(connection) as queries:
        response = walker.client.get(path)
    return response, len(queries)


@pytest.mark.long
def test_no_page_grows_with_the_campaign(db, monkeypatch):
    monkeypatch.setattr("tests.safety.markers.HOSTILE", "of the North")
    monkeypatch.setattr("django.test.utils.template_rendered", SimpleNamespace(send=lambda **_: None))
    world = World("rtlb")
    world.share()
    switch_on(world.people.campaign)
    played = Receipt.objects.earliest("id").episode
    Episode.objects.filter(id=played.id).update(checked_out_at=played.starts)
    walkers = {role: Walker(world.viewers[role].user) for role in ("GM", "staff", "owner")}
    crowd, small, large, faults = Crowd(world.people.joan, rare=world.people.game.renamed), {}, {}, []

    crowd.grow_to(60)
    for role, walker in walkers.items():
        for path in addresses(world, every_episode=role == "GM"):
            response, queries = visit(walker, path)
            assert response.status_code < 500, f"{path} fails for the {role}"
            if response.status_code == 200 and response["Content-Type"].startswith("text/html"):
                small[role, path] = queries
    assert len(small) > 100

    with walkers["GM"].undone():
        crowd.grow_to(600)
        for role, path in small:
            response, large[role, path] = visit(walkers[role], path)
            size, named = len(response.content), named_in(response.text)
            if response.status_code != 200 or size > MOST_BYTES or named > MOST_NAMED:
                faults.append(f"{path} for the {role}: {response.status_code}, {size:,} bytes, {named} named")

    for (role, path), queries in large.items():
        # The first visit may have filled a cache.
        if queries != small[role, path] and queries != (again := visit(walkers[role], path)[1]):
            faults.append(f"{path} for the {role}: {again} queries at 60, and {queries} at 600")
    assert not faults, "\n".join(faults)
