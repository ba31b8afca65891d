"""A weapon skill with no weapon, and a weapon with no skill."""

from collections.abc import Iterator

from rules.engine.advice.item import Advice, Place
from rules.engine.character.wording import joined
from rules.engine.play_schemas.guide.advice import Pairings, WeaponSkill
from rules.engine.sheet.sheet import Sheet


def mismatched(sheet: Sheet, pairings: Pairings) -> Iterator[Advice]:
    """For a new character, whose gear is in its draft."""
    entries, gear = sheet.rules.entries, sheet.draft.gear
    carried = {item.id: item.name for item in gear if not item.write_in}
    unskilled: dict[str, list[str]] = {}
    for id, name in carried.items():
        if skill := skill_lacked(sheet, pairings, id):
            unskilled.setdefault(skill, []).append(name)
    for skill, names in unskilled.items():
        text = f"You have no levels in {entries[skill].name}, the skill for your {joined(names)}."
        detail = "Anyone can try without it, at a lower rating." if entries[skill].unskilled else ""
        yield Advice("unusable", text, Place("entry", skill), detail=detail)
    if gear and len(carried) == len(gear):  # A write-in could be any weapon.
        for pair in _on_offer(sheet, pairings):
            if sheet.build.bought(pair.skill) and not pair.optional and carried.keys().isdisjoint(pair.items):
                text = f"You have {entries[pair.skill].name}, and carry no weapon for it."
                yield Advice("unusable", text, Place("page", "gear"))


def skill_lacked(sheet: Sheet, pairings: Pairings, item: str) -> str:
    """The id of a skill for this item, if it needs one and the character has none."""
    skills = [pair.skill for pair in _on_offer(sheet, pairings) if item in pair.items]
    return skills[0] if skills and item not in pairings.everyday and not any(map(sheet.build.level, skills)) else ""


def _on_offer(sheet: Sheet, pairings: Pairings) -> list[WeaponSkill]:
    entries = sheet.rules.entries
    return [pair for pair in pairings.weapons if pair.skill in entries and not entries[pair.skill].unavailable]
