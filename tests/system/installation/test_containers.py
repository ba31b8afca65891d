"""What can be known of the image and the compose file without a container engine."""

import json
import re
import shlex
import tomllib
from urllib.parse import urlsplit

import pytest
import yaml

from tests.system.installation.visiting import ROOT

STEPS = [line.split(" ", 1) for line in (ROOT / "Dockerfile").read_text().replace("\\\n", "").splitlines() if line]
LAST_STAGE = dict(STEPS[max(n for n, (verb, _) in enumerate(STEPS) if verb == "FROM") :])
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
APP, DATABASE = COMPOSE["services"]["app"], COMPOSE["services"]["database"]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGED = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]


def variables_read():
    sources = (path.read_text() for folder in PACKAGED for path in (ROOT / folder).rglob("*.py"))
    return {name for source in sources for name in re.findall(r'"(POINTWRIGHT_\w+)"', source)}


def test_the_image_runs_as_a_user_who_owns_the_data_volume():
    user, volume = LAST_STAGE["USER"], LAST_STAGE["VOLUME"]
    assert re.search(rf"useradd --uid [1-9]\d+ .*{user} && install -d -o {user} -m 700 {volume}", LAST_STAGE["RUN"])
    assert f"POINTWRIGHT_DATA={volume}" in shlex.split(LAST_STAGE["ENV"])
    assert "user" not in APP


def test_the_health_check_is_neither_refused_nor_redirected_by_a_site_that_insists_on_https(client, db, settings):
    address = urlsplit(re.search(r"http://[^']+", LAST_STAGE["HEALTHCHECK"])[0])
    settings.SECURE_SSL_REDIRECT = True
    response = client.get(address.path, headers={"host": address.netloc})
    assert response.text == "ok\n"
    assert str(address.port) == LAST_STAGE["EXPOSE"] == APP["ports"][0].rsplit(":", 1)[1]


def test_the_image_serves_on_every_address_with_no_demo_accounts():
    assert json.loads(LAST_STAGE["CMD"]) == ["pointwright", "serve", "--host", "0.0.0.0"]


def test_every_app_is_packaged_and_reaches_the_build_but_no_secret_does():
    ours = {file.parent.name for file in ROOT.glob("*/__init__.py")} - {"tests", "benchmarks"}
    assert ours | {"templates", "static"} == set(PACKAGED)
    ignored = (ROOT / ".dockerignore").read_text().split()
    needed = [*PACKAGED, "pyproject.toml", "requirements.txt", "LICENSE", PROJECT["project"]["readme"]]
    assert not [name for name in needed for pattern in ignored if (ROOT / name).match(pattern)]
    assert {".*", "**/*.sqlite3*", "**/*.backup", "**/secret-key"} <= set(ignored)


@pytest.mark.parametrize("given", [APP["environment"]["PGPASSWORD"], DATABASE["environment"]["POSTGRES_PASSWORD"]])
def test_compose_refuses_to_start_without_a_password(given):
    assert given.startswith("${POSTGRES_PASSWORD:?")
    assert urlsplit(APP["environment"]["DATABASE_URL"]).password is None


def test_compose_keeps_its_data_in_named_volumes_and_publishes_only_the_site_on_loopback():
    assert APP["volumes"] == [f"data:{LAST_STAGE['VOLUME']}"]
    assert DATABASE["volumes"] == ["database:/var/lib/postgresql/data"]
    assert set(COMPOSE["volumes"]) == {"data", "database"}
    assert ":-127.0.0.1:" in APP["ports"][0]
    assert "ports" not in DATABASE


def test_compose_passes_on_every_setting_that_suits_a_real_site():
    held_back = {"POINTWRIGHT_DATA", "POINTWRIGHT_CONTAINER", "POINTWRIGHT_DEBUG", "POINTWRIGHT_DEMO_PASSWORD"}
    assert {name for name, value in APP["environment"].items() if value is None} == variables_read() - held_back


def test_the_operators_page_names_every_setting():
    page = (ROOT / "docs" / "operating.md").read_text()
    assert {name for name in variables_read() if f"`{name}`" not in page} == set()
