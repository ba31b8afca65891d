"""The modules of Rules To Live By taken together."""

from collections import Counter

from rules.engine import load_pack, offers, propose, starting_draft
from tests.rules.builders import JOAN, sheet
from tests.rules.games import at_random

PACK = load_pack("rtlb")
BUILD = """prerequisites experienced-characters timed-escape default-power-hitter one-round-combat combat-maneuvers
    psionics magic high-magic magic-items sanity supernatural weird-science status artillery voodoo"""
PLAY = """finger-flings contingency-envelopes gambling surgery-and-wounds infection combat-modifiers partial-armor
    grappling collateral-damage area-weapons damage-charts alchemy"""
BOOK_ENTRIES = {
    "core": 129,
    "timed-escape": 1,
    "combat-maneuvers": 41,
    "magic": 37,
    "psionics": 30,
    "supernatural": 15,
    "sanity": 11,
    "magic-items": 7,
    "status": 2,
    "high-magic": 1,
    "weird-science": 1,
    "artillery": 1,
    "voodoo": 1,
}
NOT_IN_THE_BOOK = {"native-language", "experience"}


def test_every_plug_in_is_a_module_with_a_summary():
    groups = {id: module.group for id, module in PACK.modules.items() if module.summary}
    assert groups == dict.fromkeys(BUILD.split(), "build") | dict.fromkeys(PLAY.split(), "play")


def test_the_game_has_exactly_the_books_277_entries():
    counts = Counter(
        id
        for id, layer in {"core": PACK.core, **PACK.modules}.items()
        for entry in layer.entries
        if entry.kind != "stat" and entry.id not in NOT_IN_THE_BOOK
    )
    assert (counts, counts.total()) == (BOOK_ENTRIES, 277)


def test_every_summary_fits_a_row_of_the_builder():
    entries = [entry for module in PACK.modules.values() for entry in module.entries]
    assert [entry.id for entry in entries if not 0 < len(entry.summary) < 110] == []


def test_the_modules_for_play_change_no_price():
    built = sheet(*JOAN, modules=["magic", *PLAY.split()])
    assert (built.legal, built.left) == (True, {"stat": 0, "ability": 0})


@at_random(30)
def test_any_mix_of_modules_loads_and_offers_a_new_character_all_that_is_on(random):
    chosen = random.sample(list(PACK.modules), random.randint(1, len(PACK.modules)))
    rules = PACK.rules({*chosen, *(needed for id in chosen for needed in PACK.modules[id].requires)})
    new = propose(rules, None, starting_draft(rules))
    assert [problem.traits for problem in new.errors] == [("experience",)] * ("experienced-characters" in chosen)
    assert set(offers(rules, new)) == {entry.id for entry in rules.on_offer}
