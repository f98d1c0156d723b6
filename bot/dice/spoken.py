"""Operators, tests, numbers and sheet values that are written as words."""

import re

from bot.dice.formula import Placeholder, Value
from bot.dice.reader import LETTER, Reader
from bot.dice.vocabulary import ADVANTAGES, DIE, EVERYDAY, NUMBERS, OPERATORS, PICK, PREPOSITIONS, TESTS, WORDS, any_of
from bot.words import fold

NUMBER_WORD = re.compile(NUMBERS.pattern)
FIGURE = re.compile(rf"[0-9]*d(?:[0-9]+|%)[^\s,;)]*|[0-9]+(?![0-9ºª°]|{LETTER})|{NUMBERS.pattern}")

_OPERATOR = re.compile(rf"\s+({OPERATORS.pattern})\s*")
_TEST = re.compile(rf"\s+({TESTS.pattern})\s*")
_NOTATION = re.compile(rf"[(\[]*(?:[0-9]++(?![ºª°])|{DIE}|{PICK})")
_NO_NOUN = re.compile(
    rf"""\s*(?:$ | [-+*/<>=≤≥;\#)\]!] | {OPERATORS.pattern}\s*[0-9]
    | (?:{any_of(WORDS["linking"])}\s*)?{ADVANTAGES.pattern})""",
    re.VERBOSE,
)
_WORD_FOLLOWS = re.compile(r"\s+\w")


def named_value(reader: Reader, at: int) -> tuple[Value, int] | None:
    """`value_at` for a place where prose may stand: `CON` is a value, and the `con` of `con la espada` is not."""
    found = reader.value_at(at)
    if found is None:
        return None
    name = reader.typed[at : found[1]]
    if fold(name) in EVERYDAY and _WORD_FOLLOWS.match(reader.text, found[1]):
        shouted = reader.typed[found[1] :].isupper()
        if shouted or not name.isupper():
            return None
    return found


def take_operator(reader: Reader) -> str:
    """The sign that `menos` stands for in `2d6 menos 1`. There is none in `2d6 por el flanco`."""
    word = _OPERATOR.match(reader.text, reader.at)
    if word is None:
        return ""
    counts_at = _bare_figure_at if word[1] in PREPOSITIONS else _operand_at
    if not counts_at(reader, word.end()):
        return ""
    reader.at = word.end()
    return OPERATORS[word[1]]


def take_test(reader: Reader) -> str:
    word = _TEST.match(reader.text, reader.at)
    if word is None:
        return ""
    found = named_value(reader, word.end())
    is_value = found is not None and not isinstance(found[0], Placeholder)
    if not is_value and not _bare_figure_at(reader, word.end()):
        return ""
    reader.at = word.end()
    return TESTS[word[1]]


def _operand_at(reader: Reader, at: int) -> bool:
    return bool(_NOTATION.match(reader.text, at) or _bare_figure_at(reader, at) or named_value(reader, at))


def _bare_figure_at(reader: Reader, at: int) -> bool:
    figure = FIGURE.match(reader.text, at)
    return bool(figure and _NO_NOUN.match(reader.text, figure.end()))
