"""A check-in pack, printed by a process of its own as under `serve`, so that its memory is the worker's alone."""

import resource
import statistics
import time
from dataclasses import replace
from pathlib import Path

from django.db import connection
from django.db.models.functions import Length
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from benchmarks.floor import Floor
from benchmarks.measuring import in_new_worker
from benchmarks.results import Result
from campaigns.models import Campaign
from printing.jobs import services, worker
from printing.pdf.typst_process import press

CHOICES = {"selection": "everyone", "only_changed": False, "paper": "a4", "double_sided": True}


def measure_pack(campaign: Campaign, earlier: Campaign, layout: str = "pack", rounds: int = 3) -> Result:
    """Each round has a new worker, which has printed only the `earlier` campaign's pack."""
    results = [in_new_worker(_measure, campaign.id, earlier.id, layout) for _ in range(rounds)]
    middle = sorted(results, key=lambda result: result.floors)[rounds // 2]
    return replace(middle, megabytes=max(result.megabytes or 0 for result in results))


def _measure(campaign_id: str, earlier_id: str, layout: str) -> Result:
    floor = Floor()
    _print(earlier_id, "pack", floor)
    return _print(campaign_id, layout, floor)


def _print(campaign_id: str, layout: str, floor: Floor) -> Result:
    """From choosing the characters to the stored PDF. The floor takes its turn after each step."""
    job = services.order(Campaign.objects.get(id=campaign_id), "https://pointwright.example", layout=layout, **CHOICES)
    ms, floors, queries, more = 0.0, list[float](), 0, True
    while more:
        with CaptureQueriesContext(connection) as captured:
            start = time.perf_counter()
            more = worker.step(timezone.now())
            ms += 1000 * (time.perf_counter() - start)
        queries += len(captured)
        floors += floor.times()
    size = sum(job.output.values_list(Length("pdf"), flat=True))
    return Result(ms, statistics.median(floors), queries, size, sum(peaks()))


def peaks() -> list[int]:
    """In megabytes: this process's, and Typst's if it has one."""
    # On Linux `ru_maxrss` starts from the parent's.
    if not Path("/proc/self/status").exists():
        return [round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6)]
    statuses = (Path(f"/proc/{id}/status") for id in ["self", *([press.process.pid] if press.process else [])])
    return [round(int(each.read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6) for each in statuses]


def peak_megabytes() -> int:
    return max(peaks())
