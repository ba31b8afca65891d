"""Every viewer goes everywhere in a campaign whose every field holds a marker and hostile text."""

from copy import deepcopy

import pytest
from django.core import mail
from django.db import transaction
from django.test import TestCase, override_settings
from django.utils.safestring import mark_safe

from characters.models import Character, Note
from characters.notes import access
from tests.safety.inspection import Inspection
from tests.safety.markers import may_see
from tests.safety.people import GAMES
from tests.safety.world import World
from tests.support.postgresql import Parts

pytestmark = [pytest.mark.django_db, pytest.mark.long]
MEDIA = ("text/html", "application/json", "application/pdf", "application/zip", "text/csv", "mail")


@pytest.fixture(scope="module", params=GAMES)
def planted(request, django_db_setup, django_db_blocker):
    """Built once for a game, in a transaction around those of its tests."""
    # Tests have a mail backend that only collects.
    with django_db_blocker.unblock(), transaction.atomic(), override_settings(EMAIL_HOST="localhost"):
        mail.outbox = []
        with TestCase.captureOnCommitCallbacks(execute=True):
            world = World(request.param)
        yield Inspection(world)
        transaction.set_rollback(True)


@pytest.fixture
def inspection(planted, parts):
    inspection = deepcopy(planted)
    inspection.parts = parts
    return inspection


def test_outsiders_see_only_what_is_theirs_to_see(inspection):
    outsiders = [who for who in inspection.world.viewers if who not in ("owner", "GM")]
    for who in outsiders:
        inspection.walk(who, onward=who not in ("fellow", "helper"))
    with inspection.repeats.changing():
        inspection.world.share()
    for who in ("visitor", "link holder", "other GM", "fellow", "staff"):
        inspection.walk(who, onward=who == "fellow")
    assert not inspection.faults, inspection.report()
    if inspection.parts.whole:
        printed = inspection.media["application/pdf"]
        assert {"Character.name", "Pick.subject", "Character.biography, a lent NPC's"} <= printed


def test_the_owner_sees_nothing_of_the_gms_or_of_other_players(inspection):
    inspection.walk("owner")
    assert not inspection.faults, inspection.report()
    if inspection.parts.whole:
        assert {"User.email", "Token.name", "Character.biography", "Pick.subject, secret"} <= inspection.seen


def test_the_gm_sees_every_marker_and_nothing_comes_alive(inspection):
    world = inspection.world
    world.share()
    gm = world.viewers["GM"]
    inspection.walk("GM", [*world.starts(gm), *world.print_packs()])
    assert not inspection.faults, inspection.report()
    if inspection.parts.whole:
        planted = world.fields_in(world.everything_stored())
        assert {field for field in planted if may_see(gm.hats, field)} - inspection.seen == set()
        assert [kind for kind in MEDIA if "Character.name" not in inspection.media[kind]] == []


def test_the_walk_names_a_leak_and_an_unescaped_value_with_their_viewer_and_address(inspection, monkeypatch):
    joan = inspection.world.people.joan
    monkeypatch.setattr(access, "on_character", lambda user, character: Note.objects.filter(character=character))
    monkeypatch.setattr(Character, "status_label", property(lambda character: mark_safe(character.description)))
    page, inspection.parts = f"{joan.get_absolute_url()}notes/", Parts()
    inspection.walk("owner", [page, joan.get_absolute_url()], onward=False)
    assert f"owner: sees Note.text, for the GMs, at GET {page}" in inspection.report()
    assert "owner: an element: <zq>" in inspection.report()


def test_a_second_walk_asks_again_for_what_a_change_may_have_touched_and_for_no_more(inspection):
    joan, inspection.parts = inspection.world.people.joan, Parts()
    pages = [joan.get_absolute_url(), "/help/"]
    inspection.walk("fellow", pages, onward=False)
    with inspection.repeats.changing():
        inspection.world.share()
    assert [page for page in pages if ("fellow", page) in inspection.repeats] == ["/help/"]
