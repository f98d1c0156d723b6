"""A parsed command as a tree, what can be read from it without rolling, and its spelling as understood."""

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest
from math import comb

from bot.dice.pool import Condition, Pool

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}
SHOWN_SIGNS = {"<": "<", "<=": "≤", "=": "=", ">=": "≥", ">": ">"}

Bounds = tuple[int, int]


@dataclass(frozen=True)
class Value:
    """A value is a number from a sheet, with the name to show for it."""

    label: str
    number: int


@dataclass(frozen=True)
class Placeholder(Value):
    """A placeholder is a macro's name. The parser stops at one, for its caller to put the macro's text there."""

    number: int = 0


@dataclass(frozen=True)
class Negative:
    """This node changes the sign of what it holds."""

    inner: "Node"


@dataclass(frozen=True)
class Brackets:
    """This node is a pair of brackets.

    With `pick` set to `b` or `w`, the one pool inside already keeps its best or worst die.
    """

    inner: "Node"
    pick: str = ""


@dataclass(frozen=True)
class D66(Brackets):
    """A d66 is two six-sided dice, read as tens and units. It holds that sum, so its odds need nothing new."""


@dataclass(frozen=True)
class Chain:
    """A chain holds operations of one precedence, from left to right. It is flat, so a long sum makes no deep tree."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


@dataclass(frozen=True)
class Best:
    """This node takes the highest or the lowest of several totals."""

    options: tuple["Node", ...]
    highest: bool

    @property
    def name(self) -> str:
        return "max" if self.highest else "min"

    def choose(self, totals: Iterable[int]) -> int:
        return max(totals) if self.highest else min(totals)


Node = int | Value | Pool | Negative | Brackets | Chain | Best
TENS_AND_UNITS = D66(Chain(Chain(Pool(1, 6), (("×", 10),)), (("+", Pool(1, 6)),)))


@dataclass(frozen=True)
class Formula:
    """A formula is one roll.

    If its total is tested, `test` is the condition and `target` is how its number was typed.
    """

    expression: Node
    test: Condition | None = None
    target: Node = 0

    @property
    def has_dice(self) -> bool:
        return bool(pools(self.expression))

    @property
    def has_test(self) -> bool:
        return self.test is not None

    @property
    def has_values(self) -> bool:
        return bool(values_in(self))

    @property
    def reach(self) -> Bounds:
        """The lowest and the highest total that it could give, or wider bounds."""
        return bounds(self.expression)

    @property
    def dice_count(self) -> int:
        """How many dice it rolls before any explosion or reroll."""
        return sum(pool.count for pool in pools(self.expression))

    @property
    def has_operators(self) -> bool:
        return isinstance(self.expression, Chain | Negative)

    @property
    def subtracts_then_adds(self) -> bool:
        """Whether it is a sum such as `-1d6+2`, whose first sign may have been meant for all of it."""
        if not isinstance(self.expression, Chain) or self.expression.rest[0][0] not in "+-":
            return False
        return str(self).startswith("-")

    def in_figures(self) -> str:
        """Spell the expression with each sheet value as a number, so that it reads the same with no sheet."""
        return _spell(self.expression, figures=True)

    def __str__(self) -> str:
        text = _spell(self.expression)
        return f"{text} {SHOWN_SIGNS[self.test.sign]} {_spell(self.target)}" if self.test else text


@dataclass(frozen=True)
class Command:
    """A command is all that one typed line asks for: its formulas, their labels and its comment."""

    formulas: tuple[Formula, ...]
    comment: str = ""
    labels: tuple[str, ...] = ()  # one for each formula, or none at all


def spell_all(formulas: Sequence[Formula], labels: Sequence[str] = ()) -> str:
    """Spell the rolls of a command as notation, with like ones as a repeat."""
    parts = []
    for (formula, label), alike in groupby(zip_longest(formulas, labels, fillvalue="")):
        times = len(list(alike))
        repeat = f"{times}#" if times > 1 else ""
        parts.append(f"{repeat}{formula} {label}".strip())
    return "; ".join(parts)


def _leaves(node: Node) -> list[Node]:
    """List the numbers, sheet values and terms of dice of an expression, from left to right."""
    match node:
        case Chain(first, rest):
            return _leaves(first) + [leaf for _, operand in rest for leaf in _leaves(operand)]
        case Best(options):
            return [leaf for option in options for leaf in _leaves(option)]
        case Negative(inner) | Brackets(inner):
            return _leaves(inner)
    return [node]


def pools(node: Node) -> list[Pool]:
    """List every term of dice, from left to right."""
    return [leaf for leaf in _leaves(node) if isinstance(leaf, Pool)]


def values_in(formula: Formula) -> set[Value]:
    return {leaf for leaf in _leaves(formula.expression) + _leaves(formula.target) if isinstance(leaf, Value)}


def bounds(node: Node) -> Bounds:
    """Return bounds that no total falls outside. With no dice, both are the value."""
    if isinstance(node, int):
        return node, node
    if isinstance(node, Pool):
        return node.bounds()
    if isinstance(node, Value):
        return node.number, node.number
    if isinstance(node, Chain):
        result = bounds(node.first)
        for sign, operand in node.rest:
            result = combine_bounds(sign, result, bounds(operand))
        return result
    if isinstance(node, Best):
        lows, highs = zip(*map(bounds, node.options), strict=True)
        return node.choose(lows), node.choose(highs)
    low, high = bounds(node.inner)
    return (-high, -low) if isinstance(node, Negative) else (low, high)


def combine_bounds(sign: str, left: Bounds, right: Bounds) -> Bounds:
    """Return the bounds of an operation, from those of its two sides."""
    if sign == "+":
        return left[0] + right[0], left[1] + right[1]
    corners = [OPERATIONS[sign](a, b) for a in left for b in right]
    return min(corners), max(corners)


def _spell(node: Node, picked: bool = False, figures: bool = False) -> str:
    match node:
        case Chain(first, rest):
            steps = [f" {sign} {_spell(operand, picked, figures)}" for sign, operand in rest]
            return _spell(first, picked, figures) + "".join(steps)
        case Value(_, number) if figures:
            return f"({number})" if number < 0 else str(number)
        case Value(label):
            return label
        case Negative(inner):
            return f"-{_spell(inner, picked, figures)}"
        case D66():
            return "d66"
        case Brackets(inner, pick):
            return f"{pick}[{_spell(inner, True, figures)}]" if pick else f"({_spell(inner, picked, figures)})"
        case Best(options):
            return f"{node.name}({', '.join(_spell(option, picked, figures) for option in options)})"
        case Pool() if picked:
            return str(replace(node, selections=node.selections[:-1]))  # b[] or w[] says the last one
    return str(node)


_HARDLY_EVER = 10  # less than once in this many rolls


def counting_instead(formula: Formula) -> str | None:
    """Suggest counting successes, as `5d10t7` for `5d10>=7`, or return None.

    It does so when the target fits one die, and the sum all but always falls on the same side of it.
    """
    pool, test = formula.expression, formula.test
    if not isinstance(pool, Pool) or test is None or test.sign == "=":
        return None
    if pool.count < 2 or pool.fudge or pool.selections or pool.success or not 1 <= test.number <= pool.sides:
        return None
    highest_below = test.number if test.sign in ("<=", ">") else test.number - 1
    if comb(highest_below, pool.count) * _HARDLY_EVER >= pool.sides**pool.count:
        return None
    if test.sign == ">=":
        return f"{pool}t{test.number}"
    return str(replace(pool, success=test))
