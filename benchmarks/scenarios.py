"""What is measured. The first half of each benchmark's requests only warms it up."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, product
from typing import NamedTuple

from benchmarks.cast import Cast, cast, purchases, submitted, veterans
from benchmarks.first_visit import measure_first_visit
from benchmarks.histories import measure_check
from benchmarks.long_pdfs import measure_items, measure_limits
from benchmarks.long_running import long_running, price_changes, propose_elsewhere, tenfold
from benchmarks.measuring import in_new_worker, measure
from benchmarks.pack import measure_pack
from benchmarks.results import Result, Scaled, Target
from benchmarks.rulesets import measure_price_change, measure_rulesets, unlocked
from benchmarks.visits import Visit, session_of
from campaigns.house_rules import proposals
from characters.builder.views.workbench import basis_of
from characters.models import Character
from characters.sheets import draft_sheet

CAST = 200
VETERANS, ADVANCES = 60, 200
PLANNED = "autopsy"
ALL_ENTRIES = "build/?step=all"
STEPS = (
    *(f"?step={id}" for id in ("concept", "stats", "abilities", "handicaps", "picks")),
    "gear/",
    "story/",
    "submit/",
)
CONCEPTS = (
    ("shy", "disgraced", "retired", "rich", "young"),
    ("army medic", "librarian", "spy", "sailor", "burglar", "witch", "priest", "detective"),
    ("who drinks", "who gambles", "with a temper", "on the run", "in debt"),
)


class Benchmark(NamedTuple):
    what: str
    target: Target | Scaled
    run: Callable[[], Result]


def drafts(modules: bool = True) -> list[Character]:
    return cast(f"drafts-{modules}".lower(), CAST, False, modules).characters


def approved(modules: bool = True) -> Cast:
    return cast(f"approved-{modules}".lower(), CAST, True, modules)


def pages(characters: Sequence[Character], page: str = "") -> list[Visit]:
    """Each player opens their own, once."""
    return [Visit(session_of(character.owner), character.get_absolute_url() + page) for character in characters]


def clicks(characters: Sequence[Character]) -> Iterator[Visit]:
    """Plus on a random entry, held or new, in the list of all entries, where most rows can change."""
    dice = random.Random(0)
    for number, (character, page) in enumerate(zip(characters, pages(characters, "build/"), strict=True)):
        pick = purchases(draft_sheet(character), dice, owned=number % 2 == 0)[0]
        fields = {"do": f"plus:{pick.trait}:{pick.id}", "op": number, "version": character.version}
        yield Visit(page.session, page.path, {**fields, "basis": basis_of(character)})


def rosters(group: Cast, count: int) -> list[Visit]:
    return count * [Visit(session_of(group.gm), group.campaign.get_absolute_url())]


def queues(group: Cast, count: int) -> list[Visit]:
    return count * [Visit(session_of(group.gm), f"{group.campaign.get_absolute_url()}review/")]


def previews(group: Cast) -> Iterator[Visit]:
    """The same changes at every size, since some take more reading than others."""
    campaign, session = group.campaign, session_of(group.gm)
    proposals.save(campaign, group.gm, proposals.current(campaign).version, note="Dearer")
    for house_rules in islice(price_changes(campaign), 20):
        edit = partial(propose_elsewhere, campaign.id, house_rules)
        yield Visit(session, f"{campaign.get_absolute_url()}settings/preview/", before=edit)


def heaviest_step() -> Result:
    """Each step is measured, on characters with different concepts. The result is that of the slowest."""
    characters = drafts()
    for character, words in zip(characters, product(*CONCEPTS), strict=True):
        Character.objects.filter(pk=character.pk).update(concept=" ".join(words))
    results = [measure(pages(characters, f"build/{step}")) for step in STEPS]
    return max(results, key=lambda result: result.ms / result.floor_ms)


def first_visit() -> Result:
    *earlier, page = pages(drafts()[:20], ALL_ENTRIES)
    return in_new_worker(measure_first_visit, page, earlier)


CLICK, SHEET = Target(10, queries=8, kilobytes=12), Target(8, queries=6)
BENCHMARKS = {
    "click": Benchmark("one purchase, saved and answered", CLICK, lambda: measure(clicks(drafts(modules=False)))),
    "click-modules": Benchmark("the same with every compatible module on", CLICK, lambda: measure(clicks(drafts()))),
    "click-veteran": Benchmark(
        "a purchase after 200 advances", Target(15, queries=8), lambda: measure(clicks(veterans(VETERANS, ADVANCES)))
    ),
    "builder": Benchmark("the builder's heaviest step, every compatible module on", Target(15), heaviest_step),
    "builder-all": Benchmark("its list of all entries", Target(25), lambda: measure(pages(drafts(), ALL_ENTRIES))),
    "first-visit": Benchmark("that list and all that it fetches, compressed", Target(kilobytes=150), first_visit),
    "sheet": Benchmark("the first view of a sheet", SHEET, lambda: measure(pages(approved(modules=False).characters))),
    "sheet-first": Benchmark(
        "the same with every compatible module on", SHEET, lambda: measure(pages(approved().characters))
    ),
    "roster": Benchmark(
        "a GM's roster of 200", Target(30, queries=8), lambda: measure(rosters(long_running(CAST), 60))
    ),
    "roster-2000": Benchmark("a roster of 2,000", Scaled("roster", 12), lambda: measure(rosters(tenfold(CAST), 40))),
    "queue": Benchmark(
        "the review queue with 100 waiting", Target(30), lambda: measure(queues(submitted("queue", 100), 60))
    ),
    "impact": Benchmark(
        "the first preview of a price change: 200 characters with 20 advances each, 50 holders",
        Target(250),
        lambda: measure(previews(long_running(CAST))),
    ),
    "impact-2000": Benchmark(
        "the same over 2,000, with 500 holders", Scaled("impact", 12), lambda: measure(previews(tenfold(CAST)))
    ),
    "plan": Benchmark(
        "the page with the cheapest path to an entry three requirements deep",
        Target(30),
        lambda: measure(pages(approved().characters, f"goals/?trait={PLANNED}&level=6")),
    ),
    "check": Benchmark("a character file with 200 advances and 55 picks", Target(), lambda: measure_check(200)),
    "check-2000": Benchmark("one with 2,000 advances and 485 picks", Scaled("check", 12), lambda: measure_check(2000)),
    "rulesets": Benchmark(
        "seven pages under each of 500 rulesets, ten of them near the limit of size, then the PDFs of `pdf-limits`",
        Target(megabytes=400),
        lambda: measure_rulesets(500),
    ),
    "roster-unlocks": Benchmark(
        "a roster of 100, each with another hidden entry unlocked",
        Target(30, queries=8),
        lambda: measure(rosters(unlocked(100), 20)),
    ),
    "unlocks": Benchmark(
        "the write lock while a price change is confirmed for those, and the rules that it stores",
        Target(kilobytes=1000, megabytes=400),
        lambda: measure_price_change(unlocked(100)),
    ),
    "pdf": Benchmark("one sheet as PDF", Target(100), lambda: measure(pages(approved().characters[:60], "sheet.pdf"))),
    "pack": Benchmark(
        "a check-in pack of 200 sheets as one PDF",
        Target(7000, megabytes=400),
        lambda: measure_pack(approved().campaign, earlier=cast("earlier", 4, approved=True).campaign),
    ),
    "items": Benchmark("4,000 item cards as one PDF", Target(megabytes=400), lambda: measure_items(CAST, 20)),
    "pdf-limits": Benchmark(
        "each of 20 PDFs of characters at the limits, asked for four at a time", Target(megabytes=400), measure_limits
    ),
}
