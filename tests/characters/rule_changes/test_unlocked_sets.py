"""Each set of unlocked entries is a ruleset. It is stored small, and made before the lock is taken."""

import hashlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters import sheets
from characters.ledger import steps
from characters.rule_changes import confirmation, hidden_entries, impact, unlocks
from rules import deltas
from rules.engine import Rules
from rules.models import Ruleset
from rules.pinning import text_of
from tests.characters.rule_changes.changing import change, propose
from tests.exchange.campaign_files.files import exported, imported, members_of
from tests.rules.builders import pick
from tests.support.table import fresh
from web.refusals import Stale

GIFTS = [{"name": f"Gift {letter}", "kind": "skill", "cost": "easy", "hidden": True} for letter in "ab"]
DEARER = {"entries": GIFTS, "traits": {"first-aid": {"cost": "hard"}}}
TEXTS = st.lists(st.sampled_from(["a", "b", "", "},{", "}", ",{", '"é\\'])).map("".join)


@pytest.fixture
def gifted(table):
    change(table, "keep", house_rules={"entries": GIFTS})
    cast = [table.approved(pick("first-aid"), name=name) for name in ("Ann", "Bea")]
    for character, trait in zip(cast, ("gift-a", "gift-b"), strict=True):
        unlocks.set_unlocked(character, table.gm, trait, True)
    return cast


@given(TEXTS, TEXTS)
def test_any_text_comes_back_from_its_difference(base, text):
    assert deltas.applied(base, deltas.between(base, text)) == text


def test_a_characters_own_rules_are_stored_as_a_small_difference_under_the_hash_of_the_whole(table, gifted):
    change(table, "reprice", house_rules=DEARER)
    for character, own, other in zip(gifted, ("gift-a", "gift-b"), ("gift-b", "gift-a"), strict=True):
        hash = fresh(character).own_rules_id
        text = text_of(hash)
        assert len(Ruleset.objects.get(hash=hash).content) < 1_000
        assert hashlib.sha256(text.encode()).hexdigest() == hash
        assert Rules.from_json(text).entries[own].hidden and other not in text


def test_a_campaigns_file_holds_them_whole_and_they_are_small_again_on_import(table, gifted):
    hash, raw = fresh(gifted[0]).own_rules_id, exported(table.campaign)
    assert hashlib.sha256(members_of(raw)[hash]).hexdigest() == hash
    table.campaign.characters.update(own_rules=None)
    Ruleset.objects.filter(hash=hash).delete()
    assert imported(table.gm, raw).characters.get(name="Ann").own_rules_id == hash
    assert len(Ruleset.objects.get(hash=hash).content) < 1_000
    assert text_of(hash).encode() == members_of(raw)[hash]


@pytest.mark.parametrize("traits", [{"cost": "hard"}, {"summary": "Bandage the hurt."}])
def test_no_ruleset_is_made_and_no_case_is_worked_out_under_the_lock(table, gifted, monkeypatch, traits):
    preview = propose(table, house_rules={"entries": GIFTS, "traits": {"first-aid": traits}})
    ready = confirmation.prepare(table.campaign, preview.token)
    with monkeypatch.context() as patch:
        for thing, name in ((Rules, "__init__"), (impact, "case_of"), (hidden_entries, "rules_for")):
            patch.setattr(thing, name, lambda *_, name=name: pytest.fail(f"{name} ran under the lock"))
        confirmation.confirm(table.campaign, table.gm, preview.token, {}, ready=ready)
    entry = sheets.draft_sheet(fresh(gifted[0])).rules.entries["first-aid"]
    assert {name: getattr(entry, name) for name in traits} == traits


def test_what_happens_after_the_preparation_is_not_overlooked(table, gifted):
    cal = table.approved(pick("biology"), name="Cal")
    preview = propose(table, house_rules=DEARER)
    ready = confirmation.prepare(table.campaign, preview.token)
    unlocks.set_unlocked(cal, table.gm, "gift-b", True)
    confirmation.confirm(table.campaign, table.gm, preview.token, {}, ready=ready)
    entries = sheets.draft_sheet(fresh(cal)).rules.entries
    assert "gift-b" in entries and entries["first-aid"].cost == "hard"


def test_a_holder_who_changes_after_the_preparation_makes_the_preview_stale(table, gifted):
    preview = propose(table, house_rules=DEARER)
    ready = confirmation.prepare(table.campaign, preview.token)
    steps.award(gifted[0], table.gm, 3, "Episode 1")
    with pytest.raises(Stale):
        confirmation.confirm(table.campaign, table.gm, preview.token, {}, ready=ready)
