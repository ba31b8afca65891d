"""What a benchmark found, what it should find, and the two as a row of the table in docs/performance.md."""

from dataclasses import asdict, dataclass

HEAD = """\
| benchmark | what | ms | floor, ms | × floor | queries | kB | target | met |
|---|---|--:|--:|--:|--:|--:|---|---|"""


@dataclass(frozen=True)
class Result:
    ms: float
    floor_ms: float
    queries: int
    bytes: int
    megabytes: int | None = None  # The most memory held, where that is measured.

    @property
    def floors(self) -> float:
        return self.ms / self.floor_ms

    def as_json(self) -> dict[str, float]:
        return {name: round(value, 3) for name, value in asdict(self).items() if value is not None}


@dataclass(frozen=True)
class Target:
    floors: int | None = None
    queries: int | None = None
    kilobytes: int | None = None
    megabytes: int | None = None

    def __str__(self) -> str:
        limits = {"×": self.floors, "queries": self.queries, "kB": self.kilobytes, "MB": self.megabytes}
        return ", ".join(f"{limit:,} {unit}" for unit, limit in limits.items() if limit)

    def judge(self, result: Result, others: dict[str, Result]) -> tuple[bool, str]:
        """Whether it is met, and the figure that the table has no column for."""
        found = (result.floors, result.queries, result.bytes / 1000, result.megabytes or 0)
        limits = (self.floors, self.queries, self.kilobytes, self.megabytes)
        met = all(limit is None or figure <= limit for figure, limit in zip(found, limits, strict=True))
        return met, f"{result.megabytes} MB" if self.megabytes else ""


@dataclass(frozen=True)
class Scaled:
    """For ten times the size of another benchmark."""

    twin: str
    times: int

    def __str__(self) -> str:
        return f"{self.times} × `{self.twin}`, as many queries"

    def judge(self, result: Result, others: dict[str, Result]) -> tuple[bool, str]:
        twin = others[self.twin]
        times = result.floors / twin.floors
        return times <= self.times and result.queries == twin.queries, f"{times:.1f} ×"


def row(name: str, what: str, target: Target | Scaled, results: dict[str, Result]) -> str:
    result = results[name]
    met, figure = target.judge(result, results)
    verdict = ", ".join(filter(None, ("yes" if met else "**no**", figure)))
    figures = (_short(result.ms), f"{result.floor_ms:.2f}", _short(result.floors), result.queries)
    cells = (f"`{name}`", what, *figures, f"{result.bytes / 1000:,.0f}", target, verdict)
    return f"| {' | '.join(map(str, cells))} |"


def _short(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.1f}"
