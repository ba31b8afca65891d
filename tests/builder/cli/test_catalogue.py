import json

import pytest

from builder.cli import main


def catalogue(capsys, *words):
    assert main(["catalogue", "rtlb", "--json", *words]) == 0
    return {entry["id"]: entry for entry in json.loads(capsys.readouterr().out)}


def test_the_json_lists_stats_and_entries_with_cost_blank_and_module(capsys):
    entries = catalogue(capsys)
    assert len(entries) == 4 + 130
    assert set(entries["iq"]) == {"id", "name", "kind", "module", "cost", "blank", "summary"}
    costs = {"iq": "very-hard", "lie": "easy", "illiterate": 7, "claws-fangs": 3, "night-vision": 1, "repair": "varies"}
    assert {id: entries[id]["cost"] for id in costs} == costs
    assert (entries["language"]["blank"], entries["lie"]["blank"], entries["lie"]["module"]) == (True, False, "core")


def test_a_summary_is_enough_to_play_from(capsys):
    summary = catalogue(capsys)["haggle"]["summary"]
    assert all(part in summary for part in ("Challenge: ", "Time: ", "1/2/3/4/5/6 per period"))


def test_a_modules_entry_takes_the_place_of_the_core_one(capsys):
    assert catalogue(capsys, "--modules", " timed-escape,")["escape-artist"]["module"] == "timed-escape"


def test_people_get_a_list_by_kind(capsys):
    assert main(["catalogue", "rtlb"]) == 0
    out = capsys.readouterr().out
    assert out.index("\nHandicaps\n") < out.index("  Illiterate (illiterate): 7 points\n") < out.index("\nSkills\n")


@pytest.mark.parametrize(
    ("words", "hint"), [(["rtbl"], "rtlb"), (["rtlb", "--modules", "timed-escap"], "timed-escape")]
)
def test_an_unknown_game_or_module_gets_a_hint(capsys, words, hint):
    assert main(["catalogue", *words]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert err.endswith(f"did you mean {hint!r}?\n")
