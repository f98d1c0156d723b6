"""Tells words from notation: whether a text is a roll at all, and where the words after a formula end."""

import re

from bot.dice.errors import MAX_LENGTH, Span
from bot.dice.formula import Placeholder
from bot.dice.reader import LETTER, Reader, simplify
from bot.dice.spoken import named_value
from bot.dice.vocabulary import DIE, OPERATORS, PICK, WORD_START

MARKED = re.compile(r"\s+#")

_JOINT = rf"(?:[-+*/]|\s(?:x|{OPERATORS.pattern})\s|x(?=[0-9]))"
_STARTS_AS_DICE = re.compile(rf"\s*(?:[-+(\[{{0-9]|{DIE}|{PICK}[^#;]*?{DIE}|{LETTER}[^#;]*?{_JOINT}[\s(\[]*{DIE})")
_LABEL = re.compile(rf"\s*[(\[]\s*(?!{DIE}|{PICK})([¡¿]?{LETTER}[^()\[\];#]*)[)\]]\s*")
_FORMULA = re.compile(rf"[0-9(\[{{]|{DIE}|{PICK}")
_DECIMAL = re.compile(r"[.,][0-9]+")
_END_OF_WORDS = re.compile(r"\s+#|\s*;")
_HOLDS_DICE = re.compile(rf"(?:(?!\s#)[^;])*?{WORD_START}{DIE}")
_BEFORE_MACRO = re.compile(r"\s*(?:[0-9]+#)?")


def looks_like_dice(text: str) -> bool:
    """Whether the text is meant as notation, right or wrong, and not as the name of a check or a macro."""
    return _STARTS_AS_DICE.match(simplify(text[:MAX_LENGTH])) is not None


def words_before(reader: Reader) -> Span | None:
    """The label of `(Ataque) 1d20+4`."""
    label = _LABEL.match(reader.text, reader.at)
    if label is None or not (_FORMULA.match(reader.text, label.end()) or named_value(reader, label.end())):
        return None
    reader.at = label.end()
    return label.span(1)


def words_after(reader: Reader, may_touch: str = "") -> Span | None:
    """What follows a formula, up to the next roll or the ` # `."""
    end_of_formula = reader.at
    if end_of_formula == reader.end or MARKED.match(reader.text, end_of_formula):
        return None
    start = reader.skip_space()
    first = reader.text[start]
    if _DECIMAL.match(reader.text, end_of_formula):
        raise reader.error_at("dice-decimal", start)
    if first not in may_touch:
        if first == ";":
            return None
        if first in ")]}":
            raise reader.error("dice-unopened-bracket", (start, start + 1))
        if start == end_of_formula:
            raise reader.error_at("dice-touching", start)

    reader.at = reader.end
    for stop in _END_OF_WORDS.finditer(reader.text, start):
        if stop[0].endswith("#") or _starts_a_roll(reader, stop.end()):
            reader.at = stop.start()
            break
    return start, reader.at


def _starts_a_roll(reader: Reader, at: int) -> bool:
    """A `;` in prose separates nothing."""
    if at == reader.end or MARKED.match(reader.text, at) or _HOLDS_DICE.match(reader.text, at):
        return True
    before = _BEFORE_MACRO.match(reader.text, at)
    found = before and reader.value_at(before.end())
    return bool(found and isinstance(found[0], Placeholder))
