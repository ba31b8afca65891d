"""How long SQLite's write lock was held, and by what. Each process of the server adds its lines to one file."""

import json
import traceback
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest


class Hold(NamedTuple):
    seconds: float
    processor: float
    by: str


def note(seconds: float, processor: float) -> None:
    with _file().open("a") as file:
        file.write(json.dumps(Hold(seconds, processor, _holder())) + "\n")


def collect() -> list[Hold]:
    """Those since the last call."""
    if not _file().exists():
        return []
    return [Hold(*json.loads(line)) for line in _file().replace(_file().with_suffix(".old")).read_text().splitlines()]


def _file() -> Path:
    return Path(settings.DATA_DIR, "locks.jsonl")


def _holder() -> str:
    for frame, _line in traceback.walk_stack(None):
        if frame.f_globals.get("__name__") == "builder.worker.tasks" and (task := frame.f_locals.get("task")):
            return f"the task “{task.name}”"
        if isinstance(request := frame.f_locals.get("request"), HttpRequest) and request.resolver_match:
            return f"{request.method} /{request.resolver_match.route}"
    return "something else"
