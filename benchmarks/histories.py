"""Character files with long histories, and what it takes to check one."""

import json
import random
import time
from itertools import count
from typing import Any

from benchmarks.floor import Floor
from benchmarks.results import Result
from rules.engine import evaluate, load_rules, read_character, report

GAME, MODULES = "rtlb", ["prerequisites"]
ROUNDS = 5


def long_file(steps: int) -> bytes:
    """Each step has an award and an advance. One in four buys a new line, so that 2,000 end near the limit of picks."""
    dice, lines, history, subjects = random.Random(0), list[dict[str, Any]](), [], map("Field {}".format, count())
    for number in range(steps):
        if number % 4 or len(lines) == 480:
            line = min(dice.choices(lines, k=20), key=lambda line: line["level"])
            line["level"] += 1
        else:
            line = {"trait": "area-of-knowledge", "subject": next(subjects), "cost": "easy", "level": 1}
            lines.append(line)
        history.append({"award": 400, "picks": [dict(line)]})
    picks = [{"trait": entry.id, "level": 2} for entry in load_rules(GAME, MODULES).everyone]
    file = {"format": 1, "ruleset": GAME, "modules": MODULES, "name": "Veteran", "picks": picks, "history": history}
    return json.dumps(file).encode()


def measure_check(steps: int) -> Result:
    """From the file's bytes to its report: the least processor time of several rounds."""
    raw, rules, floor = long_file(steps), load_rules(GAME, MODULES), Floor()
    times, floors = [], []
    for _ in range(ROUNDS):
        start = time.process_time()
        report(evaluate(rules, read_character(raw)))
        times.append(1000 * (time.process_time() - start))
        floors += floor.times()
    return Result(min(times), min(floors), 0, len(raw))
