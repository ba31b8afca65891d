"""Pages that belong to a game and not to a character. They need neither Django nor a database."""

from collections.abc import Sequence
from dataclasses import dataclass

from printing.badges.codes import Cipher
from printing.pdf.content import UNBRANDED, Brand, Content, branding
from printing.pdf.pieces import cut
from printing.pdf.text import lines, one_line, plain_paragraphs
from printing.pdf.translation import gettext as _
from printing.pdf.typst import Printed, as_one, typeset, with_missing
from rules.engine import Rules
from rules.engine.play_schemas.printing import Table, Tracker
from rules.engine.ruleset.schema import Section

# The first table of a blank sheet is its main one.
FIRST_ROWS, LATER_ROWS = 16, 5


@dataclass(frozen=True)
class Handouts:
    rules: Rules
    paper: str = "a4"
    campaign: str = ""
    brand: Brand = UNBRANDED

    def _set(self, handout: str, title: str, content: Content) -> Printed:
        job = branding(self.rules.game, self.brand) | {"logo": self.brand.logo}
        job |= {"handout": handout, "title": title, "campaign": one_line(self.campaign)}
        pieces = (typeset("handouts.typ", self.paper, with_missing(piece)) for piece in cut(job | content))
        return as_one(pieces, title)

    def tables(self, title: str, tables: Sequence[Table], lede: str = "") -> Printed:
        contents = [
            {
                "title": one_line(table.title),
                "heads": list(map(one_line, table.heads)),
                "rows": [list(map(one_line, row)) for row in table.rows],
                "note": lines(table.note),
            }
            for table in tables
        ]
        return self._set("tables", title, {"tables": contents, "lede": lede})

    def cheat_sheet(self, tables: Sequence[Table]) -> Printed:
        return self.tables(_("Cheat sheet"), tables)

    def badge_key(self, cipher: Cipher) -> Printed:
        note = _("Any other number after this letter means no.")
        tables = [Table(title=name, rows=((_("Yes"), codes),), note=note) for name, codes in cipher.key()]
        return self.tables(
            _("Key to the badge codes"), tables, _("Cut out each key for the players who can detect it.")
        )

    def blank_sheet(self) -> Printed:
        sections, rows = [], FIRST_ROWS
        for section in self.rules.sections:
            names = self._printed_names(section)
            if names or any(entry.kind in section.kinds for entry in self.rules.on_offer):
                sections.append(
                    {"title": one_line(section.title), "style": section.style, "names": names, "ruled": rows}
                )
                rows = rows if names else LATER_ROWS
        return self._set("blank", _("Character sheet"), {"sections": sections})

    def _printed_names(self, section: Section) -> list[str]:
        """What every character has in this section."""
        entries = (entry for entry in self.rules.everyone if entry.kind in section.kinds and not entry.hidden)
        values = (value for value in self.rules.values.values() if value.group == section.values)
        return [one_line(name) for name in (*(e.name for e in entries), *(v.name for v in values if not v.hide_zero))]

    def initiative(self, tracker: Tracker) -> Printed:
        content = {
            "columns": list(map(one_line, tracker.columns)),
            "turns": tracker.turns,
            "note": one_line(tracker.note),
        }
        return self._set("initiative", _("Initiative tracker"), content)

    def envelope(self, condition: str, contents: str, holder: str = "") -> Printed:
        content = {"condition": one_line(condition), "contents": plain_paragraphs(contents), "holder": one_line(holder)}
        return self._set("envelope", _("Contingency envelope"), content)
