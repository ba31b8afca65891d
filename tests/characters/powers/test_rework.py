"""A rework starts from the character as it is. Easy levels cost 1, 2, 3…, Hard ones 2, 4, 6…, and a STAT 3, 6, 9…"""

import pytest

from accounts.refusals import Refused
from characters import sheets
from characters.dossiers import dossier_of
from characters.models import Character, Revision
from characters.services import correcting, creating, drafting, ledger, linking, review
from characters.sheets import draft_sheet
from rules.engine import Charge, Draft, Step, Transfer, offers, propose
from rules.engine.creations import as_created
from tests.characters.impact.changing import change
from tests.characters.impact.changing import propose as propose_change
from tests.characters.linked import MODULES, link, mage, on, raise_
from tests.exchange.files.moving import accepted, assert_survives, exported, imported, told
from tests.exchange.spreadsheets.casts import bring
from tests.rules.builders import pick
from tests.table import Table, fresh, ticket

from .acts import approve, buy, give, given, in_force, reverse, rework, set_level

STATS = [pick(stat, 2) for stat in ("str", "dex", "iq", "will")]  # 36 of the 60 STAT points.
HARD = {"lie": {"cost": "hard"}}


@pytest.fixture
def liar(table):
    """With 24 STAT and 64 Ability points left."""
    return table.approved(*STATS, pick("lie", 3))


def pools(character):
    return tuple(in_force(character).left.values())


def drafted(character):
    return tuple(draft_sheet(fresh(character)).left.values())


def levels(character, *traits):
    return tuple(in_force(character).build.level(trait) for trait in traits)


def lower(table, character, trait, times=1):
    for _ in range(times):
        table.minus(character, trait)


def from_spreadsheet(table, **cells):
    text = f"Character,{','.join(cells)}\nAda,{','.join(map(str, cells.values()))}\n".replace("_", " ")
    character = bring(table.campaign, text)["Ada"]
    Character.objects.filter(pk=character.pk).update(owner=table.owner)
    return fresh(character)


def test_a_veteran_from_a_spreadsheet_keeps_the_three_points_that_it_has_not_spent(table):
    skills = {"Dodge": 5, "Close_Weapons": 6, "Lie": 4, "Fast_Talk": 4, "First_Aid": 5, "Contact: Police": 4}
    ada = from_spreadsheet(table, STR=5, DEX=4, IQ=3, WILL=4, **skills, Unspent_XP=12)
    buy(table, ada, "lie", "zoology")  # 5, and 1 + 3.
    rework(table, ada)
    assert drafted(ada) == pools(ada) == (3, 0)
    approve(table, ada)
    assert (pools(ada), levels(ada, "str", "lie", "zoology")) == ((3, 0), (5, 5, 1))


def test_points_that_a_spreadsheet_says_are_gone_do_not_come_back(table):
    ada = from_spreadsheet(table, STR=3, DEX=3, IQ=2, WILL=2, Lie=5, First_Aid=5, Unspent_XP=2, Ability_left=0)
    rework(table, ada)
    approve(table, ada)
    assert pools(ada) == (2, 0)


def test_a_copy_of_one_from_a_spreadsheet_has_the_same_points(table):
    ada = from_spreadsheet(table, STR=5, DEX=4, IQ=3, WILL=4, Unspent_XP=12)
    assert pools(accepted(table, creating.copy(ada, table.campaign, table.owner, "Twin"))) == (12, 0)


def test_the_reviewer_of_a_veterans_file_gets_no_advice_meant_for_its_builder(table):
    file = exported(from_spreadsheet(table, STR=6, DEX=1, IQ=1, WILL=1, Unspent_XP=0))
    said = told(table, imported(table, file))
    assert "The STAT pool is 12 points short." in said and "Lower something" not in said


def test_a_file_with_unspent_experience_keeps_it(table):
    history = [{"award": 12}, {"picks": [pick("str", 3)]}, {"award": 3}]
    file = {"format": 1, "ruleset": "rtlb", "name": "Ada", "picks": STATS, "history": history}
    ada = accepted(table, imported(table, file))
    rework(table, ada)
    approve(table, ada)
    assert (pools(ada), levels(ada, "str")) == ((24 + 3, 70), (3,))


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
    ledger.award(liar, table.gm, 30)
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
    drafting.start_over(liar, ticket(liar))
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
    drafting.undo(liar, ticket(liar))
    revision = table.submit(liar)
    set_level(table, liar, "lightweight", 1)
    ledger.award(liar, table.gm, 5)
    review.approve(Revision.objects.get(pk=revision.pk), table.gm)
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


def test_a_kept_price_stays_kept_and_is_all_that_comes_back(table, liar):
    change(table, "keep", HARD)
    liar = fresh(liar)
    rework(table, liar)
    assert drafted(liar) == (24, 64)
    lower(table, liar, "lie")
    approve(table, liar)
    assert pools(liar) == (24, 64 + 3)


def test_reopening_charges_the_new_price_but_not_for_a_gift(table, liar):
    set_level(table, liar, "lie", 4)
    set_level(table, liar, "dex", 1)
    change(table, "reopen", HARD)
    liar = fresh(liar)
    assert (drafted(liar), pools(liar)) == ((24, 58), (24, 64))
    approve(table, liar)
    assert (pools(liar), levels(liar, "lie", "dex")) == ((24, 58), (4, 1))
    set_level(table, liar, "lie", 0, refund=True)
    assert pools(liar) == (24, 70)


def test_reopening_for_a_ban_flags_the_line_which_returns_its_price(table, liar):
    change(table, "reopen", {"lie": {"banned": True}})
    liar = fresh(liar)
    assert [problem.code for problem in draft_sheet(liar).errors] == ["unavailable"]
    lower(table, liar, "lie", 3)
    approve(table, liar)
    assert pools(liar) == (24, 70)


def test_a_reopening_that_is_called_off_is_forgotten(table, liar):
    change(table, "reopen", HARD)
    liar = fresh(liar)
    correcting.call_off_rework(*given(table, liar))
    reverse(table, liar, 1)
    assert drafted(liar) == (24, 64)


def test_what_a_rework_bought_is_repriced_as_at_creation(table, liar):
    rework(table, liar)
    table.plus(liar, "lie")
    approve(table, liar)
    change(table, "reprice", HARD)
    assert pools(liar) == (24, 70 - 20)


def test_a_reworked_character_travels_and_needs_no_explaining(table, liar):
    buy(table, liar, "surgery")
    rework(table, liar)
    lower(table, liar, "surgery")
    table.plus(liar, "lie")
    approve(table, liar)
    twin = assert_survives(table, liar)
    assert "Step " not in told(table, twin)
    bare = creating.copy(liar, table.campaign, table.owner, "As built", history=False)
    assert (draft_sheet(bare).build.level("lie"), drafted(bare)) == (4, (24, 60))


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
    linking.remove(morgan, on(morgan, wolf))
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
    linking.remove(ada, on(ada, mask))
    approve(table, ada)
    assert pools(ada) == alone


def test_transfers_discounts_and_the_quota_come_out_as_at_creation(db):
    table = Table.set(game="glowing-portal", modules=["transfers"], settings={"disadvantage-points": 50})
    swords, axes = (pick("melee", level, subject=name) for name, level in (("Swords", 5), ("Axes", 3)))
    ada = table.draft(pick("strength", 3), swords, axes, pick("shy", options={"degree": "minor"}))
    drafting.move_points(ada, ticket(ada), Transfer.model_validate({"from": "attributes", "to": "skills", "points": 9}))
    approve(table, ada)
    rework(table, ada)
    drafting.take_back_move(ada, ticket(ada), 1)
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
    ledger.append(liar, table.gm, liar.rules_id, allowed)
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
    review.approve(Revision.objects.get(pk=revision.pk), table.gm)
    assert (pools(liar), levels(liar, "lie", "dex", "disguise")) == ((24, 64 - 4 - 2), (4, 1, 1))


@pytest.mark.parametrize(("choice", "left"), [("keep", 70 - 6), ("reprice", 70 - 12)])
def test_a_rework_that_release_0_2_opened_follows_the_gms_choice_at_a_later_change(table, liar, choice, left):
    ledger.append(liar, table.gm, liar.rules_id, Step(kind="adjust", charges=(Charge(label="Rework allowed"),)))
    draft, aside = as_created(sheets.priced_history(liar)), {"draft": {}, "rules": None, "reason": ""}
    fields = {"draft": sheets.stored(draft), "draft_rules_id": liar.rules_id, "reworking": True}
    Character.objects.filter(pk=liar.pk).update(**fields, set_aside=aside)
    change(table, choice, HARD)
    liar = fresh(liar)
    Character.objects.filter(pk=liar.pk).update(draft_rules_id=liar.present_rules_id)
    table.plus(liar := fresh(liar), "dex")
    approve(table, liar)
    assert pools(liar) == (24 - 9, left)


def test_keep_says_that_a_reopened_character_pays_for_a_second_change(table, liar, client_of):
    change(table, "reopen", HARD)
    propose_change(table, {"lie": {"cost": "very-hard"}})
    page = client_of(table.gm).get(f"{table.campaign.get_absolute_url()}settings/preview/")
    assert "its rework pays the new prices" in page.text


def test_a_rework_that_holds_the_whole_character_adds_up_as_it_did(table, liar):
    ledger.award(liar, table.gm, 10)
    whole = propose(in_force(liar).rules, None, Draft.model_validate({"picks": [*STATS, pick("zoology", 2)]})).step
    ledger.append(liar, table.gm, liar.rules_id, whole.model_copy(update={"kind": "rework"}))
    assert (pools(liar), levels(liar, "lie", "zoology")) == ((34, 67), (0, 2))


def test_points_that_were_taken_come_back_to_the_pool_that_paid(table):
    ada = table.approved(*STATS)
    give(table, ada, "ability", -82)
    reverse(table, ada)
    assert pools(ada) == (24, 70)


def test_filling_in_a_rework_leaves_its_experience_alone(table, liar, client_of):
    ledger.award(liar, table.gm, 30)
    rework(table, liar)
    client_of(table.owner).post(f"{liar.get_absolute_url()}fill/", {"version": liar.version, "op": "a"})
    sheet = draft_sheet(fresh(liar))
    assert (sheet.errors, sheet.left["stat"] >= 30, sheet.left["ability"] < 64) == ([], True, True)


def test_a_reopening_travels_in_a_file(table, liar):
    change(table, "reopen", HARD)
    liar = fresh(liar)
    table.plus(liar, "zoology")
    twin = accepted(table, assert_survives(table, liar))
    assert (pools(twin), drafted(twin)) == ((24, 64), (24, 70 - 12 - 1))


def test_a_familiar_built_on_an_animal_travels(db):
    table = Table.set(modules=MODULES)
    morgan, _wolf = mage(table)
    approve(table, morgan)
    assert_survives(table, morgan)


def test_a_new_familiar_has_the_points_of_the_level_first_taken(db):
    table = Table.set(modules=MODULES)
    morgan, wolf = mage(table, 1)
    approve(table, morgan)
    buy(table, morgan, "familiar")
    rework(table, morgan)
    linking.remove(morgan, on(morgan, wolf))
    another = link(morgan, "familiar", "Soot", "wolf")
    approve(table, morgan)
    assert in_force(morgan).parts[another].left == {"stat": 2, "ability": 3}


def test_a_line_that_is_removed_and_taken_again_costs_what_it_returned(table, liar):
    buy(table, liar, "surgery")
    rework(table, liar)
    lower(table, liar, "surgery")
    sheet = draft_sheet(fresh(liar))
    assert offers(sheet.rules, sheet, ["surgery"])["surgery"][0].price == 2 + 6
    table.plus(liar, "surgery")
    assert drafted(liar) == pools(liar)


def test_an_advance_cannot_be_reversed_at_a_price_that_a_reopening_has_changed(table, liar):
    buy(table, liar, "lie")
    change(table, "reopen", HARD)
    approve(table, liar := fresh(liar))
    with pytest.raises(Refused, match="rework at step 4"):
        reverse(table, liar, 2)
