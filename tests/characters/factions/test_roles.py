import pytest

from characters.cast import loans
from characters.create import npcs
from characters.notes import services
from tests.characters.factions.sending import post
from tests.characters.sheet.making import url
from tests.safety.routes import stored

ROLES = ("owner", "fellow", "staff", "other_gm", "visitor", "gm")
SIGN_IN = DONE = 302
# What each role gets, in the order above.
ANSWERS = [
    ("get", "desk", "campaign", (403, 403, 200, 404, SIGN_IN, 200)),
    ("get", "award", "campaign", (403, 403, 200, 404, SIGN_IN, 200)),
    ("get", "factions", "campaign", (200, 200, 200, 404, SIGN_IN, 200)),
    ("post", "factions", "campaign", (403, 403, 403, 404, SIGN_IN, DONE)),
    ("get", "faction", "cabal", (200, 404, 404, 404, SIGN_IN, 200)),
    ("post", "change_faction", "cabal", (403, 404, 404, 404, SIGN_IN, DONE)),
    ("post", "faction_members", "cabal", (403, 404, 404, 404, SIGN_IN, DONE)),
    ("post", "faction_note", "cabal", (403, 404, 404, 404, SIGN_IN, DONE)),
    ("get", "notes", "joan", (200, 404, 403, 404, SIGN_IN, 200)),
    ("post", "notes", "joan", (403, 404, 403, 404, SIGN_IN, DONE)),
    ("get", "note", "note", (404, 404, 404, 404, SIGN_IN, 200)),
    ("post", "note", "note", (410, 410, 410, 410, SIGN_IN, DONE)),
    ("get", "lend", "npc", (404, 403, 404, 404, SIGN_IN, 200)),
    ("post", "lend", "npc", (404, 403, 404, 404, SIGN_IN, DONE)),
    ("post", "take_back", "npc", (404, 404, 403, 404, SIGN_IN, DONE)),
    ("post", "remove_faction", "cabal", (403, 404, 404, 404, SIGN_IN, DONE)),
]


@pytest.fixture
def things(table, joan, cabal):
    npc = npcs.create(table.campaign, "Innkeeper")
    loans.lend(npc, table.fellow, None, npc.created.date())
    note = services.write_for_gms(joan, table.gm, "Trust nobody")
    return {"campaign": table.campaign, "joan": joan, "cabal": cabal, "npc": npc, "note": note}


def test_each_route_answers_each_role_as_it_should_and_only_a_gm_changes_anything(table, things, client_of):
    """The NPC is lent to the fellow player, until the GM lends it to the staff."""
    clients = {role: client_of(getattr(table, role)) for role in ROLES}
    form = {"name": "Guild", "secret": "False", "seen": 1, "text": "Hello", "audience": "gms", "helper": table.staff.pk}
    before = stored()
    for method, name, thing, statuses in [*ANSWERS, ("post", "delete_note", "note", (404,) * 4 + (SIGN_IN, DONE))]:
        fields = {**form, "expel": ""}
        fields |= {"change_faction": {"name": "Cabal", "secret": "True"}, "delete_note": {"seen": 2}}.get(name, {})
        fields["character"] = things["npc"].id
        for role, status in zip(ROLES, statuses, strict=True):
            client = clients[role]
            sent = post(client, name, things[thing], **fields) if method == "post" else None
            assert (sent or client.get(url(name, things[thing]))).status_code == status, (method, name, role)
            after = stored()
            assert (after != before) == (role == "gm" and method == "post"), (method, name, role)
            before = after
