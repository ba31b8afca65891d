"""The Status plug-in against the book's own figures."""

import pytest

from tests.rules.builders import advance, award, errors, line, pick, ratings, sheet, value, warnings


def of_status(level, *picks, **fields):
    return sheet(pick("status", level), *picks, modules=["status"], **fields)


def test_status_is_free_and_the_gm_confirms_it():
    built = of_status(6)
    assert (built.left, errors(built), warnings(built)) == ({"stat": 24, "ability": 70}, [], ["ruling"])


def test_a_file_that_leaves_status_out_has_none_and_is_legal():
    built = sheet(modules=["status"])
    assert (line(built, "status").level, errors(built)) == (0, [])


@pytest.mark.parametrize(("level", "expected"), [(0, []), (8, []), (9, ["level"]), (11, ["level"])])
def test_nobody_starts_above_status_8(level, expected):
    assert errors(of_status(level, pick("history"))) == expected


def test_xp_cannot_raise_status():
    assert errors(of_status(4, history=[award(30), advance(pick("status", 5))])) == ["unavailable"]


@pytest.mark.parametrize("skill", ["fine-arts", "history", "library-use"])
def test_the_upper_class_is_educated(skill):
    assert errors(of_status(7)) == ["needs"]
    assert errors(of_status(7, pick(skill))) == []


def test_only_the_upper_class_must_be_literate():
    assert errors(of_status(7, pick("history"), pick("illiterate"))) == ["excludes"]
    assert errors(of_status(6, pick("illiterate"))) == []


def test_a_literate_member_of_the_lower_class_is_for_the_gm_to_allow():
    def flagged(built):
        return [problem.severity for problem in built.problems if "illiterate" in problem.traits]

    assert flagged(of_status(3)) == ["warning"]
    assert flagged(of_status(3, pick("illiterate"))) == flagged(of_status(4)) == []


def test_status_5_with_disguise_2_passes_for_3_to_7():
    assert dict(line(of_status(5, pick("disguise", 2)), "disguise").facts)["Status you can pass for"] == "3 to 7"


def test_an_exposed_dark_secret_costs_its_level_in_status():
    built = of_status(5, pick("dark-secret", 3, "A bigamist"))
    assert dict(line(built, "dark-secret").facts)["Status lost if it comes out"] == "3"


def test_intimidate_can_start_from_status():
    assert ratings(of_status(6, pick("intimidate")), "intimidate") == {"str": 3, "iq": 3, "status": 7}


def test_scandalize_rolls_on_status_without_charisma_once_a_level_each_session():
    built = of_status(5, pick("scandalize", 2), pick("charisma"))
    assert (line(built, "scandalize").cost, ratings(built, "scandalize")) == (3, {"status": 7})
    assert dict(line(built, "scandalize").facts)["Uses"] == "2 per session"


def test_propriety_and_not_stoic_defends_against_scandal_with_the_gms_leave():
    built = of_status(5, pick("propriety", 2), pick("stoic"))
    assert (line(built, "propriety").cost, value(built, "defence-scandal")) == (6, 7)
    assert [problem.severity for problem in built.problems if "propriety" in problem.traits] == ["warning"]
