"""Outsiders try every address of the site, so that a new route cannot forget to ask who is there."""

import re
import secrets

import pytest
from django.apps import apps
from django.urls import URLResolver, get_resolver, reverse

from campaigns import services as campaigns
from characters.models import Character
from characters.services import factions, notes, profile, review, sharing, standing
from tests.characters.pages.making import give_portrait
from tests.factories import MembershipFactory
from tests.printing.reading import text
from tests.rules.builders import JOAN, pick
from tests.table import fresh

PLANTED = "zanzibar"  # In her name, description, biography, secret pick, reason, GM's comment, notes and faction.
FOR_INSIDERS = ("factions/<", "notes/<", "characters/<", "revisions/<", "s/<", "claim/<")
FOR_MEMBERS = ("campaigns/<", "join/<")
# A member may leave, which changes the campaign. The campaigns' own tests cover it.
OWN_BUSINESS = {("fellow", "campaigns:leave"), ("staff", "campaigns:leave"), ("staff", "award")}
AT_THE_DESK = {"character", "sheet_pdf", "portrait"}


def routes(patterns=None, prefix="", namespace="", parameters=()):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route, named = prefix + str(each.pattern), (*parameters, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from routes(each.url_patterns, route, inner, named)
        else:
            assert each.name, f"Give {route} a name."
            yield route, namespace + each.name, named


def address(route, name, parameters, known):
    """`known` is by the route's first segment, as `id` means something else under each."""
    values = known.get(route.lstrip("^").partition("/")[0], {})
    unknown = set(parameters) - set(values)
    assert not unknown, f"Tell this test what {sorted(unknown)} should be in {route}."
    return reverse(name, kwargs={parameter: values[parameter] for parameter in parameters})


@pytest.fixture(params=["waiting", "approved", "retired"])
def joan(request, table):
    """Private, in each state where some route would otherwise have something to change."""
    joan = table.draft(*JOAN, pick("dark-secret", 1, f"Born in {PLANTED}", secret=True), name=f"Joan of {PLANTED}")
    profile.describe(joan, joan.profile_version, joan.name, f"Fond of {PLANTED}", f"A spy for {PLANTED}")
    give_portrait(joan)
    revision = table.submit(joan, f"Trained in {PLANTED}")
    if request.param != "waiting":
        review.approve(revision, table.gm, f"Keep quiet about {PLANTED}")
    if request.param == "retired":
        standing.retire(fresh(joan), table.owner)
    return fresh(joan)


@pytest.fixture
def known(table, joan):
    """Her link and the invitation are revoked ones; she has a new link, which the outsiders were never sent."""
    sharing.open_link(joan)
    old_link = joan.link_token
    sharing.revoke_link(joan)
    sharing.open_link(joan)
    invitation = campaigns.invite(table.campaign, table.gm)
    campaigns.revoke(invitation, table.gm)
    revision = joan.revisions.get().id
    faction = factions.create(table.campaign, f"Sons of {PLANTED}", secret=True)
    factions.enrol(faction, [joan.id])
    notes.write_for_faction(faction, table.gm, f"Meet in {PLANTED}")
    note = notes.write_for_gms(joan, table.gm, f"Will die in {PLANTED}")
    return {
        "characters": {"id": joan.id, "revision": revision, "kind": "identity", "part": "count"},
        "revisions": {"id": revision},
        "factions": {"id": faction.id},
        "notes": {"id": note.id},
        "campaigns": {"trait": "lie", "id": table.campaign.id},
        "s": {"token": old_link},
        "claim": {"token": old_link},
        "join": {"token": invitation.token},
        "catalogue": {"game": "rtlb", "trait": "dark-secret", "template": "bear"},
        "looks": {"colour": "7a2e2e"},
        "accounts": {"uidb36": "1", "key": "expired"},
    }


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


def stored():
    configs = map(apps.get_app_config, ("characters", "campaigns"))
    models = [model for config in configs for model in config.get_models(include_auto_created=True)]
    return {model.__name__: list(model._base_manager.order_by("pk").values()) for model in models}


def everything_in(response):
    is_pdf = response["Content-Type"] == "application/pdf"
    body = text(response.content) if is_pdf else response.getvalue().decode(errors="replace")
    return f"{response.headers} {body}"


@pytest.mark.parametrize("role", ["visitor", "fellow", "staff", "other_gm"])
def test_no_route_shows_or_changes_a_private_character_for_an_outsider(table, joan, known, client_of, role):
    if role == "staff":
        table.staff = MembershipFactory(campaign=table.campaign, role="staff").user
        # Staff may learn these two of a character in play, and nothing else.
        if joan.in_play:
            Character.objects.filter(id=joan.id).update(name="Joan", description="Tall")
    before, form, user = stored(), every_form(table, joan), getattr(table, role)
    for route, name, parameters in routes():
        path, client = address(route, name, parameters, known), client_of(user)
        query = {"as": "player", "character": joan.id, "campaign": table.campaign.id}
        responses = [client.get(path, follow=True), client.get(path, query, follow=True)]
        if (role, name) not in OWN_BUSINESS:
            for headers in ({}, {"HX-Request": "true"}):
                responses.append(client.post(path, form, headers=headers, follow=True))
        for response in responses:
            seen = everything_in(response)
            assert PLANTED not in seen.lower(), f"{path} gives her away"
            assert joan.link_token not in seen, f"{path} gives her link away"
            if role == "staff" and joan.in_play and name in AT_THE_DESK:
                continue
            if route.startswith(FOR_INSIDERS) or (route.startswith(FOR_MEMBERS) and role not in ("fellow", "staff")):
                sent_to_sign_in = response.request["PATH_INFO"] == reverse("account_login")
                assert sent_to_sign_in or response.status_code in (401, 403, 404, 405, 410), f"{path} lets them in"
        assert stored() == before, f"{path} changed something"


@pytest.mark.parametrize("joan", ["waiting"], indirect=True)
def test_the_same_walk_does_find_the_secret_for_her_gm(table, joan, known, client_of):
    gm = client_of(table.gm)
    pages = {name: gm.get(address(route, name, parameters, known)) for route, name, parameters in routes()}
    telling = {name for name, page in pages.items() if PLANTED in everything_in(page)}
    assert telling >= {"character", "sheet_pdf", "ledger", "sharing", "revision", "campaign", "review_queue"}
    assert telling >= {"notes", "note", "factions", "faction"}


@pytest.mark.parametrize("route", ["characters/<slug:id>/items/<int:item>/", "auctions/<slug:id>/"])
def test_a_route_with_a_parameter_that_the_walk_does_not_know_fails_it(route):
    with pytest.raises(AssertionError, match="Tell this test"):
        address(route, "new", re.findall(r":(\w+)>", route), {"characters": {"id": "joan"}})
