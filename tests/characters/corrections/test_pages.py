import pytest

from campaigns.services import solo_campaign
from characters.create import services
from characters.ledger import steps
from characters.review import approval
from characters.sheets import draft_sheet
from rules.engine import offers
from tests.characters.builder.clicking import SCRIPT, address, click, fields
from tests.characters.corrections.acts import approve, buy, give, in_force, left, rework, set_level, waive
from tests.characters.roster.pages import HOSTILE, at, words
from tests.rules.builders import JOAN, pick
from tests.support.table import fresh

POSTS = {
    "gm/points/": {"pool": "stat", "points": 3},
    "gm/waive/": {"rule": "level", "entry": "zoology"},
    "gm/unwaive/": {"rule": "limit/handicap-count"},
    "gm/rework/": {},
    "gm/call-off/": {},
    "gm/trait/?trait=zoology": {"level": 1, "refund": "on"},
    "gm/trait/?trait=contact": {"level": 1, "subject": "The coroner"},
    "gm/reverse/?step=2": {},
}


@pytest.fixture
def joan(table):
    joan = table.approved(xp=10)
    waive(table, joan, "limit/handicap-count")
    return joan


def sent(character, **more):
    return {"op": "one", "seen": fresh(character).position, "reason": HOSTILE, **more}


def outsiders(table, client_of):
    return {role: client_of(getattr(table, role)) for role in ("visitor", "fellow", "other_gm")}


@pytest.mark.parametrize("page", POSTS)
def test_only_the_gm_corrects_with_a_reason_on_a_fresh_form_and_once(table, joan, client_of, page):
    if "call-off" in page:
        rework(table, joan)
    path, form, gm, steps = (
        joan.get_absolute_url() + page,
        sent(joan, **POSTS[page]),
        client_of(table.gm),
        joan.position,
    )
    assert [client.post(path, form).status_code for client in outsiders(table, client_of).values()] == [302, 404, 404]
    assert client_of(table.owner).post(path, form).status_code == 403
    assert gm.post(path, {**form, "reason": ""}).status_code == 422
    stale = gm.post(path, {**form, "seen": steps - 1})
    assert (stale.status_code, fresh(joan).position) == (409, steps)
    assert HOSTILE in words(stale)
    assert [gm.post(path, form).status_code for _ in range(2)] == [302, 302]
    assert fresh(joan).position == steps + 1
    shown = client_of(table.owner).get(f"{joan.get_absolute_url()}ledger/")
    assert HOSTILE in words(shown)
    assert "Reverse…" not in shown.text


@pytest.mark.parametrize(
    ("page", "owner"),
    [
        ("gm/", 403),
        ("gm/trait/?line=iq::iq", 403),
        ("gm/reverse/?step=1", 403),
        ("ledger/sheet/?at=r1", 200),
        ("ledger/compare/", 200),
    ],
)
def test_who_may_open_each_page(table, joan, client_of, page, owner):
    clients = [*outsiders(table, client_of).values(), client_of(table.owner), client_of(table.gm)]
    assert [client.get(joan.get_absolute_url() + page).status_code for client in clients] == [302, 404, 404, owner, 200]


@pytest.mark.parametrize(
    "page",
    [
        "gm/reverse/?step=99",
        "gm/reverse/?step=²",
        "ledger/sheet/?at=s0",
        "ledger/compare/?to=r9",
        "gm/trait/?trait=%00",
    ],
)
def test_an_address_that_names_nothing_is_refused(table, joan, client_of, page):
    assert client_of(table.gm).get(joan.get_absolute_url() + page).status_code in (404, 422)


def test_someone_who_builds_alone_corrects_their_own_character(table, client_of):
    alone = services.create(solo_campaign(table.owner, "rtlb", (), {}), table.owner, "Alone")
    table.submit(alone)
    client, here = client_of(table.owner), alone.get_absolute_url()
    assert f'href="{here}gm/"' in client.get(here).text
    assert client.post(f"{here}gm/points/", sent(alone, pool="stat", points=5), follow=True).status_code == 200
    assert left(alone) == 94 + 5


def test_the_player_sees_waivers_and_what_a_correction_left_wanting(table, client_of):
    character, owner = table.draft(pick("disguise", 2), pick("impersonate", 2, "The Queen")), client_of(table.owner)
    waive(table, character, "level/zoology")
    assert "The cap on Zoology (As we agreed)" in words(owner.get(address(character)))
    approve(table, character)
    set_level(table, character, "disguise", 1)
    shown = words(owner.get(character.get_absolute_url()))
    assert "The cap on Zoology" in shown
    assert "Impersonate: The Queen 2 needs Disguise 2." in shown


def test_a_waived_cap_can_be_passed_in_the_builder(table, client_of):
    character = table.draft(pick("iq", 6))
    shown = [offers(sheet.rules, sheet)["iq"][0].at_top for sheet in [draft_sheet(character)]]
    waive(table, character, "level/iq")
    shown += [offers(sheet.rules, sheet)["iq"][0].at_top for sheet in [draft_sheet(character)]]
    assert shown == [True, False]
    click(client_of(table.owner), character, "plus:iq")
    assert draft_sheet(fresh(character)).build.level("iq") == 7


def test_each_limit_that_can_be_waived_has_a_name_of_its_own(table, client_of):
    shown = words(client_of(table.gm).get(f"{table.draft().get_absolute_url()}gm/"))
    assert "The limit on points in handicaps The limit on the number of handicaps" in shown


def test_any_two_moments_are_compared(table, joan, client_of):
    set_level(table, joan, "str", 3)
    owner, here = client_of(table.owner), f"{joan.get_absolute_url()}ledger/"
    shown = words(owner.get(f"{here}compare/?from=r1&to=s4"))
    for difference in ("STR 2 3", "Hit Points 5 6", "XP 0 left of 66 10 left of 76"):
        assert difference in shown
    assert owner.get(f"{here}sheet/?at=s1").context["sheet"].build.level("str") == 2


def test_a_reworks_pages_say_what_is_kept_and_what_differs(table, joan, client_of):
    set_level(table, joan, "str", 1)
    rework(table, joan)
    owner = client_of(table.owner)
    for page in ("", "build/", "build/submit/"):
        assert "earned in play are saved for later advances" in words(owner.get(joan.get_absolute_url() + page))
    assert "STAT: 0 to use in this rework 10 earned in play" in words(owner.get(f"{joan.get_absolute_url()}build/"))
    table.minus(joan, "first-aid")
    revision = table.submit(joan)
    for _ in ("waiting", "approved"):
        shown = words(client_of(table.gm).get(revision.get_absolute_url()))
        assert all(each in shown for each in ("This is a rework", "10 STAT", "What was paid comes back 3 → 2"))
        assert "STR 1 2" not in shown
        approval.approve(revision, table.gm)


def test_many_are_approved_at_once_if_each_is_what_was_seen_and_needs_no_ruling(table, client_of):
    plain = [table.submit(table.draft(pick("first-aid", n))) for n in (1, 2, 3)]
    doubtful, gm, path = table.submit(table.draft(*JOAN)), client_of(table.gm), at(table, "review/approve/")
    entries = gm.get(at(table, "review/")).context["entries"]
    assert {each.revision for each in entries if each.plain} == set(plain)
    approval.withdraw(plain[2], table.owner)
    table.submit(plain[2].character)
    form = {"op": "one", "revision": [plain[0].id, plain[1].id]}
    for other in (doubtful.id, plain[2].id, "nothing"):
        assert gm.post(path, {"revision": [*form["revision"], other]}).status_code == 409
    clients = [*outsiders(table, client_of).values(), client_of(table.owner)]
    assert [client.post(path, form).status_code for client in clients] == [302, 403, 404, 403]
    assert not table.campaign.characters.filter(position__gt=0)
    assert [gm.post(path, form).status_code for _ in range(2)] == [302, 302]
    assert [fresh(revision.character).position for revision in (*plain, doubtful)] == [1, 1, 0, 0]


def test_a_veterans_click_takes_eight_queries_and_never_reads_the_ledger(
    table, joan, client_of, django_assert_max_num_queries
):
    give(table, joan, "stat", 100)
    for _ in range(25):
        steps.award(joan, table.gm, 1)
    buy(table, joan, "zoology")
    owner, form = client_of(table.owner), fields(joan, "plus:first-aid")
    with django_assert_max_num_queries(8) as queries:
        assert owner.post(address(joan), form, headers=SCRIPT).status_code == 200
    assert not any("ledgerstep" in query["sql"] for query in queries)
    assert in_force(joan).build.level("zoology") == 3
