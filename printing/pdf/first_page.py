"""What a fight needs, for the first page of a sheet. A pack's `fight` says what that is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from printing.pdf.text import one_line, shortened
from printing.pdf.tick_boxes import tracks_of
from printing.pdf.translation import gettext as _
from printing.pdf.translation import ngettext
from rules.engine import Block, Figure, Line, PublicLine, PublicSheet, Sheet
from rules.engine.character.wording import number_text
from rules.engine.play_schemas.printing import Fight, Printing
from rules.engine.table.fight import Arm, arms_of
from rules.engine.table.tables_in_use import Tabletop

# The page is set in smaller type as it fills, and these keep it legible. Whatever is left off is on a later page.
MOST_TILES, MOST_FIGURES, MOST_ARMS, MOST_RATINGS, MOST_ABILITIES = 32, 48, 14, 3, 80
MOST_CARRIED = 12
LAST_ARMS = 5  # The unarmed attacks and the armour come last, and are kept before any further weapon.
LONGEST_NAME, LONGEST_NOTE = 60, 200


class Parted(NamedTuple):
    tiles: list[Block]  # Those that open the sheet.
    figures: list[Block]  # What is taken out of the other sections.
    rest: list[Block]


def parted(sheet: Sheet | PublicSheet, fight: Fight) -> Parted:
    tiles, rest, room = list[Block](), list(sheet.sections), MOST_TILES
    while rest and rest[0].style == "tiles" and (room := room - len(rest[0].lines) - len(rest[0].figures)) >= 0:
        tiles.append(rest.pop(0))
    groups = {section.title for section in sheet.rules.sections if section.values in fight.groups}
    found, room = Parted(tiles, [], []), MOST_FIGURES
    for block in rest:
        taken, kept = list[Figure](), list[Figure]()
        for figure in block.figures:
            wanted = (block.title in groups or figure.id in fight.values) and len(taken) < room
            (taken if wanted else kept).append(figure)
        room -= len(taken)
        if taken:
            found.figures.append(replace(block, lines=(), figures=taken))
        if block.lines or kept:
            found.rest.append(replace(block, figures=kept))
    return found


def fight_on(
    sheet: Sheet | PublicSheet, aids: Printing, top: Tabletop | None, figures: Sequence[Block]
) -> dict[str, Any]:
    fight = aids.fight or Fight()
    arms = arms_of(top, fight, sheet) if top else []
    shown = {figure.id for block in figures for figure in block.figures}
    chosen = frozenset[str]().union(*map(sheet.rules.select, fight.abilities)) - shown
    lines = [line for line in sheet.lines if line.entry.id in chosen or _facts(line, fight)]
    # Nothing says whether a write-in is a weapon.
    own = [each for each in sheet.inventory.items if not each.in_catalogue(top.gear)] if top and sheet.inventory else []
    return {
        "tracks": tracks_of(aids, sheet),
        "note": one_line(shortened(fight.note, 2 * LONGEST_NOTE)),
        "arms": list(map(_arm, [*arms[:-LAST_ARMS][: MOST_ARMS - LAST_ARMS], *arms[-LAST_ARMS:]])),
        "more_arms": _more(len(arms) - MOST_ARMS),
        "carried": [_brief(each.label, "", each.note, each.secret) for each in own[:MOST_CARRIED]],
        "more_carried": _more(len(own) - MOST_CARRIED),
        "figures": [
            {"title": _name(block.title), "rows": [_brief(each.name, each.text, "") for each in block.figures]}
            for block in figures
        ],
        "abilities": [_ability(line, fight, line.entry.id in chosen) for line in lines[:MOST_ABILITIES]],
        "more_abilities": _more(len(lines) - MOST_ABILITIES),
    }


def _more(count: int) -> str:
    words = ngettext("%(count)s more is on a later page.", "%(count)s more are on later pages.", max(count, 0))
    return words % {"count": count} if count > 0 else ""


def _name(name: str) -> str:
    return one_line(shortened(name, LONGEST_NAME))


def _arm(arm: Arm) -> dict[str, Any]:
    return {
        "name": _name(arm.name),
        "secret": arm.secret,
        "ratings": [(number, _name(name or _("untrained"))) for number, name in arm.ratings[:MOST_RATINGS]],
        "effect": one_line(shortened(arm.effect, LONGEST_NOTE)),
        "note": one_line(shortened(arm.note, LONGEST_NOTE)),
    }


def _brief(name: str, value: str, aside: str, secret: bool = False) -> dict[str, Any]:
    return {"name": _name(name), "value": value, "aside": _name(aside), "secret": secret}


def _facts(line: PublicLine, fight: Fight) -> list[str]:
    return [f"{name}: {text}" for name, text in line.facts if name in fight.facts]


def _ability(line: PublicLine, fight: Fight, chosen: bool) -> dict[str, Any]:
    """The number before it is always a rating. A line that is here only for a fact has just that."""
    secret = isinstance(line, Line) and line.secret
    if not chosen:
        return _brief(line.label, "", ", ".join(_facts(line, fight)), secret)
    best = max(line.ratings, key=lambda rating: rating.value, default=None)
    names = {uses.name for uses in line.entry.uses}
    level = [_("level %(level)s") % {"level": number_text(line.level)}] if line.levelled else []
    aside = ", ".join((*level, *(text for name, text in line.facts if name in names), *_facts(line, fight)))
    return _brief(line.label, best.text if best else "", aside, secret)
