"""What an upload would do under the GM's choices, in a form that can be kept."""

import json
import zlib
from collections import defaultdict
from dataclasses import dataclass, field, is_dataclass, replace
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from exchange.models import Upload
from exchange.spreadsheets.reader import grids, spelling, table
from exchange.spreadsheets.uploads.forms import meanings_in
from exchange.spreadsheets.uploads.kinds import KINDS
from exchange.spreadsheets.uploads.plans import Outcome, Plan
from rules.engine import Unreadable


@dataclass(frozen=True)
class ColumnFate:
    index: int
    label: str  # Its letter and its heading.
    sample: str
    name: str | None  # What the importer takes it for.
    left_out: str  # Why, if it is.
    unknown: bool  # Neither the importer nor the GM has said what it is.


@dataclass
class Preview:
    workbook: bool
    fault: str = ""  # Why there is no plan.
    plan: Plan[Any] | None = None
    columns: list[ColumnFate] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    encoding: str = ""
    sheet: str = ""
    sheets: list[str] = field(default_factory=list)
    hidden: bool = False  # Whether the sheet has hidden rows or columns.
    turned: bool = False  # Whether the GM sees its columns as rows.

    def packed(self) -> bytes:
        bare = replace(self, plan=self.plan and replace(self.plan, work=None))
        return zlib.compress(json.dumps(bare, default=lambda it: vars(it) if is_dataclass(it) else str(it)).encode())

    @classmethod
    def unpacked(cls, packed: bytes) -> "Preview":
        fields = json.loads(zlib.decompress(packed))
        if plan := fields["plan"]:
            fields["plan"] = Plan(**plan | {"outcomes": [Outcome(**each) for each in plan["outcomes"]]})
        return cls(**fields | {"columns": [ColumnFate(**each) for each in fields["columns"]]})

    @property
    def columns_left_out(self) -> list[ColumnFate]:
        return [column for column in self.columns if column.left_out]

    @property
    def counts_left_out(self) -> dict[str, int]:
        """Of rows and of columns, as the GM sees them."""
        counts = len(self.plan.skipped) if self.plan else 0, len(self.columns_left_out)
        return dict(zip(("columns", "rows") if self.turned else ("rows", "columns"), counts, strict=True))

    @property
    def rows_left_out(self) -> list[tuple[str, list[Outcome]]]:
        """By reason, the rarest first, since those are the likeliest to surprise."""
        reasons = defaultdict(list)
        for outcome in self.plan.skipped if self.plan else ():
            reasons[outcome.text].append(outcome)
        return sorted(reasons.items(), key=lambda pair: len(pair[1]))


def table_of(upload: Upload, options: dict[str, Any]) -> table.Table:
    known = KINDS[upload.kind].headings(upload.campaign)
    how = {name: options.get(name, "") for name in ("encoding", "sheet", "hidden")}
    return table.read(bytes(upload.content), known, meanings=meanings_in(options), **how)


def plan_of(upload: Upload, table: table.Table, options: dict[str, Any]) -> Plan[Any]:
    """With the rows that the reader has left out."""
    if table.fault:
        raise Unreadable(table.fault)
    with spelling.few_suggestions(), timezone.override(upload.campaign.zone):
        plan = KINDS[upload.kind].plan(upload.campaign, table, options)
    outcomes = [*plan.outcomes, *(Outcome(row, label, "skip", reason) for row, label, reason in table.left_out)]
    return replace(plan, outcomes=[replace(outcome, place=table.place(outcome.row)) for outcome in outcomes])


def preview_of(upload: Upload, options: dict[str, Any]) -> Preview:
    preview = Preview(grids.is_workbook(bytes(upload.content)))
    try:
        table = table_of(upload, options)
    except Unreadable as error:
        return replace(preview, fault=str(error))
    try:
        preview.plan = plan_of(upload, table, options)
    except Unreadable as error:
        preview.fault = str(error)
    unused, answers = preview.plan.unused if preview.plan else {}, meanings_in(options)
    unknown = {column.index for column in table.unknown} - unused.keys()
    for column in table.every:
        if answers.get(column.index) == "":
            why = _("As you chose.")
        elif column.index in unknown:
            why = _("Unknown heading.") if column.title else _("No heading.")
        else:
            why = unused.get(column.index, "" if column.name else _("Not read."))
        fate = ColumnFate(column.index, column.place, column.sample, column.name, why, column.index in unknown)
        preview.columns.append(fate)
    preview.notes = [*table.notes, *(preview.plan.notes if preview.plan else ())]
    preview.turned = table.turned
    return replace(preview, encoding=table.encoding, sheet=table.sheet, sheets=list(table.sheets), hidden=table.hidden)
