"""Builds .venv for `make setup`, and on Windows by itself. It runs before anything is installed, on any Python."""

import os
import subprocess
import sys
from pathlib import Path

WINDOWS = sys.platform == "win32"
VENV = Path(".venv")
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
STAMP = VENV / ".installed"
SOURCES = (Path("pyproject.toml"), Path("requirements-dev.txt"))
OLDEST = (3, 11)


def main() -> None:
    if sys.version_info < OLDEST:
        found = sys.version.split()[0]
        other = "py -3.13 bootstrap.py" if WINDOWS else "make PYTHON=python3.11"
        sys.exit(f"Pointwright needs Python 3.11 or newer, and this is {found}. Name one: {other}")
    if not os.access(VENV if VENV.exists() else ".", os.W_OK):
        sys.exit(f"Cannot write to {VENV.absolute()}. Use a checkout that belongs to you.")
    if not WINDOWS:
        import fcntl

        # A second `make run` waits here, and then finds nothing left to do.
        fcntl.flock(os.open(".", os.O_RDONLY), fcntl.LOCK_EX)
    if PYTHON.exists() and STAMP.exists() and all(each.stat().st_mtime <= STAMP.stat().st_mtime for each in SOURCES):
        return
    print("Installing into .venv. The first time takes a minute or two.", flush=True)
    if not succeeds(PYTHON, "-c", "import pip") and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("This Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")
    install = ("install", "--quiet", "--disable-pip-version-check", "--no-deps", "-r", SOURCES[1], "-e", ".")
    if subprocess.call([PYTHON, "-m", "pip", *install]):
        sys.exit("The packages could not be installed; pip says why above. Check the network, then try again.")
    STAMP.touch()


def succeeds(*command: object) -> bool:
    try:
        return not subprocess.call(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except OSError:
        return False


if __name__ == "__main__":
    main()
