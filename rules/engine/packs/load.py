"""Packs on disk: `pack.yaml`, an optional `core.yaml` that is always on, and one file for each module."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, get_args, get_type_hints

from rules.engine.cache import cached_ruleset
from rules.engine.character.ready_made import FOLDER, Template, TemplateFile, checked
from rules.engine.errors import Unreadable, unknown
from rules.engine.fields import slug
from rules.engine.parsing import MAX_BYTES, M, parse_yaml, read_bytes, validate
from rules.engine.play_schemas import PLAY_FOLDER, Play
from rules.engine.ruleset.gear import Gear, GearFile, gathered
from rules.engine.ruleset.merge import CORE, HOUSE, resolve
from rules.engine.ruleset.references import verify
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import Game, Layer

BUILT_IN = Path(__file__).parents[2] / "packs"


class Pack:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.game = _read(Game, folder / "pack.yaml")
        files = [path for path in files_in(folder) if path.stem != "pack"]
        for path in files:
            if path.stem != slug(path.stem) or path.stem == HOUSE:
                cause = f"a module's file is named by its id: lower-case letters, digits and hyphens, and not {HOUSE!r}"
                raise Unreadable(cause, f"{folder.name}/{path.name}")
        layers = {path.stem: _read(Layer, path) for path in files}
        self.core = layers.pop(CORE, Layer())
        self.modules = dict(sorted(layers.items(), key=lambda item: item[1].position))
        self.id, self.name, self.blurb = self.game.id, self.game.name, self.game.summary

    @cached_property
    def digest(self) -> str:
        """Changes whenever a ruleset made from this pack might."""
        layers = {"pack": self.game, CORE: self.core, **self.modules}
        texts = (id + layer.model_dump_json(exclude_defaults=True) for id, layer in layers.items())
        return hashlib.sha256("".join(texts).encode()).hexdigest()

    @cached_property
    def names(self) -> frozenset[tuple[str, str]]:
        """All that it declares, each as a sort and an id."""
        sorts = {"entry": "entries", "value": "values", "setting": "settings", "pool": "pools", "kind": "kinds"}
        layers = (self.game, self.core, *self.modules.values())
        named = ((sort, each.id) for sort, field in sorts.items() for layer in layers for each in getattr(layer, field))
        return frozenset((*named, *(("module", id) for id in self.modules)))

    @cached_property
    def templates(self) -> dict[str, Template]:
        """Read when first asked for. They are no part of a ruleset, so changing one changes no character."""
        paths = {f"{self.folder.name}/{FOLDER}/{path.name}": path for path in files_in(self.folder / FOLDER)}
        files = {name: _read(TemplateFile, path, name) for name, path in paths.items()}
        return checked(files, (self.game, self.core, *self.modules.values()), self.modules)

    @cached_property
    def gear(self) -> Gear:
        paths = {f"{self.folder.name}/gear/{path.name}": path for path in files_in(self.folder / "gear")}
        return gathered({name: _read(GearFile, path, name) for name, path in paths.items()})

    @cached_property
    def play(self) -> Play:
        models = {name: get_args(hint)[0] for name, hint in get_type_hints(Play).items()}
        found = {}
        for path in files_in(self.folder / PLAY_FOLDER):
            name = f"{self.folder.name}/{PLAY_FOLDER}/{path.name}"
            if path.stem not in models:
                raise unknown("file of play rules", path.stem, models).within(name)
            found[path.stem] = _read(models[path.stem], path, name)
        return Play(**found)

    def read_in_full(self) -> "Pack":
        """Reads now what would be read on first use, after which the folder is not needed."""
        _ = self.templates, self.gear, self.play
        return self

    def with_required(self, modules: Iterable[str]) -> list[str]:
        """Those of the modules that the game has, and whatever they need, in the game's order."""
        chosen, waiting = set(), list(modules)
        while waiting:
            if (id := waiting.pop()) in self.modules and id not in chosen:
                chosen.add(id)
                waiting += self.modules[id].requires
        return [id for id in self.modules if id in chosen]

    def rules(
        self,
        modules: Iterable[str] = (),
        settings: Mapping[str, Any] | None = None,
        house_rules: Mapping[str, Any] | None = None,
    ) -> Rules:
        on, chosen, house = frozenset(modules), json.dumps(dict(settings or {})), json.dumps(dict(house_rules or {}))
        key = self, on, chosen, hashlib.sha256(house.encode()).digest()
        return cached_ruleset(key, lambda: self._resolve(on, chosen, house))

    def _resolve(self, modules: frozenset[str], settings: str, house_rules: str) -> Rules:
        if len(house_rules) > MAX_BYTES:
            raise Unreadable("are larger than the limit of 2 MB", "house_rules")
        try:
            house = validate(Layer, json.loads(house_rules))
        except Unreadable as error:
            raise error.within("house_rules") from None
        game = resolve(self.game, self.core, self.modules, modules, json.loads(settings), house)
        layers = {id: self.modules[id] for id in game.modules} | {HOUSE: house}
        verify(
            game,
            dormant={value.id for layer in self.modules.values() for value in layer.values},
            changed_by={trait: id for id, layer in layers.items() for trait in layer.traits},
            modules=set(self.modules),
        )
        return Rules(game)


def files_in(folder: Path) -> list[Path]:
    """Its YAML files. Hidden ones are left by editors and archivers; a wrong ending would be passed over unseen."""
    paths = [path for path in sorted(folder.glob("*")) if not path.name.startswith(".")]
    for path in paths:
        if path.suffix != ".yaml" and path.name.lower().endswith((".yaml", ".yml", ".yaml.txt")):
            raise Unreadable("must end in .yaml", f"{folder.name}/{path.name}")
    return [path for path in paths if path.suffix == ".yaml"]


def _read(model: type[M], path: Path, name: str = "") -> M:
    try:
        return validate(model, parse_yaml(read_bytes(path)))
    except Unreadable as error:
        raise error.within(name or f"{path.parent.name}/{path.name}") from None


def pack_folders(*shelves: Path) -> dict[str, Path]:
    """The built-in packs and those in the given folders, by the name of their folder, which is their id."""
    return _BUILT_IN_FOLDERS | _folders_on(*shelves)


def _folders_on(*shelves: Path) -> dict[str, Path]:
    return {path.parent.name: path.parent for shelf in shelves for path in sorted(shelf.glob("*/pack.yaml"))}


_BUILT_IN_FOLDERS = _folders_on(BUILT_IN)


@cache  # Reading a pack's YAML takes as long as ten pages.
def _open(folder: Path) -> Pack:
    return Pack(folder)


def load_pack(game: str, *shelves: Path) -> Pack:
    folders = pack_folders(*shelves)
    if game not in folders:
        raise unknown("ruleset", game, folders)
    return _open(folders[game])


def load_rules(
    game: str,
    modules: Iterable[str] = (),
    settings: Mapping[str, Any] | None = None,
    house_rules: Mapping[str, Any] | None = None,
    shelves: Iterable[Path] = (),
) -> Rules:
    return load_pack(game, *shelves).rules(modules, settings, house_rules)
