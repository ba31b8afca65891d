"""Makes text safe to print in a terminal, since it may come from an untrusted file."""

import re
import sys
from typing import TextIO

CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def say(line: str, stream: TextIO | None = None) -> None:
    """One line. A control character in a name could start another, or move the cursor over a verdict."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    line = CONTROLS.sub(" ", line)
    if not encoding.lower().startswith("utf"):
        line = line.replace("−", "-")
    print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream)
