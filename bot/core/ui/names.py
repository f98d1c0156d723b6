"""Finds a thing by the name that a player typed, in either language."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from bot import i18n
from bot.core.ui.refusal import Refusal, refuse
from bot.core.ui.text import Msg, T, Text, Words, join, plain, spaced
from bot.words import fold

V_co = TypeVar("V_co", covariant=True)
V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class Named(Generic[V_co]):
    value: V_co
    label: Text
    linking: bool = False  # a word that is understood between others, and never suggested


@lru_cache(maxsize=2048)
def spellings(label: Text) -> tuple[str, ...]:
    """A label in both languages, and its other names: an entry's `aka`, or a message's `.aka`."""
    names = [plain(label, language) for language in i18n.LANGUAGES]
    if isinstance(label, Msg):
        for language in i18n.LANGUAGES:
            if i18n.has(aka := f"{label.key}.aka", language):
                names += i18n.translate(aka, language).split(",")
    if isinstance(label, Words):
        names += label.aka
    return tuple(dict.fromkeys(fold(name) or name for name in names))


def exactly(typed: str, options: Iterable[Named[V]]) -> Named[V] | None:
    wanted = fold(typed) or typed
    return next((option for option in options if wanted in spellings(option.label)), None)


def _closeness(wanted: str, option: Named[V]) -> int:
    names = spellings(option.label)
    if wanted in names:
        return 0
    if any(name.startswith(wanted) for name in names):
        return 1
    if any(f" {wanted}" in name for name in names):
        return 2
    return 3 if any(wanted in name for name in names) else 4


def ranked(typed: str, options: Sequence[Named[V]]) -> list[Named[V]]:
    """Options that fit what was typed so far, best first. With none, the nearest spellings."""
    if not (wanted := fold(typed)):
        return list(options)
    scored = [(_closeness(wanted, option), place) for place, option in enumerate(options)]
    if found := [options[place] for closeness, place in sorted(scored) if closeness < 4]:
        return found
    by_name = {name: option for option in reversed(options) for name in spellings(option.label)}
    near = (by_name[name] for name in difflib.get_close_matches(wanted[:100], by_name, n=5, cutoff=0.65))
    return list({id(option): option for option in near}.values())


def match(typed: str, options: Sequence[Named[V]], unknown: str) -> V:
    """The option meant: its whole name, or the start of a word of only one name.

    `unknown` is the message for no match; it gets `$typed`.
    """
    if found := exactly(typed, options):
        return found.value
    wanted = fold(typed)
    for closeness in (1, 2) if wanted else ():
        fitting = [option for option in options if _closeness(wanted, option) == closeness]
        if len(fitting) == 1:
            return fitting[0].value
        if fitting:
            raise refuse("name-ambiguous", typed=typed[:100], options=join(o.label for o in fitting[:10]))
    raise not_found(typed, options, unknown)


def not_found(typed: str, options: Sequence[Named[V]], unknown: str) -> Refusal:
    hint: Text = ""
    if near := ranked(typed, options)[:3]:
        hint = T("name-near", options=join(option.label for option in near))
    elif 0 < len(options) <= 20:
        hint = T("name-options", options=join(option.label for option in options))
    return Refusal(spaced(T(unknown, typed=typed[:100]), hint))
