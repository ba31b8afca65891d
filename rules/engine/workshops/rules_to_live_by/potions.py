"""From what a potion does to its ingredients, points, time, MANA and complexity."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.engine.character.picks import Pick
from rules.engine.character.ratings import Build, Figure, Term
from rules.engine.character.wording import choice_text, joined, number_text
from rules.engine.formulas import Name, formula
from rules.engine.play_schemas.rules_to_live_by.brewing import Brewing, Casting, Ingredient
from rules.engine.points.price_terms import Tariff, tariff_of
from rules.engine.ruleset.entries import PROPOSED, Entry
from rules.engine.ruleset.rules import Rules
from rules.engine.workshops.appraisal import Appraisal, reckoned, summed


@dataclass(frozen=True)
class Recipe:
    trait: str
    level: int = 1
    mana: int = 1  # Spent on the spell, if it casts one.
    minutes: int = 0  # 0 for the shortest.
    fluid: str = ""  # Blank for the usual one.
    extras: int = 0
    subject: str = ""
    options: Mapping[str, str] = field(default_factory=dict)


def brewable(brewing: Brewing, rules: Rules) -> list[Entry]:
    return [entry for entry in rules.on_offer if entry.kind in brewing.agents and entry.cost != PROPOSED]


def casting_of(brewing: Brewing, entry: Entry) -> Casting | None:
    return brewing.spells.get(entry.id, Casting()) if entry.kind == brewing.cast else None


def tariff(rules: Rules, entry: Entry, options: Mapping[str, str]) -> Tariff:
    return tariff_of(Build(rules, ()), entry, Pick(trait=entry.id, options=dict(options)))


def highest_level(brewing: Brewing, entry: Entry) -> int:
    return min(brewing.highest_level, int(entry.max)) if entry.max and entry.max.isdecimal() else brewing.highest_level


def fluids_for(brewing: Brewing, rules: Rules, entry: Entry) -> list[Ingredient]:
    """The usual one first."""
    if not (stats := _stats_under(rules, entry.id, frozenset())):
        return [brewing.plain_fluid]
    return [*(brewing.fluids[stat] for stat in stats if stat in brewing.fluids), brewing.any_fluid]


def _stats_under(rules: Rules, trait: str, seen: frozenset[str]) -> list[str]:
    """The STATs that an entry's ratings start from, through any ratings in between."""
    found: list[str] = []
    for name in (name for base in rules.bases.get(trait, ()) for name in sorted(formula(base.formula).names)):
        if name.space == "level" and name.id in rules.entries and rules.kinds[rules.entries[name.id].kind].everyone:
            found.append(name.id)
        through = rules.base_choices.get(trait, ()) if name == Name("local", "base_rating") else ()
        for other in (name.id,) if name.space == "rating" else through:
            if other not in seen:
                found += _stats_under(rules, other, seen | {trait})
    return list(dict.fromkeys(found))


def appraise(brewing: Brewing, rules: Rules, brewer: Build, recipe: Recipe) -> Appraisal:
    entry, craft = rules.entries[recipe.trait], rules.entries[brewing.craft].name
    skill, casting = brewer.level(brewing.craft), casting_of(brewing, entry)
    price = tariff(rules, entry, recipe.options)
    fluids = fluids_for(brewing, rules, entry)
    fluid = next((each for each in fluids if each.id == recipe.fluid), fluids[0])
    domain = brewing.domains.get(entry.category) or brewing.domains[brewing.other_domain]
    ingredients = (fluid, brewing.agents[entry.kind], domain)
    minutes = recipe.minutes or brewing.least_minutes
    if casting and casting.minutes:
        minutes = int(rules.at(casting.minutes, recipe.level, recipe.mana))

    terms = [
        *(Term(each.name, each.points) for each in ingredients),
        Term("Further ingredients", recipe.extras * brewing.extra_points),
        Term("Strength: its level", recipe.level) if price.levelled else Term("Strength: its price", price.flat),
        Term("Strength: the spell’s MANA", recipe.mana if casting else 0),
        Term(f"Lasts {minutes_text(minutes)}", max(1, minutes // brewing.minutes_a_point)),
        Term(f"{craft} level", -skill),
    ]
    short = brewing.least_points - sum(term.value for term in terms)
    points = summed("Alchemy Points", (*terms, Term(f"Never below {brewing.least_points}", max(0, short))))
    each = f"{brewing.brewing_minutes} minutes for each of {points.text} points"
    time = summed("Time to brew", [Term(each, points.value * brewing.brewing_minutes)], "minutes")
    mana = summed("MANA", [Term("1 for each point", points.value)])
    complexity = summed("Complexity", [Term(points.name, points.value), Term(f"{craft} level", skill)])

    problems = [] if skill else [f"Brewing takes the {craft} spell, which this character does not have."]
    if price.levelled and recipe.level > (top := highest_level(brewing, entry)):
        problems.append(f"{entry.name} stops at level {top}.")
    if recipe.fluid and recipe.fluid != fluid.id:
        problems.append(f"The base fluid for {entry.name} is {joined((each.name for each in fluids), 'or')}.")
    if minutes < brewing.least_minutes and not (casting and casting.minutes):
        problems.append(f"A potion lasts at least {minutes_text(brewing.least_minutes)}.")
    if casting:
        problems += _miscast(rules, entry, casting, recipe)
    label = _label(entry, recipe, price.levelled)
    return Appraisal(
        figures=reckoned(points, time, mana, complexity),
        problems=tuple(problems),
        warnings=_stretched(mana, brewer.level(brewing.power)) if skill else (),
        text=f"Casts {label} on the drinker, with {recipe.mana} MANA."
        if casting
        else f"The drinker has {label} for {minutes_text(minutes)}.",
        facts=(
            ("Lasts", minutes_text(minutes)),
            ("Complexity", complexity.text),
            ("Brewing", f"{time.text}, {mana.text} MANA"),
            ("Ingredients", ", ".join(each.name for each in ingredients) + _more(recipe.extras)),
        ),
    )


def minutes_text(minutes: int) -> str:
    return f"{number_text(minutes)} minute{'' if minutes == 1 else 's'}"


def _more(extras: int) -> str:
    return f" and {extras} more" if extras else ""


def _label(entry: Entry, recipe: Recipe, levelled: bool) -> str:
    chosen = [choice_text(each, recipe.options[each.id]) for each in entry.options if each.id in recipe.options]
    details = ", ".join(filter(None, (recipe.subject, *chosen)))
    return entry.name + (f" ({details})" if details else "") + (f" {recipe.level}" if levelled else "")


def _miscast(rules: Rules, entry: Entry, casting: Casting, recipe: Recipe) -> list[str]:
    if recipe.mana < (least := rules.at(casting.least, recipe.level)):
        return [f"This casting of {entry.name} takes at least {least} MANA."]
    if casting.most and recipe.mana > (most := rules.at(casting.most, recipe.level)):
        return [f"This casting of {entry.name} takes at most {most} MANA."]
    return []


def _stretched(mana: Figure, has: int) -> tuple[str, ...]:
    if mana.value <= has:
        return ()
    if not has:
        return ("With no MANA, the brewer needs other alchemists to give all of it.",)
    return (f"With {has} MANA a period, this takes {-(-mana.value // has)} periods or the help of other alchemists.",)
