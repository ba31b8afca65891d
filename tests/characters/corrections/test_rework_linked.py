"""A rework of a character that has a familiar or an identity."""

from characters.builder import linked_characters
from tests.characters.corrections.acts import approve, buy, in_force, rework
from tests.characters.corrections.reworks import STATS, drafted, lower, pools
from tests.characters.linked import MODULES, link, mage, on, raise_
from tests.rules.builders import pick
from tests.support.table import Table


def test_linked_characters_are_reworked_with_their_owner(db):
    table = Table.set(modules=MODULES)
    morgan, wolf = mage(table)
    raise_(morgan, wolf, "first-aid")
    approve(table, morgan)
    was = in_force(morgan)
    rework(table, morgan)
    raise_(morgan, wolf, "first-aid", -1)
    table.plus(morgan, "familiar")
    approve(table, morgan)
    assert in_force(morgan).parts[wolf].left == {"stat": 2 * 4, "ability": 3 * 4}
    rework(table, morgan)
    linked_characters.remove(morgan, on(morgan, wolf))
    lower(table, morgan, "familiar", 4)
    approve(table, morgan)
    assert (in_force(morgan).parts, pools(morgan)) == ({}, (was.left["stat"], 70))


def test_an_identitys_lines_go_back_to_the_pools_that_paid(table):
    ada = table.draft(*STATS, pick("alternate-identity", 1))
    alone = drafted(ada)
    mask = link(ada, "identity", "Madame X")
    raise_(ada, mask, "wealth", 2)
    approve(table, ada)
    assert pools(ada) != alone
    rework(table, ada)
    raise_(ada, mask, "wealth", -1)
    approve(table, ada)
    rework(table, ada)
    linked_characters.remove(ada, on(ada, mask))
    approve(table, ada)
    assert pools(ada) == alone


def test_a_new_familiar_has_the_points_of_the_level_first_taken(db):
    table = Table.set(modules=MODULES)
    morgan, wolf = mage(table, 1)
    approve(table, morgan)
    buy(table, morgan, "familiar")
    rework(table, morgan)
    linked_characters.remove(morgan, on(morgan, wolf))
    another = link(morgan, "familiar", "Soot", "wolf")
    approve(table, morgan)
    assert in_force(morgan).parts[another].left == {"stat": 2, "ability": 3}
