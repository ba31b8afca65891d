"""Puts a pack in the database, where every worker finds it and a backup includes it."""

import hashlib
import json
from typing import NamedTuple

from .engine import Pack
from .engine.proving import pack_files
from .engine.reading import decode
from .models import InstalledPack


class Installed(NamedTuple):
    new: bool
    changed: bool


def install(pack: Pack) -> Installed:
    """Takes a pack that has been proved. Campaigns and characters keep the rules that they are pinned to."""
    files = json.dumps({name: decode(raw) for name, raw in pack_files(pack.folder).items()})
    digest = hashlib.sha256(files.encode()).hexdigest()
    if InstalledPack.objects.filter(id=pack.id, digest=digest).exists():
        return Installed(new=False, changed=False)
    _, new = InstalledPack.objects.update_or_create(id=pack.id, defaults={"digest": digest, "files": files})
    return Installed(new, changed=True)
