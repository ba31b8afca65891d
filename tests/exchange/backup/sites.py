import json
from zipfile import ZipFile

from django.apps import apps

from exchange.backup.manifest import MANIFEST, member


def everything():
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: list(model._base_manager.order_by("pk").values()) for model in models}


def rows_in(backup, table):
    with ZipFile(backup) as archive:
        columns = json.loads(archive.read(MANIFEST))["tables"][table]["columns"]
        return [dict(zip(columns, json.loads(line), strict=True)) for line in archive.read(member(table)).splitlines()]


def rewrite(backup, name, change):
    """Changes one member, and leaves a sound ZIP file."""
    with ZipFile(backup) as archive:
        members = {each: archive.read(each) for each in archive.namelist()}
    with ZipFile(backup, "w") as archive:
        for each, content in (members | {name: change(members[name])}).items():
            archive.writestr(each, content)
