"""Campaign files as tests need them: written, read as plain rows, and altered with their digests kept true."""

import hashlib
import json
import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.apps import apps
from django.utils import timezone

from accounts.ids import random_token
from campaigns.models import Campaign
from exchange.campaign_files import exporter
from exchange.campaign_files.importer import cleanup, jobs


def exported(campaign):
    file = BytesIO()
    exporter.export(campaign, file)
    return file.getvalue()


def imported(user, raw, name=""):
    job = ordered(user, raw, name)
    work()
    return Campaign.objects.get(id=job.new_id, importing=False)


def ordered(user, raw, name=""):
    return jobs.order(user, random_token(), BytesIO(raw), len(raw), name)


def work():
    while jobs.step(timezone.now()) or cleanup.step(timezone.now()):
        pass


def members_of(raw):
    with ZipFile(BytesIO(raw)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members, method=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def tables_in(raw):
    members = members_of(raw)
    manifest = json.loads(members["manifest.json"])
    digests = {**manifest["tables"], "people": manifest["people"]}
    return {name: list(map(json.loads, members[digest].splitlines())) for name, digest in digests.items()}


def forged(raw, tables, extra=()):
    members = members_of(raw)
    contents = {name: "".join(json.dumps(row) + "\n" for row in rows).encode() for name, rows in tables.items()}
    digests = {name: digest_of(content) for name, content in contents.items()}
    manifest = json.loads(members["manifest.json"]) | {"people": digests.pop("people"), "tables": digests}
    added = {digest_of(content): content for content in (*contents.values(), *extra)}
    return zipped({**members, **added, "manifest.json": json.dumps(manifest)})


def digest_of(content):
    return hashlib.sha256(content).hexdigest()


def comparable(raw):
    """With ids counted from 0, people by name, and a player the same with or without an account."""
    tables = tables_in(raw)
    names = {number: row["name"] for number, row in enumerate(tables.pop("people"), 1)}
    for label, rows in tables.items():
        model = apps.get_model(label)
        users = [f.name for f in model._meta.concrete_fields if f.is_relation and f.related_model.__name__ == "User"]
        for row in rows:
            row.update({name: names.get(row[name]) for name in users if name in row})
    # What names no other author is its player's.
    owners = {row["id"]: row["owner"] or row["player_name"] for row in tables.get("characters.character", ())}
    authors = [row | {"id": 0} for row in tables.pop("characters.authorship", ())]
    if others := [row for row in authors if row["by"] != owners[row["character"]]]:
        tables["characters.authorship"] = others
    for row in tables.get("characters.character", ()):
        row["player_name"] = row.pop("owner") or row["player_name"]
        row["waivers"] = [{**waiver, "by": names[waiver["by"]]} for waiver in row["waivers"]]
    ids = [row["id"] for rows in tables.values() for row in rows if isinstance(row.get("id"), str)]
    numbers = {id: f"#{number}" for number, id in enumerate(ids)}
    return json.loads(re.sub(r"\b[a-z0-9]{12}\b", lambda id: numbers.get(id[0], id[0]), json.dumps(tables)))


def everything():
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: list(model._base_manager.order_by("pk").values()) for model in models}
