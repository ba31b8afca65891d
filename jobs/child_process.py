"""Running one of our own modules in a child process, without importing Django here."""

import os
import sys

# -P keeps the current folder off the child's path, and `environment` gives it this process's instead.
RUN_MODULE = (sys.executable, "-P", "-m")


def environment() -> dict[str, str]:
    return os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
