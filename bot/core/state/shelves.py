"""How the library's entries are stored: each is a row on a shelf."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from pydantic import Field, ValidationError

from bot.core import limits
from bot.core.content import ENTRY_KINDS, Catalogue, Entry, Json, written
from bot.core.state.documents import Document, Policy
from bot.core.state.rows import Row, dump, read
from bot.core.state.tables import base36
from bot.core.ui import Words, spellings
from bot.words import fold


@dataclass(frozen=True)
class Shelf:
    """One layer of the library. A shelf of what was revealed holds copies, so a later edit reveals nothing."""

    prefix: str  # of the ids of its rows
    table: int | None
    owner: int | None = None  # of all its rows; with None, each is its writer's
    revealed: bool = False

    @classmethod
    def of_gm(cls, gm: int) -> Self:
        return cls(f"e-g-{base36(gm, 1)}-", None, gm)

    @classmethod
    def of_table(cls, table: int) -> Self:
        """Return the shelf of what a table's GMs prepared for it. While the seat is empty, nobody reads it."""
        return cls(f"e-t-{base36(table, 1)}-", table)

    @classmethod
    def common(cls, table: int) -> Self:
        """Return the shelf of what a table's members wrote while it had no GM."""
        return cls(f"e-c-{base36(table, 1)}-", table)

    @classmethod
    def shown(cls, table: int, to: int | None = None) -> Self:
        """Return the shelf of what was revealed to one player, or with no `to`, to the whole table."""
        if to is None:
            return cls(f"e-s-{base36(table, 1)}-", table, revealed=True)
        return cls(f"{cls.shown_to_anyone(table)}{base36(to, 1)}-", table, to, revealed=True)

    @staticmethod
    def shown_to_anyone(table: int) -> str:
        """Return how the prefix of each player's shelf starts."""
        return f"e-u-{base36(table, 1)}-"

    def section(self, kind: type[Entry]) -> str:
        """Return how the ids of this shelf's entries of that kind start."""
        return f"{self.prefix}{kind.GAME}-{kind.KIND}-"

    def id_of(self, kind: type[Entry], key: str) -> str:
        return self.section(kind) + key_digest(key)


def key_digest(key: str) -> str:
    """Return a stand-in for a key in ids and public buttons, where the key itself would give a name away."""
    return hashlib.sha256(key.encode()).hexdigest()[:16]


def face_key(reference: str) -> str:
    """Return the key of the note that shows an NPC's name, picture and description without its figures."""
    return f"face_{key_digest(reference)}"


class StoredEntry(Document):
    """One entry on one shelf."""

    KIND = "library.entry"
    LOAD_ON_CLICK = True
    POLICY = Policy.SECRET
    OWN_WORDS = True

    names: str  # folded, each between bars, for searching
    game: str
    kind: str
    data: Json  # as a pack has it
    prepared_for: list[int] = []  # in a GM's own library: the tables whose co-GMs and exports get it
    # Where the GM files it, as `Scenario / Scene`. It is no part of the entry, so no revealed copy or sheet gets it.
    # An entry that is stored with None keeps the scene of the one that it replaces.
    scene: str | None = Field(None, max_length=limits.SCENE)

    @classmethod
    def of(cls, entry: Entry, scene: str | None = None) -> Self:
        names = f"|{'|'.join(spellings(entry.label))}|"
        return cls(names=names, game=entry.GAME, kind=entry.KIND, data=written(entry), scene=scene)

    @property
    def entry_kind(self) -> type[Entry]:
        return ENTRY_KINDS[self.game, self.kind]

    @property
    def key(self) -> str:
        return str(self.data["key"])

    @property
    def spellings(self) -> list[str]:
        return self.names.strip("|").split("|")

    def entry(self) -> Entry:
        return self.entry_kind.model_validate(self.data)

    def on(self, shelf: Shelf, writer: int | None) -> Self:
        """Return a copy that belongs on that shelf."""
        key = shelf.id_of(self.entry_kind, self.key)
        return self.model_copy(update={"id": key, "table": shelf.table, "owner": shelf.owner or writer})


@dataclass(frozen=True)
class ShelfSlot:
    """One row of a shelf. Many actions share it, so it is parsed once, and only if one of them asks for it."""

    row: Row
    names: str  # folded, each between bars
    prepared_for: tuple[int, ...] = ()
    scene: str | None = None

    @classmethod
    def of(cls, stored: StoredEntry) -> Self:
        return cls(dump(stored), stored.names, tuple(stored.prepared_for), stored.scene)

    @cached_property
    def entry(self) -> Entry | None:
        stored = read(self.row)
        try:
            return stored.entry() if isinstance(stored, StoredEntry) else None
        except (ValidationError, KeyError):
            return None

    @cached_property
    def words(self) -> str:
        """The entry's names and its text in both languages, folded, for a search."""
        text = self.entry.text if self.entry else Words()
        return f"{self.names} {fold(' '.join({text.es, text.en}))}"

    def serves(self, table: int) -> bool:
        """Whether that table's co-GMs and exports get it."""
        return self.row.table is not None or table in self.prepared_for


@dataclass
class Stock:
    """The rows of a table's shelves and of its GM's, as the engine loads them before an action runs."""

    revision: int = 0  # it changes with any entry of the server
    sections: dict[str, Mapping[str, ShelfSlot]] = field(default_factory=dict)  # by `Shelf.section`, and then by key
    # Those of what was shown, by the sections that make each up. Actions share them until an entry changes.
    catalogues: dict[tuple[str | None, ...], Catalogue[Any]] = field(default_factory=dict)

    def replace(self, section: str, slots: Mapping[str, ShelfSlot]) -> None:
        """Change a section for this action alone. Other actions share the old mappings, so those stay as they are."""
        self.sections[section] = slots
        self.catalogues = {}
