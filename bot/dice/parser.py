"""Turns typed text into a Command, refusing before any die is drawn all that can be known to fail."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from types import MappingProxyType

from bot.dice.advantage import with_extra_die
from bot.dice.comments import ADVANTAGE, DIE, read_comment
from bot.dice.errors import MAX_DEPTH, MAX_DICE, MAX_LENGTH, MAX_MAGNITUDE, MAX_REPEATS, DiceError
from bot.dice.formula import (
    Bounds,
    Chain,
    Command,
    Formula,
    Group,
    Negative,
    Node,
    Value,
    bounds,
    combine_bounds,
    pools,
    with_first_pool,
)
from bot.dice.pool import Condition, Selection
from bot.dice.reader import LETTER, Reader
from bot.dice.terms import SIGN, SIGNS, read_pool

_REPEAT = re.compile(rf"\s*([0-9]+)(?:#|\s+#(?=\s*[(\[]*{DIE})|\s+(?=[0-9]+d[0-9%f]|[bw]\[))")
_SPLIT_DICE = re.compile(rf"([0-9]+)\s+(d(?:[0-9]+|%|f(?!{LETTER})))")
_SEPARATOR = re.compile(r"\s*;")
_NO_MORE = re.compile(r"\s*$|\s+#")
_ADVANTAGE = re.compile(rf"\s+{ADVANTAGE}")
_TEST = re.compile(rf"\s*(?!<(?:[@#]|a?:|t:))({SIGN})")  # `<@…>` is a mention in the comment
_PLUS_OR_MINUS = re.compile(r"\s*([-+])")
_TIMES_OR_OVER = re.compile(rf"\s*([*/]|x(?!{LETTER})|x(?={DIE}))")
_X_BEFORE_WORD = re.compile(r"\s*(x)")
_SIGNS_BEFORE = re.compile(r"[-+\s]*")
_NUMBER = re.compile(r"[0-9]+")
_OPENING = re.compile(r"\(|(?:([bw])\s*)?\[")
_CLOSING = re.compile(r"\s*([)\]])")

# A command this many standard deviations short of the dice limit is hardly ever stopped halfway.
_DRAWS_MARGIN = 5


def parse(text: str, values: Mapping[str, Value] = MappingProxyType({})) -> Command:
    """Reads a command. `values` holds the sheet's numbers by folded name, and is read only if a name is met."""
    if len(text) > MAX_LENGTH:
        raise DiceError("dice-too-long", limit=MAX_LENGTH, length=len(text))
    return _Parser(text, values).command()


class _Parser(Reader):
    depth = 0

    def command(self) -> Command:
        if not self.text.strip():
            raise DiceError("dice-empty")
        formulas: list[Formula] = []
        while True:
            start = self.skip_space()
            repeat = self.take(_REPEAT)
            times = int(repeat[1]) if repeat else 1
            formula = self.formula()
            if times == 0 or len(formulas) + times > MAX_REPEATS:
                raise self.error("dice-repeats", repeat.span(1) if repeat else (start, self.at), limit=MAX_REPEATS)
            formulas += [formula] * times
            if not self.take(_SEPARATOR) or _NO_MORE.match(self.text, self.at):
                break
        comment = read_comment(self)
        _check_draws(formulas)
        return Command(tuple(formulas), comment)

    def formula(self) -> Formula:
        formula = Formula(self.sum())
        if test := self.take(_TEST):
            start = self.skip_space()
            target = self.sum()
            if any(pools(target)):
                raise self.error("dice-rolled-target", (start, self.at))
            formula = Formula(formula.expression, Condition(SIGNS.get(test[1], test[1]), bounds(target)[0]), target)
            if second := self.take(_TEST):
                raise self.error("dice-second-test", second.span(1))
        if word := self.take(_ADVANTAGE):
            if not formula.has_dice:
                raise self.error_at("dice-advantage-without-dice", word.start())
            formula = with_extra_die(formula, advantage=bool(word["better"]))
        return formula

    def sum(self) -> Node:
        return self.chain(self.product, self.plus_or_minus)

    def product(self) -> Node:
        return self.chain(self.signed, self.times_or_over)

    def plus_or_minus(self) -> str | None:
        match = self.take(_PLUS_OR_MINUS)
        return match[1] if match else None

    def times_or_over(self) -> str | None:
        if match := self.take(_TIMES_OR_OVER):
            return "/" if match[1] == "/" else "×"
        # `xFUE` multiplies; `xp` starts a comment.
        if (match := _X_BEFORE_WORD.match(self.text, self.at)) and self.value_at(match.end()):
            self.at = match.end()
            return "×"
        return None

    def chain(self, operand: Callable[[], Node], operator: Callable[[], str | None]) -> Node:
        start = self.at
        first = operand()
        sign = operator()
        if sign is None:
            return first
        rest = []
        so_far = bounds(first)
        while sign:
            operand_start = self.skip_space()
            node = operand()
            low, high = bounds(node)
            if sign == "/" and low <= 0 <= high:
                key = "dice-division-by-zero" if low == high else "dice-divisor-may-be-zero"
                raise self.error(key, (operand_start, self.at))
            so_far = combine_bounds(sign, so_far, (low, high))
            self.check_magnitude(so_far, start)
            rest.append((sign, node))
            sign = operator()
        return Chain(first, tuple(rest))

    def signed(self) -> Node:
        signs = self.take(_SIGNS_BEFORE)
        node = self.operand()
        return Negative(node) if signs and signs[0].count("-") % 2 else node

    def operand(self) -> Node:
        start = self.at
        if pool := read_pool(self):
            return pool
        if split := self.take(_SPLIT_DICE):
            raise self.error(
                "dice-split-dice", split.span(), joined=split[1] + split[2], apart=f"{split[1]}#{split[2]}"
            )
        node: Node
        if number := self.take(_NUMBER):
            node = int(number[0])
        elif opening := self.take(_OPENING):
            return self.group(opening)
        elif found := self.value_at(start):
            node, self.at = found
        else:
            raise self.unknown_name()
        self.check_magnitude(bounds(node), start)
        return node

    def group(self, opening: re.Match[str]) -> Group:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.error("dice-too-deep", opening.span(), limit=MAX_DEPTH)
        inner = self.sum()
        self.depth -= 1
        closing = self.take(_CLOSING)
        if closing is None and self.text[self.at :].strip():
            raise self.error_at("dice-expected-bracket", self.at)
        if closing is None or (closing[1] == ")") != (opening[0] == "("):
            raise self.error("dice-unclosed-bracket", opening.span())
        if not opening[1]:
            return Group(inner)

        inside = list(pools(inner))
        if len(inside) != 1:
            raise self.error("dice-pick-one-term", (opening.start(), self.at))
        keep_one = Selection("kh" if opening[1] == "b" else "kl", 1)
        return Group(
            with_first_pool(inner, replace(inside[0], selections=(*inside[0].selections, keep_one))), opening[1]
        )

    def check_magnitude(self, reach: Bounds, start: int) -> None:
        if reach[0] < -MAX_MAGNITUDE or reach[1] > MAX_MAGNITUDE:
            raise self.error("dice-too-large", (start, self.at), limit=MAX_MAGNITUDE)


def _check_draws(formulas: list[Formula]) -> None:
    count, mean, variance = 0, 0.0, 0.0
    for formula in formulas:
        for pool in pools(formula.expression):
            pool_mean, pool_variance = pool.draws()
            count, mean, variance = count + pool.count, mean + pool_mean, variance + pool_variance
    if count > MAX_DICE:
        raise DiceError("dice-too-many-dice", limit=MAX_DICE)
    if mean + _DRAWS_MARGIN * math.sqrt(variance) > MAX_DICE:
        raise DiceError("dice-too-many-extra-dice", limit=MAX_DICE)
