"""Random core characters of Rules To Live By, legal or not, priced by hand from the book's tables and by the engine."""

from rules.engine import load_rules
from tests.rules.builders import advance, award, errors, pick, sheet_of
from tests.rules.games import at_random
from tests.rules.packs.test_rtlb_core import PRICES, YES_NO_SKILLS

TOTALS = {
    "very-easy": [0, 1, 2, 3, 4, 5, 6],
    "easy": [0, 1, 3, 6, 10, 15, 21],
    "hard": [0, 2, 6, 12, 20, 30, 42],
    "very-hard": [0, 3, 9, 18, 30, 45, 63],
}
BUY_OFF = {
    "very-easy": [0, 2, 2, 2, 2, 2, 2],
    "easy": [0, 2, 3, 4, 5, 6, 7],
    "hard": [0, 4, 6, 8, 10, 12, 14],
    "very-hard": [0, 6, 9, 12, 15, 18, 21],
}
STAT_STEPS = [0, 6, 9, 12, 15, 18, 21]
SURCHARGE = {"hard": 6, "very-hard": 9}
FLAT = {"illiterate": 7, "paws-crippled": 8, "quick-draw": 2, "claws-fangs": 5, "night-vision": 1}
OPTIONS = {"claws-fangs": {"form": "retractable"}, "night-vision": {"range": "dim"}}
COSTS = {trait: cost for cost, traits in PRICES.items() for trait in traits.split()}
STATS = ["str", "dex", "iq", "will"]
DEFAULTS = ["library-use", "dodge", "close-weapons", "ranged-weapons", "thrown-weapons", "unarmed-combat"]
EXCLUSIONS = [
    ("large", "tiny"),
    ("poverty", "wealth"),
    ("slow-reflexes", "quick-reflexes"),
    ("illiterate", "library-use"),
    ("paws-crippled", "close-weapons"),
    ("paws-crippled", "ranged-weapons"),
]
CAPS = {"impersonate": "disguise", "repair": "mechanics", "skilled-drinker": "fencing"}

# The pack gives only the ids, kinds and blanks, which other tests hold to the book.
ENTRIES = {entry.id: entry for entry in load_rules("rtlb").on_offer if entry.id != "native-language"}
HANDICAPS = [id for id, entry in ENTRIES.items() if entry.kind == "handicap"]
KNOTS = [*EXCLUSIONS, *CAPS.items(), ("venom", "claws-fangs"), ("absentminded", "biology"), ("healthy", "will")]


class ByHand:
    def __init__(self, curves):
        self.curves, self.levels = curves, dict.fromkeys(ENTRIES, 0) | dict.fromkeys(STATS, 1)
        self.stat, self.ability, self.errors = 60, 70, set()

    def worth(self, trait, level):
        return FLAT[trait] * level if trait in FLAT else TOTALS[self.curves[trait]][level]

    def create(self, levels):
        self.levels |= levels
        worth = {trait: self.worth(trait, level) for trait, level in self.levels.items() if level}
        gains = [worth.pop(trait) for trait in HANDICAPS if trait in worth]
        self.stat += sum(gains) - sum(worth.pop(trait) for trait in STATS)
        self.ability -= sum(worth.values())
        if len(gains) > 3 or sum(gains) > 10:
            self.errors.add("limit")
        self.settle()

    def advance(self, levels):
        for trait, level in levels.items():
            was, curve = self.levels[trait], None if trait in FLAT else self.curves[trait]
            rise = self.worth(trait, level) - self.worth(trait, was)
            if level < was and trait not in HANDICAPS:
                self.errors.add("no-refund")
            elif level < was:
                self.stat -= sum(BUY_OFF[curve][level + 1 : was + 1]) if curve else FLAT[trait] + 2
            elif trait in HANDICAPS:
                self.stat += rise
            elif trait in STATS:
                self.stat -= sum(STAT_STEPS[was + 1 : level + 1])
            else:
                self.ability -= rise + (SURCHARGE.get(curve, 3) if level and not was and trait not in DEFAULTS else 0)
            self.levels[trait] = level
        self.settle()

    def settle(self):
        has, drawn = self.levels, max(0, min(-self.ability, self.stat))
        self.stat, self.ability = self.stat - drawn, self.ability + drawn
        questions = sum(has[trait] for trait in YES_NO_SKILLS.split()) + bool(has["computer-science"])
        broken = {
            "overspent": min(self.stat, self.ability) < 0,
            "excludes": any(has[one] and has[other] for one, other in EXCLUSIONS),
            "needs": any(has[trait] > has[cap] for trait, cap in CAPS.items())
            or has["absentminded"] > questions
            or (has["venom"] and not has["claws-fangs"]),
        }
        self.errors |= {code for code, is_broken in broken.items() if is_broken}


def written(levels, curves):
    for trait, level in levels.items():
        terms = {
            "cost": curves[trait] if COSTS.get(trait) == "varies" else None,
            "based_on": CAPS[trait] if ENTRIES[trait].base else None,
            "options": OPTIONS.get(trait),
        }
        yield pick(trait, level, "Something" if ENTRIES[trait].subject else "", **terms)


@at_random(300)
def test_the_engine_agrees_with_the_books_tables(random):
    def levels(traits, top):
        return {trait: 1 if trait in FLAT else random.randint(1, top) for trait in traits}

    curves = {trait: COSTS.get(trait, "easy") for trait in ENTRIES}
    curves |= {trait: random.choice(["easy", "hard"]) for trait, cost in curves.items() if cost == "varies"}
    start = levels(
        [*random.sample(STATS, 3), *random.sample(list(ENTRIES), random.randint(0, 14))], random.randint(2, 4)
    )
    start |= levels(random.choice(KNOTS), 6) if random.random() < 0.4 else {}
    book, history = ByHand(curves), []
    book.create(start)
    for _ in range(random.randint(0, 4)):
        points = random.randint(0, 40)
        changes = levels(random.sample(list(ENTRIES), random.randint(0, 2)), 3)
        trait = random.choice([trait for trait, level in book.levels.items() if level])
        steps = [-2, -1, 1] if trait in HANDICAPS else [-1, 1, 1, 1, 2, 2]
        changes[trait] = max(
            int(trait in STATS), min(1 if trait in FLAT else 6, book.levels[trait] + random.choice(steps))
        )
        book.stat += points
        book.settle()
        book.advance(changes)
        history += [award(points), advance(*written(changes, curves))]

    picks = list(written(start, curves))
    sheet = sheet_of({"format": 1, "ruleset": "rtlb", "name": "Anyone", "picks": picks, "history": history})

    has = book.levels
    assert errors(sheet) == sorted(book.errors)
    assert sheet.left == {"stat": book.stat, "ability": book.ability}
    assert {line.entry.id: line.cost for line in sheet.lines if line.entry.id in ENTRIES} == {
        trait: book.worth(trait, level) * (-1 if trait in HANDICAPS else 1) for trait, level in has.items() if level
    }
    hit_points = has["str"] + has["will"] + has["healthy"]
    expected = {
        "hit-points": hit_points,
        "knockout": hit_points - has["low-pain-threshold"],
        "death": 2 * hit_points,
        "combat-order": has["will"] + has["quick-reflexes"] - has["slow-reflexes"],
        "dodge": has["dex"] + has["dodge"] + has["tiny"] - has["large"],
        "thrown-weapons": has["str"] + has["thrown-weapons"],
        "close-weapons": 0 if has["paws-crippled"] else has["str"] + has["close-weapons"],
        "library-use": 0 if has["illiterate"] else has["iq"] + has["library-use"],
    }
    assert {id: sheet.values[id].value for id in expected} == expected
