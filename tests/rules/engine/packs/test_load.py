import shutil

import pytest

from rules.engine import Pack, Rules, Unreadable, load_rules
from rules.engine.parsing import parse_yaml
from tests.rules.builders import errors, line, pick, sheet
from tests.rules.games import SHELF, SKYFARERS, every_ruleset, name_of


@pytest.fixture
def with_module(tmp_path):
    def load(text):
        folder = shutil.copytree(SHELF / "skyfarers", tmp_path / "skyfarers", dirs_exist_ok=True)
        (folder / "extra.yaml").write_text(text)
        return Pack(folder).rules(["extra"])

    return load


def oars(fields):
    return f"entries: [{{name: Oars, kind: trade, {fields}}}]"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (oars("cost: fien"), ["extra.yaml", "Oars", "unknown cost 'fien'", "'fine'"]),
        (oars("cost: fine, needs: sabr"), ["extra.yaml", "Oars", "'sabre'"]),
        (oars("cost: fine, max: brwn + 1"), ["extra.yaml", "Oars", "'brawn'"]),
        (oars("cost: fine, sumary: Row."), ["skyfarers/extra.yaml", "(Oars).sumary", "not a field"]),
        (oars("cost: fine, max: 2 ** 8"), ["(Oars).max", "not allowed"]),
        (oars("cost: -3"), ["Oars", "negative"]),
        (oars("cost: base"), ["Oars", "needs a `base`"]),
        (oars("cost: 1, cost: 2"), ["line 1", "twice"]),
        (oars("cost: 1, rating: 3d-sight}, {name: 3D Sight, kind: trade, cost: 1"), ["Oars", "'3d-sight'"]),
        ("entries: [{name: A, kind: trade, cost: 1}, {name: A, kind: trade, cost: 2}]", ["A", "declared twice"]),
        ("values: [{name: A, formula: value.b}, {name: B, formula: value.a}]", ["circle: a → b → a"]),
        ("curves: [{name: Odd, total: brawn}]", ["Odd", "only the level and settings"]),
        ("traits: {sabre: {cost: fien}}", ["extra.yaml: Sabre"]),
        ("awards: {pool: fame, rates: [1, -1]}", ["awards", "negative"]),
        ("traits: {sabr: {cost: 1}}", ["extra.yaml", "'sabre'"]),
        ("name: &a Extra\nsummary: *a", ["aliases are not allowed"]),
        ("name: [Extra\nsummary: x", ["extra.yaml", "line 2", "not valid YAML"]),
    ],
)
def test_a_faulty_pack_is_refused_with_place_and_cause(with_module, text, words):
    with pytest.raises(Unreadable) as refusal:
        with_module(text)
    assert [word for word in words if word not in str(refusal.value)] == [], refusal.value


def test_yes_no_and_times_in_a_pack_stay_words():
    assert parse_yaml(b"[yes, no, 1:30, true, 7]") == ["yes", "no", "1:30", True, 7]


def test_a_module_adds_and_changes_entries_only_while_it_is_on():
    off, on = SKYFARERS.rules(), SKYFARERS.rules(["storms", "tempests"])
    assert (off.entries["sabre"].cost, on.entries["sabre"].cost) == ("fine", "rare")
    assert {entry.id for entry in on.on_offer} - {entry.id for entry in off.on_offer} == {"storm-sense", "ride-the-eye"}
    with pytest.raises(Unreadable, match="'tempests' needs the module 'storms'"):
        SKYFARERS.rules(["tempests"])


def test_house_rules_reprice_and_ban():
    house = {"traits": {"lie": {"cost": "hard"}, "truth-sense": {"banned": True}}}
    assert line(sheet(pick("lie", 3), house_rules=house), "lie").cost == 12
    assert errors(sheet(pick("truth-sense"), house_rules=house)) == ["unavailable"]
    assert line(sheet(pick("lie", 3)), "lie").cost == 6


@pytest.mark.parametrize("rules", list(every_ruleset()), ids=name_of)
def test_a_pinned_ruleset_reads_back_the_same(rules):
    again = Rules.from_json(rules.json)
    assert (again.hash, again.entries, again.values) == (rules.hash, rules.entries, rules.values)


def test_a_changed_setting_is_a_different_ruleset():
    assert load_rules("rtlb", settings={"stat-points": 61}).hash != load_rules("rtlb").hash
    assert load_rules("rtlb", settings={"stat-points": 60}).hash == load_rules("rtlb").hash
