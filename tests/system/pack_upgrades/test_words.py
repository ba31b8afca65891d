"""Which parts of a ruleset are words, and where corrected ones may go."""

import json
import shutil

import pytest

from rules.engine import Pack, Rules, load_pack
from rules.engine.ruleset.wording_updates import only_words_differ, reworded
from tests.rules.games import SHELF
from tests.system.pack_upgrades.packs import edit

SPOKEN = {"name", "plural", "label", "title", "before", "summary", "help", "effect", "challenge", "time", "unit"}
SPOKEN |= {"subject", "describe", "examples", "review", "message", "text", "rulings", "credit", "facts"}


def shouted(node, spoken=False):
    if isinstance(node, dict):
        return {name: shouted(held, spoken or name in SPOKEN) for name, held in node.items()}
    if isinstance(node, list):
        return [shouted(held, spoken) for held in node]
    return f"{node}!" if spoken else node


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_every_text_of_a_game_can_be_corrected(game):
    pack = load_pack(game)
    old = pack.rules(pack.modules)
    new = Rules.from_json(json.dumps(shouted(json.loads(old.json))))
    assert new.hash != old.hash
    assert reworded(old, new).hash == new.hash
    assert reworded(new, old).hash == old.hash
    assert reworded(old, old) is old


@pytest.fixture
def after(tmp_path):
    def after(*pairs):
        folder = shutil.copytree(SHELF / "skyfarers", tmp_path / "skyfarers")
        edit(folder, ("summary: Muscle.", "summary: Muscle., rulings: Lifts level × 10 kg."))
        old = Pack(folder).rules()
        edit(folder, *pairs)
        return old, Pack(folder).rules()

    return after


@pytest.mark.parametrize(
    "change",
    [
        ("cost: fine, rating: brawn", "cost: rare, rating: brawn"),
        ("name: Rigging, kind: trade,", "name: Rigging, subject: Ship, kind: trade,"),
        ("summary: Fence.", "summary: Fence., review: Ask why."),
        ("summary: Fence.", "summary: Fence., facts: {Reach: '{level} m'}"),
        ("name: Debt", "name: Debts"),
        ("default: 0", "default: 1"),
        ("level: brawn - 4", "level: brawn - 3"),
    ],
)
def test_a_change_of_rule_is_never_taken_for_wording(after, change):
    old, new = after(change)
    assert not only_words_differ(old, new)
    assert reworded(old, new) is old


def test_a_modules_name_is_wording_even_while_it_is_off(after):
    old, new = after(("name: Storms\n", "name: Gales\n"))
    assert only_words_differ(old, new)
    assert reworded(old, new).entries["storm-sense"].unavailable == "needs the Gales module, which is off"


def test_words_wait_for_the_rules_that_they_describe(after):
    old, new = after(
        ("cost: fine, rating: brawn, summary: Fence.", "cost: rare, rating: brawn, summary: Fence dearly."),
        ("level: brawn - 4, name: Brawn above 4", "level: brawn - 3, name: Brawn above 3"),
        ("Climb ropes.", "Climb ropes; free above Brawn 3."),
        ("name: Rigging,", "name: Ropework, id: rigging,"),
        ("level × 10 kg", "level × 10 kg from Brawn 3"),
        ("You owe money.", "You owe a fortune."),
    )
    held = reworded(old, new)
    assert (held.entries["sabre"].cost, held.entries["sabre"].summary) == ("fine", "Fence.")
    assert (held.entries["rigging"].name, held.entries["rigging"].summary) == ("Ropework", "Climb ropes.")
    assert held.game.grants == old.game.grants
    assert held.entries["brawn"].rulings == ("Lifts level × 10 kg.",)
    assert held.entries["debt"].summary == "You owe a fortune."


def test_words_wait_for_a_curve_that_their_entry_is_priced_by(after):
    old, new = after(("total: 2 * level", "total: 3 * level"), ("Fence.", "Fence for 3 a level."))
    assert reworded(old, new) is old
