"""The file itself: a ZIP whose manifest names every other member by its SHA-256, so that any change shows."""

import hashlib
import json
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO, Any, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.utils.translation import gettext as _

from rules.engine import Unreadable
from rules.engine.fields import Label, Model
from rules.engine.parsing import MAX_BYTES, parse_json, validate

FORMAT = 1
MANIFEST = "manifest.json"
MEGABYTE = 1024 * 1024
# The export keeps to these as the import does, so that whatever is exported can be imported.
MAX_UNPACKED = 1024 * MEGABYTE
MAX_PIECE = 8 * MEGABYTE  # A row, a picture or a ruleset.
MAX_LIST = 16 * MEGABYTE  # The ZIP's list of its members, at 110 bytes each.
MAX_ROWS = 1_000_000
MAX_PEOPLE = 20_000
MAX_RULESETS = 5_000


class Manifest(Model):
    kind: Literal["pointwright-campaign"]
    format: int
    people: Label
    tables: dict[Label, Label]


@dataclass
class Tally:
    """A member that is asked for many times counts as often."""

    unpacked: int = 0
    rows: int = 0

    def add(self, unpacked: int = 0, rows: int = 0) -> None:
        self.unpacked, self.rows = self.unpacked + unpacked, self.rows + rows
        if self.unpacked > MAX_UNPACKED:
            raise Unreadable(_("it unpacks to more than %(limit)s MB") % {"limit": f"{MAX_UNPACKED // MEGABYTE:,}"})
        if self.rows > MAX_ROWS:
            raise Unreadable(_("it has more than %(limit)s rows") % {"limit": f"{MAX_ROWS:,}"})


class Writer:
    """Raises `Unreadable` where the reader would."""

    def __init__(self, zip: ZipFile) -> None:
        self._zip, self._tally = zip, Tally()
        self._held: set[str] = set()

    def add(self, content: bytes) -> str:
        return self._add([content])

    def add_rows(self, rows: Iterable[dict[str, Any]]) -> str:
        """Empty if there are none."""
        return self._add((json.dumps(row, separators=(",", ":")).encode() + b"\n" for row in rows), rows=1)

    def _add(self, parts: Iterable[bytes], rows: int = 0) -> str:
        found = hashlib.sha256()
        # Its name is known only at the end, and a table may not fit in memory.
        with SpooledTemporaryFile(MAX_PIECE) as content:
            for part in parts:
                self._tally.add(len(_within_limit(part)), rows)
                found.update(part)
                content.write(part)
            if rows and not content.tell():
                return ""
            if (digest := found.hexdigest()) not in self._held:
                self._held.add(digest)
                member = ZipInfo(digest)
                member.compress_type = ZIP_DEFLATED
                content.seek(0)
                with self._zip.open(member, "w") as out:
                    shutil.copyfileobj(content, out)
        return digest

    def finish(self, people: str, tables: dict[str, str]) -> None:
        manifest = Manifest(kind="pointwright-campaign", format=FORMAT, people=people, tables=tables)
        self._zip.writestr(ZipInfo(MANIFEST), manifest.model_dump_json(indent=2), ZIP_DEFLATED)


class _Guarded:
    """zipfile reads its list of members in one piece, and then needs ten times that much memory for it."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.seek, self.tell, self.seekable = file, file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        if size > MAX_LIST:
            raise Unreadable(_("it holds too many pictures and rulesets"))
        return self._file.read(size)


class Reader:
    def __init__(self, file: IO[bytes], tally: Tally | None = None) -> None:
        self._tally = tally or Tally()
        try:
            self._zip = ZipFile(_Guarded(file))
        except Unreadable:
            raise
        except (BadZipFile, ValueError, NotImplementedError, OSError):
            raise Unreadable(_("it is not a campaign file, or its download was cut short")) from None
        if MANIFEST not in self._zip.namelist():
            raise Unreadable(
                _("it is not a campaign file; choose the one that ends in .pointwright, and do not unzip it")
            )
        with self._open(MANIFEST) as member:
            raw = member.read(MAX_BYTES + 1)
        try:
            document = parse_json(raw)
            version = document.get("format") if isinstance(document, dict) else None
            if isinstance(version, int) and version > FORMAT:
                raise too_new()
            self.manifest = validate(Manifest, document)
        except Unreadable as error:
            raise error.within(MANIFEST) from None
        self.size = sum(member.file_size for member in self._zip.infolist())
        Tally().add(self.size - self.size_of(MANIFEST))

    def size_of(self, digest: str) -> int:
        return self._zip.getinfo(digest).file_size

    def piece(self, digest: str) -> bytes:
        self._verify(digest)
        with self._open(digest) as member:
            return _within_limit(member.read(MAX_PIECE + 1))

    def count_lines(self, digest: str) -> int:
        """It comes before `lines`, which checks nothing."""
        count = self._verify(digest)
        self._tally.add(rows=count)
        return count

    def lines(self, digest: str, offset: int) -> Iterator[bytes]:
        with self._open(digest) as member:
            member.seek(offset)
            while line := _within_limit(member.readline(MAX_PIECE + 1)):
                yield line

    def _verify(self, digest: str) -> int:
        """Gives its number of lines."""
        found, lines, last = hashlib.sha256(), 0, b"\n"
        with self._open(digest) as member:
            self._tally.add(self.size_of(digest))
            while chunk := member.read(MEGABYTE):
                found.update(chunk)
                lines, last = lines + chunk.count(b"\n"), chunk[-1:]
        if found.hexdigest() != digest:
            raise _damaged()
        return lines + (last != b"\n")

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        try:
            # Python unpacks the other methods with no bound on memory.
            if self._zip.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise _damaged()
            with self._zip.open(name) as member:
                yield member
        except Unreadable:
            raise
        except (BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError, OSError):
            raise _damaged() from None


def require_at_most(limit: int, count: int) -> None:
    if count > limit:
        raise Unreadable(_("there are more than %(limit)s") % {"limit": f"{limit:,}"})


def too_new(*places: str) -> Unreadable:
    return Unreadable(_("it was made by a newer Pointwright; ask this site's operator to upgrade"), *places)


def _damaged() -> Unreadable:
    return Unreadable(_("it is damaged, or was changed after it was exported; export the campaign again"))


def _within_limit(piece: bytes) -> bytes:
    if len(piece) > MAX_PIECE:
        raise Unreadable(_("a row, picture or ruleset is over %(limit)s MB") % {"limit": MAX_PIECE // MEGABYTE})
    return piece
