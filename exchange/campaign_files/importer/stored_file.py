"""An uploaded file kept in the database, written and read a piece at a time."""

from io import SEEK_CUR, SEEK_END, SEEK_SET, BufferedReader, RawIOBase
from typing import IO, Any

from exchange.campaign_files.container import MEGABYTE
from exchange.campaign_files.models import CampaignImport
from jobs import leases

PIECE = MEGABYTE


def store(job: CampaignImport, file: IO[bytes]) -> None:
    file.seek(0)
    for number, content in enumerate(iter(lambda: file.read(PIECE), b"")):
        with leases.writing(job):
            job.pieces.create(number=number, content=content)


def opened(job: CampaignImport) -> IO[bytes]:
    return BufferedReader(_Pieces(job))


class _Pieces(RawIOBase):
    def __init__(self, job: CampaignImport) -> None:
        self._job, self._position = job, 0
        self._number, self._content = -1, b""

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = SEEK_SET) -> int:
        position = offset + {SEEK_SET: 0, SEEK_CUR: self._position, SEEK_END: self._job.size}[whence]
        if position < 0:
            raise OSError("There is nothing before the start of a file.")
        self._position = position
        return position

    def readinto(self, buffer: Any) -> int:
        if self._position >= self._job.size:
            return 0
        number, start = divmod(self._position, PIECE)
        if number != self._number:
            self._number, self._content = number, bytes(self._job.pieces.get(number=number).content)
        found = self._content[start : start + len(buffer)]
        buffer[: len(found)] = found
        self._position += len(found)
        return len(found)
