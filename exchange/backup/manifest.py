"""A backup is a ZIP file: a member of JSON lines for each table, and a manifest with their checksums."""

from datetime import datetime

from pydantic import BaseModel

FORMAT = 1
MANIFEST = "pointwright-backup.json"


class Failed(Exception):
    """Nothing was changed. The message gives the cause, for the operator."""


class Contents(BaseModel):
    columns: list[str]
    rows: int
    sha256: str


class Heading(BaseModel):
    """What every format will keep, so that a release can tell a newer backup from a damaged one."""

    format: int
    release: str


class BackupManifest(Heading):
    taken: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Contents]

    @property
    def rows(self) -> int:
        return sum(table.rows for table in self.tables.values())


def member(table: str) -> str:
    return f"tables/{table}.jsonl"
