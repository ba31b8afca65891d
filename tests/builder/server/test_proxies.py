"""What POINTWRIGHT_URL sets, and how each mistake in a proxy's set-up is named."""

import re
import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.urls import clear_script_prefix, set_script_prefix

from accounts.notifications import lead_home, notify
from builder import environment

pytestmark = pytest.mark.django_db
FOLLOWING = re.compile("SITE_|ALLOWED_HOSTS|FORCE_|CSRF_|SECURE_|SESSION_COOKIE|ALLAUTH_")
SITE = "https://games.example.org"
PROXIED = {"Host": "games.example.org", "X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}


@pytest.fixture
def start_with(settings, monkeypatch):
    def start(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(f"POINTWRIGHT_{name}", value)
        for name, value in runpy.run_path(str(settings.BASE_DIR / "builder/settings.py")).items():
            if FOLLOWING.match(name):
                setattr(settings, name, value)
        return Client(enforce_csrf_checks=True)

    return start


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("HTTPS://Games.Example.org:443/", SITE),
        (f"{SITE}:8443/games/larp//", f"{SITE}:8443/games/larp"),
        ("http://[2001:db8::1]:8000", "http://[2001:db8::1]:8000"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_the_address_is_read_as_a_browser_sends_it(monkeypatch, given, expected):
    monkeypatch.setenv("POINTWRIGHT_URL", given)
    assert environment.url("POINTWRIGHT_URL").geturl() == expected


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("games.example.org", "does not start with"),
        ("games.example.org:8443", "does not start with"),
        ("https:/games.example.org", "name or port"),
        (f"{SITE}:port", "name or port"),
        ("https://games example.org", "name or port"),
        ("https://me:hunter2@games.example.org", "user's name"),
        (f"{SITE}/?page=1", "a ?"),
        (f"{SITE}/my larp/", "its path"),
        (f"{SITE}/../", "its path"),
    ],
)
def test_a_malformed_address_is_refused_with_its_cause(start_with, given, cause):
    with pytest.raises(ImproperlyConfigured, match=rf"^POINTWRIGHT_URL .*{re.escape(cause)}") as refusal:
        start_with(URL=given)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("variables", "listening", "proxies", "secure"),
    [
        ({"URL": SITE}, "0.0.0.0 8000", 1, True),
        ({"URL": SITE, "PROXIES": "2", "HTTPS": "0"}, "0.0.0.0 8000", 2, False),
        ({"URL": "http://games.example.org"}, "127.0.0.1 8000", 1, False),
        ({"URL": "http://192.168.1.20:8000"}, "0.0.0.0 8000", 0, False),
        ({"URL": "http://localhost:8000"}, "127.0.0.1 8000", 0, False),
    ],
)
def test_a_proxy_is_trusted_only_where_there_must_be_one(
    start_with, settings, monkeypatch, variables, listening, proxies, secure
):
    monkeypatch.setenv(environment.LISTENING_VARIABLE, listening)
    start_with(**variables)
    assert (proxies, secure) == (settings.ALLAUTH_TRUSTED_PROXY_COUNT, settings.SESSION_COOKIE_SECURE)


@pytest.mark.parametrize(
    ("variables", "path", "headers", "status", "cause"),
    [
        ({}, "/", PROXIED, 400, "“games.example.org”. Set POINTWRIGHT_URL"),
        ({"URL": SITE}, "/api/v1/campaigns", PROXIED | {"Host": "app:8000"}, 400, "pass on the Host header"),
        ({"URL": SITE}, "/", PROXIED | {"X-Forwarded-Prefix": "/larp"}, 400, "sub-path /larp/"),
        ({"HTTPS": "1"}, "/", {"Host": "localhost"}, 400, "no X-Forwarded-Proto"),
        ({"URL": SITE, "PROXIES": "0"}, "/", PROXIED, 400, "POINTWRIGHT_PROXIES is 0"),
        ({"HOSTS": "games.example.org"}, "/accounts/login/", PROXIED | {"Origin": SITE}, 403, "set POINTWRIGHT_URL"),
        ({"URL": SITE}, "/accounts/login/", PROXIED | {"Origin": f"{SITE}:8443"}, 403, f"from {SITE}:8443"),
        ({"URL": SITE}, "/accounts/login/", {"Host": "[::1]", "Origin": "http://[::1]"}, 403, "cookies need HTTPS"),
    ],
)
def test_a_mistake_names_its_cause_on_the_page_and_in_the_log(
    start_with, caplog, variables, path, headers, status, cause
):
    answer = start_with(**variables).post(path, headers=headers)
    assert answer.status_code == status
    assert cause in answer.text
    assert cause in caplog.text


def test_a_sub_path_that_the_site_was_not_told_of_is_named(start_with):
    client = start_with(URL=SITE)
    assert "sub-path /larp/" in client.get("/larp/accounts/login/", headers=PROXIED).text
    assert "sub-path" not in client.get("/characters/nobody/nothing/", headers=PROXIED).text


def test_the_sites_own_form_can_still_expire(start_with):
    answer = start_with(URL=SITE).post("/accounts/login/", headers=PROXIED | {"Origin": SITE})
    assert "That form has expired" in answer.text


@pytest.mark.parametrize("variables", [{"URL": SITE}, {"HOSTS": "games.example.org", "HTTPS": "1"}])
def test_http_is_redirected_to_https_which_has_hsts(start_with, variables):
    client = start_with(**variables)
    plain = client.get("/catalogue/?a=b", headers=PROXIED | {"X-Forwarded-Proto": "http"})
    assert (plain.status_code, plain["Location"]) == (301, f"{SITE}/catalogue/?a=b")
    assert "max-age" in client.get("/accounts/login/", headers=PROXIED)["Strict-Transport-Security"]


@pytest.mark.parametrize("host", ["10.0.0.7:8000", "not a name", ""])
def test_healthz_answers_whatever_the_host(start_with, host):
    client = start_with(URL=f"{SITE}/larp/")
    assert [client.get(path, HTTP_HOST=host).text for path in ("/healthz", "/larp/healthz")] == ["ok\n"] * 2


@pytest.mark.parametrize("path", ["/api/v1/campaigns", "/api/api/v1/campaigns"])
def test_a_sub_path_may_be_named_like_one_of_the_sites_own(start_with, path):
    assert start_with(URL=f"{SITE}/api/").get(path, headers=PROXIED).status_code == 401


def test_a_cookie_from_before_the_move_to_a_sub_path_gives_way(start_with, client_of, user):
    session = client_of(user).cookies["sessionid"].value
    headers = PROXIED | {"Cookie": f"sessionid={session}; sessionid=left-at-the-root"}
    assert start_with(URL=f"{SITE}/larp/").get("/larp/account/", headers=headers).status_code == 200


def test_notifications_follow_the_site_into_a_sub_path_and_out_again(user):
    def leading_to():
        return [each.get_absolute_url() for each in user.notifications.order_by("id")]

    notify([user.pk], "Before", "/characters/joan/")
    set_script_prefix("/larp/")
    try:
        notify([user.pk], "After", "/larp/campaigns/ours/")
        assert leading_to() == ["/larp/characters/joan/", "/larp/campaigns/ours/"]
        lead_home(user.pk, "/larp/characters/joan/")
    finally:
        clear_script_prefix()
    assert leading_to() == ["/", "/campaigns/ours/"]


def test_no_path_is_spelled_out_from_the_root(settings):
    apps = [each.parent for each in settings.BASE_DIR.glob("*/urls.py")]
    spelled = {
        "templates/**/*.html": r"""\b(href|src|action|formaction|hx-\w+|data-[\w-]+)=["'](\.\.)?/|_url }}[a-z]""",
        "static/js/**/*.js": r"""(?<!endsWith\()["'`]/[a-z]+[/.-][a-z"]""",
        "static/css/**/*.css": r"""url\(["']?/""",
        **{
            f"{app.name}/**/*.py": r"""(redirect\(|return |href=\\?)f?["']/([a-z]|["'](\)|$))|_url\(\)}[a-z]"""
            for app in apps
        },
    }
    found = [
        f"{file.relative_to(settings.BASE_DIR)}: {line.strip()}"
        for files, pattern in spelled.items()
        for file in settings.BASE_DIR.glob(files)
        for line in file.read_text().splitlines()
        if re.search(pattern, line)
    ]
    assert found == []
