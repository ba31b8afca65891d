"""All the advice on a draft. None of it changes what is legal."""

from collections.abc import Iterator, Sequence
from typing import get_args

from rules.engine.advice.item import TRANSFERS, Advice, Place, Topic
from rules.engine.advice.unspent import unspent
from rules.engine.advice.waste import wasted
from rules.engine.advice.weapons import mismatched
from rules.engine.character.problems import Problem
from rules.engine.character.wording import joined, points_text
from rules.engine.play_schemas.guide.advice import Pairings
from rules.engine.sheet.propose import propose
from rules.engine.sheet.sheet import Sheet
from rules.engine.sheet.shortages import ways_out

TOPICS: tuple[Topic, ...] = get_args(Topic)
MAX_KINDS_NAMED = 3


def advice_on(sheet: Sheet, pairings: Pairings | None = None, suggested: Sequence[str] = ()) -> list[Advice]:
    """For a character and its linked ones, topic by topic. After creation, only the waste that the draft brings."""
    if sheet.exempt:
        return []
    pairings, found = pairings or Pairings(), []
    earlier = sheet.before or sheet.replaces
    approved = propose(sheet.rules, earlier) if earlier and not sheet.claimed else None
    known = {"": approved, **approved.parts} if approved else {}
    for part, each in {"": sheet, **sheet.parts}.items():
        problems = [problem for problem in each.problems if not problem.part]
        broken = {Place("entry", trait) for problem in problems if problem.is_error for trait in problem.traits}
        old = {advice.text for advice in wasted(known[part], pairings)} if part in known else set()
        own = [
            *(_from_problem(each, problem) for problem in problems),
            *_unfinished(each),
            *unspent(each, pairings, () if part else suggested),
            *(advice for advice in wasted(each, pairings) if advice.text not in old and advice.place not in broken),
            *mismatched(each, pairings),
        ]
        once = {advice.text: advice for advice in reversed(own)}
        found += [advice._replace(part=part) for advice in own if once[advice.text] is advice]
    return sorted(found, key=lambda advice: (TOPICS.index(advice.topic), advice.weight != "error"))


def _from_problem(sheet: Sheet, problem: Problem) -> Advice:
    place = Place("entry", problem.traits[0]) if problem.traits else Place("page", "picks")
    if problem.code == "overspent" and problem.rule in sheet.rules.pools:
        cause, ways = problem.message.removesuffix(problem.advice).rstrip(), tuple(ways_out(sheet, problem.rule))
        return Advice("unfinished", cause if ways else problem.message, place, "error", ways=ways)
    if problem.is_error:
        place = TRANSFERS if problem.code == "transfer" else place
        return Advice("unfinished", problem.message, place, "note" if problem.flag else "error")
    if problem.code == "ruling":
        return Advice("ruling", problem.message, place)
    wanted = next((mend.trait for mend in problem.mends if mend.level > sheet.build.bought(mend.trait)), "")
    return Advice("unusable", problem.message, Place("entry", wanted) if wanted else place)


def _unfinished(sheet: Sheet) -> Iterator[Advice]:
    rules = sheet.rules
    if not sheet.creation or sheet.owner:
        return
    missing = {name: wanted - held for name, held, wanted in sheet.quotas}
    for quota in rules.game.quotas:
        members = [entry for entry in rules.on_offer if entry.id in rules.select(quota.of)]
        if members and (gap := missing.get(quota.name, 0)) > 0:
            text = f"You are {points_text(gap)} short of the {quota.name}."
            detail = f"The {rules.pools[quota.pool].name} pool pays for what is missing."
            yield Advice("unfinished", text, Place("kind", members[0].kind), "task", detail)
    funded = {pool.id for pool in sheet.pools if pool.spendable > 0}
    sold = [
        entry
        for entry in rules.on_offer
        if entry.pool and not (entry.required or rules.kinds[entry.kind].everyone or rules.kinds[entry.kind].earns)
    ]
    kinds = list(dict.fromkeys(entry.kind for entry in sold if entry.pool in funded))
    if kinds and not any(sheet.build.bought(entry.id) for entry in sold):
        kinds.sort(key=lambda kind: -sum(entry.kind == kind for entry in sold))
        names = joined((rules.kinds[kind].plural for kind in kinds[:MAX_KINDS_NAMED]), "or")
        yield Advice("unfinished", f"You have chosen no {names} yet.", Place("kind", kinds[0]), "task")
