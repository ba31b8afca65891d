import argparse
import json
import sys
from collections.abc import Iterator

from builder.cli.files import sheet_in
from builder.cli.terminal import say
from rules.engine import Line, Sheet, Unreadable, report
from rules.engine.character.wording import number_text
from rules.engine.sheet.pools import shown_pools


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a character file")
    parser.add_argument("--json", action="store_true", help="print one report a line, in the order given")


def run(args: argparse.Namespace) -> int:
    status, gap = 0, ""
    for path in args.files:
        try:
            _, sheet = sheet_in(path)
        except Unreadable as error:
            sys.stdout.flush()
            say(str(error), sys.stderr)
            status = 2
            continue
        status = max(status, int(not sheet.legal))
        if args.json:
            print(json.dumps(report(sheet)))
            continue
        print(end=gap)
        gap = "\n"
        for text in _in_words(path, sheet):
            say(text)
    return status


def _in_words(path: str, sheet: Sheet) -> Iterator[str]:
    yield f"{path}: {sheet.name} is {'legal' if sheet.legal else 'not legal'} in {sheet.rules.name}"
    for problem in sheet.problems:
        yield f"  {problem.severity} ({problem.code}): {problem.message}"
    yield ""
    yield from _body(sheet)
    for part in sheet.parts.values():
        yield ""
        yield f"  {part.kind.name if part.kind else ''}: {part.name}"
        yield from (f"  {text}" for text in _body(part))


def _body(sheet: Sheet) -> Iterator[str]:
    if sheet.kind and sheet.kind.points == "owner":
        yield f"  Paid for from the pools of {sheet.whole.name}"
    else:
        yield "  Points"
        for pool in shown_pools(sheet):
            spent, received = number_text(pool.spent), number_text(pool.received)
            yield f"    {pool.name}: {spent} of {received} spent, {number_text(pool.left)} left"
    width = min(48, max((len(line.label) for line in sheet.lines), default=0))
    for kind in sheet.rules.kinds.values():
        if lines := [line for line in sheet.lines if line.entry.kind == kind.id]:
            yield f"  {kind.plural:<{width + 2}}  Level  Cost"
            yield from (_row(line, width) for line in lines)
    for block in sheet.sections:
        if block.figures:
            yield f"  {block.title}"
            yield from (f"    {figure.name}: {figure.text}" for figure in block.figures)


def _row(line: Line, width: int) -> str:
    level, cost = line.level if line.levelled else "", number_text(line.paid)
    ratings = ", ".join(f"{rating.text} ({rating.name})" for rating in line.ratings)
    return f"    {line.label:<{width}}  {level:>5}  {cost:>4}  {ratings and f'rating {ratings}'}".rstrip()
