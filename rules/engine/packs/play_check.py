"""Whether a pack's play files name only what the pack declares."""

from collections.abc import Iterator

from rules.engine.errors import unknown
from rules.engine.packs.load import Pack
from rules.engine.play_schemas import PLAY_FOLDER, Play
from rules.engine.table.fight import check_fight
from rules.engine.table.reference import check_reference
from rules.engine.table.starting_gear import check_starting_ids

ITEM, GROUP = "item of gear", "group of gear"
Named = Iterator[tuple[str, ...]]  # The sort of thing, its id, and the place that names it.


def check_play(pack: Pack) -> None:
    play, home = pack.play, pack.folder.name
    declared = pack.names | {(ITEM, id) for id in pack.gear.items} | {(GROUP, id) for id in pack.gear.files}
    for file, named in (
        ("advice", _in_advice(play)),
        ("generator", _in_fill(play)),
        ("glossary", play.glossary.names() if play.glossary else iter(())),
        ("keywords", _in_keywords(play)),
        ("kits", _in_kits(play)),
        ("steps", _in_steps(play)),
    ):
        for sort, id, *places in named:
            if (sort, id) not in declared:
                known = [other for each, other in declared if each == sort]
                raise unknown(sort, id, known, f"{home}/{PLAY_FOLDER}/{file}.yaml", *places)
    check_reference(play, set(pack.modules), home)
    check_fight(play, pack.gear, pack.names, home)
    if play.money:
        check_starting_ids(pack.gear, play.money, f"{home}/{PLAY_FOLDER}/money.yaml")


def _in_advice(play: Play) -> Named:
    if advice := play.advice:
        yield from ((ITEM, id, "everyday") for id in advice.everyday)
        for sort in advice.supernatural:
            yield from (("entry", id, "supernatural") for id in sort.entries)
            yield from (("kind", id, "supernatural") for id in sort.kinds)
        for supply in advice.supplies:
            yield from (("entry", id, "supplies") for id in (*supply.entries, *supply.used_by.entries))
            yield from (("kind", id, "supplies") for id in supply.used_by.kinds)
        for pair in advice.weapons:
            yield "entry", pair.skill, "weapons"
            yield from ((ITEM, id, "weapons") for ids in (pair.items, *pair.subjects.values()) for id in ids)


def _in_fill(play: Play) -> Named:
    for number, each in enumerate(play.generator.fill if play.generator else ()):
        weighted = (id for weight in each.weights for id in weight.entries)
        yield from (("entry", id, f"fill[{number}]") for id in (*each.needs, *each.core, *each.subjects, *weighted))


def _in_keywords(play: Play) -> Named:
    if keywords := play.keywords:
        for field, sort in {"entries": "entry", "write_ins": "entry", "gear": ITEM, "gear_groups": GROUP}.items():
            yield from ((sort, id, field) for id in getattr(keywords, field))


def _in_kits(play: Play) -> Named:
    for kit in play.kits.kits if play.kits else ():
        yield from (("module", id, kit.name, "modules") for id in (*kit.modules, *kit.unless))
        for number, pick in enumerate(kit.picks):
            yield from (("entry", id, kit.name, f"picks[{number}]") for id in (pick.trait, pick.base_trait) if id)
        yield from (("entry", id, kit.name, "suggests") for id in kit.suggests)
        yield from ((ITEM, id, kit.name, "gear") for id in kit.gear)


def _in_steps(play: Play) -> Named:
    for step in play.steps.steps if play.steps else ():
        yield from (("kind", id, step.name, "kinds") for id in step.kinds)
        yield from (("entry", id, step.name, "suggests") for id in step.suggests)
