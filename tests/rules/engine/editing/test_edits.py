from rules.engine import Pick, attempt, edited, offers, propose, remedy
from tests.rules.builders import errors, line, pick, sheet
from tests.rules.games import skyfarer


def at(sheet, trait, level):
    return sheet.build.best(trait).but(level=level)


def offer(sheet, trait):
    return offers(sheet.rules, sheet)[trait][0]


def test_a_purchase_that_lacks_a_requirement_is_refused_with_its_remedy_and_price():
    outcome = attempt(sheet(), [Pick(trait="impersonate", level=2, subject="The Queen")])
    assert [problem.message for problem in outcome.refusals] == ["Impersonate: The Queen 2 needs Disguise 2."]
    cure = remedy(outcome.sheet, outcome.refusals)
    assert (cure.text, cure.price) == ("Add Disguise 2 for 6 points", 6)
    assert edited(outcome.sheet, cure.picks).legal


def test_a_remedy_after_creation_is_at_xp_prices():
    approved = sheet()
    outcome = attempt(propose(approved.rules, approved.state), [Pick(trait="impersonate", subject="The Queen")])
    assert remedy(outcome.sheet, outcome.refusals).price == 2 + 6


def test_a_remedy_brings_what_it_needs_in_its_turn():
    outcome = attempt(skyfarer(pick("wits", 2), pick("pilot", 1, "Barge")), [Pick(trait="captain")])
    cure = remedy(outcome.sheet, outcome.refusals)
    assert {pick.trait: pick.level for pick in cure.picks} == {"navigate": 1, "sabre": 1, "wits": 3}
    assert cure.price == 2 + 2 + 4


def test_there_is_no_remedy_where_the_player_must_choose_something():
    outcome = attempt(sheet(), [Pick(trait="venom")])
    assert outcome.refusals
    assert remedy(outcome.sheet, outcome.refusals) is None


def test_an_exclusion_is_told_once_and_mended_by_removing_the_other():
    outcome = attempt(sheet(pick("poverty", 2)), [Pick(trait="wealth")])
    assert [problem.code for problem in outcome.refusals] == ["excludes"]
    assert remedy(outcome.sheet, outcome.refusals).text == "Remove Poverty for 3 points"


def test_lowering_a_requirement_flags_what_depended_on_it_and_removes_nothing():
    before = sheet(pick("disguise", 2), pick("impersonate", 2, "The Queen"))
    outcome = attempt(before, [at(before, "disguise", 1)])
    assert (outcome.refusals, errors(outcome.sheet), line(outcome.sheet, "impersonate").level) == ((), ["needs"], 2)


def test_overspending_is_flagged_but_not_refused():
    before = sheet()
    outcome = attempt(before, [at(before, "str", 6)])
    assert (outcome.refusals, errors(outcome.sheet)) == ((), ["overspent"])


def test_mending_a_subjects_spelling_orphans_nothing():
    repair = pick("repair", 2, "Clocks", cost="easy", based_on="area-of-knowledge:Clokcs")
    before = sheet(pick("area-of-knowledge", 3, "Clokcs", cost="easy"), repair)
    after = edited(before, [before.build.best("area-of-knowledge").but(subject="Clocks")])
    assert (errors(after), line(after, "repair").pick.based_on) == ([], "area-of-knowledge:Clocks")


def test_an_offer_gives_the_next_price_and_rating():
    made = offer(sheet(pick("iq", 4), pick("surgery", 2)), "surgery")
    assert (made.price, made.lower, made.ratings[0].value) == (12 - 6, 2 - 6, 4 + 3)


def test_one_characters_offer_is_never_shown_to_another():
    plain = sheet()
    sheets = [plain, sheet(pick("iq", 4)), propose(plain.rules, plain.state), plain]
    made = [offer(each, "surgery") for each in sheets]
    assert [(each.price, each.ratings[0].value) for each in made] == [(2, 3), (2, 5), (8, 3), (2, 3)]


def test_an_offer_knows_of_a_held_line_that_forbids_it():
    crew = [pick("wits", 3), pick("pilot", 1, "Barge"), pick("navigate"), pick("sabre")]
    assert offer(skyfarer(*crew), "vertigo").obstacle is None
    assert offer(skyfarer(*crew, pick("captain")), "vertigo").obstacle.message == "Captain needs to be without Vertigo."


def test_a_rule_that_was_already_broken_when_approved_does_not_stand_in_the_way():
    waived = sheet(pick("venom"))
    later = propose(waived.rules, waived.state)
    assert (offer(later, "venom").obstacle, attempt(later, [at(later, "venom", 2)]).refusals) == (None, ())
