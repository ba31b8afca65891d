"""Editing a copy of a pack, as its author would between two releases."""

import re
import shutil
from itertools import count

from rules.engine import Pack
from rules.engine.packs import load
from rules.install import install
from tests.rules.games import SHELF


def edit(folder, *pairs, only="**/*.yaml"):
    for old, new in pairs:
        paths = [path for path in folder.glob(only) if old in path.read_text()]
        assert paths, old
        for path in paths:
            path.write_text(path.read_text().replace(old, new))


def rename(folder, *ids, only="**/*.yaml"):
    """Each id gains a 2, wherever it stands as an id, in a formula, as a name or as a file's name."""
    for id in ids:
        spelt = re.compile(rf"(?<![\w-]){id.replace('-', '[_-]')}(?![\w-])")
        name = re.compile(rf"(name: ){id.replace('-', '[ -]')}(?=[,}}\n])", re.IGNORECASE)
        for path in list(folder.glob(only)):
            path.write_text(name.sub(r"\g<0>2", spelt.sub(r"\g<0>2", path.read_text())))
            if path.stem == id and path.parent == folder:
                path.rename(path.with_stem(f"{id}2"))


class Skyfarers:
    """The invented game, installed on the site."""

    def __init__(self, tmp_path):
        self.folder = shutil.copytree(SHELF / "skyfarers", tmp_path / "skyfarers")

    def install(self, *pairs):
        edit(self.folder, *pairs)
        install(Pack(self.folder))


class Releases:
    """Puts an edited copy in the place of a built-in pack."""

    def __init__(self, tmp_path, monkeypatch):
        self.shelves, self.monkeypatch = (tmp_path / str(number) for number in count()), monkeypatch

    def next_of(self, game):
        folders = load.pack_folders()
        folder = shutil.copytree(folders[game], next(self.shelves) / game)
        self.monkeypatch.setattr(load, "_BUILT_IN_FOLDERS", folders | {game: folder})
        return folder
