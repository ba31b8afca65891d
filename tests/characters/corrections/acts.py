"""A GM's corrections, made on the ledger as it stands. Easy levels cost 1, 2, 3…, and 3 more for a new skill."""

from characters.corrections import adjustments, waivers
from characters.ledger.reconcile import faults_of
from characters.review import approval
from characters.sheets import sheet_in_force
from rules.engine import Pick
from tests.support.table import fresh


def given(table, character):
    return character, table.gm, fresh(character).position, "As we agreed"


def in_force(character):
    """Whatever a test reads has been reconciled first."""
    assert not list(faults_of(fresh(character)))
    return sheet_in_force(fresh(character))


def left(character):
    return sum(in_force(character).left.values())


def set_level(table, character, trait, level, part="", **how):
    whole = in_force(character)
    pick = whole.parts.get(part, whole).build.best(trait) or Pick(trait=trait)
    return adjustments.set_line(*given(table, character), pick.but(level=level), part=part, **how)


def give(table, character, pool, points):
    adjustments.give_points(*given(table, character), pool, points)


def reverse(table, character, position=None):
    adjustments.reverse(*given(table, character), position or fresh(character).position)


def waive(table, character, rule):
    waivers.waive(*given(table, character), rule)


def rework(table, character):
    adjustments.allow_rework(*given(table, character))


def approve(table, character):
    approval.approve(table.submit(character), table.gm)


def buy(table, character, *traits):
    for trait in traits:
        table.plus(character, trait)
    approve(table, character)
