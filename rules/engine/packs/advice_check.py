"""Whether `play/advice.yaml` names only what its pack declares."""

from rules.engine.errors import unknown
from rules.engine.packs.load import Pack
from rules.engine.play_schemas import PLAY_FOLDER


def check_advice(pack: Pack) -> None:
    if not (advice := pack.play.advice):
        return
    named = [("item of gear", id, "everyday") for id in advice.everyday]
    for supply in advice.supplies:
        named += [("entry", id, "supplies") for id in (*supply.entries, *supply.used_by.entries)]
        named += [("kind", id, "supplies") for id in supply.used_by.kinds]
    for pair in advice.weapons:
        named += [("entry", pair.skill, "weapons"), *(("item of gear", id, "weapons") for id in pair.items)]
    declared = pack.names | {("item of gear", id) for id in pack.gear.items}
    for sort, id, field in named:
        if (sort, id) not in declared:
            others = [other for each, other in declared if each == sort]
            raise unknown(sort, id, others, f"{pack.folder.name}/{PLAY_FOLDER}/advice.yaml", field)
