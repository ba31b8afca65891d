"""The figures, as a Markdown table."""

import math
from collections.abc import Iterable, Sequence

from benchmarks.load.running import Measured

HEAD = "| run | request | count | a second | p50, ms | p99, ms |\n|---|---|--:|--:|--:|--:|"
WITHOUT_IMPORT, WITH_IMPORT = "lifelike", "lifelike, with an import"
LIFELIKE = (WITHOUT_IMPORT, WITH_IMPORT, "lifelike, after it")
HOLDERS_SHOWN = 8


def table(runs: Iterable[Measured]) -> str:
    lines = [HEAD]
    for run in runs:
        if not run.timings:
            continue
        kinds = sorted({timing.kind for timing in run.timings})
        title = f"{run.title}, {run.seconds:.0f} s"
        lines.append(_row(title, "**all**", [timing.seconds for timing in run.timings], run.seconds))
        if len(kinds) > 1:
            lines += [_row("", k, [each.seconds for each in run.timings if each.kind == k], run.seconds) for k in kinds]
    return "\n".join(lines)


def beside_an_import(runs: Sequence[Measured], characters: int, durations: Sequence[float]) -> str:
    busy = sum(timing.status == 503 for run in runs for timing in run.timings)
    lines = [f"Answered 503: {busy}."]
    if durations:
        lines.append(f"Imports of {characters} characters: {len(durations)}, the longest in {max(durations):.0f} s.")
    clicks = {run.title: [each.seconds for each in run.timings if each.kind == "click"] for run in runs}
    if all(clicks.get(title) for title in LIFELIKE):
        # Everyone starts in the builder, so the first run is the busiest, and alone it would flatter the import.
        before, beside, after = (percentile(clicks[title], 0.99) for title in LIFELIKE)
        lines.append(
            f"Clicks' p99: {_milliseconds(before)} ms before the import, {_milliseconds(after)} ms after it and "
            f"{_milliseconds(beside)} ms beside it, which is {beside / min(before, after):.1f} times the lower "
            "(the target is 3 at most)."
        )
    return "\n".join(lines)


def lock_table(runs: Iterable[Measured]) -> str:
    """For each run, the longest that each request or task held SQLite's write lock."""
    lines = ["| run | the write lock was held by | longest, ms | its processor time, ms |\n|---|---|--:|--:|"]
    for run in runs:
        longest = {hold.by: hold for hold in sorted(run.holds)}
        for place, hold in enumerate(sorted(longest.values(), reverse=True)[:HOLDERS_SHOWN]):
            title = "" if place else run.title
            lines.append(f"| {title} | {hold.by} | {_milliseconds(hold.seconds)} | {_milliseconds(hold.processor)} |")
    return "\n".join(lines)


def percentile(times: Sequence[float], share: float) -> float:
    """By nearest rank, so that of fewer than 100 the 99th is the slowest."""
    return sorted(times)[math.ceil(share * len(times)) - 1]


def _row(title: str, kind: str, times: Sequence[float], seconds: float) -> str:
    p50, p99 = (_milliseconds(percentile(times, share)) for share in (0.5, 0.99))
    return f"| {title} | {kind} | {len(times):,} | {len(times) / seconds:,.1f} | {p50} | {p99} |"


def _milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.{int(seconds < 0.01)}f}"
