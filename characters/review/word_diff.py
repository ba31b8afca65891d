"""What changed between two texts, word by word."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

# Chinese and Japanese put no spaces between words, so each of their characters counts as one.
WORD = re.compile(r"\s+|[\u3040-\u9fff]\s*|[^\s\u3040-\u9fff]+\s*")
SENTENCE = re.compile(r"[^.!?。\n]*[.!?。\n]+\s*|[^.!?。\n]+")
# difflib's time grows faster than the text, so long texts are first matched by sentence.
MOST_PIECES = 800
CONTEXT = 12


class Run(NamedTuple):
    how: Literal["same", "removed", "added", "skipped"]
    text: str


def runs(before: str, after: str) -> list[Run]:
    """Long unchanged stretches are cut down to the words beside a change."""
    joined: list[Run] = []
    for run in _compared(before, after, (WORD, SENTENCE)):
        if joined and joined[-1].how == run.how:
            joined[-1] = Run(run.how, joined[-1].text + run.text)
        elif run.text:
            joined.append(run)
    last = len(joined) - 1
    return [each for at, run in enumerate(joined) for each in _shortened(run, at > 0, at < last)]


def excerpt(before: str, after: str, length: int = 160) -> list[Run]:
    """The first change, for a list."""
    start = _alike(before, after)
    start = before.find(" ", start - 40, start) + 1 or start - 40 if start > 40 else 0
    found = runs(before[start : start + 2 * length], after[start : start + 2 * length])
    shown, cut = [Run("skipped", "")] * bool(start), max(len(before), len(after)) > start + 2 * length
    for run in found:
        shown.append(Run(run.how, run.text[:length]))
        length -= len(run.text)
        if run.how == "skipped" or length < 0:
            cut = run.how != "skipped"
            break
    return shown + [Run("skipped", "")] * cut


def _compared(before: str, after: str, patterns: Sequence[re.Pattern[str]]) -> Iterator[Run]:
    """By the first of the `patterns` that leaves few enough pieces between the texts' common start and end."""
    for pattern in patterns:
        old, new = pattern.findall(before), pattern.findall(after)
        keys = [[piece.strip() for piece in pieces] for pieces in (old, new)]
        head = _alike(*keys)
        tail = _alike(*(each[head:][::-1] for each in keys))
        if max(len(old), len(new)) - head - tail > MOST_PIECES:
            continue
        ending = "".join(new[len(new) - tail :])
        yield Run("same", "".join(new[:head]))
        old, new = old[head:], new[head:]
        left, right = (each[head : len(each) - tail] for each in keys)
        for how, i, j, k, m in SequenceMatcher(None, left, right).get_opcodes():
            gone, come = "".join(old[i:j]), "".join(new[k:m])
            if how == "equal":
                yield Run("same", come)
            else:
                yield from _compared(gone, come, (WORD,) if pattern is SENTENCE else ())
        yield Run("same", ending)
        return
    yield from (Run("removed", before), Run("added", after))


def _alike(one: Sequence[str], other: Sequence[str]) -> int:
    """The length of their common start."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (left, right) in pairs if left != right), min(len(one), len(other)))


def _shortened(run: Run, follows: bool, precedes: bool) -> list[Run]:
    words = WORD.findall(run.text) if run.how == "same" else []
    if len(words) <= 3 * CONTEXT:
        return [run]
    start, end = Run("same", "".join(words[:CONTEXT])), Run("same", "".join(words[-CONTEXT:]))
    return [start] * follows + [Run("skipped", "")] + [end] * precedes
