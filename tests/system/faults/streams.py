"""People who write without a pause, and remember what the server has acknowledged."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException
from threading import Event

from tests.rules.builders import JOAN, file
from tests.system.faults.sites import until


class Stream:
    """Numbered changes. `send(n)` is the same request each time, and `stored()` gives the numbers in the database."""

    def __init__(self, site):
        self.site, self.acknowledged, self.refusals = site, 0, []

    def flow(self, stop):
        while not stop.is_set():
            try:
                answer = self.send(self.acknowledged + 1)
            except (OSError, HTTPException):
                return
            if answer.status in (200, 201):
                self.acknowledged += 1
            else:
                self.refusals.append(answer)
                stop.wait(0.1)

    def check(self):
        """All that was acknowledged is stored, once. The change after it, stored or not, can be sent again."""
        done = list(range(1, self.acknowledged + 1))
        assert self.stored() in (done, [*done, len(done) + 1])
        assert {self.send(len(done) + 1).status for _ in range(2)} <= {200, 201}
        self.acknowledged += 1
        assert self.stored() == [*done, len(done) + 1]


class Awards(Stream):
    def send(self, n):
        return self.site.call("gm", f"characters/{self.site.joan}/awards", {"points": 1, "note": str(n)}, str(n))

    def stored(self):
        notes = self.site.query("SELECT note FROM characters_ledgerstep WHERE kind = 'award' ORDER BY position")
        return [int(note) for (note,) in notes]


class Imports(Stream):
    def send(self, n):
        document = file(*JOAN, name=f"No. {n}", biography="Whole", history=[{"award": 1}])
        return self.site.call("owner", f"campaigns/{self.site.campaign}/characters", document, str(n))

    def stored(self):
        rows = self.site.query("SELECT name, biography FROM characters_character WHERE name LIKE 'No. %'")
        assert {biography for _, biography in rows} <= {"Whole"}
        return sorted(int(name.removeprefix("No. ")) for name, _ in rows)


class Clicks(Stream):
    """IQ goes from 2 to 3 at each odd click, and back at each even one."""

    def send(self, n):
        click = {"op": n, "version": n, "do": "plus:iq" if n % 2 else "minus:iq"}
        return self.site.page("owner", f"/characters/{self.site.draft}/build/", click, **{"HX-Request": "true"})

    def stored(self):
        row = f"SELECT version, CAST(draft AS TEXT) FROM characters_character WHERE id = '{self.site.draft}'"
        [(version, draft)] = self.site.query(row)
        assert [pick["level"] for pick in json.loads(draft)["picks"] if pick["trait"] == "iq"] == [3 - version % 2]
        return list(range(1, version))


def streams_to(site):
    return [kind(site) for kind in (Awards, Imports, Clicks)]


@contextmanager
def flowing(streams):
    stop = Event()
    with ThreadPoolExecutor(len(streams)) as pool:
        flows = [pool.submit(stream.flow, stop) for stream in streams]
        try:
            yield
        finally:
            stop.set()
    for flow in flows:
        flow.result()


def go_on(streams, by):
    """Returns once each has had that many more changes acknowledged."""
    goals = [stream.acknowledged + by for stream in streams]
    until(lambda: all(stream.acknowledged >= goal for stream, goal in zip(streams, goals, strict=True)))
