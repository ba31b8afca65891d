import pytest

from campaigns.models import Campaign
from characters.builder import drafts, linked_characters
from characters.create import services
from characters.ledger import checkpoints, steps
from characters.review import approval
from rules.engine import load_rules
from rules.pinning import pin
from tests.characters.linked import MODULES, drafted, in_force, link, mage, on, raise_
from tests.rules.builders import pick
from tests.support.table import Table, fresh
from web.refusals import Refused, Stale


@pytest.fixture
def table(db):
    return Table.set(modules=MODULES)


def approved_mage(table, xp=0):
    morgan, ash = mage(table)
    raise_(morgan, ash, "iq")
    approval.approve(table.submit(morgan), table.gm)
    if xp:
        steps.award(morgan, table.gm, xp)
    return morgan, ash


def test_a_familiar_3_has_6_stat_and_9_ability_points_over_its_base_animal(table):
    morgan, ash = mage(table)
    assert drafted(morgan, ash).left == {"stat": 6, "ability": 9}
    assert drafted(morgan, ash).build.bought("str") == 6
    assert drafted(morgan).legal


def test_a_familiars_purchase_comes_out_of_its_own_points(table):
    morgan, ash = mage(table)
    before = drafted(morgan).left
    assert raise_(morgan, ash, "iq").label == "Ash: Raised IQ to 2"
    assert drafted(morgan, ash).left == {"stat": 0, "ability": 9}
    assert drafted(morgan).left == fresh(morgan).summary["left"] == before


def test_every_animal_on_offer_makes_a_legal_familiar(table):
    morgan = table.draft(pick("familiar", 1))
    rules = drafted(morgan).rules
    bases = linked_characters.bases_for(rules, rules.parts["familiar"])
    assert {"bear", "wolf", "guard-dog"} <= bases.keys()
    for base in bases:
        part = link(morgan, "familiar", "Ash", base)
        assert (drafted(morgan).errors, drafted(morgan, part).left) == ([], {"stat": 2, "ability": 3}), base
        drafts.undo(morgan, on(morgan))


def test_magic_alone_is_enough_for_a_wolf(db):
    morgan, ash = mage(Table.set(modules=["magic"]))
    assert (drafted(morgan).errors, drafted(morgan, ash).left) == ([], {"stat": 6, "ability": 9})


@pytest.mark.parametrize(
    ("kind", "name", "base", "message"),
    [
        ("familiar", "Ash", "", "Choose what it starts from"),
        ("familiar", "Ash", "vampire", "Choose what it starts from"),
        ("familiar", " ", "wolf", "Give it a name"),
        ("familiar", "x" * 201, "wolf", "Give it a name"),
        ("form", "Bat", "", "Buy a level of Shapeshifter"),
        ("steed", "Ash", "", "no such kind"),
    ],
)
def test_a_linked_character_that_cannot_be_is_refused_with_the_reason(table, kind, name, base, message):
    morgan = table.draft(pick("familiar", 3))
    with pytest.raises(Refused, match=message):
        link(morgan, kind, name, base)
    assert not drafted(morgan).parts


def test_a_mage_has_one_familiar_however_often_she_asks(table):
    morgan = table.draft(pick("familiar", 3))
    ticket = on(morgan)
    first, again = (linked_characters.add(morgan, ticket, "familiar", "Ash", "wolf").sheet.part.id for _ in range(2))
    assert [first] == [again] == list(drafted(morgan).parts)
    with pytest.raises(Refused, match="no room"):
        link(morgan, "familiar", "Elm", "bear")


def test_adding_renaming_buying_and_removing_are_each_undone(table):
    morgan, ash = mage(table)
    linked_characters.rename(morgan, on(morgan, ash), "Elm")
    raise_(morgan, ash, "iq")
    linked_characters.remove(morgan, on(morgan, ash))
    with pytest.raises(Stale):
        raise_(morgan, ash, "iq")
    seen = []
    for _ in range(4):
        drafts.undo(morgan, on(morgan))
        seen.append([(part.name, part.build.bought("iq")) for part in drafted(morgan).parts.values()])
    assert seen == [[("Elm", 2)], [("Elm", 1)], [("Ash", 1)], []]


def test_starting_a_familiar_over_leaves_its_owner_and_its_base_animal(table):
    morgan, ash = mage(table)
    raise_(morgan, ash, "iq")
    drafts.start_over(morgan, on(morgan, ash))
    assert (drafted(morgan, ash).name, drafted(morgan, ash).left) == ("Ash", {"stat": 6, "ability": 9})


def test_what_the_base_animal_has_cannot_be_sold(table):
    morgan, ash = mage(table)
    with pytest.raises(Refused, match="cannot be lowered"):
        raise_(morgan, ash, "str", -1)


def test_an_overspent_familiar_stops_its_owner_from_submitting(table):
    morgan, ash = mage(table, level=1)
    raise_(morgan, ash, "iq")
    with pytest.raises(Refused, match="Ash: The STAT pool is 4 points short"):
        table.submit(morgan)


def test_an_advance_that_changes_only_the_familiar_is_a_real_advance(table):
    morgan, ash = approved_mage(table)
    raise_(morgan, ash, "tactics")
    assert in_force(morgan, ash).build.bought("tactics") == 1
    approval.approve(table.submit(morgan), table.gm)
    assert (fresh(morgan).position, in_force(morgan, ash).build.bought("tactics")) == (2, 2)
    assert not checkpoints.rebuild(morgan)


def test_a_change_that_is_taken_back_leaves_nothing_to_submit(table):
    morgan, ash = approved_mage(table)
    raise_(morgan, ash, "tactics")
    raise_(morgan, ash, "tactics", -1)
    assert fresh(morgan).draft == {}
    with pytest.raises(Refused, match="nothing to submit"):
        table.submit(morgan)


def test_an_approved_familiar_can_be_renamed_but_not_removed(table):
    morgan, ash = approved_mage(table)
    with pytest.raises(Refused, match="cannot be removed"):
        linked_characters.remove(morgan, on(morgan, ash))
    linked_characters.rename(morgan, on(morgan, ash), "Elm")
    assert in_force(morgan, ash).name == "Ash"
    approval.approve(table.submit(morgan), table.gm)
    assert (in_force(morgan, ash).name, in_force(morgan, ash).build.bought("iq")) == ("Elm", 2)


@pytest.mark.parametrize(("history", "tactics"), [(True, 2), (False, 1)])
def test_a_copy_brings_the_familiar_whole(table, history, tactics):
    morgan, ash = approved_mage(table)
    raise_(morgan, ash, "tactics")
    approval.approve(table.submit(morgan), table.gm)
    copy = services.copy(morgan, table.campaign, table.owner, "Twin", history)
    approval.approve(table.submit(copy), table.gm)
    wolf = in_force(copy, ash)
    assert (wolf.part.template, wolf.build.bought("iq"), wolf.build.bought("tactics")) == ("Wolf", 2, tactics)
    assert wolf.left["stat"] == 0


def test_a_form_that_falls_behind_its_owner_is_mended_in_one_click(table):
    wren = table.draft(pick("supernatural-creature"), pick("shapeshifter", 1))
    bat = link(wren, "form", "Bat")
    table.plus(wren, "shapeshifter")
    (problem,) = [problem for problem in drafted(wren, bat).errors if problem.mends]
    drafts.mend_problem(wren, on(wren, bat), problem.key)
    assert drafted(wren, bat).build.bought("shapeshifter") == 2


@pytest.mark.parametrize("approved", [True, False])
def test_a_familiar_outlives_the_module_that_brought_it(table, client_of, approved):
    morgan, ash = approved_mage(table) if approved else mage(table)
    Campaign.objects.filter(pk=table.campaign.pk).update(rules=pin(load_rules("rtlb")))
    morgan = fresh(morgan)
    drafts.adopt_rules(morgan, on(morgan))
    assert drafted(morgan, ash).name == "Ash"
    assert client_of(table.owner).get(f"/characters/{morgan.id}/build/for/{ash}/").status_code == 200
