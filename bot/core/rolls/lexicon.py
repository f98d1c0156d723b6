"""Finds names where they stand in a line."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from bot.core import limits
from bot.core.ui import Named, T, Text, spellings
from bot.words import fold, stems

V = TypeVar("V")

_NAME_END = re.compile(r"[^\s+\-](?![^\W_])")
_MINUS = re.compile(r"\s-\s*\d")  # `Goblin -1` does not name Goblin 1
_ABBREVIATION = 3  # letters; it has no plural


class Lexicon(Generic[V]):
    """Finds options by name in a line, in any number or gender unless a player made the name up."""

    def __init__(self, options: Iterable[Named[V]]) -> None:
        self._exact: dict[str, V] = {}
        self._inflected: dict[str, V] = {}
        for option in options:
            for name in spellings(option.label):
                self._exact.setdefault(name, option.value)
                if len(name) > _ABBREVIATION and not isinstance(option.label, str):
                    self._inflected.setdefault(stems(name), option.value)

    def at(self, text: str, start: int = 0) -> tuple[V, int] | None:
        """Return the first option with the longest name at `start`, and where that name ends."""
        text = _MINUS.split(text[start : start + 2 * limits.NAME])[0]
        for end in reversed([found.end() for found in _NAME_END.finditer(text)]):
            name = fold(text[:end]) or text[:end]
            if name in self._exact:
                return self._exact[name], start + end
            if len(name) > _ABBREVIATION and stems(name) in self._inflected:
                return self._inflected[stems(name)], start + end
        return None


def leading(text: str, options: Sequence[Named[V]]) -> tuple[V, int] | None:
    return Lexicon(options).at(text)


def linking_words(more: Sequence[Text] = ()) -> Lexicon[bool]:
    """Return the linking words, each with whether it points at what follows, as `al` does and `de` does not."""
    others = [Named(False, each) for each in (T("check-link"), T("name-article"), *more)]
    return Lexicon([Named(True, T("check-pointing-link")), *others])


def after_links(text: str, more: Sequence[Text] = ()) -> str:
    links = linking_words(more)
    text = text.lstrip()
    while link := links.at(text):
        text = text[link[1] :].lstrip()
    return text


def tidy(typed: str) -> str:
    return unicodedata.normalize("NFC", typed).strip()
