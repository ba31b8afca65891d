"""The backups that the site makes by itself, in the backup folder."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

NIGHTLY, BEFORE_RESTORE = "nightly", "before-restore"
FAULT = "backup-fault.txt"


@dataclass(frozen=True)
class Kept:
    path: Path
    taken: datetime
    size: int

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def reason(self) -> str:
        return _("Nightly") if self.name.startswith(NIGHTLY) else _("Before a restore")


def place(kind: str, when: str) -> Path:
    folder: Path = settings.BACKUP_DIR
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder / f"{kind}-{when}.backup"


def paths(kind: str) -> list[Path]:
    """Any other file in the folder is the operator's own."""
    return list(settings.BACKUP_DIR.glob(f"{kind}-20[0-9][0-9]-[0-9][0-9]-[0-9][0-9]*.backup"))


def kept(*kinds: str) -> list[Kept]:
    """Newest first."""
    files = ((path, path.stat()) for kind in kinds or (NIGHTLY, BEFORE_RESTORE) for path in paths(kind))
    found = (Kept(path, datetime.fromtimestamp(stat.st_mtime, UTC), stat.st_size) for path, stat in files)
    return sorted(found, key=lambda each: (each.taken, each.name), reverse=True)


def find(name: str) -> Kept | None:
    return next((each for each in kept() if each.name == name), None)


def keep_only(count: int, made: Path, copies: Iterable[Path]) -> None:
    """Counted, not aged, so that a laptop which was shut for a month still has them all."""
    others = sorted(set(copies) - {made}, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)
    for old in others[count - 1 :]:
        old.unlink(missing_ok=True)


def overdue() -> bool:
    newest = kept(NIGHTLY)[:1]
    return bool(settings.BACKUPS_KEPT and newest) and newest[0].taken < timezone.now() - timedelta(days=2)


def last_fault() -> str:
    """Why the last nightly backup failed, or nothing if it did not."""
    note: Path = settings.DATA_DIR / FAULT
    return note.read_text("utf-8") if note.exists() else ""
