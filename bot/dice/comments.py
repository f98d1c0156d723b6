"""Tells words from notation: whether a text is a roll at all, and where a roll's comment starts."""

import re

from bot.dice.errors import MAX_LENGTH
from bot.dice.reader import LETTER, Reader, simplify
from bot.dice.terms import SIGN

DIE = rf"(?:[0-9]*d[0-9%]|[0-9]+df|df(?!{LETTER})|[bw]\s*\[)"
ADVANTAGE = rf"(?:(?P<better>adv|advantage|ventaja)|dis|disadv|disadvantage|desventaja)(?!{LETTER})"

_STARTS_AS_DICE = re.compile(rf"\s*(?:[-+(\[0-9]|{DIE}|{LETTER}[^#;]*?(?:[-+*/]|\sx\s|x(?=[0-9]))[\s(\[]*{DIE})")
_MARKED = re.compile(r"\s+#")
_DECIMAL = re.compile(r"[.,][0-9]+")
# Discord's own markup (mentions, emoji, links) is full of signs and digits, and is no notation.
_MARKUP = re.compile(r"<(?:[@#]|a?:|t:)[^\s<>]*>|https?://\S+")
_OPENS_AS_NOTATION = re.compile(
    rf"""[-+*/^%&|\\~.,:(\[{{±≠·\s]*[0-9]+(?![0-9]|{LETTER})   # a stray number: 2d6 3, 2d6 (+1), 2d6 ^2
    | [0-9]+(?:x|d(?!{LETTER}))
    | [!%]
    | (?:k[hl]?|d[hl]|r[or]?|e|t|c[sf]|f|ie|mi|ma|min|max)(?:{SIGN})?[0-9]   # a loose modifier: 4d6 k3
    | (?:k[hl]?|d[hl]|cs)(?!{LETTER})
    | {ADVANTAGE}""",
    re.VERBOSE,
)
_HOLDS_NOTATION = re.compile(
    rf"""(?<![\w\u0300-\u036f])(?:{DIE}|[-/]\s*[0-9]|x\s*[0-9])   # 2d6 fuego 1d4, 2d6 ataque -1, 2d6 crítico x2
    | (?:\+|{SIGN})\s*[-(]?[0-9] | \*\s*[0-9]+(?![\w*])""",
    re.VERBOSE,
)
_SIGNED_WORD = re.compile(rf"(?:\+|(?<=\s)-|{SIGN})\s*(?={LETTER})")


def looks_like_dice(text: str) -> bool:
    """Whether the text is meant as notation, right or wrong, and not as the name of a check or a macro."""
    return _STARTS_AS_DICE.match(simplify(text[:MAX_LENGTH])) is not None


def read_comment(reader: Reader) -> str:
    """All that is left after the formulas. Anything in it that might have been meant to count is an error."""
    end_of_formula = reader.at
    if reader.take(_MARKED):
        return reader.typed[reader.at :].strip()
    start = reader.skip_space()
    if start == len(reader.text):
        return ""
    if reader.text[start] in ")]":
        raise reader.error("dice-unopened-bracket", (start, start + 1))
    if start == end_of_formula:
        raise reader.error_at("dice-decimal" if _DECIMAL.match(reader.text, start) else "dice-touching", start)

    # After a later ` #` the writer has said that it is text.
    marked = _MARKED.search(reader.text, start)
    text = _MARKUP.sub(lambda markup: "_" * len(markup[0]), reader.text[: marked.start() if marked else None])
    if notation := _OPENS_AS_NOTATION.match(text, start) or _HOLDS_NOTATION.search(text, start):
        raise reader.error_at("dice-notation-in-comment", notation.start())
    for sign in _SIGNED_WORD.finditer(text, start):
        if found := reader.value_at(sign.end()):
            raise reader.error("dice-notation-in-comment", (sign.start(), found[1]))
    return reader.typed[start:].strip()
