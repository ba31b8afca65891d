"""Builds .venv for `make setup`. It runs before anything is installed, and on a Python that may be too old."""

import fcntl
import os
import subprocess
import sys
from pathlib import Path

VENV = Path(".venv")
PYTHON = VENV / "bin" / "python"
STAMP = VENV / ".installed"
SOURCES = (Path("pyproject.toml"), Path("requirements-dev.txt"))
OLDEST = (3, 11)


def main() -> None:
    if sys.version_info < OLDEST:
        found = sys.version.split()[0]
        sys.exit(f"Pointwright needs Python 3.11 or newer, and this is {found}. Name one: make PYTHON=python3.11")
    if not os.access(VENV if VENV.exists() else ".", os.W_OK):
        sys.exit(f"Cannot write to {VENV.absolute()}. Use a checkout that belongs to you.")
    # A second `make run` waits here, and then finds nothing left to do.
    fcntl.flock(os.open(".", os.O_RDONLY), fcntl.LOCK_EX)
    if PYTHON.exists() and STAMP.exists() and all(each.stat().st_mtime <= STAMP.stat().st_mtime for each in SOURCES):
        return
    print("Installing into .venv. The first time takes a minute or two.", flush=True)
    if not succeeds(PYTHON, "-c", "import pip") and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("This Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")
    install = ("install", "--quiet", "--disable-pip-version-check", "--no-deps", "-r", SOURCES[1], "-e", ".")
    if subprocess.call([PYTHON, "-m", "pip", *install]):
        sys.exit("The packages could not be installed; pip says why above. Check the network, then run make again.")
    STAMP.touch()


def succeeds(*command: object) -> bool:
    try:
        return not subprocess.call(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except OSError:
        return False


if __name__ == "__main__":
    main()
