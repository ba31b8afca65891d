import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def atomic_file(path: Path, mode: int = 0o600) -> Iterator[Path]:
    """Gives a file, by default for its owner's eyes only, which takes the place of `path` once it is safely on disk."""
    draft = path.with_name(f".pointwright-{secrets.token_hex(8)}.part")
    draft.touch(mode, exist_ok=False)
    try:
        yield draft
        _sync(draft, os.O_RDWR)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    # The new name outlives a power cut only once the folder is on disk too. Not every system can be asked.
    with suppress(OSError):
        _sync(path.parent, os.O_RDONLY)


def clear_drafts(folder: Path) -> None:
    """Those that a power cut or a killed process left. One that is being written is newer."""
    for draft in folder.glob(".pointwright-*.part"):
        if draft.stat().st_mtime < time.time() - 60 * 60:
            draft.unlink(missing_ok=True)


def _sync(path: Path, flags: int) -> None:
    handle = os.open(path, flags)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
