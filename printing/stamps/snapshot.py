"""What a sheet says, as rows that can be stored and compared."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from django.utils.translation import gettext as _

from characters.access import FullView, PublicView
from characters.models import Character, Standing
from characters.questions import answers
from characters.sheet.story import whole_story
from rules.engine import PublicLine, PublicSheet, Sheet
from rules.engine.character.answers import Answer
from rules.engine.character.wording import number_text

# Each row is a group, a label and how it reads. A row with no group holds only a hash, as prose is not kept twice.
Snapshot = list[list[str]]


class Change(NamedTuple):
    label: str
    before: str  # Empty where that sheet lacks it. Both are empty for prose.
    after: str


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:20]


def note_on(who: Character | PublicView) -> str:
    if isinstance(who, Character) and who.archived_at:
        return _("Archived")
    if isinstance(who, Character) and who.npc:
        return _("NPC")
    if not who.approved:
        return _("Draft, not approved")
    return "" if who.standing == Standing.ACTIVE else str(Standing(who.standing).label)


def whole_snapshot(view: FullView) -> Snapshot:
    biography = ["", _("Biography"), digest(whole_story(view.character, answers=()))]
    written = _answers(_("Answers"), view.character.answered)
    ties = _answers(_("Ties"), answers.tie_answers(view.character, private=True))
    return [*_profile(view.character), biography, *written, *ties, *_rows(view.sheet)]


def public_snapshot(view: FullView | PublicView) -> Snapshot:
    if isinstance(view, FullView):
        about = _answers(_("About"), answers.readable(view.character, private=False))
        return [*_profile(view.character), *about, *_rows(view.sheet.public())]
    # An empty row says that the sheet would have shown answers, had there been any.
    about = [] if view.by_link else _answers(_("About"), view.answers) or [["", _("About"), ""]]
    return [*_profile(view), *about, *(_rows(view.sheet) if view.sheet else ())]


def _answers(label: str, given: Sequence[Answer]) -> Snapshot:
    return [["", label, digest(sorted((each.id, each.text) for each in given))]] if given else []


def public_changes(old: Snapshot, new: Snapshot) -> list[Change]:
    """A sheet that was printed from a share link shows no answers, and is not out of date for lacking them."""
    shown = {label for group, label, _text in old if not group}
    then = [row for row in old if row[0] or row[2]]
    return changes(then, [row for row in new if row[0] or (row[2] and row[1] in shown)])


def has_sheet(snapshot: Snapshot) -> bool:
    return snapshot != profile_of(snapshot)


def profile_of(snapshot: Snapshot) -> Snapshot:
    return [row for row in snapshot if row[0] in ("", "profile")]


def changes(old: Snapshot, new: Snapshot) -> list[Change]:
    then, now = _by_label(old), _by_label(new)
    return [
        Change(label, *((then.get((group, label), ""), now.get((group, label), "")) if group else ("", "")))
        for group, label in then | now
        if then.get((group, label)) != now.get((group, label))
    ]


def reworded(snapshot: Snapshot, old: Sheet | PublicSheet, new: Sheet | PublicSheet) -> Snapshot:
    """As it would have read in other words. The two sheets are one sheet, in its words and in those."""
    before, after = ([row for _id, row in sorted(_named(sheet), key=itemgetter(0))] for sheet in (old, new))
    rows = {tuple(one): other for one, other in zip(before, after, strict=False)}
    labels = {(group, label): row[1] for (group, label, _text), row in rows.items()}
    return [
        rows.get((group, label, text)) or [group, labels.get((group, label), label), text]
        for group, label, text in snapshot
    ]


def _by_label(snapshot: Snapshot) -> dict[tuple[str, str], str]:
    found: dict[tuple[str, str], list[str]] = {}
    for group, label, text in snapshot:
        found.setdefault((group, label), []).append(text)
    return {key: "; ".join(sorted(texts)) for key, texts in found.items()}


def _profile(who: Character | PublicView) -> Snapshot:
    prose = {_("Player"): who.player, _("Description"): who.description, _("Portrait"): who.portrait_tag}
    rows = [["profile", _("Name"), who.name], ["profile", _("Status"), note_on(who) or _("Approved")]]
    return [*rows, *(["", label, digest(text)] for label, text in prose.items())]


def _rows(sheet: Sheet | PublicSheet) -> Snapshot:
    return [row for _id, row in _named(sheet)]


def _named(sheet: Sheet | PublicSheet, prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    """Each row with the id of the entry or value that it shows. Those are in order of name, which words can change."""
    for block in sheet.sections:
        yield from ((line.entry.id, ["line", prefix + line.label, _line(line)]) for line in block.lines)
        yield from ((figure.id, ["value", prefix + figure.name, figure.text]) for figure in block.figures)
    if isinstance(sheet, Sheet) and not (sheet.kind and sheet.kind.points == "owner"):
        for pool in sheet.pools:
            points = {"left": number_text(pool.left), "received": number_text(pool.received)}
            yield "", ["pool", prefix + pool.name, _("%(left)s left of %(received)s") % points]
    if sheet.inventory:
        if sheet.inventory.money:
            yield "", ["money", _("Money"), sheet.inventory.money]
        for thing in (*sheet.inventory.items, *sheet.inventory.effects):
            details = ", ".join(filter(None, (f"×{thing.quantity:,}", *thing.bonuses, thing.note)))
            yield "", ["thing", thing.name, details]
    for part in sheet.parts.values():
        yield from _named(part, f"{part.name}: ")


def _line(line: PublicLine) -> str:
    ratings = (f"{figure.name} {figure.text}".strip() for figure in line.ratings)
    details = ", ".join((*ratings, *(f"{name}: {text}" for name, text in line.facts)))
    level = number_text(line.level) if line.levelled else _("Held")
    return f"{level} ({details})" if details else level
