"""Stores one ruleset's text as its difference from another's. It is restored exactly, so its hash still matches.

Texts are cut where one item of a list ends and the next begins. A delta is a JSON list, in which a string is a cut of
its own, and a pair of numbers is a slice of the base's cuts.
"""

import json

SEAM = "},{"


def between(base: str, text: str) -> str:
    cuts = base.split(SEAM)
    places = {cut: place for place, cut in enumerate(cuts)}
    delta: list[str | list[int]] = []
    for cut in text.split(SEAM):
        if delta and isinstance(run := delta[-1], list) and cuts[run[1] : run[1] + 1] == [cut]:
            run[1] += 1
        else:
            delta.append([places[cut], places[cut] + 1] if cut in places else cut)
    return json.dumps(delta, ensure_ascii=False, separators=(",", ":"))


def applied(base: str, delta: str) -> str:
    cuts = base.split(SEAM)
    return SEAM.join(each if isinstance(each, str) else SEAM.join(cuts[slice(*each)]) for each in json.loads(delta))
