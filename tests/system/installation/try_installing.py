"""Installs the product in an empty environment outside the checkout, and uses it as a newcomer would.

It downloads packages, so pytest passes it over unless it is named. `make try-wheel` and `make try-git` run it.
"""

import io
import re
import subprocess
import sys
import time
from collections import deque
from importlib.util import find_spec
from urllib.parse import urljoin, urlsplit
from zipfile import ZipFile

import pytest
from django.conf import settings
from django.urls import resolve
from pypdf import PdfReader

from tests.system.installation.visiting import ROOT, Visitor, bare_environment, free_port, running, until_ready

NOT_SHIPPED = {".ci", "benchmarks", "docs", "tests"}
# The demo leaves off the modules that bring these pages.
FURTHER_CAMPAIGN = """
from campaigns.services import create
print(create(User.objects.get(username="gm"), "Further", "rtlb", ["weird-science", "contingency-envelopes"], {}, "").id)
"""
LINK = re.compile(r'(?:href|src)="([^"#]+)')


def run(*command, cwd, **variables):
    done = subprocess.run(command, cwd=cwd, env=bare_environment(**variables), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def shipped():
    tracked = run("git", "ls-files", "-z", cwd=ROOT).split("\0")
    present = (name for name in tracked if "/" in name and (ROOT / name).exists())
    return {name for name in present if name.split("/")[0] not in NOT_SHIPPED}


@pytest.fixture
def pip(tmp_path):
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    return lambda *words: run(tmp_path / "venv/bin/pip", *words, cwd=tmp_path)


def test_from_a_wheel_with_the_pinned_requirements(pip, tmp_path):
    pip("wheel", "--no-deps", ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        assert shipped() - set(archive.namelist()) == set()
        assert {name.split("/")[0] for name in archive.namelist()} & NOT_SHIPPED == set()
    pip("install", "--no-compile", "--no-deps", "--requirement", ROOT / "requirements.txt", wheel)
    pip("check")
    use_it(tmp_path)


def test_from_a_git_url_with_the_newest_requirements(pip, tmp_path):
    run("git", "clone", "--quiet", ROOT, "clone", cwd=tmp_path)
    url = f"git+{(tmp_path / 'clone').as_uri()}"
    pip("install", url)
    (tmp_path / "clone/builder/later.py").touch()
    run("git", "add", ".", cwd=tmp_path / "clone")
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-mLater", cwd=tmp_path / "clone")
    pip("install", "--upgrade", url)
    run(tmp_path / "venv/bin/python", "-c", "import builder.later", cwd=tmp_path)
    use_it(tmp_path)


def use_it(folder):
    pointwright, port, site = folder / "venv/bin/pointwright", free_port(), {"POINTWRIGHT_DATA": str(folder / "site")}
    with running([pointwright, "serve", "--demo", "--port", str(port)], folder, **site) as server:
        password = re.search(r"Password: (\S+)", until_ready(server))[1]
        gm, player = Visitor(port), Visitor(port)
        gm.submit("/accounts/login/", login="gm", password=password)
        player.submit("/accounts/login/", login="paula", password=password)
        id = run(pointwright, "manage", "shell", "-v0", "-c", FURTHER_CAMPAIGN, cwd=folder, **site).strip()
        unlinked = ["/api/v1/docs", "/api/v1/openapi.json", "/offline/"]
        further = [f"/campaigns/{id}/designs/", f"/campaigns/{id}/envelopes/"]
        pages = crawl(gm, "/", *unlinked, *further) | crawl(player, "/")

        apps = {app for app in settings.INSTALLED_APPS if (ROOT / app.split(".")[0]).is_dir()}
        with_pages = {app for app in apps if find_spec(f"{app}.urls")}
        modules = {resolve(path).func.__module__ for path in pages}
        assert {app for app in with_pages if not any(name.startswith(f"{app}.") for name in modules)} == set()
        for name in shipped():
            if name.startswith("static/"):
                assert gm.get(f"/{name}") == (ROOT / name).read_bytes(), name

        odile = re.search(r'href="(/characters/[^/"]+/)"[^>]*>(?:\s|<[^>]*>)*Odile', player.get("/").decode())[1]
        for layout in ("sheet", "summary", "pocket", "booklet", "badge"):
            assert "Odile" in text_of(player.get(f"{odile}sheet.pdf?layout={layout}")), layout
        campaign = re.search(r'href="(/campaigns/[^/"]+/)overview/"', player.get(odile).decode())[1]
        job = gm.submit(f"{campaign}print/", layout="pack", selection="everyone", paper="a4")
        deadline = time.monotonic() + 300
        while b"<progress" in gm.get(job) and time.monotonic() < deadline:
            time.sleep(0.5)
        assert "Odile" in text_of(gm.get(f"{job}print.pdf"))

        server.terminate()
        assert server.communicate(timeout=120)[0] == ""
        assert server.returncode == 0


def crawl(visitor, *starts):
    """Follows links, and gives the pages that it saw: one for each route under each campaign or character."""
    waiting, seen, pages = deque(starts), set(), set()
    while waiting:
        address = waiting.popleft()
        path = urlsplit(address).path
        route = None if path.startswith(settings.STATIC_URL) else resolve(path)
        key = (route.view_name, route.kwargs.get("id")) if route else path
        if key in seen:
            continue
        seen.add(key)
        body = visitor.get(address)
        if route:
            pages.add(path)
        if body.lstrip()[:15].lower() == b"<!doctype html>":
            links = (urljoin(path, link.replace("&amp;", "&")) for link in LINK.findall(body.decode()))
            waiting += [link for link in links if link.startswith("/") and not urlsplit(link).netloc]
    return pages


def text_of(pdf):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
