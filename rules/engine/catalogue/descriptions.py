"""Describes an entry in words, independently of any character."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules.engine.cache import cached_per_ruleset
from rules.engine.catalogue.price_lists import (
    PriceTable,
    is_settled,
    option_text,
    price_in_points,
    price_notes,
    price_tables,
    shown_levels,
)
from rules.engine.character.ratings import Build, Scope
from rules.engine.character.requirements import describe, in_words
from rules.engine.character.wording import joined, number_text, spoken
from rules.engine.fields import PLACEHOLDER
from rules.engine.formulas import formula
from rules.engine.ruleset.entries import Basis, Bonus, Entry, Requirement, Rule
from rules.engine.ruleset.references import models_in
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import Kind

MAX_NAMED = 8
Fact = tuple[str, str]


@dataclass(frozen=True)
class Description:
    rules: Rules
    entry: Entry
    kind: Kind
    price: str
    price_tables: tuple[PriceTable, ...]
    price_notes: tuple[str, ...]
    play: tuple[Fact, ...]  # Rating, challenge, time, uses and the entry's own numbers.
    choices: tuple[Fact, ...]  # What a player decides when buying it: its blank, base and options.
    requirements: tuple[str, ...]  # Whole sentences, exclusions among them.
    cautions: tuple[str, ...]  # What draws only a warning.
    needs: tuple[Entry, ...]
    needed_by: tuple[Entry, ...]
    excludes: tuple[Entry, ...]

    @property
    def in_full(self) -> str:
        """One paragraph that is enough to play from."""
        parts = [self.entry.summary, self.entry.effect, *(f"{name}: {text}" for name, text in self.play)]
        return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)


def described(rules: Rules, trait: str) -> Description:
    entry = rules.entries[trait]
    excludes, (needs, needed_by) = _on_offer(rules, entry.excludes), _needs(rules)
    return Description(
        rules=rules,
        entry=entry,
        kind=rules.kinds[entry.kind],
        price=price_in_points(rules, entry),
        price_tables=tuple(price_tables(rules, entry)),
        price_notes=tuple(price_notes(rules, entry)),
        play=tuple(fact for fact in _play(rules, entry) if fact[1]),
        choices=tuple(_choices(rules, entry)),
        requirements=tuple(_requirements(rules, entry, excludes)),
        cautions=(*_sentences(rules, entry, "warning"), *filter(None, [entry.review])),
        needs=_on_offer(rules, needs[trait]),
        needed_by=_on_offer(rules, needed_by.get(trait, ())),
        excludes=excludes,
    )


def requirements_of(rules: Rules, entry: Entry) -> tuple[str, ...]:
    """As in its description, without the work of pricing it."""
    return tuple(_requirements(rules, entry, _on_offer(rules, entry.excludes)))


def _on_offer(rules: Rules, ids: Iterable[str]) -> tuple[Entry, ...]:
    entries = (rules.entries[id] for id in sorted(ids, key=rules.order.__getitem__))
    return tuple(entry for entry in entries if not entry.unavailable)


@cached_per_ruleset(times=0.7)  # Describing every entry, as the catalogue's export does, would be quadratic.
def _needs(rules: Rules) -> tuple[dict[str, set[str]], dict[str, list[str]]]:
    """For each entry, those that its requirements name, and the bases that it must hold. Then the reverse."""
    found, reverse = {}, dict[str, list[str]]()
    for entry in rules.entries.values():
        needs = {trait for rule in entry.rules if rule.severity == "error" for trait in _wanted(rule.needs)}
        if entry.base and entry.base.owned and len(rules.base_choices[entry.id]) <= MAX_NAMED:
            needs.update(rules.base_choices[entry.id])
        found[entry.id] = needs - {entry.id}
        for trait in found[entry.id]:
            reverse.setdefault(trait, []).append(entry.id)
    return found, reverse


def _wanted(need: Requirement) -> Iterator[str]:
    if need.trait:
        yield need.trait
    for branch in (*need.all, *need.any, *(need.of if need.at_least else ())):
        yield from _wanted(branch)


def _by_level(rules: Rules, entry: Entry, template: str, signed: bool = False, tail: str = "") -> str:
    """ "{5 * level} minutes" as "5/10/15 minutes, by level". What depends on the character is named in brackets."""
    build, levels, stepped = Build(rules, ()), shown_levels(rules, entry) or (1,), []

    def stated(text: str) -> str:
        if any(name.space != "setting" and name[:2] != ("local", "level") for name in formula(text).names):
            return spoken(rules, text) if template + tail == f"{{{text}}}" else f"[{spoken(rules, text)}]"
        numbers = [number_text(Scope(build, None, level).run(text), signed) for level in levels]
        if len(set(numbers)) == 1:
            return numbers[0]
        stepped.append(text)
        return "/".join(numbers)

    text = PLACEHOLDER.sub(lambda match: stated(match[1]), template) + tail  # Its braces are only text.
    return f"{text}, by level" if stepped else text


def _play(rules: Rules, entry: Entry) -> Iterator[Fact]:
    ratings = [_rating_text(entry, base) for base in rules.bases[entry.id] if _may_apply(rules, base.when)]
    yield "Rating", ", or ".join(ratings)
    yield "Challenge", entry.challenge
    yield "Time", entry.time
    for value in entry.values:
        yield value.name, spoken(rules, value.formula)
    for uses in entry.uses:
        yield uses.name, _by_level(rules, entry, f"{{{uses.count}}}", tail=f" per {uses.per}")
    for name, template in entry.facts.items():
        yield name, _by_level(rules, entry, template)
    for bonus in entry.bonuses:
        if _may_apply(rules, bonus.when) and (targets := _targets(rules, bonus)):
            amount = _by_level(rules, entry, f"{{{bonus.add or bonus.set}}}", signed=bonus.set is None)
            when = "" if is_settled(bonus.when) else f", when {spoken(rules, bonus.when)}"
            yield "Changes", f"{targets}: {'' if bonus.set is None else 'becomes '}{amount}{when}"
    for grant in rules.grants.get(entry.id, ()):
        yield "Free levels", f"{grant.name}: {_by_level(rules, entry, f'{{{grant.level}}}')}"


def _may_apply(rules: Rules, when: str) -> bool:
    return not is_settled(when) or bool(Build(rules, ()).scope.run(when))


def _rating_text(entry: Entry, base: Basis) -> str:
    if not base.add_level:
        return base.name
    text = "Level" if base.formula == "0" else f"{base.name} + level"
    return f"{text} (anyone can try, at level 0)" if entry.unskilled else text


def _targets(rules: Rules, bonus: Bonus) -> str:
    names = [rules.values[id].name for id in bonus.to if id in rules.values]
    if bonus.ratings and (entries := _on_offer(rules, rules.select(bonus.ratings))):
        names.append(f"the {'rating' if len(entries) == 1 else 'ratings'} of {joined(e.name for e in entries)}")
    text = joined(names) if names else ""
    return text[:1].upper() + text[1:]


def _choices(rules: Rules, entry: Entry) -> Iterator[Fact]:
    if entry.subject:
        text = "Named by the player, if they wish" if entry.subject_optional else "Named by the player"
        text += f", such as {joined(entry.examples, 'or')}." if entry.examples else "."
        yield entry.subject, text if entry.single else f"{text} Each one is bought separately."
    if entry.base:
        bases = [rules.entries[id] for id in rules.base_choices[entry.id]]
        if len(bases) <= MAX_NAMED:
            yield entry.base.label, joined([base.name for base in bases] or ["None is available"], "or")
        else:
            kinds = joined(dict.fromkeys(rules.kinds[base.kind].plural for base in bases))
            yield entry.base.label, f"One of {len(bases)} {kinds}"
    for option in entry.options:
        yield option.name, ". ".join(filter(None, (option_text(rules, entry, option), option.help)))


def _requirements(rules: Rules, entry: Entry, excludes: tuple[Entry, ...]) -> Iterator[str]:
    if entry.unavailable:
        yield f"{entry.name} {entry.unavailable}."
    if entry.required:
        yield "Every character must have it."
    if entry.max and not is_settled(entry.max):
        yield f"Its level stops at [{spoken(rules, entry.max)}]."
    yield from _sentences(rules, entry, "error")
    if entry.base and entry.base.owned:
        yield "Needs its base at the same level or higher."
    if excludes:
        yield f"Cannot be held together with {joined((other.name for other in excludes), 'or')}."
    for limit, members in rules.limits:
        for text, unit in ((limit.count, ""), (limit.points, " points’ worth of")) if entry.id in members else ():
            if text and (most := _most(rules, text)):
                where = " on one base" if limit.per_base else ""
                stage = " at creation" if limit.stage == "creation" else ""
                yield f"At most {most}{unit} {limit.name}{where}{stage}."


def _most(rules: Rules, text: str) -> str:
    """Empty where the GM has lifted the limit."""
    if not is_settled(text):
        return f"[{spoken(rules, text)}]"
    if any(name.space == "setting" and rules.setting_values[name.id] is None for name in formula(text).names):
        return ""
    return number_text(Build(rules, ()).scope.run(text))


def _sentences(rules: Rules, entry: Entry, severity: str) -> Iterator[str]:
    for rule in entry.rules:
        if rule.severity == severity and _may_apply(rules, rule.when) and not _is_moot(rules, rule):
            if rule.message and (severity == "warning" or not is_settled(rule.when)):
                yield in_words(rules, rule.message)
                continue
            when = "" if is_settled(rule.when) else f", when {spoken(rules, rule.when)}"
            yield f"Needs {describe(rule.needs, rules)}{' at creation' if rule.stage == 'creation' else ''}{when}."


def _is_moot(rules: Rules, rule: Rule) -> bool:
    """Whether a rule only forbids entries that nobody can have."""
    needs = [need for need in models_in(rule.needs.none) if isinstance(need, Requirement)]
    return bool(needs) and all(need.trait and rules.entries[need.trait].unavailable for need in needs)
