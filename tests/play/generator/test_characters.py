import json
import os
import subprocess
import sys
from random import Random

import pytest

from builder.cli import main
from rules.engine import Character, evaluate, load_pack, read_character
from rules.engine.generator.generate import Impossible, generate
from rules.engine.generator.weights import concepts_for
from tests.support.sizes import long

GAMES = ["rtlb", "glowing-portal"]


def cast(game, count=10, modules=(), settings=None, house=None, seed=1, **wishes):
    pack = load_pack(game)
    return list(generate(pack.play.generator, pack.rules(modules, settings, house), seed, count, **wishes))


def reread(each):
    """Judged afresh, as a file is."""
    rules = each.sheet.rules
    return evaluate(
        rules, Character(format=1, ruleset=rules.id, name=each.name, picks=each.picks, history=each.history)
    )


def levels(each):
    return {pick.trait: pick.level for pick in each.sheet.state.picks}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("count", [50, long(1000)])
def test_many_are_legal_spent_and_nearly_all_different(game, count):
    pack, random, seen = load_pack(game), Random(7), set()
    mixes = [[], list(pack.modules), *([id for id in pack.modules if random.random() < 0.4] for _ in range(8))]
    for seed, mix in enumerate(mixes):
        for each in cast(game, count // len(mixes), pack.with_required(mix), seed=seed, xp=25 if seed == 9 else 0):
            sheet = reread(each)
            assert sheet.legal, (mix, sheet.errors)
            assert max(sheet.left.values()) <= 3, (mix, sheet.left)
            assert not [problem for problem in sheet.problems if problem.code == "unusable"]
            seen.add(frozenset((pick.trait, pick.subject, pick.level) for pick in sheet.state.picks))
    assert len(seen) >= 0.99 * count


@pytest.mark.long
def test_a_seed_gives_the_same_files_in_any_process():
    modules = "magic,psionics,combat-maneuvers,prerequisites,status,sanity,experienced-characters"
    command = [sys.executable, "-m", "builder", "generate", "rtlb", "--modules", modules, "--count", "12"]
    first, second = (
        subprocess.check_output([*command, "--seed", "5", "--xp", "20"], env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    files = [read_character(line) for line in first.splitlines()]
    assert len({file.name for file in files}) == 12
    assert all(evaluate(load_pack("rtlb").rules(file.modules), file).legal for file in files)


def test_the_command_takes_a_concept_that_the_rules_allow(capsys):
    assert main(["generate", "rtlb", "--modules", "magic", "--concept", "mage"]) == 0
    assert json.loads(capsys.readouterr().out)["description"] == "Mage"
    assert main(["generate", "rtlb", "--concept", "mage"]) == 2
    assert "cannot make a Mage" in capsys.readouterr().err
    assert main(["generate", "rtlb", "--concept", "figter"]) == 2
    assert "did you mean 'fighter'" in capsys.readouterr().err


def test_a_mage_is_offered_only_where_there_is_magic_to_buy():
    def offered(game, *choices):
        pack = load_pack(game)
        return "mage" in [concept.id for concept in concepts_for(pack.play.generator, pack.rules(*choices))]

    assert [offered("rtlb"), offered("rtlb", ["magic"])] == [False, True]
    assert not offered("rtlb", ["magic"], {}, {"traits": {"mana": {"banned": True}}})
    assert [offered("glowing-portal"), offered("glowing-portal", [], {"power-points": 40})] == [False, True]


def test_a_concept_shows():
    assert len({each.concept.id for each in cast("rtlb", 4)}) == 4
    for each in cast("rtlb", modules=["magic"], concept="mage"):
        assert levels(each)["mana"] >= 3
        assert any(line.entry.kind == "spell" for line in each.sheet.lines)
    assert all(levels(each)["iq"] >= 4 for each in cast("rtlb", concept="scholar"))
    assert all(levels(each)["brawl"] >= 2 for each in cast("glowing-portal", concept="fighter"))


@pytest.mark.parametrize("game", GAMES)
def test_experience_is_spent_on_the_same_people(game):
    for new, old in zip(cast(game), cast(game, xp=40), strict=True):
        assert (new.name, new.picks) == (old.name, old.picks)
        assert old.history[0].award == 40
        assert reread(old).legal
        assert max(old.sheet.left.values()) <= 3


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("rtlb", {"stat-points": 20, "ability-points": 15, "max-handicaps": 0}),
        ("rtlb", {"stat-points": 200, "ability-points": 400}),
        ("glowing-portal", {"attribute-points": 250, "advantage-points": 120, "disadvantage-points": 150}),
        ("glowing-portal", {"power-points": 60, "moderate-attribute-cost": 7, "advantage-points": 25}),
    ],
)
def test_a_campaigns_settings_are_kept(game, settings):
    for sheet in map(reread, cast(game, settings=settings)):
        assert sheet.legal
        assert max(sheet.left.values()) <= 3
        assert all(held >= asked for _, held, asked in sheet.quotas)


def test_house_rules_are_kept():
    house = {
        "traits": {
            "dodge": {"banned": True},
            "close-weapons": {"hidden": True},
            "surgery": {"required": True},
            "first-aid": {"needs": {"none": ["luck"]}},
        },
        "rules": [
            {"needs": {"trait": "contact", "level": 2}},
            {"needs": {"holds": {"tags": "science"}, "text": "one"}},
        ],
    }
    for each in cast("rtlb", 15, ["prerequisites"], house=house):
        assert reread(each).legal
        assert levels(each).keys() >= {"surgery", "first-aid", "contact"}
        assert not levels(each).keys() & {"dodge", "close-weapons", "luck"}


def test_rules_that_nobody_could_keep_say_why():
    with pytest.raises(Impossible, match="STAT pool"):
        cast("rtlb", 1, settings={"stat-points": 0, "max-handicaps": 0})
