"""One table of text in the ways that people save it, and a shortcut through the import's flow."""

import csv
import io

from openpyxl import Workbook

from exchange.spreadsheets.uploads import flow, previews


def as_csv(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([float(cell) if cell.isdecimal() else cell for cell in row])
    book.save(file)
    return file.getvalue()


def _each(change):
    return lambda rows: as_csv([[change(cell) for cell in row] for row in rows])


SPELLINGS = {
    "semicolons": lambda rows: as_csv(rows, ";"),
    "utf-16 with tabs": lambda rows: as_csv(rows, "\t", "utf-16"),
    "bom": lambda rows: as_csv(rows, encoding="utf-8-sig"),
    "windows-1252": lambda rows: as_csv(rows, encoding="cp1252"),
    "capitals": _each(str.upper),
    "stray spaces": _each(lambda cell: f" {cell.replace(' ', '  ')}\xa0"),
    "3.0": _each(lambda cell: f"{cell}.0" if cell.isdecimal() else cell),
    "3,00": _each(lambda cell: f"{cell},00" if cell.isdecimal() else cell),
    "curly apostrophes": _each(lambda cell: cell.replace("'", "’")),
    "title and empty rows": lambda rows: as_csv([["Our campaign"], [], rows[0], ["", ""], *rows[1:], []]),
    "other order": lambda rows: as_csv([row[::-1] for row in (rows[0], *rows[:0:-1])]),
    "workbook": as_workbook,
}


def planned(table, kind, raw, **options):
    upload = flow.receive(table.campaign, kind, "sheet", raw)
    return upload, previews.plan_of(upload, previews.table_of(upload, options), options)


def outcomes(table, kind, raw, **options):
    return planned(table, kind, raw, **options)[1].outcomes


def bring(table, kind, raw, **options):
    upload, plan = planned(table, kind, raw, **options)
    flow.confirm(upload, table.gm, options, plan.digest)
    return upload
