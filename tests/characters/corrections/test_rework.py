"""A rework starts from the character as it is."""

import pytest

from characters import sheets
from characters.builder import drafts
from characters.ledger import steps
from characters.models import Character, Revision
from characters.review import approval
from characters.review.dossier import dossier_of
from characters.sheets import draft_sheet
from rules.engine import Charge, Draft, Step, Transfer, offers, propose
from rules.engine.history.creation import as_created
from tests.characters.corrections.acts import approve, buy, give, in_force, reverse, rework, set_level
from tests.characters.corrections.reworks import STATS, drafted, levels, lower, pools
from tests.rules.builders import pick
from tests.support.table import Table, fresh, ticket
from web.refusals import Refused


def test_a_level_returns_what_was_paid_and_a_new_one_has_its_creation_price(table, liar):
    buy(table, liar, "surgery", "str")  # 2 + 6, and 3 × 3 + 3.
    rework(table, liar)
    lower(table, liar, "surgery")
    lower(table, liar, "str")
    assert drafted(liar) == (24, 64)
    table.plus(liar, "disguise")
    table.plus(liar, "dex")
    approve(table, liar)
    assert pools(liar) == (24 - 9, 64 - 2)


def test_experience_cannot_buy_at_creation_prices(table, liar):
    steps.award(liar, table.gm, 30)
    rework(table, liar)
    for _ in range(2):
        table.plus(liar, "str")
    assert not draft_sheet(fresh(liar)).errors  # 9 + 12 of the 24 that creation left.
    table.plus(liar, "dex")
    with pytest.raises(Refused, match="spends 6 points earned in play"):
        table.submit(liar)


def test_what_experience_bought_goes_back_to_experience(table):
    ada = table.approved(pick("str", 4), pick("dex", 3), pick("iq", 2), pick("will", 1), xp=9)  # All 60.
    buy(table, ada, "will")
    rework(table, ada)
    lower(table, ada, "will")
    assert drafted(ada) == (9, 70)
    table.plus(ada, "iq")
    assert [problem.gap for problem in draft_sheet(fresh(ada)).errors] == [9]


def test_gifts_and_wounds_carry_through_and_cannot_be_cashed(table, liar):
    for trait, level in (("lie", 5), ("surgery", 2), ("dex", 1), ("lightweight", 2)):
        set_level(table, liar, trait, level)
    rework(table, liar)
    approve(table, liar)
    assert (pools(liar), levels(liar, "lie", "surgery", "dex", "lightweight")) == ((24, 64), (5, 2, 1, 2))
    rework(table, liar)
    with pytest.raises(Refused, match="A GM gave Lightweight"):
        lower(table, liar, "lightweight")
    lower(table, liar, "surgery", 2)
    lower(table, liar, "lie", 3)
    assert drafted(liar) == (24, 64 + 3)
    table.plus(liar, "dex")
    assert drafted(liar) == (24 - 6, 64 + 3)


def test_starting_over_keeps_gifts_and_wounds(table, liar):
    for trait, level in (("surgery", 2), ("dex", 1), ("lightweight", 2)):
        set_level(table, liar, trait, level)
    rework(table, liar)
    drafts.start_over(liar, ticket(liar))
    approve(table, liar)
    assert (pools(liar), levels(liar, "lie", "surgery", "dex", "lightweight")) == ((24, 70), (0, 2, 1, 2))


def test_a_handicap_that_is_dropped_pays_back_what_it_gave_and_a_wound_fills_no_limit(table):
    ada = table.approved(*STATS, pick("lightweight", 2), pick("slow-reflexes", 1), pick("poverty", 1))
    was = pools(ada)
    set_level(table, ada, "low-pain-threshold", 1)
    rework(table, ada)
    gave = draft_sheet(fresh(ada)).line(in_force(ada).build.best("lightweight")).cost
    lower(table, ada, "lightweight", 2)
    assert drafted(ada) == (was[0] + gave, was[1]) != was
    table.plus(ada, "illiterate")
    with pytest.raises(Refused, match="Too many handicaps: 4"):
        table.plus(ada, "lightweight")


def test_what_happens_meanwhile_reaches_the_draft_the_waiting_revision_and_undo(table, liar):
    rework(table, liar)
    table.plus(liar, "disguise")
    table.plus(liar, "zoology")
    set_level(table, liar, "dex", 1)
    drafts.undo(liar, ticket(liar))
    revision = table.submit(liar)
    set_level(table, liar, "lightweight", 1)
    steps.award(liar, table.gm, 5)
    approval.approve(Revision.objects.get(pk=revision.pk), table.gm)
    assert (pools(liar), levels(liar, "dex", "lightweight", "disguise", "zoology")) == ((29, 62), (1, 1, 1, 0))
    give(table, liar, "ability", 1)
    assert dossier_of(Revision.objects.get(pk=revision.pk)).sheet.left == {"stat": 29, "ability": 62}


def test_a_debt_and_a_flag_do_not_block_a_rework(db):
    table = Table.set(modules=["prerequisites"])
    ada = table.approved(*STATS, pick("disguise", 2), pick("impersonate", 2, subject="The Queen"))
    set_level(table, ada, "disguise", 0)
    give(table, ada, "stat", -30)
    was = pools(ada)
    rework(table, ada)
    approve(table, ada)
    assert (pools(ada), len(in_force(ada).flags)) == (was, 1)


def test_transfers_discounts_and_the_quota_come_out_as_at_creation(db):
    table = Table.set(game="glowing-portal", modules=["transfers"], settings={"disadvantage-points": 50})
    swords, axes = (pick("melee", level, subject=name) for name, level in (("Swords", 5), ("Axes", 3)))
    ada = table.draft(pick("strength", 3), swords, axes, pick("shy", options={"degree": "minor"}))
    drafts.move_points(ada, ticket(ada), Transfer.model_validate({"from": "attributes", "to": "skills", "points": 9}))
    approve(table, ada)
    rework(table, ada)
    drafts.take_back_move(ada, ticket(ada), 1)
    table.put(ada, {**swords, "id": draft_sheet(ada).build.best("melee").id, "level": 0})
    table.put(ada, pick("nightmares", options={"degree": "major"}))
    approve(table, ada)
    afresh = table.draft(pick("strength", 3), axes, *(p.model_dump() for p in in_force(ada).state.picks if p.options))
    assert pools(ada) == drafted(afresh)
    assert in_force(ada).left["advantages"] == 50 - (50 - 15 - 30)


@pytest.mark.parametrize("waiting", [False, True])
def test_a_rework_drawn_from_the_character_as_created_gains_what_came_since(table, liar, waiting):
    """As release 0.2 stored one: the draft is the creation, and a revision holds all of it."""
    buy(table, liar, "lie")
    set_level(table, liar, "dex", 1)
    allowed = Step(kind="adjust", charges=(Charge(label="Rework allowed"),))
    steps.append(liar, table.gm, liar.rules_id, allowed)
    created = as_created(sheets.priced_history(liar))
    draft = Draft.model_validate({"picks": [*created.picks, pick("disguise", 1, id="disguise")]})
    fields = {"draft": sheets.stored(draft), "draft_rules_id": liar.rules_id, "reworking": True}
    aside = {"draft": {}, "rules": None, "reason": ""}
    Character.objects.filter(pk=liar.pk).update(**fields, set_aside=aside)
    liar = fresh(liar)
    revision = table.submit(liar)
    if waiting:
        whole = sheets.stored(propose(in_force(liar).rules, None, draft).step) | {"kind": "rework"}
        Revision.objects.filter(pk=revision.pk).update(step=whole)
    approval.approve(Revision.objects.get(pk=revision.pk), table.gm)
    assert (pools(liar), levels(liar, "lie", "dex", "disguise")) == ((24, 64 - 4 - 2), (4, 1, 1))


def test_a_rework_that_holds_the_whole_character_adds_up_as_it_did(table, liar):
    steps.award(liar, table.gm, 10)
    whole = propose(in_force(liar).rules, None, Draft.model_validate({"picks": [*STATS, pick("zoology", 2)]})).step
    steps.append(liar, table.gm, liar.rules_id, whole.model_copy(update={"kind": "rework"}))
    assert (pools(liar), levels(liar, "lie", "zoology")) == ((34, 67), (0, 2))


def test_points_that_were_taken_come_back_to_the_pool_that_paid(table):
    ada = table.approved(*STATS)
    give(table, ada, "ability", -82)
    reverse(table, ada)
    assert pools(ada) == (24, 70)


def test_filling_in_a_rework_leaves_its_experience_alone(table, liar, client_of):
    steps.award(liar, table.gm, 30)
    rework(table, liar)
    client_of(table.owner).post(f"{liar.get_absolute_url()}fill/", {"version": liar.version, "op": "a"})
    sheet = draft_sheet(fresh(liar))
    assert (sheet.errors, sheet.left["stat"] >= 30, sheet.left["ability"] < 64) == ([], True, True)


def test_a_line_that_is_removed_and_taken_again_costs_what_it_returned(table, liar):
    buy(table, liar, "surgery")
    rework(table, liar)
    lower(table, liar, "surgery")
    sheet = draft_sheet(fresh(liar))
    assert offers(sheet.rules, sheet, ["surgery"])["surgery"][0].price == 2 + 6
    table.plus(liar, "surgery")
    assert drafted(liar) == pools(liar)
