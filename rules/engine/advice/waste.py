"""What is legal and paid for, and does less than it seems to."""

from collections.abc import Iterator

from rules.engine.advice.item import TRANSFERS, Advice, Place
from rules.engine.character.line_keys import base_of
from rules.engine.character.picks import Pick
from rules.engine.character.ratings import cap_label
from rules.engine.character.wording import joined, label_of, number_text, points_text
from rules.engine.play_schemas.guide.advice import Pairings
from rules.engine.points.starting_points import transferred
from rules.engine.ruleset.rules import Sourced
from rules.engine.sheet.lines import shown_picks
from rules.engine.sheet.sheet import Sheet

MAX_EXAMPLES = 3


def wasted(sheet: Sheet, pairings: Pairings) -> Iterator[Advice]:
    bought = [pick for pick in sheet.build.picks if pick.level > 0 and not pick.locked]
    for pick in (pick for pick in bought if sheet.prices[pick.id].points > 0):
        for check in (_idle_bonus, _dear_option):
            if text := check(sheet, pick):
                yield Advice("wasted", text, Place("entry", pick.trait))
    yield from _idle_supplies(sheet, pairings)
    yield from _lost_free_levels(sheet)
    yield from _past_the_cap(sheet)
    if sheet.creation:
        yield from _past_a_quota(sheet)
        yield from _idle_transfers(sheet)


def _idle_bonus(sheet: Sheet, pick: Pick) -> str:
    """An entry that only adds to the ratings of others, none of which the character can roll."""
    rules, entry = sheet.rules, sheet.rules.entries[pick.trait]
    if not entry.bonuses or entry.rating or entry.uses or any(each.to or not each.add for each in entry.bonuses):
        return ""
    targets = {id for bonus in entry.bonuses if bonus.ratings for id in rules.select(bonus.ratings)}
    if any(sheet.build.level(id) or rules.entries[id].unskilled for id in targets):
        return ""
    if not (names := [each.name for each in rules.on_offer if each.id in targets]):
        return ""
    if len(names) == 1:
        return f"{entry.name} adds to {names[0]}, which you do not have."
    listed = joined(names) if len(names) <= MAX_EXAMPLES else f"{', '.join(names[:MAX_EXAMPLES])} and others like them"
    return f"{entry.name} adds to {listed}, and you have none of them."


def _dear_option(sheet: Sheet, pick: Pick) -> str:
    """A choice that multiplies the price for another way of rating, which comes out no higher."""
    build, entry = sheet.build, sheet.rules.entries[pick.trait]
    for option in entry.options:
        if any(choice.id == pick.options.get(option.id) and choice.times > 1 for choice in option.choices):
            plain = pick.but(options={id: value for id, value in pick.options.items() if id != option.id})
            chosen, usual = (build.ratings(entry, each, build.total(pick)) for each in (pick, plain))
            if chosen and usual and chosen != usual:
                best, least = max(rating.value for rating in chosen), min(rating.value for rating in usual)
                if best <= least:
                    return (
                        f"“{option.name}” makes {label_of(sheet.rules, pick)} cost more, for a rating of "
                        f"{number_text(best)}. Without it the rating is {number_text(least)}."
                    )
    return ""


def _idle_supplies(sheet: Sheet, pairings: Pairings) -> Iterator[Advice]:
    rules, build = sheet.rules, sheet.build
    bases = {base_of(rules, pick)[0] for pick in build.picks if pick.level}
    for supply in pairings.supplies:
        if any(map(build.level, rules.select(supply.used_by) & build.held.keys())):
            continue
        for pick in (pick for id in supply.entries if id not in bases for pick in build.held.get(id, ())):
            if (price := sheet.prices[pick.id].points) > 0:
                text = f"{label_of(rules, pick)} costs {points_text(price)}, and you have {supply.lacking}."
                yield Advice("wasted", text, Place("entry", pick.trait))


def _lost_free_levels(sheet: Sheet) -> Iterator[Advice]:
    build = sheet.build
    for trait in sheet.rules.grants:
        free, bought = build.free_levels(trait), build.bought(trait)
        if free and (lost := min(bought, bought + free.levels - free.total(bought))) > 0:
            levels = f"{lost} of its levels {'does' if lost == 1 else 'do'} nothing"
            text = f"{sheet.rules.entries[trait].name} stops at {free.top}, counting free levels, so {levels}."
            yield Advice("wasted", text, Place("entry", trait))


def _past_the_cap(sheet: Sheet) -> Iterator[Advice]:
    rules = sheet.rules
    if (cap := rules.game.bonus_cap) is None:
        return

    def bought(bonuses: list[Sourced]) -> list[str]:
        return [source for source, _ in bonuses if sheet.build.bought(source)]

    raised = {id: found for id, bonuses in rules.value_bonuses.items() if (found := bought(bonuses))}
    shown = (id for id in rules.values if id in raised and (not sheet.part or id in sheet.values))
    figures = [((figure := sheet.shown.value(id)).name, figure, raised[id]) for id in shown]
    for pick in shown_picks(sheet.build, sheet.kind):
        if (sources := bought(rules.rating_bonuses.get(pick.trait, []))) and (line := sheet.line(pick)).ratings:
            figures.append((line.label, line.ratings[0], sources))
    for name, figure, sources in figures:
        lost = -sum(term.value for term in figure.terms if term.label == cap_label(cap))
        if lost and sources:
            text = f"Bonuses to “{name}” stop at +{cap}, and yours add up to +{number_text(cap + lost)}."
            yield Advice("wasted", text, Place("entry", max(sources, key=sheet.build.bought)))


def _past_a_quota(sheet: Sheet) -> Iterator[Advice]:
    """Only where a whole line could go. With no quota to fill, such lines are taken for their own sake."""
    rules, spare = sheet.rules, {name: held - wanted for name, held, wanted in sheet.quotas}
    for quota in rules.game.quotas:
        members = (id for id in rules.select(quota.of) if not rules.entries[id].pool)
        lines = [pick for id in sorted(members) for pick in sheet.build.held.get(id, ())]
        worth = {pick.id: abs(sheet.prices[pick.id].points) for pick in lines}
        if needless := [pick for pick in lines if 0 < worth[pick.id] <= spare.get(quota.name, 0)]:
            pick = max(needless, key=lambda pick: worth[pick.id])
            text = f"You are {points_text(spare[quota.name])} past the {quota.name}, which earns nothing."
            detail = f"It is met without {label_of(rules, pick)}. Keep that only if you want to play it."
            yield Advice("wasted", text, Place("entry", pick.trait), detail=detail)


def _idle_transfers(sheet: Sheet) -> Iterator[Advice]:
    for move in sheet.draft.transfers:
        charges, _ = transferred(sheet.build, [move])
        if charges and (arrived := -charges[-1].points) < move.points and arrived <= sheet.left[move.target]:
            source, target = (sheet.rules.pools[id].name for id in (move.source, move.target))
            moved = f"{points_text(move.points)} from {source} to get {arrived} in {target}"
            text = f"You moved {moved}, and have not used them."
            yield Advice("wasted", text, TRANSFERS)
