"""Entries join the campaign's proposal, which is one row."""

from typing import Any

from campaigns.house_rules import proposals
from exchange.spreadsheets.uploads.writer import Writer, overtaken
from web.refusals import Stale


class EntryWriter(Writer[tuple[int, dict[str, Any]]]):
    receipt_template = "exchange/spreadsheets/entries_receipt.html"

    def prepare(self, work: tuple[int, dict[str, Any]]) -> None:
        self.version, self.house_rules = work

    def commit(self) -> None:
        try:
            proposals.save(self.campaign, self.by, self.version, house_rules=self.house_rules)
        except Stale:
            raise overtaken() from None
