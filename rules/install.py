"""Puts a pack in the database, where every worker finds it and a backup includes it."""

import hashlib
import json
from typing import NamedTuple

from rules import hooks
from rules.engine import Pack
from rules.engine.packs.check import pack_files
from rules.engine.parsing import decode
from rules.games import games
from rules.models import InstalledPack, PackEdition


class Installed(NamedTuple):
    new: bool
    changed: bool


def install(pack: Pack) -> Installed:
    """Takes a pack that has been proved. Campaigns and characters keep their rules, and take its words."""
    files, digest = _as_stored(pack)
    row, former = InstalledPack.objects.filter(id=pack.id).first(), games().get(pack.id)
    changed = not row or row.digest != digest
    if changed:
        if row and former:
            _keep(former, row.files, row.digest)
        InstalledPack.objects.update_or_create(id=pack.id, defaults={"digest": digest, "files": files})
    hooks.installed()
    return Installed(not row, changed)


def keep_edition(pack: Pack) -> None:
    """Of a built-in pack, which the next upgrade will replace without warning."""
    _keep(pack, *_as_stored(pack))


def _keep(pack: Pack, files: str, digest: str) -> None:
    newest = PackEdition.objects.filter(game=pack.id).order_by("-last_used").values_list("digest", flat=True).first()
    if newest != digest:
        edition = {"game": pack.id, "files": files, "names": sorted(pack.names)}
        PackEdition.objects.update_or_create(digest=digest, defaults=edition)


def _as_stored(pack: Pack) -> tuple[str, str]:
    files = json.dumps({name: decode(raw) for name, raw in pack_files(pack.folder).items()})
    return files, hashlib.sha256(files.encode()).hexdigest()
