"""A history is priced on excerpts of the character. It must come to what the whole character would give."""

import pytest

from rules.engine import Draft, PartDraft, Pick, apply, award, load_rules, propose, starting_draft
from rules.engine.character_file.history_excerpts import Excerpts
from rules.engine.sheet import legality
from rules.engine.sheet.linked import new_part
from tests.rules.games import a_pick, at_random, every_ruleset, name_of

SUBJECTS = ["Ash", "ash ", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse", "Hazel", ""]


def a_line(random, rules, entries):
    pick = a_pick(random, rules, entry := random.choice(entries))
    if pick.based_on and rules.entries[pick.based_on].subject and random.random() < 0.8:
        pick = pick.but(based_on=f"{pick.based_on}:{random.choice(SUBJECTS)}")
    return pick.but(subject=random.choice(SUBJECTS)) if entry.subject else pick


def some_changes(random, rules, entries, held):
    """New lines, and held ones raised, lowered or renamed, by their names or by their ids."""
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        if not held or random.random() < 0.35:
            yield a_line(random, rules, entries).but(id=random.choice([pick.id for pick in held[:1]] + [""] * 20))
            continue
        line = random.choice(held)
        line = line.but(level=max(0, line.level + random.choice([-2, -1, 1, 1, 2, 9])), locked=False)
        yield random.choice([line, line.but(id=""), line.but(subject=line.subject and random.choice(SUBJECTS))])


def entangled(random, rules):
    """A few entries, with some that watch them or that they watch, and some that can be held many times."""
    watchers, found = rules.dependencies.watchers, []
    for group in (rules.on_offer, [e for e in rules.on_offer if e.base], [e for e in rules.on_offer if e.rules]):
        for entry in random.sample(group, min(2, len(group))):
            near = [e for e in rules.on_offer if entry.id in watchers[e.id]]
            near += [e for e in rules.on_offer if e.id in watchers[entry.id]][:5]
            found += [entry, *random.sample(near, min(4, len(near)))]
            found += [rules.entries[id] for id in rules.base_choices.get(entry.id, ())[:3]]
    return found + [entry for entry in found if entry.subject] * 3


@pytest.mark.parametrize("rules", list(every_ruleset()), ids=name_of)
@at_random(5)
def test_an_excerpt_gives_the_step_and_the_problems_of_the_whole(rules, random):
    entries = entangled(random, rules)
    lines = [a_line(random, rules, entries) for _ in range(40)]
    draft = Draft(picks=(*starting_draft(rules).picks, *lines))
    for kind in random.sample(list(rules.parts.values()), min(len(rules.parts), random.randint(0, 1))):
        draft = draft.but(picks=(*draft.picks, Pick(trait=kind.through)))
        part = new_part(propose(rules, None, draft), kind, "twin", "Twin")
        draft = draft.with_part(part.model_copy(update={"picks": tuple(lines[:15])}))
    state, excerpts = propose(rules, None, draft).state, Excerpts(rules)
    for _ in range(25):
        points = award(rules, state, random.randint(0, 40))
        state, due = excerpts.awarded(state, points), apply(rules, state, points)
        assert state == due
        parts = tuple(
            PartDraft(id=held.part.id, picks=tuple(some_changes(random, rules, entries, held.state.picks)))
            for held in state.parts
            if random.random() < 0.4
        )
        draft = Draft(picks=tuple(some_changes(random, rules, entries, state.picks)), parts=parts)
        whole, short = propose(rules, state, draft), excerpts.counted(propose(rules, excerpts.of(state, draft), draft))
        assert (short.step, short.problems) == (whole.step, whole.problems)
        state = excerpts.after(state, short)
        assert state == whole.state


def scholar(fields):
    rules = load_rules("rtlb")
    lines = [Pick(trait="area-of-knowledge", subject=f"Field {n}", cost="easy", level=2) for n in range(fields)]
    lines += [Pick(trait="repair", subject=p.subject, cost="easy", based_on=f"{p.trait}:{p.subject}") for p in lines]
    return rules, propose(rules, None, Draft(picks=tuple(lines))).state


def test_an_excerpt_does_not_grow_with_the_character():
    draft = Draft(picks=(Pick(trait="area-of-knowledge", subject="Field 15", level=2),))
    few, many = (len(Excerpts(rules).of(state, draft).picks) for rules, state in (scholar(20), scholar(200)))
    assert few == many < 30


def test_the_limit_of_picks_counts_the_lines_outside_an_excerpt(monkeypatch):
    monkeypatch.setattr(legality, "MAX_PICKS", 40)
    rules, state = scholar(20)
    draft, excerpts = Draft(picks=(Pick(trait="first-aid"),)), Excerpts(rules)
    problems = excerpts.counted(propose(rules, excerpts.of(state, draft), draft)).problems
    assert problems == propose(rules, state, draft).problems
    assert "A character may have at most 40 picks." in [problem.message for problem in problems]
