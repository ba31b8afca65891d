"""Export, import, export gives the same file, and `check` says of it what the site does."""

import json
from contextlib import suppress
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters import sheets
from characters.cast.retirement import set_standing
from characters.corrections import adjustments, waivers
from characters.create import npcs, services
from characters.ledger import auction_lots, steps
from characters.ledger.reconcile import faults_of
from characters.models import Standing
from characters.rule_changes import unlocks
from characters.sheet import alternate_identities, portraits, profile, sharing
from exchange.character_files.importer import bring, bring_alone
from play.checkout import effects
from play.checkout.models import Effect
from play.goods import holdings, income
from play.goods import services as goods
from play.goods.wares import Ware
from rules.engine import Pick
from rules.engine.character.answers import Answer
from rules.engine.character.picks import Lot
from rules.engine.packs.ready_made_drafts import concepts, draft_of
from rules.games import games
from rules.pinning import pinned
from tests.characters import linked
from tests.characters.rule_changes.changing import change
from tests.characters.sheet.making import give_portrait, picture
from tests.exchange.character_files.moving import accepted, assert_survives, checked, exported, imported, on_site, told
from tests.rules.builders import JOAN, pick
from tests.support.sizes import examples
from tests.support.table import Table, fresh
from web.refusals import Refused

DEEDS = ("award", "buy", "approve", "adjust", "give", "waive", "reverse", "rework", "hide", "lot", "reprice", "keep")


def do(table, character, deed, number):
    gm, rules = table.gm, pinned(table.campaign.rules_id)
    held = [line.trait for line in sheets.sheet_in_force(character).state.picks]
    plain = [entry.id for entry in rules.on_offer if entry.kind == "skill" and not entry.subject]
    lacking = sorted(set(plain) - set(held))
    trait = lacking[number % len(lacking)]
    ruling = (character, gm, character.position, f"Ruling {number}")
    match deed:
        case "award":
            steps.award(character, gm, number % 30 + 1, f"Episode {number}")
        case "buy":
            table.plus(character, trait)
        case "approve":
            accepted(table, character)
        case "adjust":
            adjustments.set_line(*ruling, Pick(trait=trait))
        case "give":
            adjustments.give_points(*ruling, list(rules.pools)[number % len(rules.pools)], number % 7 - 3)
        case "waive":
            waivers.waive(*ruling, f"level/{trait}")
        case "reverse":
            adjustments.reverse(*ruling, number % (character.position + 1))
        case "rework":
            adjustments.allow_rework(*ruling)
        case "hide":
            for line in sharing.markable_lines(character)[-1:]:
                sharing.mark_secret(character, line.key, True)
        case "lot":
            won = Pick(trait=trait, locked=True, id=f"won-{number}")
            auction_lots.deal(character, gm, Lot(id=f"lot-{number}", label="Won", picks=(won,)))
        case "reprice" | "keep":
            trait = next((each for each in reversed(held) if each in rules.plain_levels), trait)
            change(table, deed, {trait: {"cost": number % 5 + 1}})


def legal_start(table):
    if table.campaign.game == "rtlb":
        return table.draft(*JOAN)
    rules = pinned(table.campaign.rules_id)
    draft = draft_of(rules, concepts(games()[rules.id], rules)[0])
    return services.create(table.campaign, table.owner, "Kit", draft)


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
@settings(max_examples=examples(6), suppress_health_check=list(HealthCheck))
@given(deeds=st.lists(st.tuples(st.sampled_from(DEEDS), st.integers(0, 999)), min_size=4, max_size=12))
def test_export_import_export_gives_the_same_file(db, game, deeds):
    table = Table.set(game=game)
    character = accepted(table, legal_start(table))
    for deed, number in [("award", 19), *deeds]:
        with suppress(Refused):
            do(table, fresh(character), deed, number)
        table.campaign.refresh_from_db()
    assert list(faults_of(assert_survives(table, character))) == []


def test_every_kind_of_step_survives_and_is_accepted(table):
    joan = table.approved(xp=30)
    for number, deed in enumerate(("buy", "approve", "adjust", "give", "waive", "hide", "lot", "reprice", "award"), 5):
        do(table, fresh(joan), deed, number)
        table.campaign.refresh_from_db()
    adjustments.reverse(fresh(joan), table.gm, fresh(joan).position, "Twice", fresh(joan).position)
    copy = accepted(table, assert_survives(table, joan))
    assert (exported(copy), on_site(copy)) == (exported(joan), on_site(joan))


def test_a_draft_keeps_its_waivers_lots_words_and_portrait(table):
    joan = table.draft(pick("first-aid", 9), pick("dark-secret", 1, "A spy"))
    for deed in ("waive", "lot"):
        do(table, fresh(joan), deed, 3)
    answers = (Answer(id="why", question="Why?", text="Salt"), Answer(id="how", question="How?", text="Oars"))
    profile.describe(joan, 1, "Jo <b>", "Tall", "Born at sea", "A sailor", answers)
    give_portrait(joan)
    copy = assert_survives(table, joan)
    assert (copy.biography, bytes(copy.portrait.image)) == ("Born at sea", bytes(fresh(joan).portrait.image))
    assert (copy.concept, copy.answered) == ("A sailor", answers)


def test_linked_characters_and_their_faces_survive(db):
    table = Table.set(modules=linked.MODULES)
    mage, _ = linked.mage(table)
    table.plus(mage, "alternate-identity")
    count = linked.link(mage, "identity", "The Count")
    alternate_identities.describe(mage, count, 1, "Count Orlo", "Pale")
    alternate_identities.set_portrait(mage, count, portraits.prepared(picture()))
    assert assert_survives(table, mage).faces.get().name == "Count Orlo"


def test_belongings_arrive_on_approval_and_replace_the_purse(table):
    table.campaign.features = ["goods", "episodes"]
    table.campaign.save()
    income.set_terms(table.campaign, 0, "${}", 100, 0)
    joan = table.approved()
    goods.pay([joan], table.gm, Decimal("12.50"))
    goods.give([joan], table.gm, Ware(name="Charm", bonuses=[{"to": "hit-points", "add": 1}], secret=True), 2)
    effects.add(Effect(character=joan, name="Limp", target="dodge", add=-1), table.gm)
    income.set_salary(joan, table.gm, 0, 40, "Clerk")
    copy = assert_survives(table, joan)
    assert copy.belongings == {}
    copy = accepted(table, copy)
    assert holdings.balances([copy.id])[copy.id] == Decimal("112.50")
    assert (copy.belongings, exported(copy)) == (fresh(joan).belongings, exported(joan))


def test_a_rework_in_hand_opens_again_on_approval(table):
    joan = table.approved(xp=5)
    do(table, fresh(joan), "rework", 0)
    table.minus(fresh(joan), "iq")
    copy = accepted(table, assert_survives(table, joan))
    assert (copy.reworking, copy.draft) == (True, fresh(joan).draft)


HOUSE = {
    "entries": [
        {"name": "Zanzibar Lore", "kind": "skill", "cost": "easy", "hidden": True},
        {"name": "Moon Lore", "kind": "skill", "cost": "easy", "hidden": True},
    ],
    "traits": {"haggle": {"cost": "hard"}, "assassin": {"banned": True}},
}


def test_house_rules_travel_without_what_is_hidden(db):
    table = Table.set(house_rules=HOUSE)
    joan = table.approved(xp=20)
    unlocks.set_unlocked(joan, table.gm, "moon-lore", True)
    table.plus(fresh(joan), "moon-lore")
    file = exported(accepted(table, joan))
    assert "zanzibar" not in json.dumps(file).lower()
    assert file["house_rules"]["traits"] == HOUSE["traits"]
    assert checked({**file, "record": None}) | {"problems": []} == on_site(joan)
    assert exported(imported(Table.set(), file)) == file
    alone = bring_alone(table.fellow, json.dumps(file).encode())
    table.submit(alone)
    assert on_site(alone) == on_site(joan)


def test_an_npc_travels_when_a_gm_asks_for_one(table):
    file = exported(npcs.create(table.campaign, "Bear"))
    copy = bring(table.campaign, table.gm, None, json.dumps(file).encode(), npc=True)
    assert copy.npc
    assert (exported(copy), checked(file)) == (file, on_site(copy))


def test_a_step_added_to_an_export_is_priced_on_top(table):
    file = exported(table.approved(xp=5))
    file["history"].append({"award": 3})
    assert sum(checked(file)["left"].values()) == 5 + 3
    assert on_site(imported(table, file)) == checked(file)


def test_an_edited_export_is_priced_afresh_and_says_so(table):
    file = exported(table.approved())
    file["picks"].append(pick("surgery"))
    assert {"overspent", "ruling"} <= {problem["code"] for problem in checked(file)["problems"]}


@pytest.mark.parametrize("standing", [Standing.HIATUS, Standing.RETIRED, Standing.DEAD])
def test_a_character_out_of_play_is_so_again_once_approved(table, standing):
    joan = table.approved(xp=5)
    set_standing(joan, table.gm, standing)
    copy = assert_survives(table, joan)
    assert copy.standing == Standing.ACTIVE
    assert accepted(table, copy).standing == standing
    assert f"it is {standing.label.lower()}" in told(table, imported(table, exported(joan)))
    assert exported(copy)["record"]["standing"] == standing
    assert "standing" not in exported(imported(table, exported(joan), history=False))["record"]
