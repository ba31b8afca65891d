"""`make load`. docs/performance.md gives the method."""

import argparse
import os
import secrets
import signal
import sys
from collections import Counter

from benchmarks.site import enter, throwaway_site

MOST_FAULTS_SHOWN = 40


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description="Loads a throwaway site of its own.")
    parser.add_argument("--players", type=_positive, default=200, help="default: %(default)s")
    parser.add_argument("--seconds", type=_positive, default=60, help="the least that a run lasts (%(default)s)")
    parser.add_argument("--imported", type=_positive, default=600, help="characters in the import (%(default)s)")
    parser.add_argument("--workers", type=_positive, help="processes in each server; by default they share the cores")
    args = parser.parse_args()
    # Otherwise SIGTERM would leave the servers running and the database behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with throwaway_site() as environment:
        servers, database = (2, "PostgreSQL") if "DATABASE_URL" in environment else (1, "SQLite")
        workers = args.workers or max(1, min((os.cpu_count() or 1) // servers, 4))
        environment.update(POINTWRIGHT_SECRET_KEY=secrets.token_urlsafe(50), POINTWRIGHT_WORKERS=str(workers))
        enter(environment)
        from benchmarks.load import report
        from benchmarks.load.evening import Evening

        evening = Evening(environment, args.players, servers, args.seconds, args.imported)
        evening.play()
    print(f"{args.players} players on {database}; servers: {servers}; workers in each: {workers}.\n")
    print(report.table(evening.runs), end="\n\n")
    if database == "SQLite":
        print(report.lock_table(evening.runs), end="\n\n")
    print(report.beside_an_import(evening.runs, args.imported, evening.importer.durations))
    print(f"Acknowledged: {', '.join(f'{count:,} {change}' for change, count in evening.record.changes.items())}.")
    for fault, count in Counter(evening.faults).most_common(MOST_FAULTS_SHOWN):
        print(f"FAULT: {fault}" + f" ({count} times)" * (count > 1))
    if not evening.faults:
        print("No fault: each is stored once, every ledger adds up, and the servers logged no error.")
    return 1 if evening.faults else 0


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"must be a whole number, 1 or more, not {text!r}")
    return int(text)


if __name__ == "__main__":
    sys.exit(main())
