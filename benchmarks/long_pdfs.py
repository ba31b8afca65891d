"""The PDFs that need the most memory."""

import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from string import ascii_lowercase

from benchmarks.cast import cast
from benchmarks.floor import Floor
from benchmarks.measuring import answer, in_new_worker
from benchmarks.pack import measure_pack, peak_megabytes
from benchmarks.results import Result
from benchmarks.visits import Visit, session_of
from builder.environment import THREADS
from campaigns.models import Campaign
from characters.create import services
from characters.models import Character
from rules.engine import Draft, Pick
from rules.engine.character.picks import MAX_PICKS
from rules.engine.fields import MAX_TEXT

KANJI = "".join(map(chr, range(0x4E00, 0x6000)))
DICE = random.Random("long")


def _words(length: int, letters: str = ascii_lowercase, between: str = " ") -> str:
    """No two alike, as Typst sets a repeated text only once."""
    return between.join("".join(DICE.choices(letters, k=DICE.randint(1, 9))) for _ in range(length // 4))[:length]


def _give(character: Character, notes: list[str]) -> None:
    Campaign.objects.filter(id=character.campaign_id).update(features=["goods"])
    items = [{"name": _words(20), "note": note} for note in notes]
    Character.objects.filter(id=character.id).update(belongings={"items": items})


def measure_items(size: int, each: int) -> Result:
    group = cast("hoarders", size, approved=True)
    for character in group.characters:
        _give(character, [_words(600) for _ in range(each)])
    return measure_pack(group.campaign, cast("earlier", 4, approved=True).campaign, "items", rounds=1)


@cache
def giants() -> list[Visit]:
    """As many characters at the limits as a web worker has threads, in one layout after another."""
    group, characters = cast("limits", 1, approved=False), []
    for number in range(THREADS):
        picks = [Pick(trait="language", subject=_words(60)) for _ in range(MAX_PICKS - 20)]
        character = services.create(group.campaign, group.gm, f"Giant {number}", Draft(picks=tuple(picks)))
        texts = {"description": _words(MAX_TEXT, between="\n"), "biography": _words(MAX_TEXT, KANJI)}
        Character.objects.filter(id=character.id).update(**texts)
        _give(character, [_words(MAX_TEXT if count < 4 else 200) for count in range(500)])
        characters.append(character)
    session, layouts = session_of(group.gm), ("sheet", "pocket", "booklet", "items", "sheet")
    paths = [f"{each.get_absolute_url()}sheet.pdf?layout={layout}" for layout in layouts for each in characters]
    return [Visit(session, path) for path in paths]


def measure_limits() -> Result:
    return in_new_worker(at_once, giants())


def at_once(visits: list[Visit]) -> Result:
    floors, start = Floor().times(), time.perf_counter()
    with ThreadPoolExecutor(THREADS) as threads:
        longest = max(threads.map(lambda visit: len(answer(visit).body), visits))
    ms = 1000 * (time.perf_counter() - start) / len(visits)
    return Result(ms, statistics.median(floors), 0, longest, peak_megabytes())
