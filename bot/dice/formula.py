"""A parsed command as a tree, and its spelling as understood."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace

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
    """A number from a sheet, with the name to show for it."""

    label: str
    number: int


@dataclass(frozen=True)
class Negative:
    inner: "Node"


@dataclass(frozen=True)
class Group:
    """Brackets. With `pick` set to `b` or `w`, the one pool inside already keeps its best or worst die."""

    inner: "Node"
    pick: str = ""


@dataclass(frozen=True)
class Chain:
    """Operations of one precedence, from left to right. Flat, so that a long sum makes no deep tree."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


Node = int | Value | Pool | Negative | Group | Chain


@dataclass(frozen=True)
class Formula:
    """An expression and, if its total is tested, the condition and the dice-free expression it was typed as."""

    expression: Node
    test: Condition | None = None
    target: Node = 0

    @property
    def has_dice(self) -> bool:
        return bool(pools(self.expression))

    @property
    def has_test(self) -> bool:
        return self.test is not None

    def __str__(self) -> str:
        text = _spell(self.expression)
        return f"{text} {SHOWN_SIGNS[self.test.sign]} {_spell(self.target)}" if self.test else text


@dataclass(frozen=True)
class Command:
    formulas: tuple[Formula, ...]
    comment: str = ""


def pools(node: Node) -> list[Pool]:
    """Every term of dice, from left to right."""
    if isinstance(node, Pool):
        return [node]
    if isinstance(node, Chain):
        found = pools(node.first)
        for _, operand in node.rest:
            found += pools(operand)
        return found
    return [] if isinstance(node, (int, Value)) else pools(node.inner)


def bounds(node: Node) -> Bounds:
    """No total falls outside these. Without dice, both are the value."""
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
    low, high = bounds(node.inner)
    return (-high, -low) if isinstance(node, Negative) else (low, high)


def combine_bounds(sign: str, left: Bounds, right: Bounds) -> Bounds:
    if sign == "+":
        return left[0] + right[0], left[1] + right[1]
    corners = [OPERATIONS[sign](a, b) for a in left for b in right]
    return min(corners), max(corners)


def _spell(node: Node, picked: bool = False) -> str:
    match node:
        case Chain(first, rest):
            return _spell(first, picked) + "".join(f" {sign} {_spell(operand, picked)}" for sign, operand in rest)
        case Value(label):
            return label
        case Negative(inner):
            return f"-{_spell(inner, picked)}"
        case Group(inner, ""):
            return f"({_spell(inner, picked)})"
        case Group(inner, pick):
            return f"{pick}[{_spell(inner, picked=True)}]"
        case Pool() if picked:
            return str(replace(node, selections=node.selections[:-1]))  # b[] or w[] says the last one
    return str(node)
