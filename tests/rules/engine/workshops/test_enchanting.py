import pytest

from rules.engine import Pick, load_pack
from rules.engine.workshops.rules_to_live_by.enchanting import Enchantment, MagicItem, on_offer, reckon
from tests.rules.builders import pick, sheet

BOOK = load_pack("rtlb").play.enchanting
MODULES = ["magic", "magic-items", "combat-maneuvers", "sanity", "supernatural"]
SPELLS = [*(each.spell for each in (*BOOK.methods, *BOOK.seals, *BOOK.guards)), "direct-damage-red", "minor-exorcism"]
ABILITIES = (
    "close-weapons ranged-weapons alertness unarmed-combat power-hitter sprinting dodge tough library-use surgery luck"
)


def maker(*picks):
    return sheet(*picks, modules=MODULES).build


MASTER = maker(*(pick(id, 5) for id in (*SPELLS, *ABILITIES.split())), pick("area-of-knowledge", 4, "Occult"))


def put(trait, level, uses=1, mana=0, subject=""):
    return Enchantment(Pick(trait=trait, level=level, subject=subject), uses, mana)


def item(*enchantments, seals=0, **guards):
    return MagicItem(enchantments, seals, guards)


# XP is 2 an enchantment and 4 more, as the spells say. The Gloves and the Book of Evil are added up afresh.
SAMPLES = {
    "Magic Sword": (17, 2, item(put("close-weapons", 2, 6), seals=1)),
    "Bow of Hunting": (32, 12, item(put("ranged-weapons", 2), put("alertness", 2), seals=2)),
    "Permanent Magic Sword": (15, 6, item(put("close-weapons", 1), seals=2)),
    "Gloves of Pummeling": (32, 12, item(put("unarmed-combat", 2), put("power-hitter", 2), seals=2)),
    "Boots of Speed": (50, 4, item(put("sprinting", 3, 10), put("dodge", 2, 5), seals=1)),
    "Magic Armor": (20, 2, item(put("tough", 3, 5), seals=1)),
    "Bracers of Defense": (15, 6, item(put("tough", 1), seals=2)),
    "Spectacles of Research": (16, 6, item(put("library-use", 2), seals=2)),
    "Wand of Fireballs": (28, 2, item(put("direct-damage-red", 3, 5, mana=4), seals=1)),
    "Scalpel of Healing": (17, 6, item(put("surgery", 3), seals=2)),
    "Sword of Justice": (35, 12, item(put("close-weapons", 3), put("moral-code", 4, subject="Obey the law"), seals=2)),
    "Lucky Charm": (10, 2, item(put("luck", 1, 5), seals=1)),
    "Holy Water": (5, 0, item(put("minor-exorcism", 3, mana=2))),
    "The Book of Evil": (
        50,
        18,
        item(put("area-of-knowledge", 4, subject="Occult"), put("unlucky", 2), put("monster-magnet", 2), seals=2),
    ),
    "The Anarchist's Dagger": (
        55,
        18,
        item(
            put("close-weapons", 2),
            put("compulsion-toward", 3, subject="Kill friends"),
            put("delusional", 2, subject="Must keep it"),
            seals=2,
            hidden=3,
            locked=3,
        ),
    ),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_item_costs_what_the_book_says(name):
    mana, xp, sample = SAMPLES[name]
    found = reckon(BOOK, MASTER, sample)
    assert (found.mana, found.points, found.faults) == (mana, xp, ())


@pytest.mark.parametrize(
    ("enchantment", "mana"),
    [
        (put("compulsion-toward", 4, subject="Money"), 4),
        (put("close-weapons", 2, 3), 6),
        (put("direct-damage-red", 5, 2, mana=3), 11),
        (put("illiterate", 1), 7),
    ],
)
def test_an_enchantment_takes_a_minute_for_each_mana(enchantment, mana):
    found = reckon(BOOK, MASTER, item(enchantment))
    assert (found.mana, found.minutes, found.faults) == (mana, mana, ())


def test_the_seals_are_challenges_against_7_and_9_plus_the_enchantments():
    *_, persistence, permanence = reckon(BOOK, MASTER, SAMPLES["Bow of Hunting"][2]).castings
    assert (persistence.challenge, persistence.minutes) == ((2 + 5, 9), 15)
    assert (permanence.challenge, permanence.minutes) == ((2 + 5, 11), 30)


APPRENTICE = maker(
    pick("enchant-item-basic-abilities", 2),
    pick("enchant-item-spells", 3),
    pick("hide-enchantments", 1),
    pick("surgery", 1),
    pick("dodge", 4),
    pick("haste"),
    pick("direct-damage-red", 3),
    pick("identify", 2),
)


@pytest.mark.parametrize(
    ("design", "fault"),
    [
        (item(put("dodge", 3)), "Dodge 3 needs Enchant Item: Basic Abilities at 3, and the maker has it at 2."),
        (item(put("surgery", 2)), "Surgery 2 is too high for the maker, who has it at 1."),
        (item(put("luck", 1)), "Luck 1 is too high for the maker, who lacks it."),
        (item(put("haste", 1)), "Haste has no levels, so it cannot be put into an item."),
        (item(put("iq", 1)), "IQ cannot be put into an item."),
        (item(put("limp", 1)), "Limp 1 needs Enchant Item: Curse Item at 1, and the maker lacks it."),
        (item(put("direct-damage-red", 3, mana=1)), "Direct Damage: Red 3 takes at least 2 MANA per casting."),
        (item(put("identify", 2, mana=3)), "Identify 2 takes at most 2 MANA per casting."),
        (item(put("dodge", 2), hidden=2), "Hidden 2 needs Hide Enchantments at 2, and the maker has it at 1."),
        (item(put("dodge", 2), seals=1), "Persistence needs Enchantment Persistence at 1, and the maker lacks it."),
        (item(), "Choose at least one enchantment."),
    ],
)
def test_the_makers_sheet_caps_the_item(design, fault):
    assert reckon(BOOK, APPRENTICE, design).faults == (fault,)


def test_a_maker_is_offered_only_what_they_can_cast():
    offered = {p.trait: highest for method in BOOK.methods for p, highest in on_offer(APPRENTICE, method)}
    assert (offered["dodge"], offered["surgery"], offered["direct-damage-red"]) == (2, 1, 3)
    assert not offered.keys() & {"haste", "limp", "luck"}
