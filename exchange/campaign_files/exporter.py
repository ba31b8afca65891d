"""A whole campaign, written as one file."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import IO, Any
from zipfile import ZipFile

from django.db.models import AutoField, BinaryField
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from characters.models import Character
from exchange.campaign_files import stand_ins
from exchange.campaign_files.container import MAX_PEOPLE, MAX_RULESETS, Reader, Tally, Writer, require_at_most
from exchange.campaign_files.importer.rows import at
from exchange.campaign_files.tables import Column, Table, belonging_to, carried, columns_of, label_of, target_of
from exchange.snapshots import snapshot
from play.episodes.models import SignUpAnswer
from rules.models import Ruleset
from rules.pinning import text_of


def export(campaign: Campaign, file: IO[bytes]) -> None:
    """Raises `Unreadable` rather than make a file that is too large to import."""
    with snapshot(), ZipFile(file, "w") as zip:
        _Export(campaign, Writer(zip)).write()
    Tally().add(file.tell())
    Reader(file)


class _Export:
    def __init__(self, campaign: Campaign, writer: Writer) -> None:
        self.campaign, self.writer = campaign, writer
        self.rulesets: set[str] = set()
        # Rows and people are counted from 1, so that the file tells nothing of the rest of the site.
        self.numbers: dict[Table, dict[int, int]] = defaultdict(dict)

    def write(self) -> None:
        tables = {label_of(t): digest for t in carried() if (digest := self.writer.add_rows(self._rows(t)))}
        with at("rules"):
            require_at_most(MAX_RULESETS, len(self.rulesets))
        with at("people"):
            require_at_most(MAX_PEOPLE, len(self.numbers[User]))
        for hash in sorted(self.rulesets):
            self.writer.add(text_of(hash).encode())
        found = User.objects.in_bulk(self.numbers[User])
        # A waiver may name a GM whose account has gone.
        users = [found.get(id) or User(pk=id, username="?") for id in self.numbers[User]]
        players = self.campaign.characters.values_list("player_name", flat=True)
        names = stand_ins.names_of(self.campaign.id, users, players)
        self.writer.finish(self.writer.add_rows({"name": name} for name in names) or self.writer.add(b""), tables)

    def _rows(self, table: Table) -> Iterator[dict[str, Any]]:
        columns = columns_of(table)
        stored = table._base_manager.filter(belonging_to(self.campaign, table)).order_by("pk")
        if table is SignUpAnswer:
            stored = stored.exclude(pk__in=SignUpAnswer.objects.expired(timezone.now()))
        for values in stored.values_list(*(column.attname for column in columns)).iterator(100):
            row = {column.name: self._written(column, value) for column, value in zip(columns, values, strict=True)}
            if table is Character:
                for waiver in (waiver for waiver in row["waivers"] if waiver.get("by")):
                    waiver["by"] = self._number(User, waiver["by"])
                self.rulesets.update(filter(None, [row["set_aside"].get("rules")]))
            yield row

    def _written(self, column: Column, value: Any) -> Any:
        target = target_of(column)
        if value is None:
            return None
        if target is Ruleset:
            self.rulesets.add(value)
        elif isinstance(column, AutoField) or (target and isinstance(value, int)):
            return self._number(target or column.model, value)
        elif isinstance(column, BinaryField):
            return self.writer.add(bytes(value))
        return value.isoformat() if isinstance(value, date) else value

    def _number(self, table: Table, id: int) -> int:
        return self.numbers[table].setdefault(id, len(self.numbers[table]) + 1)
