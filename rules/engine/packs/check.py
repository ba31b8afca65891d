"""Checks a whole pack, so that a fault is found by its author rather than by a player."""

import re
from collections.abc import Iterator
from pathlib import Path

from rules.engine.catalogue.descriptions import described
from rules.engine.character.ready_made import FOLDER, TemplateFile
from rules.engine.editing.offers import offers
from rules.engine.errors import Unreadable, unknown
from rules.engine.packs.load import BUILT_IN, Pack, files_in
from rules.engine.packs.play_check import check_play
from rules.engine.packs.ready_made_drafts import draft_of
from rules.engine.parsing import MAX_BYTES, parse_yaml, read_bytes, validate
from rules.engine.play_schemas import PLAY_FOLDER
from rules.engine.ruleset.merge import CORE, file_of
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import Layer
from rules.engine.sheet.propose import propose, starting_draft

SUBFOLDERS = ("gear", FOLDER, PLAY_FOLDER)
MAX_ID = 100


def pack_files(folder: Path) -> dict[str, bytes]:
    """All that a pack consists of, by path within its folder."""
    if not (folder / "pack.yaml").is_file():
        raise Unreadable("is not a folder with a pack.yaml in it", str(folder))
    files, size = {}, 0
    for path in (*files_in(folder), *(path for name in SUBFOLDERS for path in files_in(folder / name))):
        name = path.relative_to(folder).as_posix()
        try:
            files[name] = read_bytes(path)
            if (size := size + len(files[name])) > MAX_BYTES:
                raise Unreadable("takes the pack past the limit of 2 MB")
        except Unreadable as error:
            raise error.within(f"{folder.name}/{name}") from None
    return files


def further_pack(folder: Path) -> Pack:
    """Somebody's own pack, once all of it is known to be sound."""
    pack_files(folder)
    pack = Pack(folder)
    if (BUILT_IN / pack.id).is_dir():
        raise Unreadable(f"{pack.id!r} is a built-in game; choose another id", f"{folder.name}/pack.yaml", "id")
    if len(pack.id) > MAX_ID:
        raise Unreadable(f"should have at most {MAX_ID} characters", f"{folder.name}/pack.yaml", "id")
    prove(pack)
    return pack.read_in_full()


def prove(pack: Pack) -> None:
    """Not every mix of modules can be tried: each is, with what it requires, and then all together."""
    home = pack.folder.name
    if not pack.name.strip():
        raise Unreadable("is required", f"{home}/pack.yaml", "name")
    for id, module in pack.modules.items():
        if not module.name.strip():
            raise Unreadable("is required", f"{home}/{file_of(id)}", "name")
        for required in module.requires:
            if required not in pack.modules:
                raise unknown("module", required, pack.modules, f"{home}/{file_of(id)}", "requires")
    seen: set[str] = set()
    for modules in _mixes(pack):
        try:
            _use(pack.rules(modules), seen)
        except Unreadable as error:
            raise _located(error, pack, modules) from None
    _prove_templates(pack)
    for group in pack.gear.groups:
        if group.module not in (CORE, *pack.modules):
            raise unknown("module", group.module, pack.modules, pack.gear.files[group.id], group.name)
    check_play(pack)


def _prove_templates(pack: Pack) -> None:
    for template in pack.templates.values():
        try:
            rules = pack.rules(pack.with_required(template.modules))
            sheet = propose(rules, None, draft_of(rules, template))
            if template.role == "concept" and not sheet.legal:
                raise Unreadable(f"a concept must be legal. {sheet.errors[0].message}")
        except Unreadable as error:
            raise error.within(f"{pack.folder.name}/{FOLDER}/{_file_with(pack, template.id)}", template.name) from None


def _file_with(pack: Pack, template: str) -> str:
    files = {path.name: validate(TemplateFile, parse_yaml(read_bytes(path))) for path in files_in(pack.folder / FOLDER)}
    return next(name for name, file in files.items() if any(each.id == template for each in file.templates))


def _mixes(pack: Pack) -> Iterator[list[str]]:
    mixes = [[], *sorted((pack.with_required([id]) for id in pack.modules), key=len), list(pack.modules)]
    return map(list, dict.fromkeys(map(tuple, mixes)))


def _use(rules: Rules, seen: set[str]) -> None:
    Rules.from_json(rules.json)
    offers(rules, propose(rules, None, starting_draft(rules)))
    for entry in rules.on_offer:
        if entry.id not in seen:
            seen.add(entry.id)
            described(rules, entry.id)


def _located(error: Unreadable, pack: Pack, modules: list[str]) -> Unreadable:
    """Once layers are merged, a fault knows its field and name but not always its file."""
    home, (first, *rest) = pack.folder.name, error.places or ("",)
    if first.removesuffix(".yaml") in pack.modules and first.endswith(".yaml"):
        return Unreadable(error.cause, f"{home}/{first}", *rest)
    layers: dict[str, Layer] = {"pack": pack.game, CORE: pack.core}
    if first == file_of(CORE):
        places = tuple(rest)
    else:
        places = error.places
        layers |= {id: layer for id, layer in pack.modules.items() if id in modules} if modules else {}
    clues = {*places, *re.findall(r"(\S+) →", error.cause)}
    suspects = [id for id, layer in layers.items() if clues & _names_in(layer)]
    suspects = suspects or [id for id, layer in layers.items() if clues & layer.model_fields_set]
    suspects = suspects or [id for id, layer in pack.modules.items() if clues & _names_in(layer)]
    culprit = (suspects or modules or ["pack"])[-1]
    return Unreadable(error.cause, f"{home}/{file_of(culprit)}", *places)


def _names_in(layer: Layer) -> set[str]:
    items = [item for _, field in layer if isinstance(field, tuple) for item in field]
    return {getattr(item, key, "") for item in items for key in ("id", "name")} - {""}
