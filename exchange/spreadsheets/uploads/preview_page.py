"""What a preview's page shows: a page of its rows, and the options that apply to this file."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from exchange.models import Upload
from exchange.spreadsheets.uploads.forms import ENCODINGS, Choices
from exchange.spreadsheets.uploads.kinds import KINDS
from exchange.spreadsheets.uploads.plans import Outcome, Plan
from exchange.spreadsheets.uploads.previews import ColumnFate, Preview
from rules.engine.collation import fold

PAGE = 50
MOST_ASKED = 12  # Each question lists every trait of the game. The other columns are a click away.


@dataclass(frozen=True)
class ColumnLine:
    column: ColumnFate
    field: str
    answer: str  # The GM's.
    meaning: str  # The heading that it is read as.


def context(request: HttpRequest, upload: Upload, preview: Preview, choices: Choices) -> dict[str, Any]:
    importer, plan = KINDS[upload.kind], preview.plan
    questions = plan.questions if plan else ()
    fields = [field for field in choices.importing if field.name not in (*questions, *importer.asked_only)]
    if preview.hidden or "hidden" in choices.options:
        fields.append(choices.reading["hidden"])
    if not preview.workbook:
        fields.append(choices.reading["encoding"])
    columns = _columns(request, upload, preview, choices)
    asked = [choices.importing[name] for name in questions]
    shown = {field.name for field in (*fields, *asked)} | {line.field for line in columns["asked_columns"]}
    encoding = preview.encoding.replace("_", "-")
    unanswered = not all(map(choices.options.get, questions))
    # What was said of a column, or in answer to a question, holds for one tab only.
    general = {name: value for name, value in choices.as_sent.items() if name in {field.name for field in fields}}
    return {
        "address": QueryDict(urlencode(choices.as_sent)),
        "for_any_sheet": QueryDict(urlencode(general)),
        **columns,
        **(_rows(request, plan) if plan else {}),
        "preview": preview,
        "plan": plan,
        "fields": fields,
        "questions": asked,
        "unanswered": unanswered,
        "ready": plan and plan.writes and not plan.errors and not unanswered and choices.valid,
        "carried": {name: value for name, value in choices.as_sent.items() if name not in shown},
        "encoding": "" if encoding.startswith("utf") else encoding and ENCODINGS.get(encoding),
    }


def _columns(request: HttpRequest, upload: Upload, preview: Preview, choices: Choices) -> dict[str, Any]:
    importer = KINDS[upload.kind]
    meanings, known = importer.meanings(upload.campaign), importer.headings(upload.campaign)
    titles = {known(title): title for group in meanings.values() for title in group}
    lines = []
    for column in preview.columns:
        field = f"column-{column.index}"
        meaning = titles.get(column.name, "") if column.name else ""
        lines.append(ColumnLine(column, field, choices.options.get(field, ""), meaning))
    reasons = defaultdict(list)
    for column in preview.columns_left_out:
        reasons[column.left_out].append(column)
    wanted = [line for line in lines if line.field == request.GET.get("change")]
    unknown = [line for line in lines if line.column.unknown and line not in wanted]
    # With no plan, any column may be the cause.
    asked = list(dict.fromkeys([*wanted, *unknown, *(() if preview.plan else lines)]))
    return {
        "meanings": list(meanings.items()),
        "dropped_by_reason": list(reasons.items()),
        "columns": lines,
        "asked_columns": asked[:MOST_ASKED],
        "unasked": max(0, len(wanted) + len(unknown) - MOST_ASKED),
    }


def _rows(request: HttpRequest, plan: Plan[Any]) -> dict[str, Any]:
    lists = {
        "": (_("All"), sorted(plan.outcomes, key=_urgency)),
        "errors": (_("Errors"), plan.errors),
        "warnings": (_("Warnings"), plan.warned),
        "left-out": (_("Left out"), plan.skipped),
    }
    show, query = request.GET.get("show", ""), request.GET.get("q", "")
    rows = lists[show := show if show in lists else ""][1]
    if words := fold(query):
        rows = [row for row in rows if words in fold(" ".join(map(str, (row.label, row.place, row.text))))]
    return {
        "lists": [(slug, label, len(found)) for slug, (label, found) in lists.items() if found],
        "show": show,
        "query": query,
        "searchable": len(plan.outcomes) > PAGE,
        "page": Paginator(rows, PAGE).get_page(request.GET.get("page")),
    }


def _urgency(outcome: Outcome) -> tuple[bool, ...]:
    """Errors, then what waits for an answer, then what would be written, then what is left out."""
    return outcome.status != "error", outcome.status != "wait", outcome.status == "skip"
