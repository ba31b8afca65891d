"""The image and the compose file agree with the code. No container engine is needed."""

import re
import tomllib
from urllib.parse import urlsplit

import yaml

from tests.system.installation.visiting import ROOT

STEPS = [line.split(" ", 1) for line in (ROOT / "Dockerfile").read_text().replace("\\\n", "").splitlines() if line]
LAST_STAGE = dict(STEPS[max(n for n, (verb, _) in enumerate(STEPS) if verb == "FROM") :])
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
APP = COMPOSE["services"]["app"]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGED = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]


def variables_read():
    sources = (path.read_text() for folder in PACKAGED for path in (ROOT / folder).rglob("*.py"))
    return {name for source in sources for name in re.findall(r'"(POINTWRIGHT_\w+)"', source)}


def test_the_health_check_is_neither_refused_nor_redirected_by_a_site_that_insists_on_https(client, db, settings):
    address = urlsplit(re.search(r"http://[^']+", LAST_STAGE["HEALTHCHECK"])[0])
    settings.SECURE_SSL_REDIRECT = True
    response = client.get(address.path, headers={"host": address.netloc})
    assert response.text == "ok\n"
    assert str(address.port) == LAST_STAGE["EXPOSE"] == APP["ports"][0].rsplit(":", 1)[1]


def test_every_app_is_packaged_and_reaches_the_build():
    ours = {file.parent.name for file in ROOT.glob("*/__init__.py")} - {"tests", "benchmarks"}
    assert ours | {"templates", "static"} == set(PACKAGED)
    ignored = (ROOT / ".dockerignore").read_text().split()
    needed = [*PACKAGED, "pyproject.toml", "requirements.txt", "LICENSE", PROJECT["project"]["readme"]]
    assert not [name for name in needed for pattern in ignored if (ROOT / name).match(pattern)]


def test_compose_passes_on_every_setting_that_suits_a_real_site():
    held_back = {"POINTWRIGHT_DATA", "POINTWRIGHT_CONTAINER", "POINTWRIGHT_DEBUG", "POINTWRIGHT_DEMO_PASSWORD"}
    assert {name for name, value in APP["environment"].items() if value is None} == variables_read() - held_back
