"""What the tests of a rework share. Easy levels cost 1, 2, 3…, Hard ones 2, 4, 6…, and a STAT 3, 6, 9…"""

from characters.sheets import draft_sheet
from tests.characters.corrections.acts import in_force
from tests.rules.builders import pick
from tests.support.table import fresh

STATS = [pick(stat, 2) for stat in ("str", "dex", "iq", "will")]  # 36 of the 60 STAT points.
HARD = {"lie": {"cost": "hard"}}


def pools(character):
    return tuple(in_force(character).left.values())


def drafted(character):
    return tuple(draft_sheet(fresh(character)).left.values())


def levels(character, *traits):
    return tuple(in_force(character).build.level(trait) for trait in traits)


def lower(table, character, trait, times=1):
    for _ in range(times):
        table.minus(character, trait)
