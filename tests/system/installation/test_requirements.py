import tomllib
import zoneinfo
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.system.installation.visiting import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def versions(lines, operator):
    wanted = map(Requirement, lines)
    return {
        canonicalize_name(each.name): next((spec.version for spec in each.specifier if spec.operator == operator), None)
        for each in wanted
    }


@pytest.mark.parametrize("name", ["requirements.txt", "requirements-dev.txt"])
def test_every_declared_minimum_is_the_pinned_version_that_these_tests_run_on(name):
    minimums = versions(PROJECT["dependencies"], ">=")
    pins = versions((ROOT / name).read_text().splitlines(), "==")
    assert minimums == {each: pins[each] for each in minimums} == {each: version(each) for each in minimums}


def test_time_zones_are_known_on_a_system_that_has_none_of_its_own():
    zoneinfo.reset_tzpath([])
    try:
        assert "Europe/Warsaw" in zoneinfo.available_timezones()
    finally:
        zoneinfo.reset_tzpath()
