"""`make bench`. docs/performance.md gives the method."""

import argparse
import json
import os
import tempfile
from dataclasses import asdict
from pathlib import Path

import django

OUT = Path(__file__).parent / "out" / "results.json"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", help="the benchmarks to run; by default, all")
    names = parser.parse_args().names
    with tempfile.TemporaryDirectory(prefix="pointwright-bench-") as folder:
        _start_site(folder)
        from benchmarks.measuring import measure
        from benchmarks.scenarios import BENCHMARKS

        if unknown := set(names) - set(BENCHMARKS):
            parser.error(f"unknown: {', '.join(sorted(unknown))}. Choose from {', '.join(BENCHMARKS)}.")
        results = {}
        print(f"{'':15}{'ms':>8}{'floor':>8}{'× floor':>9}{'queries':>9}{'bytes':>9}  target")
        for name in names or BENCHMARKS:
            target, scenario = BENCHMARKS[name]
            result = measure(scenario())
            results[name] = asdict(result)
            verdict = f"{target}: {'met' if target.met_by(result) else 'MISSED'}" if target else "none"
            times = f"{result.ms:8.2f}{result.floor_ms:8.2f}{result.ms / result.floor_ms:9.1f}"
            print(f"{name:15}{times}{result.queries:9}{result.bytes:9}  {verdict}", flush=True)
    OUT.parent.mkdir(exist_ok=True)
    OUT.write_text(json.dumps(results, indent=2) + "\n")


def _start_site(folder: str) -> None:
    """Production settings on a fresh SQLite file, whatever site this shell is set up for."""
    for name in [name for name in os.environ if name.startswith("POINTWRIGHT_") or name == "DATABASE_URL"]:
        del os.environ[name]
    os.environ.update(POINTWRIGHT_DATA=folder, DJANGO_SETTINGS_MODULE="builder.settings")
    django.setup()
    from django.core.management import call_command

    call_command("migrate", verbosity=0)


if __name__ == "__main__":
    main()
