"""The games that this site offers."""

from .engine import Pack, load_pack
from .engine.packs import pack_folders


def games() -> dict[str, Pack]:
    packs = [load_pack(id) for id in pack_folders()]
    return {pack.id: pack for pack in sorted(packs, key=lambda pack: pack.game.position)}
