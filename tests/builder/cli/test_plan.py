import json

import pytest

from builder.cli import main
from tests.rules.builders import JOAN, award, file, sheet_of


@pytest.fixture
def joan(tmp_path):
    path = tmp_path / "joan.json"
    path.write_text(json.dumps(file(*JOAN)))
    return str(path)


def test_the_steps_follow_an_award_of_the_cost(joan, capsys):
    assert main(["plan", joan, "Surgery", "3", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["cost"], found["steps"]) == (4 + 6, [{"picks": [{"trait": "surgery", "level": 3}]}])
    assert sheet_of(file(*JOAN, history=[award(found["cost"]), *found["steps"]])).legal


def test_in_words_it_counts_episodes(joan, capsys):
    assert main(["plan", joan, "surgery", "3"]) == 0
    assert "XP still to earn: 10 (episodes at 7 each: 2)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("trait", "level", "status", "words"),
    [("surgery", "7", 1, "stops at 6"), ("surgeri", "1", 2, "did you mean 'surgery'"), ("surgery", "x", 2, "LEVEL")],
)
def test_it_says_why_not(joan, capsys, trait, level, status, words):
    assert main(["plan", joan, trait, level]) == status
    assert words in capsys.readouterr().err
