import pytest

from benchmarks.results import Result, Scaled, Target, row

CLICK = Target(10, queries=8, kilobytes=12)


def test_a_row_gives_the_figures_the_target_and_the_verdict():
    found = row("click", "one purchase", CLICK, {"click": Result(5.0, 0.5, 8, 12_000)})
    assert found == "| `click` | one purchase | 5.0 | 0.50 | 10.0 | 8 | 12 | 10 ×, 8 queries, 12 kB | yes |"


@pytest.mark.parametrize("result", [Result(5.1, 0.5, 8, 1), Result(5, 0.5, 9, 1), Result(5, 0.5, 8, 12_001)])
def test_one_limit_passed_misses_the_target(result):
    assert row("click", "", CLICK, {"click": result}).endswith("| **no** |")


@pytest.mark.parametrize(("ms", "queries", "met"), [(240, 7, True), (242, 7, False), (100, 8, False)])
def test_a_tenfold_benchmark_is_held_to_its_twin_in_floors_and_queries(ms, queries, met):
    assert Scaled("roster", 12).judge(Result(ms, 2, queries, 1), {"roster": Result(10, 1, 7, 1)})[0] == met


def test_a_result_is_stored_under_the_promised_names():
    assert Result(1.23456, 0.5, 3, 100).as_json() == {"ms": 1.235, "floor_ms": 0.5, "queries": 3, "bytes": 100}
