import json
from pathlib import Path

from django.conf import settings
from PIL import Image

from tests.support.factories import PASSWORD


def test_only_the_owners_pages_ask_to_be_kept(table, client_of):
    joan = table.approved()
    for path in (f"/characters/{joan.id}/", f"/characters/{joan.id}/live/"):
        roles = ("owner", "gm", "fellow", "other_gm", "visitor")
        kept = [role for role in roles if 'id="offline"' in client_of(getattr(table, role)).get(path).text]
        assert kept == ["owner"]


def test_the_page_that_outlasts_a_sign_out_is_the_same_for_everyone(table, client_of):
    assert client_of(table.owner).get("/offline/").text == client_of(None).get("/offline/").text


def test_the_worker_is_a_script_that_browsers_ask_for_afresh(client):
    answer = client.get("/offline-worker.js")
    assert answer["Content-Type"].startswith("text/javascript")
    assert "no-cache" in answer["Cache-Control"]


def test_the_icons_are_the_sizes_that_the_manifest_says():
    folder = Path(settings.BASE_DIR, "static/app")
    for icon in json.loads((folder / "manifest.json").read_text())["icons"]:
        with Image.open(folder / icon["src"]) as picture:
            assert f"{picture.width}x{picture.height}" == icon["sizes"]


def test_signing_out_clears_the_browsers_storage_but_signing_in_leaves_unsent_clicks(user, client):
    signed_in = client.post("/accounts/login/", {"login": user.username, "password": PASSWORD})
    assert (signed_in.status_code, signed_in.get("Clear-Site-Data")) == (302, None)
    assert client.post("/accounts/logout/")["Clear-Site-Data"] == '"storage"'
