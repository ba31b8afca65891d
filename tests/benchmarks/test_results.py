from benchmarks.results import Result


def test_a_result_is_stored_under_the_promised_names():
    assert Result(1.23456, 0.5, 3, 100).as_json() == {"ms": 1.235, "floor_ms": 0.5, "queries": 3, "bytes": 100}
