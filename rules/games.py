"""The games that this site offers: the built-in ones, and those that its operator has installed."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from rules.engine import Pack, Rules, Unreadable, load_pack
from rules.engine.cache import cached_per_ruleset
from rules.engine.packs.load import pack_folders
from rules.engine.packs.tool_compatibility import Fitted, fitted, names_from_pack
from rules.engine.play_schemas import Play
from rules.engine.ruleset.gear import gathered
from rules.engine.table.tables_in_use import Tabletop
from rules.models import InstalledPack, PackEdition
from web.current_request import current_request
from web.page_slots import once_per_request

logger = logging.getLogger(__name__)

EDITIONS_TRIED = 4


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


def pack_for(rules: Rules) -> Pack | None:
    """The pack whose play files, gear and ready-made characters go with these rules: today's, if it can serve them."""
    pack = games().get(rules.id)
    return pack and _edition_for(rules, pack)


def pack_in_request(rules: Rules) -> Pack | None:
    """As `pack_for`, for code that asks once for each row of a page: an installed game would cost a query each time."""
    request = current_request.get()
    return once_per_request(request, pack_for, rules) if request else pack_for(rules)


def fitted_to(rules: Rules, *others: Rules) -> Fitted:
    """With `others`, what fits each of those as well. A game whose pack has gone says nothing of play."""
    pack = pack_in_request(rules)
    return _fitted(rules, pack, *others) if pack else Fitted(Play(), gathered({}), {})


def play_under(rules: Rules, *others: Rules) -> Play:
    """Every tool reads its play file through this, and never straight from a pack."""
    return fitted_to(rules, *others).play


def tabletop_under(rules: Rules) -> Tabletop:
    fitted = fitted_to(rules)
    return Tabletop(fitted.play, fitted.gear, rules)


@cached_per_ruleset(size=10_000)  # `plan` and the pages of play take twice as long without it.
def _fitted(rules: Rules, pack: Pack, *others: Rules) -> Fitted:
    return fitted(pack, rules, *others)


@cached_per_ruleset()  # Under older rules, each page would otherwise query the editions several times.
def _edition_for(rules: Rules, today: Pack) -> Pack:
    """Of the editions that know most of what the rules hold, the newest whose play files all fit."""
    held = names_from_pack(rules)
    if held <= today.names and not _fitted(rules, today).lacks:
        return today
    rows = PackEdition.objects.filter(game=today.id).order_by("-last_used").values_list("digest", "names")
    unknown = {"": len(held - today.names)} | {digest: len(held - set(map(tuple, names))) for digest, names in rows}
    best = [digest for digest, count in unknown.items() if count == min(unknown.values())][:EDITIONS_TRIED]
    tried = []
    for pack in filter(None, (_former(today.id, digest) if digest else today for digest in best)):
        if not _fitted(rules, pack).lacks:
            return pack
        tried.append(pack)
    return tried[0] if tried else today


@lru_cache(maxsize=8)  # Campaigns under older rules share an edition, whose YAML is slow to read.
def _former(id: str, digest: str) -> Pack | None:
    with suppress(Unreadable):
        return _opened(id, PackEdition.objects.get(digest=digest).files)
    return None


# By game: its latest digest, and no earlier one. Otherwise each page would read the game's YAML.
_installed: dict[str, tuple[str, Pack | None]] = {}


def _unpacked(id: str, digest: str) -> Pack | None:
    if not (found := _installed.get(id)) or found[0] != digest:
        found = _installed[id] = digest, _read_installed(id)
    return found[1]


def _read_installed(id: str) -> Pack | None:
    try:
        return _opened(id, InstalledPack.objects.get(id=id).files)
    except Unreadable as error:
        # A later Pointwright may be stricter. One game must not take the others' pages down.
        logger.error("The installed game %s cannot be read; fix it and install it again: %s", id, error)
        return None


def _opened(id: str, files: str) -> Pack:
    """Each worker reads a version once, to the end, and leaves nothing on disk."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, id)
        for name, text in json.loads(files).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
        return Pack(folder).read_in_full()
