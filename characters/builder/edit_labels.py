"""What an edit changed, and how Undo and a screen reader name it."""

from django.utils.translation import gettext as _

from rules.engine import Pick, Sheet
from rules.engine.character.wording import label_of
from rules.engine.points.price_terms import tariff_of


def about(sheet: Sheet, label: str) -> str:
    return f"{sheet.name}: {label}" if sheet.part else label


def changed_lines(before: Sheet, after: Sheet) -> list[tuple[Pick | None, Pick]]:
    old, new = ({p.id: p for p in sheet.build.picks} for sheet in (before, after))
    gone = [(pick, pick.but(level=0)) for id, pick in old.items() if id not in new]
    return [*((old.get(id), pick) for id, pick in new.items() if old.get(id) != pick), *gone]


def in_words(sheet: Sheet, old: Pick | None, new: Pick) -> str:
    words = {"name": label_of(sheet.rules, new), "level": new.level}
    if old and old.level == new.level:
        return _("Changed %(name)s") % words
    if not new.level:
        return _("Removed %(name)s") % words
    if not tariff_of(sheet.build, sheet.rules.entries[new.trait], new).levelled:
        return _("Added %(name)s") % words
    if not old or not old.level:
        return _("Added %(name)s %(level)s") % words
    return (_("Raised %(name)s to %(level)s") if new.level > old.level else _("Lowered %(name)s to %(level)s")) % words
