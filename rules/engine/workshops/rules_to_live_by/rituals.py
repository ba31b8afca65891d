"""What a ritual asks of those who join it, and what an improvised effect asks of its caster."""

from dataclasses import dataclass
from fractions import Fraction

from rules.engine.character.ratings import Build, Figure, Term
from rules.engine.character.wording import number_text
from rules.engine.play_schemas.rules_to_live_by.rituals import Improvising, Rituals
from rules.engine.ruleset.rules import Rules
from rules.engine.table.odds import System, percent
from rules.engine.workshops.appraisal import Appraisal, Reckoning, reckoned, summed


@dataclass(frozen=True)
class Working:
    effect: str
    mana: int
    minutes: int
    required: int = 1
    joining: int = 0  # How many take part, the caster among them; 0 for just those required.
    resistance: int = 0  # Their levels of resistance to magic, added up.
    parts: int = 1
    spell: str = ""
    target: int | None = None
    components: str = ""
    sanity: int = 0

    @property
    def people(self) -> int:
        return self.joining or self.required

    @property
    def extra(self) -> int:
        return max(0, self.people - self.required)


def ritual(rituals: Rituals, rules: Rules, caster: Build, working: Working) -> Appraisal:
    """The card gives the ritual as it is written. The figures are for those who are expected to join it."""
    mana, time = _mana(rituals, rules, working), _time(rituals, working)
    figures = [*reckoned(mana, time, summed("Caster’s bonus", _bonus(rituals, rules, working))), _crowd(rituals, mana)]
    facts = [("MANA", number_text(working.mana)), ("Time", f"{working.minutes} minutes")]
    if working.parts > 1:
        share, span = (number_text(Fraction(whole, working.parts)) for whole in (working.mana, working.minutes))
        figures.append(Reckoning(name=f"Each of {working.parts} parts", text=f"{share} MANA, {span} minutes"))
        facts.append((figures[-1].name, figures[-1].text))
    facts.append(_people(rituals, working))
    spell = rules.entries[working.spell].name if working.spell else ""
    optional = {
        "Spell": spell,
        "Target number": working.target,
        "Needs": working.components,
        "SAN lost": working.sanity,
    }
    facts += [(name, str(value)) for name, value in optional.items() if value]

    warnings = []
    if spell and not caster.level(working.spell):
        warnings.append(f"This character does not know {spell}, so someone who does must be the caster.")
    elif caster.level(rituals.resistance):
        warnings.append(f"With {rules.entries[rituals.resistance].name}, this character cannot be the caster.")
    if time.value > rituals.long_minutes:
        warnings.append(f"A ritual of more than {rituals.long_minutes} minutes may be too slow to play out.")
    return Appraisal(
        figures=tuple(figures),
        problems=_ritual_problems(rituals, working),
        warnings=tuple(warnings),
        text=working.effect,
        facts=tuple(facts),
    )


def improvised(
    rituals: Rituals,
    improvising: Improvising,
    rules: Rules,
    caster: Build,
    working: Working,
    system: System | None,
    shown: Build | None = None,
) -> Appraisal:
    """With more than one person it is a ritual, and keeps a ritual's rules. `shown` is the caster with its items."""
    craft, target, pooled = rules.entries[improvising.craft], working.target or 1, working.people > 1
    level = caster.level(craft.id)
    own = (shown or caster).ratings(craft, caster.best(craft.id), level)[0].terms if level else ()
    rating = summed("Rating", (*own, *_bonus(rituals, rules, working)))
    mana, time = _mana(rituals, rules, working), _time(rituals, working)
    bands = sorted(improvising.difficulties.items())
    band = next((name for lowest, name in reversed(bands) if target >= lowest), bands[0][1])
    figures = [*reckoned(mana, time), Reckoning(name="Target number", text=f"{target} ({band.lower()})")]
    if level:
        figures += reckoned(rating)
    if level and system:
        figures.append(Reckoning(name="Chance", text=percent(system.odds(int(rating.value), target).success)))

    problems = list(_ritual_problems(rituals, working) if pooled else ())
    if not level:
        problems.append(f"This takes {craft.name}, which this character does not have.")
    if caster.level(rituals.resistance):
        problems.append(f"Nobody with {rules.entries[rituals.resistance].name} can cast.")
    needed, has = mana.value if not pooled else rituals.share, caster.level(rituals.power)
    short = f"The caster has {has} MANA a period and needs {needed}. Others can pool theirs in a ritual."
    facts = [
        ("Challenge", f"{craft.name} against {target}"),
        ("MANA", number_text(working.mana)),
        ("Time", f"{working.minutes} min" if working.minutes else "Instant"),
    ]
    return Appraisal(
        figures=tuple(figures),
        problems=tuple(problems),
        warnings=(short,) if level and has < needed else (),
        text=working.effect,
        facts=(*facts, _people(rituals, working)) if pooled else tuple(facts),
    )


def _mana(rituals: Rituals, rules: Rules, working: Working) -> Figure:
    cost = [Term("Its cost", working.mana), Term(rules.entries[rituals.resistance].name, working.resistance)]
    short = working.people * rituals.share - working.mana - working.resistance
    return summed("MANA", (*cost, Term(f"Everyone gives at least {rituals.share}", max(0, short))))


def _time(rituals: Rituals, working: Working) -> Figure:
    extra = Term(f"{working.extra} more than required", working.extra * rituals.extra_minutes)
    unit = "minute" if working.minutes + extra.value == 1 else "minutes"
    return summed("Time to cast", (Term("Its time", working.minutes), extra), unit)


def _bonus(rituals: Rituals, rules: Rules, working: Working) -> list[Term]:
    bonus, cap = Term(f"{working.extra} more than required", working.extra * rituals.extra_bonus), rules.game.bonus_cap
    return [bonus] if cap is None or bonus.value <= cap else [bonus, Term(f"Bonuses stop at +{cap}", cap - bonus.value)]


def _crowd(rituals: Rituals, mana: Figure) -> Reckoning:
    counts = sorted({-(-mana.value // max(1, power)) for power in rituals.average_power})
    low, high = rituals.average_power
    return Reckoning(name=f"Casters with {low} or {high} MANA who could pay", text=" to ".join(map(str, counts)))


def _people(rituals: Rituals, working: Working) -> tuple[str, str]:
    each = f"each one more gives +{rituals.extra_bonus} and takes {rituals.extra_minutes} minutes"
    return "People", f"{working.required}; {each}"


def _ritual_problems(rituals: Rituals, working: Working) -> tuple[str, ...]:
    problems = []
    if working.minutes < rituals.least_minutes:
        problems.append(f"A ritual takes at least {rituals.least_minutes} minutes.")
    if working.people < working.required:
        problems.append(f"It requires {working.required} people, and only {working.people} would take part.")
    if working.mana < (least := working.required * rituals.share):
        problems.append(f"Everyone gives at least {rituals.share} MANA, so {working.required} people make it {least}.")
    return tuple(problems)
