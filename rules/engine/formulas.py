"""Formulas: a small, exact and bounded arithmetic, parsed with `ast` and never run as Python."""

import ast
import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from rules.engine.cache import cached
from rules.engine.errors import Unreadable, unknown

Number = int | Fraction

MAX_LENGTH = 500
MAX_DEPTH = 60
CEILING = 10**12
LOCALS = frozenset({"level", "base", "base_rating", "cost"})
SPACES = frozenset({"value", "setting", "rating", "bought", "option", "module"})


class Name(NamedTuple):
    """Something that a formula reads. `iq` is ("level", "iq"); `value.hit_points` is ("value", "hit-points")."""

    space: str
    id: str
    option: str = ""


class Scope(Protocol):
    def read(self, name: Name) -> Number | str: ...


Run = Callable[[Scope], Any]


def exact(number: Number) -> Number:
    """The number as an integer where it is whole, and kept small enough that no chain of formulas can blow it up."""
    if type(number) is int and -CEILING < number < CEILING:
        return number
    if number.denominator == 1:
        return max(-CEILING, min(CEILING, int(number)))
    if not -CEILING < number < CEILING:
        return CEILING if number > 0 else -CEILING
    return Fraction(number).limit_denominator(CEILING)


def _table(index: Number, *rows: Number) -> Number:
    return rows[max(0, min(len(rows) - 1, math.floor(index)))]


OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda left, right: Fraction(left) / right if right else 0,
}
COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
# name: (function, fewest arguments, most arguments)
FUNCTIONS: dict[str, tuple[Callable[..., Any], int, int]] = {
    "min": (min, 2, 100),
    "max": (max, 2, 100),
    "abs": (abs, 1, 1),
    "floor": (math.floor, 1, 1),
    "ceil": (math.ceil, 1, 1),
    "round": (lambda number: math.floor(number + Fraction(1, 2)), 1, 1),
    "table": (_table, 2, 100),
}


@dataclass(frozen=True, slots=True)
class Formula:
    text: str
    run: Run
    names: frozenset[Name]
    # The summands at the top level, each with its sign: they are what a number is explained by.
    terms: tuple[tuple[int, str], ...]


@cached(size=1_000, each=150)  # Parsing would add a third to `click-modules`.
def formula(text: str) -> Formula:
    if len(text) > MAX_LENGTH:
        raise Unreadable(f"a formula may have at most {MAX_LENGTH} characters")
    try:
        tree = ast.parse(" ".join(text.split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Unreadable(f"{text!r} is not a formula") from None
    compiler = _Compiler()
    try:
        run = compiler.number(tree, 0)
    except Unreadable as error:
        raise Unreadable(f"{error.cause} in the formula {text!r}") from None
    return Formula(text, run, frozenset(compiler.names), tuple(_terms(tree, 1)))


def _terms(node: ast.expr, sign: int) -> list[tuple[int, str]]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
        return _terms(node.left, sign) + _terms(node.right, sign if isinstance(node.op, ast.Add) else -sign)
    return [(sign, ast.unparse(node))]


def name_of(node: ast.AST) -> Name | None:
    match node:
        case ast.Name(id=word):
            return Name("local", word) if word in LOCALS else Name("level", word.replace("_", "-"))
        case ast.Attribute(value=ast.Name(id=space), attr=word):
            word = word.replace("_", "-")
            return Name(space, word) if space in SPACES else Name("choice", space.replace("_", "-"), word)
    return None


class _Compiler:
    def __init__(self) -> None:
        self.names: set[Name] = set()

    def number(self, node: ast.expr, depth: int) -> Run:
        if depth > MAX_DEPTH:
            raise Unreadable(f"more than {MAX_DEPTH} levels of nesting")
        if name := name_of(node):
            return self.name(name)
        depth += 1
        match node:
            case ast.Constant(value=int(whole)) if abs(whole) <= CEILING:
                return lambda scope: int(whole)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in OPERATORS:
                apply, one, two = OPERATORS[type(op)], self.number(left, depth), self.number(right, depth)
                return lambda scope: exact(apply(one(scope), two(scope)))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                negated = self.number(operand, depth)
                return lambda scope: -negated(scope)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                denied = self.number(operand, depth)
                return lambda scope: int(not denied(scope))
            case ast.BoolOp(op=joiner, values=values):
                join, tests = all if isinstance(joiner, ast.And) else any, [self.number(v, depth) for v in values]
                return lambda scope: int(join(test(scope) for test in tests))
            case ast.IfExp(test=test, body=body, orelse=orelse):
                when, then, otherwise = (self.number(part, depth) for part in (test, body, orelse))
                return lambda scope: then(scope) if when(scope) else otherwise(scope)
            case ast.Compare(left=left, ops=[comparison], comparators=[right]) if type(comparison) in COMPARISONS:
                return self.comparison(left, comparison, right, depth)
            case ast.Call(func=ast.Name(id=word), args=args, keywords=[]):
                return self.call(word, args, depth)
        raise Unreadable(f"{ast.unparse(node)[:60]!r} is not allowed")

    def name(self, name: Name) -> Run:
        self.names.add(name)
        if name.space in ("option", "choice"):
            return lambda scope: 0 if isinstance(chosen := scope.read(name), str) else chosen
        return lambda scope: scope.read(name)

    def comparison(self, left: ast.expr, op: ast.cmpop, right: ast.expr, depth: int) -> Run:
        compare, name = COMPARISONS[type(op)], name_of(left)
        if isinstance(right, ast.Constant) and isinstance(word := right.value, str):
            if not name or name.space not in ("option", "choice") or not isinstance(op, ast.Eq | ast.NotEq):
                raise Unreadable("only an option can be compared with a word, by == or !=,")
            self.names.add(name)
            return lambda scope: int(compare(scope.read(name), word))
        one, two = self.number(left, depth), self.number(right, depth)
        return lambda scope: int(compare(one(scope), two(scope)))

    def call(self, word: str, args: list[ast.expr], depth: int) -> Run:
        if word not in FUNCTIONS:
            raise unknown("function", word, FUNCTIONS)
        function, fewest, most = FUNCTIONS[word]
        if not fewest <= len(args) <= most:
            raise Unreadable(f"{word}() has the wrong number of arguments")
        runs = [self.number(arg, depth) for arg in args]
        return lambda scope: function(*[run(scope) for run in runs])
