"""Which picks are the same line, and how changed lines take the place of held ones."""

import hashlib
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from rules.engine.character.picks import Pick
from rules.engine.ruleset.rules import Rules


class Change(NamedTuple):
    old: Pick | None
    new: Pick


def folded(subject: str) -> str:
    return unicodedata.normalize("NFC", subject.strip().casefold())


def base_of(rules: Rules, pick: Pick) -> tuple[str, str]:
    """The trait and subject that a pick is based on. Where there is only one choice, it need not be named."""
    if pick.based_on:
        trait, _, subject = pick.based_on.partition(":")
        return trait.strip(), subject.strip()
    choices = rules.base_choices.get(pick.trait, ())
    return (choices[0] if len(choices) == 1 else ""), ""


def reference_to(pick: Pick) -> str:
    """What `based_on` says to name this line."""
    return f"{pick.trait}:{pick.subject}" if pick.subject else pick.trait


def key_of(rules: Rules, pick: Pick) -> tuple[str, str, str]:
    entry = rules.entries[pick.trait]
    subject = folded(pick.subject) if entry.subject and not entry.single else ""
    base = base_of(rules, pick)[0] if rules.kinds[entry.kind].keyed_by_base else ""
    return pick.trait, subject, base


def is_secret(rules: Rules, pick: Pick) -> bool:
    entry = rules.entries[pick.trait]
    return entry.hidden or (entry.secret if pick.secret is None else pick.secret)


def natural_id(rules: Rules, pick: Pick) -> str:
    """The id that a new line of this name is given."""
    trait, *rest = key_of(rules, pick)
    return f"{trait}-{hashlib.sha256(repr(rest).encode()).hexdigest()[:8]}" if any(rest) else trait


def identified(rules: Rules, pick: Pick, taken: set[str]) -> Pick:
    """The pick with an id that no other line has. A file gives the same ids each time that it is read."""
    id = pick.id or natural_id(rules, pick)
    stem, number = id[:210], 1
    while id in taken:
        number += 1
        id = f"{stem}-{number}"
    taken.add(id)
    subject = pick.subject.strip()
    return pick if (id, subject) == (pick.id, pick.subject) else pick.but(id=id, subject=subject)


def matched(rules: Rules, held: Sequence[Pick], picks: Sequence[Pick]) -> list[Change]:
    """Each pick beside the held line that it changes, having taken from that line whatever it does not say."""
    if not picks:
        return []
    by_id = {pick.id: pick for pick in held}
    by_key = {key_of(rules, pick): pick for pick in held}
    taken = set(by_id)
    changes = []
    for pick in picks:
        old = by_id.get(pick.id)
        if old and old.trait == pick.trait:
            subject = pick.subject.strip() or old.subject
        else:
            old = by_key.get(key_of(rules, pick)) or _only_line(rules, held, pick)
            subject = old.subject if old else ""
        if old:
            secret = old.secret if pick.secret is None else pick.secret
            new = old.but(level=pick.level, subject=subject, options={**old.options, **pick.options}, secret=secret)
            if pick.text:
                new = new.but(text=pick.text)
            if pick.alias or pick.id == old.id:
                new = new.but(alias=pick.alias)
            if not old.level:  # Nothing was paid for it yet, so its terms are still open.
                new = new.but(cost=pick.cost, based_on=pick.based_on)
        else:
            new = identified(rules, pick, taken)
        changes.append(Change(old, new))
    return changes


def _only_line(rules: Rules, held: Sequence[Pick], pick: Pick) -> Pick | None:
    if pick.based_on or not rules.kinds[rules.entries[pick.trait].kind].keyed_by_base:
        return None
    lines = [line for line in held if line.trait == pick.trait]
    return lines[0] if len(lines) == 1 else None


def replaced(held: Sequence[Pick], picks: Sequence[Pick]) -> list[Pick]:
    """The held lines with these put in by id. Lines that are based on a renamed one follow it."""
    lines = {pick.id: pick for pick in held}
    renamed = [(lines[new.id], new) for new in picks if new.id in lines and lines[new.id].subject != new.subject]
    lines.update((pick.id, pick) for pick in picks)
    names = {(old.trait, folded(old.subject)): reference_to(new) for old, new in renamed}
    for line in list(lines.values()) if names else ():
        trait, _, subject = line.based_on.partition(":")
        if name := names.get((trait.strip(), folded(subject))):
            lines[line.id] = line.but(based_on=name)
    return list(lines.values())
