"""Writes an unclear line again in each of the ways that it may have been meant."""

import re
from dataclasses import dataclass, field

from bot.dice.comments import MARKED
from bot.dice.errors import Span
from bot.dice.formula import Chain, Formula
from bot.dice.reader import Reader

_FIRST_DICE = re.compile(r"d(?:[0-9]+|%)|(?<=[0-9])df", re.IGNORECASE)
_EMPTY_BRACKETS = re.compile(r"\(\s*\)|\[\s*\]")


@dataclass
class TypedRoll:
    """One roll of a command, and where its parts stand in what was typed."""

    reader: Reader
    formula: Formula
    start: int
    repeat: str
    expression: Span
    formula_end: int
    end: int
    words: list[Span]  # before and after the formula
    applied: list[Span] = field(default_factory=list)  # words that have been made part of the formula

    def label(self, *without: Span) -> str:
        """Its words, as far as they are only words."""
        if not self.applied and not without:
            return " ".join(self.reader.typed[start:end].strip() for start, end in self.words)
        letters = list(self.reader.typed)
        for start, end in (*self.applied, *without):
            letters[start:end] = [""] * (end - start)
        text = " ".join("".join(letters[start:end]) for start, end in self.words)
        return " ".join(_EMPTY_BRACKETS.sub("", text).split()).strip(" ,:")

    def with_term(self, term: str, *without: Span) -> list[str]:
        """With `+1` or `*2` on the dice and, if there is a test, on its target instead."""
        expression, test = self._expression(), self._test()
        if term[0] in "*/" and isinstance(self.formula.expression, Chain):
            expression = f"({expression})"
        formulas = [f"{expression}{term}{test}"]
        if test and term[0] in "+-":
            formulas.append(f"{expression}{test}{term}")
        return [self._line(formula, self.label(*without)) for formula in formulas]

    def with_rule(self, rule: str, *without: Span) -> list[str]:
        """With `dl1` or `!` on the first term of dice."""
        expression = _FIRST_DICE.sub(rf"\g<0>{rule}", self._expression(), count=1)
        if expression == self._expression():
            return []
        test = self._test().strip()
        return [self._line(f"{expression} {test}".strip(), self.label(*without))]

    def with_test(self, test: str, *without: Span) -> list[str]:
        if self.formula.has_test:
            return []
        return [self._line(f"{self._expression()} {test}", self.label(*without))]

    def repeated(self, times: str, *without: Span) -> list[str]:
        return [self._line(f"{times}#{self._expression()}{self._test()}", self.label(*without))]

    def split_at(self, at: int) -> list[str]:
        """As two rolls, each with the words that follow it."""
        typed = self.reader.typed
        return [f"{typed[:at].rstrip(' ,(')}; {typed[at:]}"]

    def as_comment(self, advantage: str = "") -> str:
        """With its words behind the ` # `, where they change nothing."""
        line = self._line(self._expression() + self._test(), advantage)
        rolls, *comment = MARKED.split(line, maxsplit=1)
        return f"{rolls} # {self.label()}{''.join(comment)}"

    def _expression(self) -> str:
        return self.reader.typed[slice(*self.expression)].strip()

    def _test(self) -> str:
        return self.reader.typed[self.expression[1] : self.formula_end]

    def _line(self, formula: str, words: str) -> str:
        typed = self.reader.typed
        applied = [typed[start:end] for start, end in self.applied]
        roll = " ".join(filter(None, [self.repeat + formula, *applied, words])).replace(" ;", ";")
        return f"{typed[: self.start]} {roll}{typed[self.end :]}".strip()
