"""The wordings of `data/gamebook/words.toml`, and the form of text that they are matched against."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from bot.core.content import rule_table

WORDS: dict[str, dict[str, str]] = rule_table("gamebook", "words")
PHRASES = {name: f"(?:{pattern})" for name, pattern in WORDS["phrases"].items()}
NUMBER = rf"(?:\d{{1,7}}|{'|'.join(WORDS['numbers'].values())})"
AMOUNT = rf"(?:\d?d\d{{1,3}}(?:[+-]\d{{1,2}})?|{NUMBER})"

_SIMPLE = {code: unicodedata.normalize("NFD", chr(code))[0].lower() for code in range(0x100)}
_SIMPLE |= str.maketrans({**dict.fromkeys("‐‑‒–—−", "-"), "×": "x", "’": "'"})


def simple(text: str) -> str:
    """In lower case and with no accents. The length is kept, so positions still point at the original."""
    return text.translate(_SIMPLE)


@cache
def phrase(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){PHRASES[name]}(?!\w)", re.MULTILINE)


def says(name: str, text: str) -> bool:
    return phrase(name).search(simple(text)) is not None


def leading_word(words: Mapping[str, str], text: str) -> tuple[str | None, str]:
    """Which of these words the text starts with, and the rest of it."""
    for name, pattern in words.items():
        if found := re.match(rf"(?:{pattern})(?!\w)", simple(text)):
            return name, text[found.end() :].strip()
    return None, text


def in_figures(amount: str) -> str:
    """`tres` is `3`. Figures and dice stay as they are."""
    return leading_word(WORDS["numbers"], amount)[0] or amount
