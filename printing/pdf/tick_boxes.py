"""The boxes to tick: a row for each damage track, and on a pocket sheet one box for each use."""

from typing import Any

from printing.pdf.text import one_line
from printing.pdf.translation import gettext as _
from rules.engine import PublicLine, PublicSheet, Sheet
from rules.engine.play_schemas.printing import MOST_BOXES, Printing


def tracks_of(aids: Printing, sheet: Sheet | PublicSheet) -> list[dict[str, Any]]:
    found = []
    for track in aids.tracks:
        if track.module and track.module not in sheet.rules.modules:
            continue
        numbers = {id: int(figure.value) for id, figure in sheet.values.items()}
        boxes = numbers.get(track.boxes_from, 0) if track.boxes_from else track.boxes
        marks = [id for id in track.marks if id in numbers]
        notes = [track.note]
        notes += [_("%(name)s at %(number)s") % {"name": sheet.values[id].name, "number": numbers[id]} for id in marks]
        if boxes > MOST_BOXES:
            notes.append(_("%(shown)s of %(boxes)s") % {"shown": MOST_BOXES, "boxes": f"{boxes:,}"})
        if boxes > 0:
            found.append(
                {
                    "name": one_line(track.name),
                    "colour": track.colour,
                    "boxes": min(boxes, MOST_BOXES),
                    "marks": [*track.marks_at, *(numbers[id] for id in marks)],
                    "note": one_line(" · ".join(filter(None, notes))),
                }
            )
    return found


def uses_of(line: PublicLine) -> list[tuple[str, int]]:
    """Read from the line's own facts, such as "4 per period", so that the boxes cannot disagree with them."""
    names = {uses.name for uses in line.entry.uses}
    counts = ((name, text.partition(" per ")[0].replace(",", "")) for name, text in line.facts if name in names)
    return [(one_line(name), min(int(n), MOST_BOXES)) for name, n in counts if n.isdecimal() and int(n)]
