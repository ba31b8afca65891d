"""What the operator sets is documented, and reaches the settings."""

import os
import re
import runpy

import pytest
from django.conf import settings as site

VARIABLE = re.compile(r"POINTWRIGHT_[A-Z_]*[A-Z]")
MAIL = ("EMAIL_HOST", "EMAIL_PORT", "EMAIL_USE_TLS", "EMAIL_USE_SSL")
BEHIND_HTTPS = ("ALLOWED_HOSTS", "SECURE_PROXY_SSL_HEADER", "SECURE_SSL_REDIRECT", "SECURE_HSTS_SECONDS")


@pytest.fixture
def settings_from(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("POINTWRIGHT_")]:
        monkeypatch.delenv(name)

    def read(**variables):
        for name, value in {"DATA": str(tmp_path), **variables}.items():
            monkeypatch.setenv(f"POINTWRIGHT_{name}", value)
        return runpy.run_path(str(site.BASE_DIR / "builder" / "settings.py"))

    return read


def test_every_variable_is_documented_and_every_documented_one_is_read():
    packages = [
        each.parent for each in site.BASE_DIR.glob("*/__init__.py") if each.parent.name not in ("tests", "benchmarks")
    ]
    files = [*(file for package in packages for file in package.rglob("*.py")), site.BASE_DIR / "docker-compose.yml"]
    read = {name for file in files for name in VARIABLE.findall(file.read_text())}
    assert read == set(VARIABLE.findall((site.BASE_DIR / "docs" / "operating.md").read_text()))


def test_with_nothing_set_there_is_no_mail_no_proxy_and_no_other_name(settings_from):
    found = settings_from()
    assert found["EMAIL_BACKEND"].endswith("dummy.EmailBackend")
    assert (found["SECURE_PROXY_SSL_HEADER"], found["ALLAUTH_TRUSTED_PROXY_COUNT"], found["DEBUG"]) == (None, 0, False)
    assert found["ALLOWED_HOSTS"] == ["localhost", "127.0.0.1", "[::1]"]


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, [587, True, False]),
        ({"MAIL_SECURITY": "tls"}, [465, False, True]),
        ({"MAIL_SECURITY": "none", "MAIL_PORT": "2525"}, [2525, False, False]),
    ],
)
def test_the_mail_variables_name_a_server(settings_from, variables, expected):
    account = {"MAIL_USER": "club", "MAIL_PASSWORD": "open sesame", "MAIL_FROM": "gm@example.org"}
    found = settings_from(MAIL_HOST="mail.example.org", **account, **variables)
    assert found["EMAIL_BACKEND"].endswith("smtp.EmailBackend")
    assert [found[name] for name in MAIL] == ["mail.example.org", *expected]
    assert [found[name] for name in ("EMAIL_HOST_USER", "EMAIL_HOST_PASSWORD", "DEFAULT_FROM_EMAIL")] == [
        *account.values()
    ]


def test_behind_a_proxy_the_site_answers_to_its_names_over_https_alone(settings_from, settings, client, db):
    found = settings_from(HOSTS="larp.example.org, games.example.org", HTTPS="1")
    for name in BEHIND_HTTPS:
        setattr(settings, name, found[name])

    def ask(host, scheme):
        return client.get("/accounts/login/", headers={"Host": host, "X-Forwarded-Proto": scheme})

    assert ask("games.example.org", "https")["Strict-Transport-Security"] == f"max-age={180 * 24 * 60 * 60}"
    assert ask("larp.example.org", "http")["Location"] == "https://larp.example.org/accounts/login/"
    assert ask("other.example.org", "https").status_code == 400


@pytest.mark.parametrize(("variables", "count"), [({"PROXIES": "2"}, 2), ({"HTTPS": "1", "PROXIES": "0"}, 0)])
def test_the_number_of_proxies_can_be_given(settings_from, variables, count):
    found = settings_from(**variables)
    assert (found["ALLAUTH_TRUSTED_PROXY_COUNT"], bool(found["SECURE_PROXY_SSL_HEADER"])) == (count, bool(count))
