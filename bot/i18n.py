"""The message catalogues: every `data/<area>/<language>/*.ftl`. A message never refers to another."""

import re
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from types import SimpleNamespace
from typing import Any, Literal, get_args

from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import FluentInt
from fluent.syntax import FluentParser

Language = Literal["es", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
_MESSAGE = re.compile(rb"^([A-Za-z][\w-]*) *=.*(?:\n(?:[ }].*)?$)*", re.MULTILINE)  # with its indented lines

# Fluent caps a variable's length against hostile catalogues. Ours are trusted, and a list of names can be long.
resolver.MAX_PART_LENGTH = sys.maxsize
# Whole numbers are shown as they must be typed back, with no thousands mark: "1.000" would be ambiguous.
FluentInt.format = lambda self, locale: f"{self:d}".replace("-", "−")  # type: ignore[method-assign]


class _Bundle(FluentBundle):
    def _get_babel_locale(self) -> Any:
        """Both languages have this one plural rule, and Babel's data for them would take 6 MB."""
        return SimpleNamespace(plural_form={"one": "n is 1"})


def language_of(locale: str) -> Language:
    return "es" if locale.startswith("es") else "en"


def catalogue_files(language: Language) -> Iterator[Traversable]:
    for area in sorted(files("data").iterdir(), key=lambda path: path.name):
        if (folder := area / language).is_dir():
            yield from sorted((f for f in folder.iterdir() if f.name.endswith(".ftl")), key=lambda path: path.name)


@cache
def _sources(language: Language) -> dict[str, bytes]:
    """Kept as bytes: one emoji would make a `str` four times as large."""
    texts = (file.read_text(encoding="utf-8").encode() for file in catalogue_files(language))
    return {found[1].decode(): found[0] for text in texts for found in _MESSAGE.finditer(text)}


@cache
def _bundle(language: Language) -> FluentBundle:
    return _Bundle([language], use_isolating=False)


@cache
def _message(name: str, language: Language) -> resolver.Message:
    """Parsed when first used: parsing every catalogue at start would cost time and memory for nothing."""
    _bundle(language).add_resource(FluentParser(with_spans=False).parse(_sources(language)[name].decode()))
    return _bundle(language).get_message(name)


def forget_parsed() -> None:
    """Free the messages parsed so far. Those that are needed again are parsed again."""
    _message.cache_clear()
    _bundle.cache_clear()


def keys(prefix: str) -> list[str]:
    return [key for key in _sources("es") if key.startswith(prefix)]


def has(key: str, language: Language = "es") -> bool:
    """Whether `key`, or `key.attribute`, is in the catalogue."""
    name, _, attribute = key.partition(".")
    return name in _sources(language) and (not attribute or attribute in _message(name, language).attributes)


def translate(key: str, language: Language, arguments: Mapping[str, str | int] | None = None) -> str:
    name, _, attribute = key.partition(".")
    message = _message(name, language)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{key} has no text in {language}")
    text, errors = _bundle(language).format_pattern(pattern, dict(arguments or {}))
    if errors:  # Fluent would carry on and show the variable's name to the player
        raise LookupError(f"{key} in {language}: {errors}")
    return str(text)
