"""Familiars, forms, identities and mental links, by the figures of Rules To Live By."""

import pytest

from rules.engine import Pick, Unreadable, attempt, load_pack, offers, remedy, report
from rules.engine.character.mutual_lines import Fellow, partners, unreturned
from rules.engine.sheet.linked import new_part, room_for
from tests.rules.builders import award, errors, line, pick, sheet, value, warnings

ANIMAL = [pick("str", 1), pick("dex", 5), pick("iq", 1), pick("will", 1), pick("tiny", 1), pick("paws-crippled")]
AVERAGE = [pick(stat, 2) for stat in ("str", "dex", "iq", "will")]
SHIFTER = [pick("supernatural-creature"), pick("shapeshifter", 1)]


def mage(*familiars_picks, level=3, **fields):
    familiar = {"id": "cat", "kind": "familiar", "name": "Felicity", "base": ANIMAL, "picks": familiars_picks}
    return sheet(pick("familiar", level), modules=["magic"], parts=[familiar], **fields)


def shifter(*forms_picks, forms=1, **fields):
    parts = [
        {"id": f"wolf-{n}", "kind": "form", "name": "Wolf", "picks": [*AVERAGE, *forms_picks]} for n in range(forms)
    ]
    return sheet(*SHIFTER, modules=["supernatural"], parts=parts, **fields)


def spy(*identitys_picks, own=(), **fields):
    identity = {"id": "count", "kind": "identity", "name": "The Count", "picks": identitys_picks}
    return sheet(pick("alternate-identity"), *own, parts=[identity], **fields)


def change(id, *picks):
    return {"parts": [{"id": id, "picks": picks}]}


def test_a_familiar_has_two_stat_and_three_ability_points_a_level_over_its_animal():
    owner = mage()
    assert (owner.legal, owner.parts["cat"].left) == (True, {"stat": 6, "ability": 9})
    assert owner.left == {"stat": 60 - 36, "ability": 70 - 12}


def test_a_familiars_pools_count_only_what_it_has_over_its_animal():
    assert [(pool.received, pool.spent) for pool in mage(pick("iq", 2)).parts["cat"].pools] == [(6, 6), (9, 0)]


def test_a_familiar_keeps_the_hit_points_that_the_bestiary_prints_and_can_add_to_them():
    owner = sheet(pick("familiar", 6), modules=["magic"])
    snake = new_part(
        owner, owner.rules.parts["familiar"], "snake", "Hiss", load_pack("rtlb").templates["venomous-snake"]
    )
    familiar = sheet(pick("familiar", 6), modules=["magic"], parts=[snake.model_dump()]).parts["snake"]
    healthier = attempt(familiar, [Pick(trait="healthy")]).sheet
    assert [value(each, "hit-points") for each in (familiar, familiar.public(), healthier)] == [6, 6, 7]


def test_a_linked_character_has_none_of_its_own():
    assert errors(mage(pick("familiar", 1))) == ["unavailable"]


def test_a_familiar_pays_the_difference_to_raise_its_animals_stat():
    assert mage(pick("iq", 2)).parts["cat"].left["stat"] == 6 - (9 - 3)


def test_a_familiar_cannot_spend_its_owners_starting_points():
    owner = mage(pick("iq", 3))
    assert (errors(owner), owner.errors[0].part, owner.left["stat"]) == (["overspent"], "cat", 24)


def test_a_familiar_cannot_sell_what_its_animal_was_given():
    assert errors(mage(pick("dex", 4))) == ["level"]


def test_a_later_level_of_familiar_brings_no_points():
    owner = mage(level=1, history=[{"picks": [pick("familiar", 2)]}])
    assert owner.parts["cat"].left == {"stat": 2, "ability": 3}


def test_a_familiar_that_is_built_late_has_the_points_of_the_level_first_taken():
    cat = {"parts": [{"id": "cat", "kind": "familiar", "base": ANIMAL}]}
    raised = [{"picks": [pick("familiar", level)]} for level in (2, 3, 4)]
    assert sheet(modules=["magic"], history=[*raised, cat]).parts["cat"].left == {"stat": 4, "ability": 6}
    assert sheet(modules=["magic"], history=[raised[1] | cat]).parts["cat"].left == {"stat": 6, "ability": 9}


def test_a_familiar_that_no_player_runs_cannot_spend_its_owners_xp():
    owner = mage(level=1, history=[award(20), change("cat", pick("iq", 2))])
    assert (errors(owner), owner.left["stat"], owner.parts["cat"].may_borrow()) == (["overspent"], 24 + 20, 0)


def test_there_is_only_one_familiar():
    assert room_for(mage()) == []
    assert [kind.id for kind in room_for(sheet(pick("familiar", 3), modules=["magic"]))] == ["familiar"]


def test_each_form_is_built_with_a_new_characters_points():
    owner = shifter(*SHIFTER, pick("dodge", 2))
    form = owner.parts["wolf-0"]
    assert owner.legal
    assert (owner.left, form.left) == ({"stat": 24, "ability": 70 - 13}, {"stat": 24, "ability": 70 - 13 - 3})


def test_every_form_holds_shapeshifter_at_the_same_level():
    form = shifter().parts["wolf-0"]
    assert errors(form) == ["needs"]
    assert remedy(form, form.errors).price == 10 + 3


def test_raising_shapeshifter_is_allowed_and_flags_each_form():
    outcome = attempt(shifter(*SHIFTER), [Pick(trait="shapeshifter", id="shapeshifter", level=2)])
    assert (outcome.refusals, [problem.part for problem in outcome.sheet.errors]) == ((), ["wolf-0"])


def test_there_is_one_form_a_level():
    assert errors(shifter(*SHIFTER, forms=2)) == ["limit"]


def test_a_new_form_starts_legal():
    owner = sheet(*SHIFTER, modules=["supernatural"])
    form = new_part(owner, owner.rules.parts["form"], "wolf", "Wolf")
    assert sheet(*SHIFTER, modules=["supernatural"], parts=[form.model_dump()]).legal


@pytest.mark.parametrize(("xp", "legal", "left"), [(10, True, 24 + 10 - 3), (2, False, 24)])
def test_a_form_can_spend_xp_but_not_what_another_form_left_over(xp, legal, left):
    # STR from 2 to 4 costs 12 + 15, and the form has 24 of its own.
    owner = shifter(*SHIFTER, history=[award(xp), change("wolf-0", pick("str", 4))])
    assert (owner.legal, owner.left["stat"], value(owner.parts["wolf-0"], "hit-points")) == (legal, left, 6)


def test_xp_that_one_form_has_spent_cannot_be_spent_again():
    steps = [award(3), change("wolf-0", pick("str", 4)), change("wolf-0", pick("dex", 3))]
    assert errors(shifter(*SHIFTER, history=steps)) == ["overspent"]


def test_an_identitys_resources_are_its_own_and_its_owner_pays():
    owner = spy(pick("wealth", 2))
    identity = owner.parts["count"]
    assert (owner.legal, owner.left["ability"]) == (
        True,
        sheet(pick("alternate-identity"), pick("wealth", 2)).left["ability"],
    )
    assert [line.entry.id for line in identity.lines] == ["wealth"]
    assert (value(owner, "money-percent"), value(identity, "money-percent")) == (100, 225)


def test_an_identity_pays_xp_prices_after_creation():
    contact = pick("contact", 1, "The opera")
    assert spy().left["ability"] - spy(history=[change("count", contact)]).left["ability"] == 1 + 3


def test_an_identity_holds_only_resources():
    assert errors(spy(pick("dodge", 1))) == ["unavailable"]
    identity = spy().parts["count"]
    assert {identity.rules.entries[trait].kind for trait in offers(identity.rules, identity)} == {"resource"}


def test_an_identity_is_bound_by_its_owners_handicaps():
    assert errors(spy(pick("wealth", 1), own=[pick("poverty", 1)])) == ["excludes"]


def test_an_edit_to_a_linked_character_is_an_edit_to_its_owners_draft():
    identity = attempt(spy().parts["count"], [Pick(trait="contact", subject="The opera", level=2)]).sheet
    assert (line(identity, "contact").level, identity.whole.left["ability"]) == (2, 70 - 3 - 3)
    assert [pick.trait for pick in identity.whole.draft.parts[0].picks if pick.subject] == ["contact"]


def test_others_never_meet_an_identity_through_its_owner():
    identity = {"id": "count", "kind": "identity", "name": "The Count"}
    assert "Count" not in str(report(sheet(pick("alternate-identity", secret=False), parts=[identity]).public()))


def test_a_familiar_is_as_secret_as_the_line_that_brings_it():
    owner = mage(pick("lie", secret=True))
    assert "lie" not in [line.entry.id for line in owner.public().parts["cat"].lines]
    hidden = attempt(owner, [owner.pick("familiar").but(secret=True)]).sheet
    assert hidden.public().parts == {}


def test_a_gm_confirms_the_animal_that_a_familiar_starts_from():
    assert warnings(mage().parts["cat"]) == ["ruling"]


def test_an_unknown_kind_of_linked_character_is_named_with_its_place():
    with pytest.raises(Unreadable, match=r"parts\[0\].kind: .*did you mean 'familiar'"):
        sheet(parts=[{"id": "cat", "kind": "familliar"}])


def linked(name, to="", level=1):
    return Fellow(name, [Pick(trait="mental-link", subject=to, level=level)] if to else [])


def faults(character, *others):
    return [problem.message for problem in unreturned(sheet(modules=["psionics"]).rules, character, others)]


def test_the_books_three_way_mental_link_is_returned_all_round():
    cast = [linked("Carla Voss", "Mary and James", 2), linked("Mary", "carla"), linked("James", "Carla Voss")]
    assert [faults(one, *(other for other in cast if other is not one)) for one in cast] == [[], [], []]


def test_a_mental_link_that_is_not_returned_needs_a_ruling():
    assert faults(linked("Mary", "Carla"), linked("Carla")) == [
        "Mental Link must be held by every partner, and Carla has none that names Mary."
    ]
    assert (
        "names 2 partners"
        in faults(linked("Carla", "Mary, James"), linked("Mary", "Carla"), linked("James", "Carla"))[0]
    )


def test_namesakes_are_never_taken_for_each_other():
    assert "any of 2 characters" in faults(linked("Mary", "Carla"), linked("Carla", "Mary"), linked("Carla"))[0]


def test_a_partners_name_may_hold_a_comma():
    lines = [Pick(trait="mental-link", subject="Ada, Lady Vane, Bo & Cy, and Di")]
    assert partners(lines, ["Ada, Lady Vane"]) == ["Ada, Lady Vane", "Bo", "Cy", "Di"]


def test_a_form_does_not_give_away_a_line_that_its_owner_keeps_secret():
    owner = shifter(*SHIFTER)
    hidden = attempt(owner, [owner.pick("supernatural-creature").but(secret=True)]).sheet
    assert "supernatural-creature" not in str(report(hidden.public()))


def test_a_form_shares_its_owners_tier():
    rookie, old_hand = (pick("experience", options={"tier": tier}) for tier in ("rookie", "old-hand"))
    form = {"id": "wolf", "kind": "form", "picks": [*AVERAGE, *SHIFTER, old_hand]}
    assert errors(sheet(*SHIFTER, rookie, modules=["supernatural", "experienced-characters"], parts=[form])) == [
        "needs"
    ]
