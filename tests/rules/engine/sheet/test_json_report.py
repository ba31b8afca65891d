import json

from rules.engine import report
from tests.rules.builders import JOAN, line, pick, sheet, value


def test_a_report_has_what_is_left_the_values_and_each_lines_cost_and_ratings():
    found = report(sheet(*JOAN, name="Joan"))
    lines = {line["trait"]: line for line in found["lines"]}
    assert (found["name"], found["legal"], found["left"]) == ("Joan", True, {"stat": 0, "ability": 0})
    assert (found["values"]["hit-points"], lines["lightweight"]["cost"]) == (5, -3)
    assert lines["area-of-knowledge"] == {
        "trait": "area-of-knowledge",
        "subject": "Microbiology",
        "level": 5,
        "cost": 15,
        "ratings": {"iq": 9, "library-use": 12},
    }


def test_a_problem_names_its_code_and_the_entries_concerned():
    (problem,) = report(sheet(pick("impersonate", 1, "The Queen")))["problems"]
    assert (problem["code"], problem["severity"], problem["traits"]) == ("needs", "error", ["impersonate", "disguise"])


def test_a_public_report_has_no_costs_totals_or_problems():
    found = report(sheet(*JOAN).public())
    assert set(found) == {"name", "values", "lines"}
    assert not any("cost" in line for line in found["lines"])


def test_a_public_sheet_is_as_if_the_secret_picks_had_never_been_made():
    secrets = [pick("healthy", 2, secret=True), pick("charisma", 1, secret=True), pick("dark-secret", 1, "A forger")]
    whole = sheet(pick("persuade", 2), *secrets)
    assert json.dumps(report(whole.public())) == json.dumps(report(sheet(pick("persuade", 2)).public()))
    assert (value(whole, "hit-points"), value(whole.public(), "hit-points")) == (6, 4)


def test_a_line_based_on_a_secret_one_does_not_name_it():
    repair = pick("repair", 1, "Machines", cost="easy", based_on="area-of-knowledge:Bombs")
    public = sheet(pick("area-of-knowledge", 2, "Bombs", cost="easy", secret=True), repair).public()
    assert "Bombs" not in repr(line(public, "repair").facts) + json.dumps(report(public))


def test_a_secret_stat_shows_as_if_it_were_left_out():
    assert line(sheet(pick("iq", 5, secret=True)).public(), "iq").level == 1


def test_a_public_rating_does_not_name_a_hidden_entry_and_a_longer_name_stays_whole():
    stats = [
        {"name": "Taint", "kind": "stat", "cost": 1, "hidden": True},
        {"name": "Taint Ward", "kind": "stat", "cost": 1},
    ]
    skills = [
        {"name": name, "kind": "skill", "cost": 1, "rating": on}
        for name, on in (("Sniff", "taint"), ("Scrub", "taint-ward"))
    ]
    seen = sheet(pick("sniff"), pick("scrub"), house_rules={"entries": stats + skills}).public()
    named = [(rating.id, rating.name) for trait in ("sniff", "scrub") for rating in line(seen, trait).ratings]
    assert named == [("hidden-1", "Hidden"), ("taint-ward", "Taint Ward")]
