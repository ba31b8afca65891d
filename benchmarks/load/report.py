"""The figures, as a Markdown table."""

import math
from collections.abc import Iterable, Sequence

from benchmarks.load.running import Measured

HEAD = "| run | request | count | a second | p50, ms | p99, ms |\n|---|---|--:|--:|--:|--:|"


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


def percentile(times: Sequence[float], share: float) -> float:
    """By nearest rank, so that of fewer than 100 the 99th is the slowest."""
    return sorted(times)[math.ceil(share * len(times)) - 1]


def _row(title: str, kind: str, times: Sequence[float], seconds: float) -> str:
    p50, p99 = (_milliseconds(percentile(times, share)) for share in (0.5, 0.99))
    return f"| {title} | {kind} | {len(times):,} | {len(times) / seconds:,.1f} | {p50} | {p99} |"


def _milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.{int(seconds < 0.01)}f}"
