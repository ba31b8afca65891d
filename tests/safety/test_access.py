"""Outsiders try every address of the site, so that a new route cannot forget to ask who is there."""

import secrets
from contextlib import contextmanager
from itertools import chain
from urllib.parse import urlencode

import pytest
from django.db import connection

from campaigns import invitations
from characters import access, sheets
from characters.cast import retirement
from characters.conversation import services as conversation
from characters.factions import services
from characters.kits import campaign_kits
from characters.models import Character
from characters.notes import services as notes
from characters.review import approval
from characters.sheet import profile, sharing
from exchange.spreadsheets.uploads import flow
from printing.stamps import revisions
from tests.characters.sheet.making import give_portrait
from tests.play.planting import plant
from tests.printing.jobs.jobs import printed
from tests.rules.builders import JOAN, pick
from tests.safety.repeats import Repeats
from tests.safety.routes import (
    FORM,
    HTMX,
    Walker,
    address,
    everything_in,
    merged,
    models_of_play,
    parameters_for,
    routes,
    sends_to_sign_in,
    stored,
)
from tests.safety.world import SAME_FOR_ALL
from tests.support.factories import MembershipFactory
from tests.support.table import fresh

PLANTED = "zanzibar"  # In her name, description, biography, secret pick, reason, GM's comment, notes and faction.
FOR_INSIDERS = ("factions/<", "kits/<", "notes/<", "messages/<", "characters/<", "revisions/<", "s/<", "claim/<")
FOR_MEMBERS = ("campaigns/<", "join/<", "episodes/<", "auctions/<", "events/<")
# A member may leave, which changes the campaign. The campaigns' own tests cover it.
OWN_BUSINESS = {("fellow", "campaigns:leave"), ("staff", "campaigns:leave"), ("staff", "award")}
OWN_BUSINESS |= {("fellow", "episodes:subscribe"), ("staff", "episodes:subscribe")}  # Their own feed's address.
AT_THE_DESK = {"character", "sheet_pdf", "print_choices", "sheet_text", "portrait"}
STATES = ("waiting", "approved", "retired")
QUICK = ("fellow", ("approved",))
LONG = [("fellow", ("waiting", "retired")), *((role, STATES) for role in ("visitor", "staff", "other_gm"))]


@pytest.fixture
def joan(table):
    """Private, and waiting for the GM."""
    joan = table.draft(*JOAN, pick("dark-secret", 1, f"Born in {PLANTED}", secret=True), name=f"Joan of {PLANTED}")
    profile.describe(joan, joan.profile_version, joan.name, f"Fond of {PLANTED}", f"A spy for {PLANTED}")
    give_portrait(joan)
    table.submit(joan, f"Trained in {PLANTED}")
    return fresh(joan)


def brought_to(state, table, joan):
    """The states are those where some route would otherwise have something to change."""
    if state != "waiting" and not joan.approved:
        approval.approve(joan.revisions.get(), table.gm, f"Keep quiet about {PLANTED}")
    if state == "retired":
        Character.objects.filter(id=joan.id).update(name=f"Joan of {PLANTED}", description=f"Fond of {PLANTED}")
        retirement.retire(fresh(joan), table.owner)
    return fresh(joan)


@pytest.fixture
def known(table, joan):
    """Her link and the invitation are revoked ones; she has a new link, which the outsiders were never sent."""
    sharing.open_link(joan)
    old_link = joan.link_token
    sharing.revoke_link(joan)
    sharing.open_link(joan)
    invitation = invitations.invite(table.campaign, table.gm)
    invitations.revoke(invitation, table.gm)
    revision = joan.revisions.get().id
    faction = services.create(table.campaign, f"Sons of {PLANTED}", secret=True)
    services.enrol(faction, [joan.id])
    notes.write_for_faction(faction, table.gm, f"Meet in {PLANTED}")
    note = notes.write_for_gms(joan, table.gm, f"Will die in {PLANTED}")
    whole = sheets.draft_sheet(joan)
    lines = [choice.line.pick.id for choice in campaign_kits.choices_on(whole) if choice.secret]
    kit = campaign_kits.save(
        table.campaign, whole, [*lines, "first-aid"], campaign_kits.Details("Medic", ready_made=True)
    )
    sheet = flow.receive(table.campaign, "characters", "cast.csv", f"Name,IQ\n{PLANTED},3".encode())
    rows = {
        "characters": {"revision": revision},
        "revisions": {"id": revision},
        "factions": {"id": faction.id},
        "kits": {"id": kit.id},
        "notes": {"id": note.id},
        "messages": {"id": conversation.send(joan, table.gm, f"Beware of {PLANTED}", joan.owner_id).id},
        "campaigns": {"upload": sheet.id, "job": printed(table.campaign, "summary", finish=False).id},
        "s": {"token": old_link},
        "claim": {"token": old_link},
        "join": {"token": invitation.token},
        "check": {"code": stamped(table, joan)},
    }
    return merged(parameters_for(table.campaign, joan), rows, plant(table, joan, PLANTED))


def stamped(table, joan):
    stamp = revisions.stamp_of(access.view_for(table.gm, joan.id))
    revisions.keep([stamp])
    return stamp.id


def every_form(table, joan):
    """Values that the site's forms would act on, were the sender allowed."""
    return {
        "op": secrets.token_hex(8),
        "version": joan.version,
        "seen": joan.profile_version,
        "do": "plus:first-aid",
        "name": "Changed",
        "comment": "Changed",
        "reason": "Changed",
        "text": "Changed",
        "audience": "gms",
        "secret": "False",
        "expel": joan.id,
        "campaign": "alone",
        "sharing": "sheet",
        "reveal": next(line.key for line in sharing.markable_lines(joan) if line.secret),
        "points": 5,
        "character": joan.id,
        "member": table.campaign.memberships.get(user=table.owner).pk,
        "invitation": table.campaign.invitations.get().pk,
        "role": "gm",
        "template": "bear",
    }


@contextmanager
def watching_writes():
    """Those to the tables that `stored` reads, which is too slow to call after every request."""
    writes, tables = [], {model._meta.db_table for model in models_of_play()}

    def watch(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and tables & set(sql.split('"')):
            writes.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(watch):
        yield writes


@pytest.mark.parametrize(
    ("role", "states"),
    [QUICK, *(pytest.param(*each, marks=pytest.mark.long) for each in LONG)],
    ids=lambda each: "-".join(each) if isinstance(each, tuple) else each,
)
def test_no_route_shows_or_changes_a_private_character_for_an_outsider(table, joan, known, role, states, parts):
    if role == "staff":
        table.staff = MembershipFactory(campaign=table.campaign, role="staff").user
    walker, repeats = Walker(getattr(table, role)), Repeats()
    for state in states:
        with repeats.changing():
            joan = brought_to(state, table, joan)
            # Staff may learn these two of a character in play, and nothing else.
            if role == "staff" and joan.in_play:
                Character.objects.filter(id=joan.id).update(name="Joan", description="Tall")
            known["check"] = {"code": stamped(table, joan)}
        paths = ((route, name, address(route, name, parameters, known)) for route, name, parameters in routes())
        due = [
            (route, name, path)
            for route, name, path in paths
            if path not in repeats and ((role, states) == QUICK or not path.startswith(SAME_FOR_ALL))
        ]
        walk(table, joan, role, walker, due, repeats, parts)


def walk(table, joan, role, walker, due, repeats, parts):
    before, form = stored(), every_form(table, joan)
    query = {"as": "player", "character": joan.id, "campaign": table.campaign.id}
    for route, name, path in due:
        if (part := f"{joan.status} {name}") not in parts:
            continue
        with walker.undone(), watching_writes() as writes, repeats.watching():
            tries = [walker.ask("get", path), walker.ask("get", path, query, headers=HTMX)]
            if (role, name) not in OWN_BUSINESS:
                tries.append(walker.ask("post", path, urlencode(form), FORM))
                if tries[-1][0].status_code != 405:
                    tries.append(walker.ask("post", path, urlencode(form), FORM, headers=HTMX))
            assert not writes or stored() == before, f"{path} changed something"
        for response in chain(*tries):
            seen = everything_in(response)
            assert response.status_code != 500, f"{path} fails"
            if not path.startswith(("/healthz", "/api/")):  # Outer middleware answers these, and never in part.
                assert "HX-Request" in response.get("Vary", ""), f"{path} may be cached in place of a fragment"
            assert PLANTED not in seen.lower(), f"{path} gives her away"
            assert joan.link_token not in seen, f"{path} gives her link away"
        parts.credit(part)
        if role == "staff" and joan.in_play and name in AT_THE_DESK:
            continue
        repeats.note(path)
        if route.startswith(FOR_INSIDERS) or (route.startswith(FOR_MEMBERS) and role not in ("fellow", "staff")):
            for *_, last in tries:
                assert sends_to_sign_in(last) or last.status_code in (401, 403, 404, 405, 410), f"{path} lets them in"


@pytest.mark.long
def test_the_same_walk_does_find_the_secret_for_her_gm(table, joan, known, client_of):
    gm, telling = client_of(table.gm), {"character", "sheet_pdf", "ledger", "sharing", "revision", "campaign"}
    telling |= {
        "review_queue",
        "notes",
        "note",
        "conversation",
        "message",
        "inbox",
        "factions",
        "faction",
        "kit",
        "save_kit",
    }
    pages = {each[1]: gm.get(address(*each, known)) for each in routes() if each[1] in telling}
    assert {name for name, page in pages.items() if PLANTED in everything_in(page)} == telling
