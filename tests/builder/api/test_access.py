import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.timezone import localdate

from builder.api.root import api as root
from characters.cast import loans
from characters.create import npcs
from characters.ledger import steps
from characters.models import Character
from tests.characters.rule_changes.changing import change
from tests.printing.reading import text
from tests.rules.builders import JOAN, file, pick
from tests.support.factories import CampaignFactory, MembershipFactory
from tests.support.table import fresh

SECRET = pick("dark-secret", 1, "Born in Zanzibar", secret=True)
# As the owner, a fellow player who sees the sheet, staff and the GM. A 422 or 409 has got past the permissions.
ALLOWED = {
    ("get", ""): (200, 200, 200, 200),
    ("get", "/sheet.pdf"): (200, 200, 200, 200),
    ("get", "/ledger"): (200, 403, 403, 200),
    ("get", "/export"): (200, 403, 403, 200),
    ("get", "/messages"): (200, 403, 403, 200),
    ("post", "/messages"): (422, 403, 403, 422),
    ("get", "/answers"): (200, 200, 200, 200),
    ("patch", "/answers"): (422, 403, 403, 403),
    ("post", "/ties/{key}"): (422, 403, 403, 403),
    ("patch", ""): (422, 403, 403, 403),
    ("post", "/submit"): (409, 403, 403, 403),
    ("post", "/approve"): (403, 403, 403, 409),
    ("post", "/return"): (403, 403, 403, 409),
    ("post", "/awards"): (403, 403, 403, 422),
    ("post", "/advances"): (422, 403, 403, 403),
}


def operations():
    for path, methods in root.get_openapi_schema()["paths"].items():
        yield from ((method, path.removeprefix("/api/v1/")) for method in methods)


def call(caller, method, path):
    path = path.replace("{key}", "gone")
    return caller.get(path) if method == "get" else caller.send(method, path)


def test_each_role_gets_only_what_the_pages_give_it(table, api):
    joan, staff = table.approved(*JOAN, SECRET), MembershipFactory(campaign=table.campaign, role="staff").user
    callers = [api(user) for user in (table.owner, table.fellow, staff, table.gm)]
    stranger, about = api(table.other_gm), "characters/{id}"
    assert {(method, path.removeprefix(about)) for method, path in operations() if about in path} == set(ALLOWED)
    for method, tail in ALLOWED:
        assert call(callers[1], method, f"characters/{joan.id}{tail}").status_code == 404
    assert callers[0].send("patch", f"characters/{joan.id}", {"sharing": "sheet"}).json()["sharing"] == "sheet"
    for (method, tail), expected in ALLOWED.items():
        answers = [call(caller, method, f"characters/{joan.id}{tail}") for caller in (*callers, stranger)]
        assert tuple(answer.status_code for answer in answers) == (*expected, 404), (method, tail)
        seen = [text(a.content) if a["Content-Type"] == "application/pdf" else str(a.json()) for a in answers]
        assert not any("Zanzibar" in each for each in (seen[1], seen[2], seen[4]))
        assert method != "get" or tail in ("/answers", "/messages") or "Zanzibar" in seen[0]


def test_only_members_find_a_campaign(table, api):
    for method, path in operations():
        if path.startswith("campaigns/"):
            assert call(api(table.other_gm), method, path.format(key="gone", id=table.campaign.id)).status_code == 404


def test_no_route_answers_without_a_token_even_to_a_session(table, client_of):
    joan, client = table.approved(), client_of(table.gm)
    for method, path in operations():
        for headers in ({}, {"Authorization": "Bearer pw_é"}):
            answer = getattr(client, method)(f"/api/v1/{path.format(key='gone', id=joan.id)}", headers=headers)
            assert (answer.status_code, list(answer.json())) == (401, ["detail"])


def test_a_fellow_player_sees_what_is_shared_and_no_costs(table, api):
    joan, owner, fellow = table.approved(), api(table.owner), api(table.fellow)
    roster, path = f"campaigns/{table.campaign.id}/characters", f"characters/{joan.id}"
    assert fellow.get(roster).json() == {"items": [], "count": 0}
    owner.send("patch", path, {"sharing": "summary"})
    assert fellow.get(path).json()["report"] is None
    owner.send("patch", path, {"sharing": "sheet"})
    Character.objects.update(review="waiting")
    seen = fellow.get(path).json()
    assert set(seen["report"]) == {"name", "values", "lines"}
    assert not any("cost" in line for line in seen["report"]["lines"])
    assert not {"review", "revision", "sharing"} & set(seen)
    (row,) = fellow.get(roster).json()["items"]
    assert (seen["status"], row["status"], "left" in row) == ("approved", "approved", False)


def test_a_hidden_entry_is_not_listed_hinted_at_or_shown_to_an_npcs_helper(table, api):
    change(
        table, "keep", house_rules={"entries": [{"name": "Taint", "kind": "stat", "cost": 1, "hidden": True}]}, note=""
    )
    table.campaign.refresh_from_db()
    joan, npc, owner = table.approved(xp=9), npcs.create(table.campaign, "Count"), api(table.owner)
    loans.lend(npc, table.owner, None, localdate())
    for path in (f"campaigns/{table.campaign.id}/catalogue?limit=500", f"characters/{npc.id}"):
        assert ["taint" in caller.get(path).text for caller in (api(table.gm), owner)] == [True, False]
    assert set(owner.get(f"characters/{npc.id}").json()["report"]) == {"name", "values", "lines"}
    assert "taint" not in owner.post(f"characters/{joan.id}/advances", {"picks": [pick("tant")]}).text


def test_lists_are_paged_and_campaigns_come_oldest_first(table, api):
    gm, later = api(table.gm), CampaignFactory(gm=table.gm)
    assert [each["id"] for each in gm.get("campaigns").json()["items"]] == [table.campaign.id, later.id]
    page = gm.get("campaigns?limit=1&offset=1").json()
    listed = {"id": later.id, "name": later.name, "ruleset": "rtlb", "role": "gm", "archived": False}
    assert page == {"items": [listed], "count": 2}
    assert gm.get("campaigns?limit=-1").json()["problems"][0]["message"].startswith("limit:")


def test_lists_take_no_more_queries_as_they_grow(table, api):
    joan = table.approved(xp=1)
    paths = ["campaigns", "characters", f"campaigns/{table.campaign.id}/characters", f"characters/{joan.id}/ledger"]
    callers = [api(user) for user in (table.gm, table.owner, table.fellow)]

    def counts():
        with CaptureQueriesContext(connection) as queries:
            [caller.get(path) for caller in callers for path in paths]
        return len(queries)

    Character.objects.update(sharing="sheet")
    counts()
    few = counts()
    for _ in range(4):
        table.draft()
        CampaignFactory(gm=table.gm)
        steps.award(fresh(joan), table.gm, 1)
    Character.objects.update(sharing="sheet")
    assert counts() == few


def test_the_catalogue_and_checking_store_nothing(table, api):
    player = api(table.owner)
    assert "magic" in player.get("rulesets").json()["items"][0]["modules"]
    core, magic = (player.get(f"rulesets/rtlb/catalogue?limit=500&modules={m}").json() for m in ("", "magic"))
    assert "mana" in {entry["id"] for entry in magic["items"]} - {entry["id"] for entry in core["items"]}
    assert player.get(f"campaigns/{table.campaign.id}/catalogue?limit=500").json() == core
    assert not player.post("check", file(pick("surgery", 9))).json()["legal"]
    assert "did you mean 'surgery'" in player.post("check", file(pick("surgeri"))).json()["detail"]
    assert not Character.objects.exists()


def test_checking_takes_the_books_names_as_the_command_does(table, api):
    by_id = file(pick("surgery", 2)) | {"modules": ["timed-escape"]}
    by_name = by_id | {"ruleset": "Rules To Live By", "modules": ["Timed escape"]}
    first, second = (api(table.owner).post("check", each) for each in (by_id, by_name))
    assert (second.status_code, second.json()) == (200, first.json())


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("post", "nothing", 404), ("delete", "campaigns", 405), ("post", "characters/%00", 404), ("post", "docs", 403)],
)
def test_what_never_reaches_a_route_is_refused_in_json(user, api, method, path, status):
    answer = api(user).send(method, path)
    assert (answer.status_code, list(answer.json())) == (status, ["detail"])
