"""What suits a character's concept and kits. Every step of the builder asks, so nothing here makes a query."""

from itertools import chain, zip_longest

from characters.kits.selection import fitting, game_kits
from characters.models import Character
from rules.catalogue.search import related
from rules.engine import Rules, Sheet
from rules.engine.cache import cached_per_ruleset
from rules.engine.character.picks import TakenKit
from rules.engine.play_schemas.guide.kits import Kit


def kits_of(character: Character, sheet: Sheet) -> list[Kit]:
    """The kits that the draft has taken, then the few of its game's that the concept fits best."""
    if sheet.part:
        return []
    known = {kit.id: kit for kit in game_kits(sheet.rules)}
    taken = {kit.id: known.get(kit.id) or _as_held(sheet, kit) for kit in sheet.draft.kits}
    return [*taken.values(), *(kit for kit in _by_concept(sheet.rules, character.concept) if kit.id not in taken)]


def _as_held(sheet: Sheet, kit: TakenKit) -> Kit:
    """A campaign's own kit, as far as the draft remembers it."""
    picks = tuple(pick.but(id="", level=line.level) for line in kit.lines if (pick := sheet.pick(line.id)))
    return Kit.model_construct(id=kit.id, name=kit.name, picks=picks)


@cached_per_ruleset(size=200)  # A search takes a tenth as long as `builder`.
def _by_concept(rules: Rules, concept: str) -> tuple[Kit, ...]:
    return tuple(fitting(game_kits(rules), concept)[0])


def suggested(character: Character, sheet: Sheet) -> list[str]:
    """Entry ids, best first. Some may be held already."""
    taken = tuple(kit.id for kit in sheet.draft.kits)
    if sheet.part or not (character.concept or taken):
        return []
    return list(_suggested(sheet.rules, character.concept, taken))


@cached_per_ruleset(size=1_000)  # It searches every entry.
def _suggested(rules: Rules, concept: str, taken: tuple[str, ...]) -> tuple[str, ...]:
    """The concept's own words and each kit take turns."""
    kits = [*(kit for kit in game_kits(rules) if kit.id in taken), *_by_concept(rules, concept)]
    lists = [[listing.entry.id for listing in related(rules, concept)]]
    lists += [[*(pick.trait for pick in kit.picks), *kit.suggests] for kit in {kit.id: kit for kit in kits}.values()]
    entries = (rules.entries.get(id) for id in dict.fromkeys(chain.from_iterable(zip_longest(*lists))))
    return tuple(entry.id for entry in entries if entry and not (entry.unavailable or entry.hidden))
