"""Reads an expression: dice, numbers and sheet values, with their operators and brackets."""

import re

from bot.dice.errors import MAX_DEPTH, MAX_MAGNITUDE
from bot.dice.formula import (
    TENS_AND_UNITS,
    Best,
    Bounds,
    Brackets,
    Chain,
    Negative,
    Node,
    Placeholder,
    bounds,
    combine_bounds,
    pools,
)
from bot.dice.pool import Pool
from bot.dice.reader import LETTER, Reader
from bot.dice.spoken import NUMBER_WORD, take_operator
from bot.dice.terms import read_pool
from bot.dice.vocabulary import DIE, KEEP_OF, KEEPS, NUMBERS, PICK, PICKS

_SPLIT_DICE = re.compile(rf"([0-9]+)\s+(d(?:[0-9]+|%|f(?!{LETTER})))")
_OPERATOR = re.compile(rf"\s*(?:([-+*/]|x(?!{LETTER})|x(?={DIE}))\s*|x)")
_DOUBLED_SIGN = re.compile(r"\s*([-+])\1\s*([0-9]+)(?!\w)")
_SIGNS_BEFORE = re.compile(r"[-+\s]+")
_NUMBER = re.compile(rf"[0-9]++(?!d(?:f|(?!{LETTER}))|\s+d(?:\s*[0-9]|%|f(?!{LETTER})))")  # unless it counts dice
_OPENING = re.compile(rf"[(\[{{]|{PICK}")
_KEEP_OF = re.compile(KEEP_OF)
_CLOSING = re.compile(r"\s*([)\]}])")
_CLOSES = {"(": ")", "[": "]", "{": "}"}
_COMMA = re.compile(r"\s*,")
_KEEP_ONE = re.compile(r"\s*k([hl]?)1?(?!\w)")


class Arithmetic(Reader):
    """This parser reads an expression by recursive descent.

    Each level returns its node with the bounds of its value, which are checked on the way up.
    """

    terms: list[Pool]  # of the formula being read
    depth = 0
    pick = ""  # `b` or `w` while inside its brackets

    def sum(self) -> tuple[Node, Bounds]:
        """Read terms that are joined by `+` and `-`."""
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
        """Read operands that are joined by `×` and `/`. Also return the `+` or `-` that ended them, if one did."""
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
        """Take the next operator, as a sign or a word. Return an empty string if there is none."""
        if self.at == self.end:
            return ""
        match = _OPERATOR.match(self.text, self.at)
        if match is None:
            return take_operator(self)
        # An `x` before a word multiplies in `xFUE`, and starts a comment in `xp`.
        if not (match[1] or self.value_at(match.end())):
            return ""
        self.at = match.end()
        return match[1] if match[1] in ("+", "-", "/") else "×"

    def operand(self) -> tuple[Node, Bounds]:
        """Read a number, a term of dice, a signed operand, a bracket or a sheet value."""
        start = self.at
        if digits := _NUMBER.match(self.text, start):
            self.at, number = digits.end(), int(digits[0])
            return number, self.checked((number, number), start)
        keep = self.take(_KEEP_OF)
        if pool := read_pool(self):
            if keep:
                pool = pool.selecting(KEEPS[keep[1]], 1)
            if pool.sides == 66 and "066" not in self.text[start : self.at]:
                return self.two_dice(pool, start)
            if self.pick:
                pool = pool.selecting("kh" if self.pick == "b" else "kl", 1)
            self.terms.append(pool)
            self.ask_about_doubled_sign(pool)
            return pool, pool.bounds()
        if signs := self.take(_SIGNS_BEFORE):
            node, (low, high) = self.operand()
            return (Negative(node), (-high, -low)) if signs[0].count("-") % 2 else (node, (low, high))
        if opening := self.take(_OPENING):
            return self.group(opening)
        if found := self.value_at(start):
            value, self.at = found
            if isinstance(value, Placeholder):
                raise self.error("dice-macro", (start, self.at))
            return value, self.checked((value.number, value.number), start)
        if word := self.take(NUMBER_WORD):
            number = int(NUMBERS[word[0]])
            return number, (number, number)
        if split := self.take(_SPLIT_DICE):
            joined, apart = split[1] + split[2], f"{split[1]}#{split[2]}"
            error = self.unclear("dice-split-dice", split.span(), joined, apart)
            error.details |= {"joined": joined, "apart": apart}
            raise error
        raise self.unknown_name()

    def two_dice(self, pool: Pool, start: int) -> tuple[Node, Bounds]:
        """Read `d66` as tens and units. It has no faces to keep, reroll or explode."""
        if pool != Pool(1, 66) or self.pick:
            raise self.error("dice-d66", (start, self.at))
        self.terms += pools(TENS_AND_UNITS)
        return TENS_AND_UNITS, bounds(TENS_AND_UNITS)

    def ask_about_doubled_sign(self, pool: Pool) -> None:
        """Ask what `4d6--2` means, since in Rollem it takes 2 from each die."""
        doubled = _DOUBLED_SIGN.match(self.text, self.at)
        if doubled is None:
            return
        sign, number = doubled[1], int(doubled[2])
        start, stop = pool.window(pool.count)
        if pool.explodes or pool.success:
            raise self.error("dice-doubled-sign", doubled.span())
        spellings = dict.fromkeys([f"{sign}{number * (stop - start)}", f"{sign}{number}", f"+{number}"])
        if len(spellings) > 1:
            raise self.unclear("dice-doubled-sign", doubled.span(), *spellings)

    def group(self, opening: re.Match[str]) -> tuple[Node, Bounds]:
        """Read the inside of a bracket that was just opened, which may be a list or pick the best or worst die."""
        word = opening[0][:-1].strip()
        pick = PICKS[word] if word else ""
        is_list = self.holds_a_comma()
        outer_pick = self.pick
        if outer_pick and (pick or is_list):
            raise self.error("dice-pick-one-term", opening.span())
        if self.depth == MAX_DEPTH:
            raise self.error("dice-too-deep", opening.span(), limit=MAX_DEPTH)
        self.depth += 1
        if pick and not is_list:
            self.pick = pick
        inner, reach = self.sum()
        options = [inner]
        while self.take(_COMMA):
            options.append(self.sum()[0])
        self.depth, self.pick = self.depth - 1, outer_pick

        closing = self.take(_CLOSING)
        if closing is None and self.at < self.end:
            raise self.error_at("dice-expected-bracket", self.at)
        if closing is None or closing[1] != _CLOSES[opening[0][-1]]:
            raise self.error("dice-unclosed-bracket", opening.span())
        if len(options) > 1:
            best = Best(tuple(options), highest=(pick or self.kept_of_list(opening.start())) == "b")
            return best, bounds(best)
        if pick and len(pools(inner)) != 1:
            raise self.error("dice-pick-one-term", (opening.start(), self.at))
        return Brackets(inner, pick), reach

    def holds_a_comma(self) -> bool:
        """Say whether the bracket just opened is a list, as `b[1d6,1d8]` is and `b[2d8]` is not."""
        if "," not in self.text:
            return False
        depth = 0
        for letter in self.text[self.at :]:
            depth += (letter in "([{") - (letter in ")]}")
            if depth < 0 or (depth == 0 and letter == ","):
                return depth == 0
        return False

    def kept_of_list(self, start: int) -> str:
        """Read the `kh` or `kl` after a list, and return `b` for its best total or `w` for its worst."""
        keep = self.take(_KEEP_ONE)
        if keep is None:
            raise self.error("dice-list-keeps-one", (start, self.at))
        return "w" if keep[1] == "l" else "b"

    def checked(self, reach: Bounds, start: int) -> Bounds:
        """Return the bounds, or refuse if they pass the largest total allowed."""
        if reach[0] < -MAX_MAGNITUDE or reach[1] > MAX_MAGNITUDE:
            raise self.error("dice-too-large", (start, self.at), limit=MAX_MAGNITUDE)
        return reach
