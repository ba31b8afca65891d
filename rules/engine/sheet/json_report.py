"""A sheet as the JSON report that the command prints."""

from typing import Any

from rules.engine.formulas import Number
from rules.engine.sheet.lines import Line, PublicLine
from rules.engine.sheet.public import PublicSheet
from rules.engine.sheet.sheet import Sheet


def plain(number: Number) -> int | float:
    return int(number) if number.denominator == 1 else float(number)


def _line(line: PublicLine) -> dict[str, Any]:
    found: dict[str, Any] = {"trait": line.entry.id}
    if line.subject:
        found["subject"] = line.subject
    found["level"] = line.level
    if isinstance(line, Line):
        found["cost"] = line.cost
        if line.paid != line.cost:
            found["paid"] = line.paid
        found |= {field: value for field in ("alias", "based_on", "options") if (value := getattr(line.pick, field))}
        if line.secret:
            found["secret"] = True
    return {**found, "ratings": {rating.id: plain(rating.value) for rating in line.ratings}}


def report(sheet: Sheet | PublicSheet) -> dict[str, Any]:
    parts = [{"id": id, "kind": part.kind.id if part.kind else "", **_own(part)} for id, part in sheet.parts.items()]
    return {**_own(sheet), "parts": parts} if parts else _own(sheet)


def _own(sheet: Sheet | PublicSheet) -> dict[str, Any]:
    values = {id: plain(figure.value) for id, figure in sheet.values.items()}
    lines = [_line(line) for line in sheet.lines]
    if isinstance(sheet, PublicSheet):
        return {"name": sheet.name, "values": values, "lines": lines}
    problems = [
        {"code": p.code, "severity": p.severity, "message": p.message, "traits": list(p.traits)} for p in sheet.problems
    ]
    return {
        "name": sheet.name,
        "legal": sheet.legal,
        "left": sheet.left,
        "values": values,
        "lines": lines,
        "problems": problems,
    }
