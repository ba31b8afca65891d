"""Which entries a campaign's characters have and lack, for GMs only. Each is read under its own pinned rules."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from campaigns.models import Campaign
from characters import sheets
from characters.models import Character, Standing
from rules.engine import Line, Pick, Rules, Sheet
from rules.engine.character.ratings import Build
from rules.engine.collation import by_name, fold
from rules.engine.points.price_terms import tariff_of
from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.schema import Kind
from rules.engine.sheet.lines import shown_picks
from rules.pinning import pinned


@dataclass(frozen=True)
class Holder:
    character: Character
    sheet: Sheet  # A linked character's, if the line is its.
    line: Line

    @property
    def secret(self) -> bool:
        return self.line.secret or self.sheet.concealed


@dataclass
class Cover:
    entry: Entry
    wanted: bool  # False for a handicap, and for what is not on offer: lacking those is no gap.
    holders: int = 0
    best: int | None = None  # None for an entry that one simply has or lacks.

    @property
    def gap(self) -> bool:
        return self.wanted and not self.holders


@dataclass
class KindCover:
    kind: Kind
    covers: list[Cover] = field(default_factory=list)

    @property
    def gaps(self) -> int:
        return sum(cover.gap for cover in self.covers)

    @property
    def categories(self) -> list[tuple[str, list[Cover]]]:
        ordered = sorted(self.covers, key=lambda cover: (fold(cover.entry.category), cover.entry.category))
        return [(name, list(covers)) for name, covers in groupby(ordered, lambda cover: cover.entry.category)]


def in_play(campaign: Campaign) -> list[Character]:
    found = Character.objects.filter(campaign=campaign, archived_at=None, standing=Standing.ACTIVE)
    characters = by_name(found.select_related("owner").defer("biography", "answers", "description").order_by("created"))
    for character in characters:
        character.campaign = campaign
    return characters


def rules_of(character: Character) -> Rules:
    """Those of its sheet in force."""
    return pinned(character.rules_id if character.approved and character.rules_id else sheets.draft_rules_id(character))


def entries_of(present: Rules, characters: Iterable[Character]) -> dict[str, Entry]:
    """The campaign's entries, then any that only a character's earlier rules have."""
    entries = dict(present.entries)
    for rules in dict.fromkeys(map(rules_of, characters)):
        for id, entry in rules.entries.items():
            entries.setdefault(id, entry)
    return entries


def holders_of(characters: Iterable[Character], trait: str) -> list[Holder]:
    """Best first: by highest rating, then by level."""
    found = []
    for character in characters:
        if _may_hold(character, trait):
            whole = sheets.sheet_in_force(character)
            for sheet in (whole, *whole.parts.values()):
                picks = (pick for pick in shown_picks(sheet.build, sheet.kind) if pick.trait == trait)
                found += [Holder(character, sheet, sheet.line(pick)) for pick in picks]
    return sorted(
        found,
        key=lambda each: (sorted((r.value for r in each.line.ratings), reverse=True)[:1], each.line.level),
        reverse=True,
    )


def coverage(rules: Rules, characters: Iterable[Character]) -> list[KindCover]:
    """Every entry on offer, and any other that is held. A linked character's lines are not its owner's."""
    kinds = dict(rules.kinds)
    covers = {e.id: Cover(e, wanted=not (kinds[e.kind].earns or e.hidden)) for e in rules.on_offer}
    for character in characters:
        build = sheets.sheet_in_force(character).build
        for trait, picks in groupby(shown_picks(build), lambda pick: pick.trait):
            entry = build.rules.entries[trait]
            kinds.setdefault(entry.kind, build.rules.kinds[entry.kind])
            cover = covers.setdefault(trait, Cover(rules.entries.get(trait, entry), wanted=False))
            cover.holders += 1
            levels = [build.total(pick) for pick in picks if tariff_of(build, entry, pick).levelled]
            cover.best = max(levels if cover.best is None else [cover.best, *levels], default=None)
    found = [KindCover(kind, [c for c in covers.values() if c.entry.kind == id]) for id, kind in kinds.items()]
    return [each for each in found if each.covers]


def _may_hold(character: Character, trait: str) -> bool:
    """From what is stored, so that nobody else need be evaluated."""
    rules = rules_of(character)
    if not (entry := rules.entries.get(trait)):
        return False
    stored = [character.checkpoint or {}, {} if character.approved else character.draft]
    if rules.kinds[entry.kind].everyone or any(pick["trait"] == trait for each in stored for pick in _picks(each)):
        return True
    if any(each.get("parts") for each in stored):
        return trait in rules.grants or any(trait in kind.comes_with for kind in rules.parts.values())
    if trait not in rules.grants:
        return False
    # A draft may leave out lines that everyone has, and a grant may rest on those.
    picks = [Pick.model_validate(pick) for pick in _picks(stored[0])]
    return not character.approved or Build(rules, picks).level(trait) > 0


def _picks(stored: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    """Those of a stored state or draft, and of its linked characters."""
    yield from stored.get("picks", ())
    yield from stored.get("base", ())
    for lot in stored.get("lots", ()):
        yield from _picks(lot)
    for held in stored.get("parts", ()):
        for each in (held, held.get("part", {}), held.get("state", {})):
            yield from _picks(each)
