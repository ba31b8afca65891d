"""A file is believed only by a GM who has been shown what it claims."""

import json
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters import sheets
from characters.models import Character
from characters.review.rulings import needs_ruling
from exchange.character_files.importer import bring
from rules.engine import Unreadable
from tests.exchange.character_files.moving import accepted, checked, exported, imported, on_site, told
from tests.rules import builders
from tests.rules.builders import advance, award, pick
from tests.support.sizes import examples
from tests.support.table import fresh
from web.refusals import Refused


@pytest.fixture
def file(table):
    joan = table.approved(xp=10)
    table.plus(joan, "first-aid")
    return exported(accepted(table, joan))


def step(file, number):
    return file["record"]["ledger"][number]["step"]


def test_an_honest_history_has_nothing_unexplained_and_still_needs_a_ruling(table, file):
    copy = imported(table, file)
    assert not copy.ledger.exists()
    sentences = told(table, copy)
    assert "claims awards of 10" in sentences
    assert "Step" not in sentences
    assert needs_ruling(fresh(copy).revisions.get())


@pytest.mark.parametrize(
    ("number", "forged", "shown"),
    [
        (0, {"charges": [{"label": "", "pool": "stat", "points": -9}]}, "9 more STAT points"),
        (1, {"charges": [{"label": "", "pool": "ability", "points": -7}]}, "7 more Ability points"),
        (2, {"picks": [{"trait": "surgery", "id": "s", "locked": True}]}, "Surgery 1 is dealt in a lot"),
        (2, {"waives": ["level/iq"]}, "Waived: The cap on IQ"),
    ],
)
def test_a_forged_step_is_shown_for_what_it_does(table, file, number, forged, shown):
    for field, more in forged.items():
        step(file, number).setdefault(field, []).extend(more)
    assert shown in told(table, imported(table, file))


def test_a_price_that_differs_is_named(table, file):
    step(file, 2)["charges"][0]["points"] = 0
    assert "First Aid is claimed at 0, and costs" in told(table, imported(table, file))


def test_forged_rules_do_not_outlast_approval(table, file):
    honest = checked(file)["values"]
    next(value for value in file["record"]["rules"][0]["values"] if value["id"] == "hit-points")["formula"] = "99"
    assert on_site(accepted(table, imported(table, file)))["values"] == honest


def test_a_drafts_waivers_lots_and_goods_are_listed_or_left_behind(table):
    file = exported(table.draft())
    file["record"] |= {
        "waivers": [{"rule": "level/iq"}],
        "lots": [{"id": "won", "label": "Nothing", "pool": "ability", "points": -40}],
        "possessions": {"money": "900", "items": [{"name": "Ring", "bonuses": [{"to": "iq", "add": 3}]}]},
    }
    sentences = told(table, imported(table, file))
    assert all(each in sentences for each in ("The cap on IQ", "40 points gained", "900.00", "Ring (IQ +3)"))
    bare = imported(table, file, history=False)
    assert (bare.waivers, bare.claimed, on_site(bare)["left"]["ability"]) == ([], {}, 70)


def test_a_file_cannot_make_an_npc(table, file):
    draft = exported(table.draft())
    draft["record"]["npc"] = True
    for options in ({}, {"npc": True}):
        with pytest.raises(Refused, match="NPC"):
            imported(table, draft, **options)
    file["record"]["advance"] = {"exempt": True, "overrides": {"hit-points": 50}}
    assert imported(table, file).draft == {}
    step(file, 0)["exempt"] = True
    with pytest.raises(Unreadable, match="NPC"):
        imported(table, file)


def test_a_plain_file_is_a_draft_under_the_campaigns_rules(table):
    cheap = {"traits": {"surgery": {"cost": "easy"}}}
    copy = imported(table, builders.file(pick("surgery"), house_rules=cheap))
    assert (copy.status, copy.claimed, sheets.draft_rules_id(copy)) == ("draft", {}, table.campaign.rules_id)
    assert on_site(copy)["left"]["ability"] == 70 - 2


def test_a_written_history_is_claimed_unless_it_breaks_the_rules(table):
    file = builders.file(history=[award(7), advance(pick("first-aid"))])
    copy = imported(table, file)
    assert (copy.claims.count(), on_site(copy)) == (3, checked(file))
    with pytest.raises(Refused, match="History step 1"):
        imported(table, builders.file(history=[advance(pick("str", 1))]))
    assert Character.objects.count() == 1


def test_another_games_file_is_refused(table):
    with pytest.raises(Refused, match="Glowing Portal"):
        imported(table, builders.file(ruleset="glowing-portal"))


def places(node, path=()):
    children = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


JUNK = st.one_of(
    st.sampled_from([None, True, [], {}, "", "\x00", "\ud800", "1/3", "iq", "rework", "stat", 0, -1, 3, 10**20, 1.5]),
    st.integers(),
    st.text(max_size=5),
)


def test_any_damaged_file_gives_a_character_or_a_clear_refusal(table, file, client_of):
    rules = [("record", "rules", 0, *path) for path in places(file["record"]["rules"][0]) if path[0] != "entries"]
    others = [path for path in places(file) if path[:2] != ("record", "rules")]
    gm = client_of(table.gm)

    @settings(max_examples=examples(40), suppress_health_check=list(HealthCheck))
    @given(st.lists(st.tuples(st.sampled_from(others) | st.sampled_from(rules), JUNK), min_size=1, max_size=2))
    def damage(changes):
        damaged = deepcopy(file)
        for (*path, last), junk in sorted(changes, key=lambda change: -len(change[0])):
            node = damaged
            for key in path:
                node = node[key]
            node[last] = junk
        try:
            checked(damaged)
            copy = bring(table.campaign, table.owner, table.owner, json.dumps(damaged).encode())
            pages = [copy.get_absolute_url() + page for page in ("", "ledger/")]
            pages.append(table.submit(fresh(copy)).get_absolute_url())
        except (Unreadable, Refused) as refusal:
            assert str(refusal)
        else:
            assert {gm.get(page).status_code for page in pages} == {200}

    damage()
