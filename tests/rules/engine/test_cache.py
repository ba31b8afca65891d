"""What a process keeps of rulesets stays within one budget."""

import gc
from weakref import ref

import pytest

from campaigns import services as campaigns
from campaigns.models import Campaign
from characters.create import services
from characters.review import approval
from play.features import FEATURES
from rules.engine import cache, load_rules, propose
from rules.engine.ruleset.hidden_entries import known
from rules.pinning import pinned

PAGES = ("", "build/", "play/", "live/", "goals/", "workshop/", "text/", "export/", "print/", "sheet.pdf")


def with_points(points, **house_rules):
    return load_rules("rtlb", settings={"ability-points": points}, house_rules=house_rules)


def crowd_out(monkeypatch):
    """As if other rulesets had filled the budget."""
    with monkeypatch.context() as patch:
        patch.setattr(cache, "LIMIT", 1_000)
        cache.use(cache.Owner(size=1_000))


def test_a_ruleset_that_is_crowded_out_is_freed_with_all_that_pages_made_of_it(user, client_of, monkeypatch):
    house_rules = {"entries": [{"name": "Dowsing", "kind": "skill", "cost": "easy", "hidden": True}]}
    campaign = campaigns.create(user, "Ours", "rtlb", ["magic"], {"ability-points": 4321}, house_rules=house_rules)
    Campaign.objects.update(features=[feature.id for feature in FEATURES])
    joan = services.create(campaign, user, "Joan")
    approval.approve(approval.submit(joan, user, joan.version), user)
    paths = [joan.get_absolute_url() + page for page in PAGES]
    paths += [campaign.get_absolute_url() + page for page in ("", "settings/", "coverage/", "print/", "table/")]
    client = client_of(user)
    assert {client.get(path, follow=True).status_code for path in paths} == {200}
    held = [ref(pinned(id)) for id in (campaign.rules_id, campaign.gm_rules_id)]
    held.append(ref(pinned(campaign.gm_rules_id).entries["dowsing"]))
    gc.collect()
    assert all(each() for each in held)
    crowd_out(monkeypatch)
    gc.collect()
    assert [each() for each in held] == [None] * 3
    assert client.get(paths[0]).status_code == 200


def test_the_one_used_longest_ago_goes_first_and_needs_no_collector(monkeypatch):
    crowd_out(monkeypatch)
    first, second = ref(with_points(4001)), ref(with_points(4002))
    with_points(4001)
    for points in range(4003, 4023):
        monkeypatch.setattr(cache, "LIMIT", 8_000_000)
        with_points(points)
        with_points(4001)
    assert first() and not second()


def test_one_that_only_a_discarded_sheet_holds_is_collected(monkeypatch):
    held = ref(with_points(4050))
    sheet = propose(held(), None)
    gc.collect()  # It has lasted long enough to be passed over by the ordinary collections.
    del sheet
    crowd_out(monkeypatch)
    crowd_out(monkeypatch)
    assert not held()


def test_what_is_derived_from_one_ruleset_counts_too(monkeypatch):
    rules = with_points(4100)
    monkeypatch.setattr(cache, "LIMIT", 20_000_000)
    for number in range(100):
        rules.keep(number, "text", 1_000_000)
    assert len(rules.cache) <= 20


@pytest.mark.parametrize("trait", ["biology", "iq"])
def test_rulesets_share_the_entries_that_they_have_in_common(trait):
    whole = with_points(4200, entries=[{"name": "Dowsing", "kind": "skill", "cost": "easy", "hidden": True}])
    others = known(whole, load_rules("rtlb")), type(whole).from_json(with_points(4201).json)
    assert all(each.entries[trait] is whole.entries[trait] for each in others)
    changed = with_points(4200, traits={trait: {"summary": "Another."}})
    assert (changed.entries[trait].summary, whole.entries[trait].summary != "Another.") == ("Another.", True)
