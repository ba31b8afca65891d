import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from builder.environment import secret_key


def python(*words, **variables):
    # The browser tests set a DJANGO_ variable that no real site has.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DJANGO_")}
    return subprocess.run([sys.executable, *words], env=inherited | variables, capture_output=True, text=True)


def test_simultaneous_starts_agree_on_one_private_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(secret_key, [tmp_path] * 8))) == 1
    assert [(path.name, path.stat().st_mode & 0o777) for path in tmp_path.iterdir()] == [("secret-key", 0o600)]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://me:hunter2@localhost/x"),
        ("POINTWRIGHT_HTTPS", "maybe"),
        ("POINTWRIGHT_MAIL_PORT", "many"),
        ("POINTWRIGHT_TIME_ZONE", "Mars/Olympus"),
    ],
)
def test_a_wrong_variable_is_named_in_one_line(name, value):
    done = python("-m", "builder", "manage", "check", DJANGO_SETTINGS_MODULE="builder.settings", **{name: value})
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
    assert name in done.stderr
    assert "hunter2" not in done.stderr


def test_https_secures_the_cookies_and_trusts_one_proxy():
    values = "[s.SESSION_COOKIE_SECURE, s.CSRF_COOKIE_SECURE, s.ALLAUTH_TRUSTED_PROXY_COUNT, s.DEBUG]"
    script = f"import json, builder.settings as s; print(json.dumps({values}))"
    assert json.loads(python("-c", script, POINTWRIGHT_HTTPS="1").stdout) == [True, True, 1, False]
    assert json.loads(python("-c", script).stdout) == [False, False, 0, False]


@pytest.mark.long
def test_the_deployment_check_passes_behind_https():
    variables = {"DJANGO_SETTINGS_MODULE": "builder.settings", "POINTWRIGHT_HTTPS": "1"}
    done = python("-m", "builder", "manage", "check", "--deploy", "--fail-level", "WARNING", **variables)
    assert done.returncode == 0, done.stderr


def test_the_command_itself_loads_no_django():
    assert python("-c", "import sys, builder.cli, builder.folders; sys.exit('django' in sys.modules)").returncode == 0
