"""Numbers, formulas and lines in the words that a player reads."""

import ast
import re
from collections.abc import Iterable

from rules.engine.cache import cached_per_ruleset
from rules.engine.character.picks import Pick
from rules.engine.formulas import Name, Number, name_of
from rules.engine.ruleset.entries import Option
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import Curve

LEVELS_LISTED, LEVELS_COMPARED = 3, 10
LOCAL_WORDS = {"level": "level", "base": "its base's level", "base_rating": "its base's rating", "cost": "its price"}
SIGNS = {" * ": " × ", " / ": " ÷ ", " - ": " − ", " >= ": " ≥ ", " <= ": " ≤ ", " == ": " is ", " != ": " is not "}


def number_text(number: Number, signed: bool = False) -> str:
    text = str(abs(number)) if number.denominator == 1 else f"{abs(float(number)):.2f}".rstrip("0").rstrip(".")
    return f"−{text}" if number < 0 else f"+{text}" if signed else text


def points_text(points: Number) -> str:
    return f"{number_text(points)} {'point' if abs(points) == 1 else 'points'}"


def curve_text(rules: Rules, *curves: Curve) -> str:
    """ "1, 3, 6… points", "4 points a level", or for a choice of two, "1, 3, 6… or 2, 6, 12… points"."""
    totals = [[rules.at(curve.total, level) for level in range(1, LEVELS_COMPARED + 1)] for curve in curves]
    if all(total == each[0] * level for each in totals for level, total in enumerate(each, 1)):
        return f"{joined([*(number_text(each[0]) for each in totals[:-1]), points_text(totals[-1][0])], 'or')} a level"
    starts = (", ".join(map(number_text, each[:LEVELS_LISTED])) + "…" for each in totals)
    return f"{joined(starts, 'or')} points"


def joined(words: Iterable[str], last: str = "and") -> str:
    *rest, final = words
    return f"{', '.join(rest)} {last} {final}" if rest else final


def name_text(rules: Rules, name: Name) -> str:
    match name.space:
        case "level" | "bought":
            return rules.entries[name.id].name
        case "rating":
            return f"{rules.entries[name.id].name} rating"
        case "value" if name.id in rules.values:
            return rules.values[name.id].name
        case "setting":
            return rules.settings[name.id].name
        case "local":
            return LOCAL_WORDS[name.id]
    return (name.option or name.id).replace("-", " ")


class _Speaker(ast.NodeTransformer):
    """Rewrites a formula for reading. Names become numbered slots, so that nothing in a name is taken for a sign."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.slots: list[str] = []

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            args = [ast.unparse(self.visit(arg)) for arg in node.args]
            words = {
                "min": f"lowest of {', '.join(args)}",
                "max": f"best of {', '.join(args)}",
                "abs": f"size of {args[0]}",
                "floor": f"{args[0]}, rounded down",
                "ceil": f"{args[0]}, rounded up",
                "round": f"{args[0]}, rounded",
                "table": f"the table for {args[0]}",
            }
            return ast.Name(f"({words[node.func.id]})")
        if name := name_of(node):
            self.slots.append(name_text(self.rules, name))
            return ast.Name(f"${len(self.slots) - 1}")
        return self.generic_visit(node)


@cached_per_ruleset()  # `sheet` and `builder` word the terms of every derived value.
def spoken(rules: Rules, text: str) -> str:
    """`2 * value.hit_points` as "2 × Hit Points"."""
    tree = ast.parse(" ".join(text.split()), mode="eval").body
    if isinstance(tree, ast.Constant):
        return "Fixed amount"
    speaker = _Speaker(rules)
    words = ast.unparse(speaker.visit(tree))
    if isinstance(tree, ast.Call):
        words = words[1].upper() + words[2:-1]
    for sign, reading in SIGNS.items():
        words = words.replace(sign, reading)
    return re.sub(r"\$(\d+)", lambda slot: speaker.slots[int(slot[1])], words)


def label_of(rules: Rules, pick: Pick) -> str:
    """ "Language: Urdu", or for a line that is known by its base, "Berserk (Close Weapons)"."""
    if pick.alias.strip():
        return f"{pick.alias.strip()} ({label_of(rules, pick.but(alias=''))})"
    entry = rules.entries[pick.trait]
    label = f"{entry.name}: {pick.subject}" if pick.subject else entry.name
    if rules.kinds[entry.kind].keyed_by_base and len(rules.base_choices.get(entry.id, ())) > 1 and pick.based_on:
        return f"{label} ({base_text(rules, pick)})"
    return label


def base_text(rules: Rules, pick: Pick) -> str:
    trait, _, subject = pick.based_on.partition(":")
    name = rules.entries[trait.strip()].name if trait.strip() in rules.entries else trait
    return f"{name}: {subject.strip()}" if subject.strip() else name


def choice_text(option: Option, chosen: int | str) -> str:
    return next((choice.name for choice in option.choices if choice.id == chosen), str(chosen))
