"""The games that this site offers: the built-in ones, and those that its operator has installed."""

import json
import logging
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from .engine import Pack, Unreadable, load_pack
from .engine.packs import pack_folders
from .engine.play import Play
from .models import InstalledPack

logger = logging.getLogger(__name__)


class Shelf(Mapping[str, Pack]):
    """Asks the database once, and not at all for a built-in game. Keep one no longer than a request."""

    def __init__(self) -> None:
        packs = sorted(map(load_pack, pack_folders()), key=lambda pack: pack.game.position)
        self._built_in = {pack.id: pack for pack in packs}

    @cached_property
    def _all(self) -> dict[str, Pack]:
        rows = InstalledPack.objects.exclude(id__in=self._built_in).values_list("id", "digest")
        packs = sorted(filter(None, (_unpacked(*row) for row in rows)), key=lambda p: (p.game.position, p.id))
        return self._built_in | {pack.id: pack for pack in packs}

    def __getitem__(self, id: str) -> Pack:
        return self._built_in.get(id) or self._all[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)


def games() -> Mapping[str, Pack]:
    return Shelf()


def play_in(game: str) -> Play:
    """A game whose pack has gone says nothing of play."""
    pack = games().get(game)
    return pack.play if pack else Play()


@lru_cache(maxsize=64)
def _unpacked(id: str, digest: str) -> Pack | None:
    """Each worker reads a version once, to the end, and leaves nothing on disk."""
    files = json.loads(InstalledPack.objects.get(id=id).files)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, id)
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
        try:
            return Pack(folder).read_in_full()
        except Unreadable as error:
            # A later Pointwright may be stricter. One game must not take the others' pages down.
            logger.error("The installed game %s cannot be read; mend it and install it again: %s", id, error)
            return None
