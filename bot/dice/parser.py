"""Turns typed text into a Command, refusing before any die is drawn all that can be known to fail."""

import math
import re
from collections.abc import Mapping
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
    combine_bounds,
    pools,
)
from bot.dice.pool import Condition, Pool, Selection
from bot.dice.reader import LETTER, Reader
from bot.dice.terms import SIGN, SIGNS, read_pool

_REPEAT = re.compile(rf"\s*([0-9]+)(?:#|\s+#(?=\s*[(\[]*{DIE})|\s+(?=[0-9]+d[0-9%f]|[bw]\[))")
_SPLIT_DICE = re.compile(rf"([0-9]+)\s+(d(?:[0-9]+|%|f(?!{LETTER})))")
_SEPARATOR = re.compile(r"\s*;")
_NO_MORE = re.compile(r"\s*$|\s+#")
_ADVANTAGE = re.compile(rf"\s+{ADVANTAGE}")
_TEST = re.compile(rf"\s*(?!<(?:[@#]|a?:|t:))({SIGN})")  # `<@…>` is a mention in the comment
_OPERATOR = re.compile(rf"\s*(?:([-+*/]|x(?!{LETTER})|x(?={DIE}))\s*|x)")
_SIGNS_BEFORE = re.compile(r"[-+\s]+")
_NUMBER = re.compile(rf"[0-9]++(?!d(?:f|(?!{LETTER}))|\s+d(?:\s*[0-9]|%|f(?!{LETTER})))")  # unless it counts dice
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
    """Recursive descent. Each level returns its node with the bounds of its value, checked on the way up."""

    terms: list[Pool]  # of the formula being read
    depth = 0
    pick = ""  # `b` or `w` while inside its brackets

    def command(self) -> Command:
        if not self.text:
            raise DiceError("dice-empty")
        formulas: list[Formula] = []
        terms: list[Pool] = []
        while True:
            start, self.terms = self.at, []
            repeat = self.take(_REPEAT)
            times = int(repeat[1]) if repeat else 1
            formula = self.formula()
            if times == 0 or len(formulas) + times > MAX_REPEATS:
                raise self.error("dice-repeats", repeat.span(1) if repeat else (start, self.at), limit=MAX_REPEATS)
            formulas += [formula] * times
            terms += self.terms * times
            if self.at == self.end or not self.take(_SEPARATOR) or _NO_MORE.match(self.text, self.at):
                break
        comment = read_comment(self) if self.at < self.end else ""
        _check_draws(terms)
        return Command(tuple(formulas), comment)

    def formula(self) -> Formula:
        formula = Formula(self.sum()[0])
        if self.at == self.end:
            return formula
        if test := self.take(_TEST):
            start = self.skip_space()
            target, (number, _) = self.sum()
            if pools(target):
                raise self.error("dice-rolled-target", (start, self.at))
            formula = Formula(formula.expression, Condition(SIGNS.get(test[1], test[1]), number), target)
            if second := self.take(_TEST):
                raise self.error("dice-second-test", second.span(1))
        if word := self.take(_ADVANTAGE):
            if not formula.has_dice:
                raise self.error_at("dice-advantage-without-dice", word.start())
            formula = with_extra_die(formula, advantage=bool(word["better"]))
            self.terms = pools(formula.expression)
        return formula

    def sum(self) -> tuple[Node, Bounds]:
        start = self.at
        first, reach, sign = self.product()
        rest = []
        while sign:
            node, other, next_sign = self.product()
            reach = self.checked(combine_bounds(sign, reach, other), start)
            rest.append((sign, node))
            sign = next_sign
        return Chain(first, tuple(rest)) if rest else first, reach

    def product(self) -> tuple[Node, Bounds, str]:
        """Also gives the `+` or `-` that ended it, if one did."""
        start = self.at
        first, reach = self.operand()
        sign = self.operator()
        rest = []
        while sign in ("×", "/"):
            operand_start = self.at
            node, (low, high) = self.operand()
            if sign == "/" and low <= 0 <= high:
                key = "dice-division-by-zero" if low == high else "dice-divisor-may-be-zero"
                raise self.error(key, (operand_start, self.at))
            reach = self.checked(combine_bounds(sign, reach, (low, high)), start)
            rest.append((sign, node))
            sign = self.operator()
        return Chain(first, tuple(rest)) if rest else first, reach, sign

    def operator(self) -> str:
        match = _OPERATOR.match(self.text, self.at) if self.at < self.end else None
        # An `x` before a word multiplies in `xFUE`, and starts a comment in `xp`.
        if match is None or not (match[1] or self.value_at(match.end())):
            return ""
        self.at = match.end()
        return match[1] if match[1] in ("+", "-", "/") else "×"

    def operand(self) -> tuple[Node, Bounds]:
        start = self.at
        if digits := _NUMBER.match(self.text, start):
            self.at, number = digits.end(), int(digits[0])
            return number, self.checked((number, number), start)
        if pool := read_pool(self):
            if self.pick:
                pool = replace(pool, selections=(*pool.selections, Selection("kh" if self.pick == "b" else "kl", 1)))
            self.terms.append(pool)
            return pool, pool.bounds()
        if signs := self.take(_SIGNS_BEFORE):
            node, (low, high) = self.operand()
            return (Negative(node), (-high, -low)) if signs[0].count("-") % 2 else (node, (low, high))
        if opening := self.take(_OPENING):
            return self.group(opening)
        if found := self.value_at(start):
            value, self.at = found
            return value, self.checked((value.number, value.number), start)
        if split := self.take(_SPLIT_DICE):
            joined, apart = split[1] + split[2], f"{split[1]}#{split[2]}"
            raise self.error("dice-split-dice", split.span(), joined=joined, apart=apart)
        raise self.unknown_name()

    def group(self, opening: re.Match[str]) -> tuple[Node, Bounds]:
        pick, outer_pick = opening[1] or "", self.pick
        if pick and outer_pick:
            raise self.error("dice-pick-one-term", opening.span())
        if self.depth == MAX_DEPTH:
            raise self.error("dice-too-deep", opening.span(), limit=MAX_DEPTH)
        self.depth, self.pick = self.depth + 1, pick or outer_pick
        inner, reach = self.sum()
        self.depth, self.pick = self.depth - 1, outer_pick

        closing = self.take(_CLOSING)
        if closing is None and self.at < self.end:
            raise self.error_at("dice-expected-bracket", self.at)
        if closing is None or (closing[1] == ")") != (opening[0] == "("):
            raise self.error("dice-unclosed-bracket", opening.span())
        if pick and len(pools(inner)) != 1:
            raise self.error("dice-pick-one-term", (opening.start(), self.at))
        return Group(inner, pick), reach

    def checked(self, reach: Bounds, start: int) -> Bounds:
        if reach[0] < -MAX_MAGNITUDE or reach[1] > MAX_MAGNITUDE:
            raise self.error("dice-too-large", (start, self.at), limit=MAX_MAGNITUDE)
        return reach


def _check_draws(terms: list[Pool]) -> None:
    count, mean, variance = 0, 0.0, 0.0
    for pool in terms:
        pool_mean, pool_variance = pool.draws()
        count, mean, variance = count + pool.count, mean + pool_mean, variance + pool_variance
    if count > MAX_DICE:
        raise DiceError("dice-too-many-dice", limit=MAX_DICE)
    if mean + _DRAWS_MARGIN * math.sqrt(variance) > MAX_DICE:
        raise DiceError("dice-too-many-extra-dice", limit=MAX_DICE)
