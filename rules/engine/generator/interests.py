"""What a draft's own choices say about the rest of it: how much each entry is wanted, from 0 to 1."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.engine.character.picks import Pick
from rules.engine.generator.weights import Taste
from rules.engine.play_schemas.guide.kits import Kit
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.sheet import Sheet

HELD = 1.0
SUGGESTED, LEAST_SUGGESTED = 0.9, 0.5  # For the first suggestion, and for the tail of a long list.
CHOSEN_CONCEPT, LIKELY_CONCEPT = 0.9, 0.6  # For the entry that it weights highest.
ORDINARY = 0.35  # What everyone has, where nothing of the character's rests on it, and the pack's staples.
LIKELY_KITS = 2


@dataclass(frozen=True)
class Leads:
    """What is known of the character besides its lines. The best come first in each."""

    kits: Sequence[Kit] = ()
    suggested: Sequence[str] = ()
    avoided: frozenset[str] = frozenset()  # Entries that are bought only where a rule demands them.


def own_picks(sheet: Sheet) -> list[Pick]:
    """The lines that say something of the character: those above the level that every new one has."""
    entries = sheet.rules.entries
    picks = (pick for pick in sheet.state.picks if not entries[pick.trait].required)
    return [pick for pick in picks if pick.level > (entries[pick.trait].start or 0)]


def leads_from_lines(sheet: Sheet, kits: Iterable[Kit]) -> Leads:
    """For a character made without kits, the suggestions of those that it is most like."""
    held = {pick.trait for pick in own_picks(sheet)}
    alike = [kit for kit in kits if kit.picks[0].trait in held and not _is_drawback(sheet.rules, kit.picks[0].trait)]
    alike.sort(key=lambda kit: -len(held.intersection(pick.trait for pick in kit.picks)) / len(kit.picks))
    ids = (id for kit in alike[:LIKELY_KITS] for id in (*(pick.trait for pick in kit.picks), *kit.suggests))
    return Leads(suggested=list(dict.fromkeys(ids)))


def _is_drawback(rules: Rules, trait: str) -> bool:
    entry = rules.entries[trait]
    return not entry.pool or rules.kinds[entry.kind].earns


def interests(sheet: Sheet, taste: Taste, leads: Leads, concept: float) -> dict[str, float]:
    """By entry. `concept` says how far the taste's own concept counts. An entry that is left out is a last resort."""
    rules, wares = sheet.rules, {entry.id for entry in taste.wares}
    top = max((weight for id, weight in taste.weights.items() if id in wares), default=0) or 1
    found = {id: (concept or ORDINARY) * weight / top for id, weight in taste.weights.items() if weight}
    found |= {id: ORDINARY for id in wares if rules.entries[id].start}
    ranked = dict.fromkeys([*leads.suggested, *(pick.trait for kit in leads.kits for pick in kit.picks)])
    for place, id in enumerate(ranked):
        found[id] = max(found.get(id, 0), LEAST_SUGGESTED, SUGGESTED * 0.97**place)
    own = own_picks(sheet)
    lines = [pick for pick in own if not rules.kinds[rules.entries[pick.trait].kind].everyone]
    found |= {pick.trait: HELD for pick in lines}
    for pick in own:
        found[pick.trait] = max(found.get(pick.trait, 0), LIKELY_CONCEPT)
    behind = _behind(rules, lines)
    for id, levels in behind.items():
        found[id] = max(found.get(id, 0), ORDINARY + (HELD - ORDINARY) * levels / max(behind.values()))
    # A player who lowered something meant it.
    lowered = {pick.trait for pick in sheet.state.picks if pick.level < (rules.entries[pick.trait].start or 0)}
    return {id: interest for id, interest in found.items() if id not in lowered}


def _behind(rules: Rules, lines: Iterable[Pick]) -> Counter[str]:
    """For each entry that everyone has, how many levels of these lines are rated from it."""
    levels = Counter[str]()
    for pick in lines:
        sources = {id for base in rules.bases[pick.trait] for id in rules.dependencies.behind(base.formula, pick.trait)}
        for entry in rules.everyone:
            if entry.id == pick.base_trait or (entry.id in sources and not rules.entries[pick.trait].base):
                levels[entry.id] += pick.level
    return levels
