"""Joins two GMs' edits of one text, line by line."""

from difflib import SequenceMatcher
from typing import NamedTuple

from django.utils.translation import gettext as _


class Change(NamedTuple):
    """The lines from `start` up to `end` became `lines`."""

    start: int
    end: int
    lines: tuple[str, ...]


def merged(base: str, mine: str, theirs: str) -> tuple[str, bool]:
    """The text, and whether both changed one passage. It then holds both versions, between marks."""
    lines = base.split("\n")
    my_changes, their_changes = _changes(lines, mine), _changes(lines, theirs)
    result: list[str] = []
    done, clashed = 0, False
    for group in _overlapping(sorted(my_changes | their_changes)):
        start, end = group[0].start, max(change.end for change in group)
        result += lines[done:start]
        if len(group) == 1:
            result += group[0].lines
        else:
            clashed = True
            result += [_("<<< Yours"), *_applied(lines, start, end, [each for each in group if each in my_changes])]
            result += [_("<<< The other GM’s")]
            result += [*_applied(lines, start, end, [each for each in group if each in their_changes]), _("<<< End")]
        done = end
    return "\n".join(result + lines[done:]), clashed


def _changes(lines: list[str], edited: str) -> set[Change]:
    new = edited.split("\n")
    steps = SequenceMatcher(None, lines, new).get_opcodes()
    return {Change(start, end, tuple(new[first:last])) for kind, start, end, first, last in steps if kind != "equal"}


def _overlapping(changes: list[Change]) -> list[list[Change]]:
    groups: list[list[Change]] = []
    end = -1
    for change in changes:
        # Two additions at one place overlap too.
        if change.start < end or (groups and change[:2] == groups[-1][-1][:2]):
            groups[-1].append(change)
        else:
            groups.append([change])
        end = max(end, change.end)
    return groups


def _applied(lines: list[str], start: int, end: int, changes: list[Change]) -> list[str]:
    result: list[str] = []
    for change in changes:
        result += [*lines[start : change.start], *change.lines]
        start = change.end
    return result + lines[start:end]
