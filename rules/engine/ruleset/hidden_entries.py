"""A ruleset as one character knows it: without what is hidden from it, and with what it holds from earlier rules."""

import ast
from collections.abc import Collection, Container, Iterable
from typing import Any

from pydantic import BaseModel

from rules.engine.cache import cached_per_ruleset
from rules.engine.fields import PLACEHOLDER
from rules.engine.formulas import name_of
from rules.engine.ruleset.entries import Entry, Requirement, Selector
from rules.engine.ruleset.references import FORMULAS, REFERENCES, SPACE_OF
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import Game

NOT_ON_OFFER = "is not on offer in this campaign"
WITHDRAWN = "is no longer in this campaign's rules"


@cached_per_ruleset()  # It makes a ruleset, which takes as long as a whole page.
def known(whole: Rules, book: Rules, unlocked: frozenset[str] = frozenset()) -> Rules:
    """A hidden entry of the GM's own leaves no trace. One of the `book`'s is as the book has it, and not on offer."""
    if not (hidden := whole.hidden - unlocked):
        return whole
    printed = {e.id: e.but(hidden=True, unavailable=NOT_ON_OFFER) for e in book.game.entries if e.id in hidden}
    entries = tuple(printed.get(entry.id, entry) for entry in whole.game.entries)
    return Rules(_without(whole.game.but(entries=entries), hidden - printed.keys(), _unaffected(whole)))


@cached_per_ruleset(times=0.2)  # `unlocks` makes a ruleset for each character from the same whole one.
def _unaffected(whole: Rules) -> frozenset[int]:
    """The identities of its entries, values and the like that name no hidden entry, and need no scrubbing."""
    items = (piece.item for piece in whole.pieces if piece.text_size)
    return frozenset(id(item) for item in items if _scrubbed(item, whole.hidden) == item)


@cached_per_ruleset()  # It makes a ruleset.
def hidden_as_in(rules: Rules, present: Rules) -> Rules:
    """Hiding takes effect at once, whatever rules a character is kept on. No price changes, and so nor does the hash.

    An entry that is hidden no more starts secret here, so that its holder chooses when to reveal it.
    """
    hide = (present.hidden & rules.entries.keys()) - rules.hidden
    show = (rules.hidden & present.entries.keys()) - present.hidden
    changes = {id: {"hidden": True} for id in hide} | {id: {"hidden": False, "secret": True} for id in show}
    if not changes:
        return rules
    entries = tuple(each.model_copy(update=changes.get(each.id)) for each in rules.game.entries)
    changed = Rules(rules.game.but(entries=entries))
    changed.hash = rules.hash
    return changed


@cached_per_ruleset()  # It makes a ruleset.
def carried(rules: Rules, earlier: Rules, traits: frozenset[str], parts: frozenset[str] = frozenset()) -> Rules:
    """With those of these entries and kinds of linked character that only `earlier` has. None of them is on offer."""
    linked = [kind for kind in earlier.game.parts if kind.id in parts and kind.id not in rules.parts]
    gone = earlier.entries.keys() - rules.entries.keys()
    wanted = gone & {*traits, *(kind.through for kind in linked)}
    if not wanted and not linked:
        return rules
    game, old = rules.game, earlier.game
    entries = [entry.but(unavailable=WITHDRAWN) for entry in old.entries if entry.id in wanted]
    kinds = {entry.kind for entry in entries} - rules.kinds.keys()
    curves, bases = {(curve.id, curve.kinds) for curve in game.curves}, {base.id for base in game.bases}
    further = game.but(
        entries=(*game.entries, *entries),
        parts=(*game.parts, *linked),
        kinds=(*game.kinds, *(kind for kind in old.kinds if kind.id in kinds)),
        curves=(*game.curves, *(curve for curve in old.curves if (curve.id, curve.kinds) not in curves)),
        bases=(*game.bases, *(base for base in old.bases if base.id not in bases)),
        settings=(*game.settings, *(setting for setting in old.settings if setting.id not in rules.settings)),
        setting_values={**old.setting_values, **game.setting_values},
    )
    return Rules(_without(further, gone - wanted))


def _without(game: Game, gone: Collection[str], spared: Container[int] = ()) -> Game:
    """Whatever named one of these entries now reads it as a line that is not held."""
    if not gone:
        return game
    kept = game.but(
        entries=tuple(entry for entry in game.entries if entry.id not in gone),
        grants=tuple(grant for grant in game.grants if grant.trait not in gone),
        parts=tuple(kind for kind in game.parts if kind.through not in gone),
    )
    scrubbed: Game = _scrubbed(kept, gone, spared)
    return scrubbed


def _scrubbed(node: Any, gone: Collection[str], spared: Container[int] = ()) -> Any:
    if isinstance(node, tuple):
        return tuple(child if id(child) in spared else _scrubbed(child, gone) for child in node)
    if not isinstance(node, BaseModel):
        return node
    if isinstance(node, Requirement) and node.trait in gone:
        return _unmet()
    changes = {name: _scrubbed(value, gone, spared) for name, value in node.__dict__.items() if value}
    if isinstance(node, Entry) and any(trait in gone for trait in node.at_most):
        changes["needs"] = (*changes.get("needs", ()), _unmet())
    for name, what in REFERENCES.get(Selector if isinstance(node, Selector) else type(node), {}).items():
        if what in ("entry", "base") and isinstance(changes.get(name), tuple):
            changes[name] = tuple(id for id in changes[name] if not isinstance(id, str) or id not in gone)
    for name in changes.keys() & FORMULAS.get(type(node), ()):
        changes[name] = _zeroed(changes[name], gone)
    for name in changes.keys() & {"text", "message"}:
        changes[name] = _filled(changes[name], gone)
    if "facts" in changes:
        changes["facts"] = {label: _filled(text, gone) for label, text in changes["facts"].items()}
    return node.model_copy(update=changes)


def _unmet() -> Requirement:
    return Requirement(test="0", text="something that only a GM can offer")


def _filled(template: str, gone: Collection[str]) -> str:
    return PLACEHOLDER.sub(lambda match: match[0].replace(match[1], _zeroed(match[1], gone)), template)


def _zeroed(text: str, gone: Iterable[str]) -> str:
    ids = {id for id in gone if id.replace("-", "_") in text}
    if not ids:
        return text

    class Zeroing(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if name := name_of(node):
                return ast.Constant(0) if name.space in SPACE_OF and name.id in ids else node
            return self.generic_visit(node)

    return ast.unparse(Zeroing().visit(ast.parse(" ".join(text.split()), mode="eval")))
