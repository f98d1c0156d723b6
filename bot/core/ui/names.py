"""Finds a thing by the name that a player typed, in either language, and suggests names as they type."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeAlias, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot import i18n
from bot.core.ui.refusal import Refusal
from bot.core.ui.text import Msg, T, Text, Words, join, plain, spaced
from bot.words import count_of, fold, stems

V_co = TypeVar("V_co", covariant=True)
V = TypeVar("V")
Filled: TypeAlias = Mapping[str, str]  # the options of a command that are filled in already

NEAR = 0.76  # the share of a name's letters that a near miss gets right; two swapped letters are one slip
NEAR_SHOWN = 3
MOST_SUGGESTIONS = 25

_COUNT = r"(?P<count>[1-9][0-9]{0,2}(?:\.[0-9]{3})+|[1-9][0-9]{0,8})"
_COUNTED = [re.compile(rf"{_COUNT} ?[x×]? (?P<name>.+)"), re.compile(rf"(?P<name>.+) \(?[x×] ?{_COUNT}\)?")]


@dataclass(frozen=True, slots=True)
class Named(Generic[V_co]):
    """A value with the label that finds it."""

    value: V_co
    label: Text


@dataclass(frozen=True)
class Suggestion:
    """One choice that autocomplete offers."""

    value: Text  # an int for a number option
    label: Text = ""  # the value itself, when empty


class UnknownName(Refusal):
    """Refuses a name that fits no option, or several. A command may offer the labels in `near` as buttons."""

    def __init__(self, text: Text, typed: str, near: Sequence[Text]) -> None:
        super().__init__(text)
        self.typed = typed
        self.near = near


@lru_cache(maxsize=8192)
def spellings(label: Text) -> tuple[str, ...]:
    """Return a label folded in both languages, with its other names: an entry's `aka`, or a message's `.aka`."""
    names = [plain(label, language) for language in i18n.LANGUAGES]
    if isinstance(label, Msg):
        for language in i18n.LANGUAGES:
            if i18n.has(aka := f"{label.key}.aka", language):
                names += i18n.translate(aka, language).split(",")
    if isinstance(label, Words):
        names += label.aka
    return tuple(dict.fromkeys(fold(name) or name for name in names))


def is_called(typed: str, *labels: Text) -> bool:
    """Say whether what was typed is one of these labels, in either language and whatever its case and accents."""
    return any((fold(typed) or typed) in spellings(label) for label in labels)


def exactly(typed: str, options: Iterable[Named[V]]) -> Named[V] | None:
    wanted = fold(typed) or typed
    return next((option for option in options if wanted in spellings(option.label)), None)


def without_article(typed: str) -> str:
    first, _, rest = typed.strip().partition(" ")
    if rest and is_called(first, T("name-article")):
        return rest.lstrip()
    return typed.strip()


def counted(typed: str) -> tuple[int | None, str]:
    """Split `2 antorchas`, `dos antorchas` or `antorchas x2` into the count, if there is one, and the name."""
    first, _, rest = typed.partition(" ")
    count = count_of(first)
    if rest and count and count > 1:  # `una antorcha` is left whole, since names are found with their articles
        return count, rest
    for pattern in _COUNTED:
        if found := pattern.fullmatch(typed):
            return int(found["count"].replace(".", "")), found["name"]
    return None, typed


@lru_cache(maxsize=8192)
def _stemmed(label: Text) -> tuple[str, ...]:
    return tuple(stems(without_article(name)) or name for name in spellings(label))


def meant(typed: str, options: Sequence[Named[V]]) -> Named[V] | None:
    """Find the option of that name, whatever its article, number and gender, but never one merely like it."""
    if found := exactly(typed, options):
        return found
    wanted = stems(without_article(typed))
    fitting = [option for option in options if wanted in _stemmed(option.label)]
    if len({option.label for option in fitting}) == 1:
        return fitting[0]
    return None


def misspelt(typed: str, options: Sequence[Named[V]]) -> list[Named[V]]:
    """Return the options whose names are a slip or two away, the nearest first."""
    by_name = {name: option for option in reversed(options) for name in spellings(option.label)}
    wanted = fold(without_article(typed))[:100]
    found = process.extract(wanted, list(by_name), scorer=OSA.normalized_similarity, score_cutoff=NEAR)
    return _once_each(by_name[name] for name, _, _ in found)


def near_misses(typed: str, options: Sequence[Named[V]]) -> list[Named[V]]:
    """Return options to offer but not to assume: misspellings, and longer names that hold the words typed."""
    wanted = set(stems(without_article(typed)).split())
    longer = [
        option for option in options if wanted and any(wanted <= set(name.split()) for name in _stemmed(option.label))
    ]
    return _once_each([*misspelt(typed, options), *longer])[:NEAR_SHOWN]


def _once_each(options: Iterable[Named[V]]) -> list[Named[V]]:
    return list({id(option): option for option in options}.values())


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
    """Return the options that fit what was typed so far, best first, or else the near misses."""
    if not (wanted := fold(typed)):
        return list(options)
    scored = [(_closeness(wanted, option), place) for place, option in enumerate(options)]
    if found := [options[place] for closeness, place in sorted(scored) if closeness < 4]:
        return found
    return near_misses(typed, options)


def match(typed: str, options: Sequence[Named[V]], unknown: str) -> V:
    """Return the value meant by a whole name, or by the start of a word of only one name.

    With no match, refuse with the message `unknown`, which gets `$typed`.
    """
    # A name that a player made up may be a person's, and Antonia is not Antonio.
    common_nouns = [option for option in options if not isinstance(option.label, str)]
    if found := exactly(typed, options) or meant(typed, common_nouns):
        return found.value
    wanted = fold(typed)
    for closeness in (1, 2) if wanted else ():
        fitting = [option for option in options if _closeness(wanted, option) == closeness]
        if len(fitting) == 1:
            return fitting[0].value
        if fitting:
            labels = [option.label for option in fitting[:10]]
            raise UnknownName(T("name-ambiguous", typed=typed[:100], options=join(labels)), typed, labels)
    raise not_found(typed, options, unknown)


def not_found(typed: str, options: Sequence[Named[V]], unknown: str) -> UnknownName:
    hint: Text = ""
    near = [option.label for option in ranked(typed, options)[:NEAR_SHOWN]]
    if near:
        hint = T("name-near", options=join(near))
    elif 0 < len(options) <= 20:
        hint = T("name-options", options=join(option.label for option in options))
    return UnknownName(spaced(T(unknown, typed=typed[:100]), hint), typed, near)


def among(typed: str, labels: Iterable[Text]) -> list[Suggestion]:
    """Suggest the labels that fit what was typed. Each is its own value, so it can be edited once picked."""
    return [Suggestion(each.label) for each in ranked(typed, [Named(None, label) for label in dict.fromkeys(labels)])]
