"""What a helper sees of a lent NPC."""

from django.utils.translation import gettext as _

from characters import sheets
from characters.models import Character
from rules.engine import Sheet
from rules.engine.collation import fold
from rules.engine.knowing import hidden_in
from rules.engine.veiling import Veil


def lent_sheet(character: Character) -> Sheet:
    """Without the hidden entries that everyone has: nobody chose to give the NPC those. No figure changes."""
    sheet = sheets.sheet_in_play(character)
    hidden = hidden_in(sheet.rules)
    for each in (sheet, *sheet.parts.values()):
        entries, kinds = each.rules.entries.values(), each.rules.kinds
        if withheld := {entry.id for entry in entries if entry.id in hidden and kinds[entry.kind].everyone}:
            veil = Veil(each.rules, withheld, _("Hidden"))
            each.values = {id: veil.figure(value) for id, value in each.values.items()}
            each.lines = [veil.line(line) for line in each.lines if line.entry.id not in withheld]
    return sheet


def hidden_on_show(character: Character) -> list[str]:
    """The names of the hidden entries that a helper would read."""
    sheet = lent_sheet(character)
    lines = (line for each in (sheet, *sheet.parts.values()) for line in each.lines)
    return sorted({line.entry.name for line in lines if line.entry.hidden}, key=fold)
