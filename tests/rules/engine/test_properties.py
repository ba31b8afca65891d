"""What holds for every character of every game."""

import pytest

from rules.engine import Pick, apply, attempt, award, edited, offers, propose, remedy, replay, starting_draft
from rules.engine.editing.offers import fresh_offers
from tests.rules.games import a_sheet, an_edit, at_random, every_ruleset, name_of

pytestmark = pytest.mark.parametrize("rules", list(every_ruleset()), ids=name_of)


def afresh(sheet):
    found = {id: list(fresh_offers(sheet, entry)) for id, entry in sheet.rules.entries.items()}
    return {id: made for id, made in found.items() if made}


def some_offers(random, sheet):
    made = [offer for found in offers(sheet.rules, sheet).values() for offer in found]
    others = [offer for offer in made if not offer.pick]
    return [offer for offer in made if offer.pick] + random.sample(others, min(len(others), 20))


@at_random(25)
def test_plus_costs_gives_and_refuses_what_its_offer_said(rules, random):
    sheet = a_sheet(random, rules)
    for offer in some_offers(random, sheet):
        if offer.asks:
            continue
        pick = offer.pick.but(level=offer.pick.level + 1) if offer.pick else Pick(trait=offer.entry.id)
        outcome = attempt(sheet, [pick])
        assert bool(outcome.refusals) == bool(offer.obstacle or offer.at_top), (
            offer.entry.id,
            offer.pick,
            offer.obstacle,
            outcome.refusals,
        )
        if not offer.at_top:
            assert offer.price == line_charges(outcome.sheet) - line_charges(sheet), (offer.entry.id, offer.pick)
            lines = [line for line in outcome.sheet.lines if line.entry is offer.entry]
            assert [r.value for r in offer.ratings] in [[r.value for r in line.ratings] for line in lines], (
                offer.entry.id,
                offer.pick,
            )


def line_charges(sheet):
    return sum(charge.points for charge in sheet.step.charges if charge.pick)


@at_random(25)
def test_minus_costs_and_refuses_what_its_offer_said(rules, random):
    sheet = a_sheet(random, rules)
    for offer in some_offers(random, sheet):
        if offer.pick and offer.pick.level:
            outcome = attempt(sheet, [offer.pick.but(level=offer.pick.level - 1)])
            price = None if outcome.refusals else line_charges(outcome.sheet) - line_charges(sheet)
            assert offer.lower == price, (offer.entry.id, offer.pick, offer.obstacle, outcome.refusals)


@at_random(25)
def test_an_edit_changes_only_the_lines_and_offers_that_watch_it(rules, random):
    def view(sheet):
        made = afresh(sheet)
        return {id: (made.get(id), [line for line in sheet.lines if line.entry.id == id]) for id in rules.entries}

    sheet = a_sheet(random, rules)
    pick = an_edit(random, sheet)
    before, after = view(sheet), view(edited(sheet, [pick]))
    assert {id for id in before if before[id] != after[id]} <= rules.dependencies.watchers[pick.trait]


@at_random(25)
def test_cached_offers_are_the_ones_worked_out_afresh(rules, random):
    sheet = a_sheet(random, rules)
    assert offers(rules, sheet) == afresh(sheet)


@at_random(25)
def test_a_remedy_mends_the_problem_at_its_price_and_breaks_nothing(rules, random):
    sheet = a_sheet(random, rules)
    for problem in sheet.errors:
        if cure := remedy(sheet, [problem]):
            mended = edited(sheet, cure.picks)
            assert {p.key for p in mended.errors if p.code != "overspent"} <= {p.key for p in sheet.errors} - {
                problem.key
            }
            assert mended.step.points - sheet.step.points == cure.price


@at_random(25)
def test_points_in_equal_points_spent_plus_points_left(rules, random):
    drafts, steps = [propose(rules, None, starting_draft(rules))], []
    for _ in range(30):
        sheet = drafts[-1]
        match random.choice(["buy", "buy", "buy", "undo", "award", "approve"]):
            case "buy":
                drafts.append(edited(sheet, [an_edit(random, sheet)]))
            case "undo" if len(drafts) > 1:
                drafts.pop()
                again = propose(rules, sheet.before, drafts[-1].draft)
                assert (again.left, again.state.picks) == (drafts[-1].left, drafts[-1].state.picks)
            case "award" if sheet.before:
                steps.append(award(rules, sheet.before, random.randint(0, 20)))
                drafts = [propose(rules, apply(rules, sheet.before, steps[-1]), sheet.draft)]
            case "approve":
                steps.append(sheet.step)
                drafts = [propose(rules, sheet.state)]
        sheet = drafts[-1]
        charges = [charge.points for step in (*steps, sheet.step) for charge in step.charges if charge.pool]
        purses = sheet.state.pools.values()
        assert sum(purse.received for purse in purses) == -sum(points for points in charges if points < 0)
        assert sum(purse.spent for purse in purses) == sum(points for points in charges if points > 0)
        for pool in sheet.pools:
            assert 0 <= pool.received - pool.spent - pool.left < 1
            assert sum(term.value for term in pool.terms) == pool.received - pool.spent
    *_, replayed = replay((rules, step) for step in (*steps, sheet.step))
    assert replayed.pools == sheet.state.pools


@at_random(25)
def test_every_number_is_the_sum_of_its_terms(rules, random):
    sheet = a_sheet(random, rules)
    for figure in (*sheet.values.values(), *(rating for line in sheet.lines for rating in line.ratings)):
        assert sum(term.value for term in figure.terms) == figure.value
    for line in sheet.lines:
        assert sum(term.value for term in line.cost_terms) == line.cost


@at_random(25)
def test_an_advance_has_the_same_problems_whether_its_past_is_judged_in_part_or_whole(rules, random):
    sheet = propose(rules, a_sheet(random, rules).state)
    for _ in range(3):
        sheet = edited(sheet, [an_edit(random, sheet)])
    whole = propose(rules, sheet.before, sheet.draft)
    known = {problem.key for problem in whole.inherited}
    assert propose(rules, sheet.before, sheet.draft).problems == whole.problems, known
