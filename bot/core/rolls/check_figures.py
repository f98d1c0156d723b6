"""The figures in a check's words: `+2`, `menos uno`, `+1d4`, `2 de Suerte`, `dificultad 3`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.core.ui.names import spellings
from bot.core.ui.text import T, Text
from bot.dice.reader import LETTER
from bot.dice.vocabulary import MODIFIERS, NUMBERS, OPERATORS, TESTS, WORDS, any_of

_SIGN = rf"(?P<sign>[-+±]|{any_of(WORDS['operators']['+'] + WORDS['operators']['-'])})"
_END = r"(?![^\s,;:)\]+-]|,[0-9])"
_NUMBER = rf"(?P<number>[0-9]{{1,6}}|{NUMBERS.pattern})"
_OF = r"[\s:]*(?:de\s+|of\s+)?"
_TARGET = rf"(?:{any_of(WORDS['against'])}|{TESTS.pattern})"

_DICE = re.compile(rf"{_SIGN}?\s*(?P<count>[0-9]{{0,3}})d(?P<sides>[0-9]{{1,6}}){_END}")
_SIGNED = re.compile(
    rf"(?:(?:{MODIFIERS.pattern}|{any_of(WORDS['against'])}){_OF}(?=[-+±]))?{_SIGN}\s*{_NUMBER}{_END}"
    rf"(?:{_OF}{MODIFIERS.pattern})?"
)
_NAMED = (
    re.compile(rf"(?P<word>{MODIFIERS.pattern}){_OF}{_NUMBER}{_END}"),
    re.compile(rf"{_NUMBER}{_OF}(?P<word>{MODIFIERS.pattern})"),
)
_AGAINST = re.compile(rf"(?:{_TARGET}{_OF}){{1,2}}(?P<number>[0-9]{{1,6}}){_END}")
_WORD_FOLLOWS = re.compile(rf"\s+{LETTER}")


@dataclass(frozen=True)
class Figure:
    end: int
    values: Sequence[int]  # what it may be worth, the likeliest first; for dice, the signed sides of each
    sure: bool  # if nothing but the check's own words come before it
    dice: bool = False


def _number(found: re.Match[str]) -> int:
    typed = found["number"]
    return int(typed if typed.isdecimal() else NUMBERS[typed])


def _sign(found: re.Match[str]) -> int:
    typed = found.groupdict().get("sign") or "+"
    if typed in OPERATORS:
        typed = OPERATORS[typed]
    return -1 if typed == "-" else 1


def figure_at(text: str, at: int) -> Figure | None:
    """`text` has been simplified."""
    if found := _DICE.match(text, at):
        sides = [_sign(found) * int(found["sides"])] * int(found["count"] or 1)
        return Figure(found.end(), sides, sure=bool(found["sign"]), dice=True)
    if found := _SIGNED.match(text, at):
        counts_a_noun = found["sign"] in OPERATORS and _WORD_FOLLOWS.match(text, found.end())  # `más dos amigos`
        return Figure(found.end(), [_sign(found) * _number(found)], sure=not counts_a_noun)
    for pattern in _NAMED:
        if found := pattern.match(text, at):
            return Figure(found.end(), [int(f"{MODIFIERS[found['word']]}{_number(found)}")], sure=False)
    if found := _AGAINST.match(text, at):
        return Figure(found.end(), [-_number(found), _number(found)], sure=False)
    return None


@lru_cache(maxsize=16)
def _spending(name: Text) -> list[re.Pattern[str]]:
    word, verb, points = (any_of(spellings(each)) for each in (name, T("check-spend"), T("check-points")))
    return [
        re.compile(rf"(?:{verb}\s+)?{_SIGN}?\s*{_NUMBER}\s*(?:{points}\s*)?{_OF}{word}"),
        re.compile(rf"(?:{verb}\s+)?{word}[\s:]*(?P<sign>[-+])?\s*(?P<number>[0-9]{{1,6}}){_END}"),
    ]


def spent_at(text: str, at: int, name: Text) -> tuple[int, int] | None:
    """The points of Suerte, or of whatever else `name` is, and where their words end."""
    for pattern in _spending(name):
        if found := pattern.match(text, at):
            return _sign(found) * _number(found), found.end()
    return None
