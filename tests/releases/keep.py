"""Makes this release's fixtures: `python -m tests.releases.keep VERSION`. See docs/contributing.md."""

import base64
import io
import json
import lzma
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.db import connection
from PIL import Image

from rules.engine.packs.check import further_pack
from tests.releases import figures


def keep(release, scratch):
    os.environ.update(POINTWRIGHT_DATA=str(scratch), DJANGO_SETTINGS_MODULE="builder.settings", DATABASE_URL="")
    django.setup()
    from accounts.models import User
    from exchange.backup.create import take
    from rules.install import install

    packs = [further_pack(folder) for folder in shutil.copytree(release / "packs", scratch / "packs").iterdir()]
    call_command("migrate", verbosity=0)
    for pack in packs:
        install(pack)
    call_command("demo", stdout=io.StringIO())
    for pack in packs:
        bring_in(release / "characters" / f"{pack.id}.json")
    User.objects.update(password="!")

    export_the_longest_histories(release, apart_from={pack.id for pack in packs})
    take(release / "site.backup")
    with connection.cursor() as cursor:
        # A fresh copy, as the file's free pages may still hold the old password hashes.
        cursor.execute("VACUUM INTO %s", [str(scratch / "copy")])
    (release / "site.db.xz").write_bytes(lzma.compress((scratch / "copy").read_bytes()))
    found = {
        "files": {path.name: figures.of_file(path) for path in sorted(release.glob("characters/*.json"))},
        "packs": {pack.id: figures.of_pack(pack) for pack in packs},
        "site": figures.of_site(),
    }
    (release / "figures.json").write_text(json.dumps(found) + "\n")


def bring_in(path):
    """An approved character of an installed game, with a portrait so that the site holds bytes too."""
    from accounts.models import User
    from characters.review import approval
    from exchange.character_files.importer import bring_alone

    picture = io.BytesIO()
    Image.new("RGB", (64, 64), "gold").save(picture, "PNG")
    portrait = f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
    player = User.objects.get(username="sam")
    character = bring_alone(player, json.dumps(json.loads(path.read_bytes()) | {"portrait": portrait}).encode())
    approval.submit(character, player, character.version, "")


def export_the_longest_histories(release, apart_from):
    from characters.models import Character
    from exchange.character_files import exporter

    files = [exporter.export(character) for character in Character.objects.order_by("name")]
    longest = {file["ruleset"]: file for file in sorted(files, key=lambda file: len(file.get("history", ())))}
    for game in longest.keys() - apart_from:
        (release / "characters" / f"{game}.json").write_bytes(exporter.as_bytes(longest[game]))


if __name__ == "__main__":
    release = Path(__file__).with_name(sys.argv[1])
    if (release / "site.db.xz").exists():
        sys.exit(f"{release} is already made, and must stay as it is.")
    if not (release / "packs").is_dir():
        sys.exit(f"First put an invented game in {release}/packs/, and a character for it in characters/ beside that.")
    with TemporaryDirectory() as scratch:
        keep(release, Path(scratch))
