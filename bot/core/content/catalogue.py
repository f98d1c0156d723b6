"""The entries of one kind that are in reach, in layers: the shipped ones, a GM's own, and a table's."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, Generic, TypeVar

from bot.core.content.data_files import shipped_packs
from bot.core.content.entries import Entry
from bot.core.content.packs import read_pack
from bot.core.ui.names import Named
from bot.core.ui.text import Text

E = TypeVar("E", bound=Entry)


class Catalogue(Generic[E]):
    """Any key that a sheet or a fight has stored may be missing from it, so nothing here raises for one."""

    def __init__(self, kind: type[E], entries: Iterable[Entry]) -> None:
        """Of two entries with one key, the later wins."""
        self.kind = kind
        self.entries: dict[str, E] = {entry.key: entry for entry in entries if isinstance(entry, kind)}

    def __iter__(self) -> Iterator[E]:
        return iter(self.entries.values())

    def __contains__(self, key: object) -> bool:
        return key in self.entries

    def get(self, key: str | None) -> E | None:
        return self.entries.get(key or "")

    def label(self, key: str) -> Text:
        """The entry's name or, if it is gone, its key made readable."""
        if key in self.entries:
            return self.entries[key].label
        return key.replace("_", " ").capitalize()

    def named(self) -> list[Named[E]]:
        return [Named(entry, entry.label) for entry in self]

    def under(self, nearer: Iterable[Entry]) -> "Catalogue[E]":
        """With a nearer layer laid over it."""
        return Catalogue(self.kind, [*self, *nearer])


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
