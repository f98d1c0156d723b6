"""The message catalogues: every `data/<area>/<language>/*.ftl`."""

import sys
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Literal, get_args

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser
from fluent.syntax.ast import Message

Language = Literal["es", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

# Fluent caps a variable's length against hostile catalogues. Ours are trusted, and a list of names can be long.
resolver.MAX_PART_LENGTH = sys.maxsize


def language_of(locale: str) -> Language:
    return "es" if locale.startswith("es") else "en"


def catalogue_files(language: Language) -> Iterator[Traversable]:
    for area in sorted(files("data").iterdir(), key=lambda path: path.name):
        if (folder := area / language).is_dir():
            yield from sorted((f for f in folder.iterdir() if f.name.endswith(".ftl")), key=lambda path: path.name)


@cache
def _catalogue(language: Language) -> tuple[FluentBundle, tuple[str, ...]]:
    bundle = FluentBundle([language], use_isolating=False)
    ids: list[str] = []
    for file in catalogue_files(language):
        resource = FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8"))
        bundle.add_resource(resource)
        ids += [entry.id.name for entry in resource.body if isinstance(entry, Message)]
    return bundle, tuple(ids)


def keys(prefix: str) -> list[str]:
    return [key for key in _catalogue("es")[1] if key.startswith(prefix)]


def has(key: str, language: Language = "es") -> bool:
    """Whether `key`, or `key.attribute`, is in the catalogue."""
    bundle = _catalogue(language)[0]
    name, _, attribute = key.partition(".")
    return bundle.has_message(name) and (not attribute or attribute in bundle.get_message(name).attributes)


def translate(key: str, language: Language, arguments: Mapping[str, str | int] | None = None) -> str:
    bundle = _catalogue(language)[0]
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{key} has no text in {language}")
    text, errors = bundle.format_pattern(pattern, dict(arguments or {}))
    if errors:  # Fluent would carry on and show the variable's name to the player
        raise LookupError(f"{key} in {language}: {errors}")
    return str(text)
