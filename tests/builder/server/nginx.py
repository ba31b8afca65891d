"""The nginx of docs/operating.md on loopback, with a certificate of its own, and a visitor who keeps cookies."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPSConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest

from tests.system.faults.sites import ROOT, until

NAME = "games.example.org"
SAMPLE = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/operating.md").read_text(), re.DOTALL)[1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def nginx(folder, port, upstream, *edits):
    """Each edit is a pattern, and what replaces it in the sample."""
    if not (program := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs nginx.")
    key = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={NAME} -keyout {NAME}.key"
    subprocess.run(["openssl", *key.split(), "-out", f"{NAME}.pem"], cwd=folder, check=True, capture_output=True)
    server = SAMPLE
    for pattern, new in (*edits, ("443", f"127.0.0.1:{port}"), (r":8000\b", f":{upstream}"), ("/etc/ssl", str(folder))):
        server, count = re.subn(pattern, new, server)
        assert count, pattern
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    alone = "daemon off; master_process off; pid pid; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {temporary} {server} }}")
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            until(lambda: process.poll() is not None or _listens(port))
            yield Visitor(port, folder / f"{NAME}.pem")
        finally:
            process.kill()


def _listens(port):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", port))


class Visitor:
    def __init__(self, port, certificate):
        self.port, self.origin, self.cookies = port, f"https://{NAME}:{port}", SimpleCookie()
        self._tls = ssl.create_default_context(cafile=certificate)
        self._tls.check_hostname = False

    def ask(self, path, form=None, **headers):
        cookies = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items() if each.value)
        headers = {"Host": f"{NAME}:{self.port}", "Cookie": cookies} | headers
        if form is not None:
            form = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"].value, **form})
            headers = {"Origin": self.origin, "Content-Type": "application/x-www-form-urlencoded"} | headers
        with closing(HTTPSConnection("127.0.0.1", self.port, context=self._tls, timeout=120)) as client:
            client.request("GET" if form is None else "POST", path, form, headers)
            answer = client.getresponse()
            answer.text = answer.read().decode(errors="replace")
        for cookie in answer.headers.get_all("Set-Cookie", ()):
            self.cookies.load(cookie)
        return answer
