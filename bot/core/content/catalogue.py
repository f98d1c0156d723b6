"""A catalogue holds the entries of one kind that a caller can see: the shipped ones, and the library's over them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from heapq import nsmallest
from typing import Any, Generic, Protocol, TypeVar

from bot.core.content.entries import Entry, key_for
from bot.core.content.files import shipped_packs
from bot.core.content.models import Model
from bot.core.content.packs import read_pack
from bot.core.ui import Named, T, Text, is_called, refuse, spellings
from bot.words import fold, stems

E = TypeVar("E", bound=Entry)
V = TypeVar("V")
CANDIDATES = 50  # of a library's entries, that are read to find one by name
_STEM = 3  # letters of a typed word that a name must hold, in a library with more entries than that


class Listing(Protocol):
    """A library's entry, whose names are known before it is parsed."""

    @property
    def names(self) -> str:
        """Return the entry's names with no case or accents, each between bars, as in `|lobo|wolf|`."""

    @property
    def entry(self) -> Entry | None:
        """The entry, or None if what is stored cannot be read."""


class Catalogue(Generic[E]):
    """The entries of one kind, by key. A key that a sheet or a fight has stored may be missing, and never raises.

    Going through it parses every entry. To find one by name, go through `fitting(typed)` instead.
    """

    def __init__(self, kind: type[E], entries: Iterable[Entry], library: Mapping[str, Listing] | None = None) -> None:
        """Index the entries of that kind by key. A later one replaces an earlier, and the `library`'s replaces both."""
        self.kind = kind
        self._given: dict[str, E] = {entry.key: entry for entry in entries if isinstance(entry, kind)}
        self._library = library or {}

    @cached_property
    def entries(self) -> dict[str, E]:
        if not self._library:
            return self._given
        return self._given | {key: entry for key in self._library if (entry := self.get(key))}

    def __iter__(self) -> Iterator[E]:
        return iter(self.entries.values())

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and self.get(key) is not None

    def get(self, key: str | None) -> E | None:
        given, listing = self._given.get(key or ""), self._library.get(key or "")
        if listing and isinstance(listing.entry, self.kind):
            return listing.entry.in_place_of(given)
        return given

    def clicked(self, key: str) -> E:
        """Return the entry that a button names, or refuse if it is out of reach."""
        if entry := self.get(key):
            return entry
        raise refuse("library-gone")

    def needed(self, key: str) -> E | None:
        """Find an entry that another one refers to, by its key or by the key that `key_for` makes of its name."""
        return self.get(key) or self.get(self._keys_by_name.get(key))

    @cached_property
    def _keys_by_name(self) -> dict[str, str]:
        given = {key_for(name): key for key, each in self._given.items() for name in spellings(each.name)}
        own = {key_for(name): key for key, each in self._library.items() for name in each.names.strip("|").split("|")}
        return given | own

    def label(self, key: str) -> Text:
        """Return the entry's name or, if it is gone, its key made readable."""
        entry = self.get(key)
        return entry.label if entry else key.replace("_", " ").capitalize()

    def name_if_shown(self, key: str) -> Text:
        """Return the entry's name or, if it is not here, words that do not give it away as its key would."""
        entry = self.get(key)
        return entry.label if entry else T("library-unrevealed")

    def named(self) -> list[Named[E]]:
        return [Named(entry, entry.label) for entry in self]

    def fitting(self, typed: str) -> "Catalogue[E]":
        """Leave out the library's entries that `typed` cannot mean, so that a search does not grow with the library."""
        if len(self._library) <= CANDIDATES:
            return self
        text = fold(typed) or typed.strip()
        stem = max(text.split(), key=len, default="")[:_STEM]
        signs = (f"|{text}|", f"|{text}", f" {text}", text)  # a whole name, its start, a word's start, any part

        def distance(key: str) -> tuple[list[bool], str]:
            names = self._library[key].names
            return [sign not in names for sign in signs], names

        keys = nsmallest(CANDIDATES, (key for key, each in self._library.items() if stem in each.names), distance)
        keys += [key for key in self._given if key in self._library]
        return Catalogue(self.kind, self._given.values(), {key: self._library[key] for key in keys})

    def tagged(self, typed: str) -> list[tuple[E, list[Text]]]:
        """Return the entries that have a tag, or other listed value, for each word typed, with the tags that fit.

        A tag's whole name comes first. It reads every entry, if the kind has such values.
        """
        wanted, found = stems(typed).split(), []
        for entry, tags in self.derived(_tags_of_each) if wanted else ():
            if all(any(f" {word}" in words for words in tags.values()) for word in wanted):
                fitting = [tag for tag, words in tags.items() if any(f" {word}" in words for word in wanted)]
                inexact = not is_called(typed, *fitting)
                found.append((inexact, entry.key not in self._library, entry, fitting))
        return [(entry, fitting) for *_, entry, fitting in sorted(found, key=lambda each: each[:2])]

    def derived(self, work: Callable[..., V], *arguments: Hashable) -> V:
        """Return `work(self, *arguments)`, which is done once while this catalogue lasts. Nothing may change it."""
        result: V = self._derive(work, *arguments)
        return result

    @cached_property
    def _derive(self) -> Callable[..., Any]:
        return lru_cache(maxsize=512)(lambda work, *arguments: work(self, *arguments))

    def under(self, nearer: Iterable[Entry]) -> "Catalogue[E]":
        """Return a catalogue that also has these entries, which replace any with the same key."""
        return Catalogue(self.kind, [*self, *nearer])


def _tags_of_each(catalogue: Catalogue[E]) -> list[tuple[E, dict[Text, str]]]:
    """List each entry with the names of its tags, and for each name the stems of its words in both languages."""
    figures = [figure for figure in catalogue.kind.figures() if figure.choices]
    found = []
    for entry in catalogue if figures else ():
        tags: list[Text] = []
        for figure in figures:
            values = figure.of(entry) if figure.many else [figure.of(entry)]
            tags += [figure.choices.get(value, value) for value in values if value]
        found.append((entry, {tag: _stems_of(tag) for tag in tags}))
    return found


@lru_cache(maxsize=1024)
def _stems_of(tag: Text) -> str:
    return "".join(f" {stems(name)}" for name in spellings(tag))


@cache
def _shipped_entries(game: str, kind: str = "") -> list[Entry]:
    return [entry for pack in shipped_packs(game, kind) for entry in read_pack(pack)]


_SHIPPED: dict[tuple[type[Entry], str], Catalogue[Any]] = {}


def shipped(kind: type[E], game: str | None = None) -> Catalogue[E]:
    """What `data/<game>/catalogue/` holds of that kind. Call it once all the game's kinds are defined.

    The packs in the kind's own folder are read only now, so they cost nothing until then.
    `game` is for a kind that every game has.
    """
    game = kind.GAME or game or ""
    if (kind, game) not in _SHIPPED:
        _SHIPPED[kind, game] = Catalogue(kind, [*_shipped_entries(game), *_shipped_entries(game, kind.KIND)])
    return _SHIPPED[kind, game]


class Catalogues(Protocol):
    """Gives the catalogue of each kind, as `shipped` does."""

    def __call__(self, kind: type[E], /) -> Catalogue[E]: ...


class Bound(Model):
    """A document, or a part of one, that plays by the entries which its owner has been shown at its table.

    The `Context` binds a document as it opens it. Until then it has the shipped entries. No binding is ever stored.
    """

    @cached_property
    def catalogue(self) -> Catalogues:
        return shipped

    def bind(self, catalogue: Catalogues) -> None:
        """Give those catalogues to it, and to each `Bound` part in its lists."""
        self.catalogue = catalogue
        for value in vars(self).values():
            if isinstance(value, list) and value and isinstance(value[0], Bound):
                for part in value:
                    part.bind(catalogue)
