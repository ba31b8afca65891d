"""Turns untrusted JSON and YAML into validated models, or into one line that says what is wrong and where."""

import json
import re
from math import inf
from pathlib import Path
from typing import Any, TypeVar

import yaml
from charset_normalizer import from_bytes
from pydantic import BaseModel, ValidationError

from rules.engine.errors import Unreadable

# Left to choose among all that it knows, the library misreads short Windows-1252 files.
USUAL = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]


def decoded(raw: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and the name of its encoding."""
    readings = from_bytes(
        raw, cp_isolation=[encoding] if encoding else USUAL, threshold=inf, preemptive_behaviour=False
    )
    # A wrong reading is the longer. `best()` goes by how tidy the text looks, and garbles a short file with a ★.
    if (found := min(readings, key=lambda reading: len(reading.output()), default=None)) is None:
        raise Unreadable("is not text; save the file as UTF-8")
    return str(found), found.encoding


MAX_BYTES = 2 * 1024 * 1024
MAX_WITH_PORTRAITS = MAX_BYTES + 20 * 1024 * 1024 + 1024  # A picture of 15 MB in base64, and its field.
PORTRAIT = re.compile(r'"portrait": ?"data:[^"]*+"')
# An export spells out each step's prices and the rules in its record, so 2,000 steps pass MAX_BYTES.
RECORD, MAX_EXPORT = b'"record":', 8 * 1024 * 1024
MAX_DEPTH = 20
M = TypeVar("M", bound=BaseModel)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """At most one byte past the limit, so that a huge file is refused without being read."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Unreadable(error.strerror or "cannot be opened") from None


def decode(raw: bytes, portraits: bool = False) -> str:
    """With `portraits` it is a character's file. Those do not count toward the limit, and an export's is higher."""
    limit = MAX_EXPORT if portraits and RECORD in raw else MAX_BYTES
    too_large = Unreadable(f"is larger than the limit of {limit // 2**20} MB")
    if len(raw) > (MAX_WITH_PORTRAITS if portraits else limit):
        raise too_large
    text, _encoding = decoded(raw)
    if len(raw) > limit and len(PORTRAIT.sub("", text).encode(errors="replace")) > limit:
        raise too_large
    return text


def _too_deep() -> Unreadable:
    return Unreadable(f"is nested deeper than the limit of {MAX_DEPTH} levels")


def _without_repeats(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise Unreadable(f"the key {str(key)[:200]!r} appears twice in one object")
        mapping[key] = value
    return mapping


def _slip(error: json.JSONDecodeError) -> str:
    """The parser's complaint, or a plainer one for what people often do by hand."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if before.endswith(",") and rest.startswith(("}", "]")):
        return "remove the comma before this bracket"
    if rest.startswith(("//", "/*", "#")):
        return "it cannot hold comments"
    if rest.startswith("```"):
        return "remove the lines of backticks around it"
    if rest.startswith(tuple("'“”‘’")):
        return "use straight double quotes"
    return error.msg if rest else "it ends too soon"


def parse_json(raw: bytes, portraits: bool = False) -> Any:
    try:
        document = json.loads(decode(raw, portraits), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Unreadable("is empty") from None
        raise Unreadable(f"not valid JSON ({_slip(error)})", f"line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise _too_deep() from None
    except Unreadable:
        raise
    except ValueError:
        raise Unreadable("holds a number far beyond the limit of 1,000,000") from None
    layer = [document]
    for _ in range(MAX_DEPTH):
        layer = [
            child
            for node in layer
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
        ]
    if any(isinstance(node, dict | list) for node in layer):
        raise _too_deep()
    return document


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Reads `yes`, `no`, dates and `1:30` as the words that they look like."""

    yaml_implicit_resolvers: dict[str, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        try:
            return _without_repeats(self.construct_pairs(node, deep=deep))
        except (Unreadable, TypeError) as error:
            raise Unreadable(str(error), f"line {node.start_mark.line + 1}") from None


_Loader.add_implicit_resolver("tag:yaml.org,2002:bool", re.compile(r"^(true|false)$"), list("tf"))
_Loader.add_implicit_resolver("tag:yaml.org,2002:null", re.compile(r"^(null|~|)$"), ["n", "~", ""])
_Loader.add_implicit_resolver("tag:yaml.org,2002:int", re.compile(r"^-?(0|[1-9]\d{0,17})$"), list("-0123456789"))


def _yaml_slip(lines: list[str]) -> str:
    """A plainer complaint for what pasting leaves on the faulty line or the one before it."""
    for line in reversed(lines):
        if line.startswith("```"):
            return "remove the lines of backticks around it"
        if re.match(" *\t", line):
            return "indent with spaces, not tabs"
        if re.search("(^ *|[:-])\xa0", line):
            return "this line or the one before has a no-break space where a plain one belongs"
    return ""


def parse_yaml(raw: bytes) -> Any:
    text, depth = decode(raw), 0
    try:
        for event in yaml.parse(text, _Loader):
            if isinstance(event, yaml.AliasEvent):
                raise Unreadable("YAML aliases are not allowed", f"the alias *{event.anchor}")
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise _too_deep()
        if (document := yaml.load(text, _Loader)) is None:
            raise Unreadable("is empty")
        return document
    except yaml.MarkedYAMLError as error:
        number = error.problem_mark.line + 1 if error.problem_mark else 0
        slip = _yaml_slip(text.split("\n")[max(0, number - 2) : number]) or error.problem
        raise Unreadable(f"not valid YAML ({slip})", f"line {number}" if number else "") from None
    except Unreadable:
        raise
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        raise Unreadable(f"not valid YAML ({error})") from None


def validate(model: type[M], document: Any) -> M:
    try:
        return model.model_validate(document)
    except ValidationError as failure:
        # A misspelt field also shows as a missing one; the misspelling is the better clue.
        error = min(failure.errors(include_url=False), key=lambda error: error["type"] != "extra_forbidden")
        place = _place(document, error["loc"], keep_last=error["type"] == "missing")
        cause = CAUSES.get(error["type"]) or re.sub("^(Value error, |Input |String |Tuple )", "", error["msg"])
        raise Unreadable(cause.replace(" after validation", ""), place) from None


CAUSES = {
    "missing": "is required",
    "extra_forbidden": "is not a field that belongs here",
    "model_type": "should be an object with named fields",
    "dict_type": "should be an object with named fields",
    "tuple_type": "should be a list",
    "string_type": "should be text",
    "int_type": "must be a whole number",
    "int_from_float": "must be a whole number",
    "string_pattern_mismatch": "is not in the right form (an id has only lower-case letters, digits and hyphens)",
}


def _place(node: Any, path: tuple[int | str, ...], keep_last: bool) -> str:
    """`picks[2] (iq).level`. Steps that are pydantic's own, such as the arm of a union, are left out."""
    place = ""
    for step in path:
        if isinstance(node, list) and isinstance(step, int):
            node = node[step]
            known_as = isinstance(node, dict) and (node.get("trait") or node.get("name") or node.get("id"))
            place += f"[{step}] ({known_as[:60]})" if isinstance(known_as, str) else f"[{step}]"
        elif isinstance(node, dict) and step in node:
            node = node[step]
            place += f".{str(step)[:60]}"
    return (f"{place}.{path[-1]}" if keep_last else place).lstrip(".")
