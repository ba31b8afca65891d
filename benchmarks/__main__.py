"""`make bench`. docs/performance.md gives the method."""

import argparse
import json
from pathlib import Path

from django.db import connections

from benchmarks.results import HEAD, Result, Scaled, row
from benchmarks.site import enter, throwaway_site

OUT = Path(__file__).parent / "out" / "results.json"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", help="the benchmarks to run; by default, all")
    asked = set(parser.parse_args().names)
    with throwaway_site() as environment:
        enter(environment)
        from benchmarks.scenarios import BENCHMARKS

        if unknown := asked - set(BENCHMARKS):
            parser.error(f"unknown: {', '.join(sorted(unknown))}. Choose from {', '.join(BENCHMARKS)}.")
        asked |= {target.twin for name in asked if isinstance(target := BENCHMARKS[name].target, Scaled)}
        results: dict[str, Result] = {}
        print(f"On {connections['default'].display_name}:\n\n{HEAD}", flush=True)
        for name, benchmark in BENCHMARKS.items():
            if name in asked or not asked:
                results[name] = benchmark.run()
                print(row(name, benchmark.what, benchmark.target, results), flush=True)
        connections.close_all()
    OUT.parent.mkdir(exist_ok=True)
    OUT.write_text(json.dumps({name: result.as_json() for name, result in results.items()}, indent=2) + "\n")


if __name__ == "__main__":
    main()
