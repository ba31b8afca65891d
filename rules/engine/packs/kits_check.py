"""Whether `play/kits.yaml` names only what its pack declares."""

from rules.engine.errors import unknown
from rules.engine.packs.load import Pack
from rules.engine.play_schemas import PLAY_FOLDER


def check_kits(pack: Pack) -> None:
    declared = pack.names | {("item of gear", id) for id in pack.gear.items}
    for kit in pack.play.kits.kits if pack.play.kits else ():
        named = [("module", id, "modules") for id in kit.modules]
        for number, pick in enumerate(kit.picks):
            named += [("entry", id, f"picks[{number}]") for id in (pick.trait, pick.base_trait) if id]
        named += [("entry", id, "suggests") for id in kit.suggests]
        named += [("item of gear", id, "gear") for id in kit.gear]
        for sort, id, field in named:
            if (sort, id) not in declared:
                others = [other for each, other in declared if each == sort]
                raise unknown(sort, id, others, f"{pack.folder.name}/{PLAY_FOLDER}/kits.yaml", kit.name, field)
