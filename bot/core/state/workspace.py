"""The documents that one action can see, and what it changed in them."""

import hashlib
from collections.abc import Callable, Iterable
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import to_json

from bot.core import limits
from bot.core.state.documents import KINDS, Document, require_served
from bot.core.state.rows import Change, Row, dump, load, model_of, read
from bot.core.state.sheets import Sheet
from bot.core.ui import T, first_fault, refuse
from bot.served import SWITCHED_OFF, game_in

D = TypeVar("D", bound=Document)


class Workspace:
    """Holds an action's rows, and parses each only when asked for, so a roll costs the same at a full table.

    A row that cannot be read, or whose game is switched off, is taken for absent, and stays in the database as it is.
    """

    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows: dict[str, Row] = {}
        self._switched_off: dict[str, Row] = {}
        self.include(rows)
        self._open: dict[str, Document | None] = {}  # None: removed
        self._as_opened: dict[str, Row] = {}  # a row in an older shape differs from this, its unchanged dump
        self._restored: set[str] = set()
        self._first_state: dict[str, Row] = {}
        self.on_open: Callable[[Document], None] = lambda _: None  # called with each that is parsed or put

    def include(self, rows: Iterable[Row]) -> None:
        """Bring more rows into sight. One that is in sight already stays as it was first loaded."""
        for row in rows:
            if game_in(row.kind) in SWITCHED_OFF:
                self._switched_off[row.id] = row
            elif row.kind in KINDS:
                self._rows.setdefault(row.id, row)

    def find(self, kind: type[D], key: str) -> D | None:
        row = self._rows.get(key)
        if row and key not in self._open and issubclass(KINDS[row.kind], kind):
            document = read(row)
            if document:
                self._open[key], self._as_opened[key] = document, dump(document)
                self.on_open(document)
        found = self._open.get(key)
        return found if isinstance(found, kind) else None

    def select(self, kind: type[D], *, table: int | None = None, owner: int | None = None) -> list[D]:
        """Return the documents of a kind at a table, or of an owner, or both, oldest first."""
        keys = [
            key
            for key, place in {**self._rows, **self._open}.items()
            if place is not None and table in (None, place.table) and owner in (None, place.owner)
        ]
        return self._found(kind, keys)

    def _found(self, kind: type[D], keys: Iterable[str]) -> list[D]:
        documents = [self.find(kind, key) for key in sorted(keys)]
        return [each for each in documents if each]

    def fingerprint(self) -> bytes:
        """Return a hash of the rows as they were loaded, whatever has been changed since."""
        return hashlib.sha256(to_json(list(self._rows.values()))).digest()

    def players_at(self, table: int) -> set[int]:
        """Return everyone with a sheet at a table, even one of a switched-off game. It parses no row."""
        owners = set()
        for each in {**self._switched_off, **self._rows, **self._open}.values():
            if each is None or each.table != table or not each.owner:
                continue
            if (each.kind if isinstance(each, Row) else each.KIND).endswith(".sheet"):
                owners.add(each.owner)
        return owners

    def unplaced(self, kind: type[D], owner: int) -> list[D]:
        """Return that owner's documents which are at no table."""
        placed = {**self._rows, **self._open}
        keys = [key for key, each in placed.items() if each and each.table is None and each.owner == owner]
        return self._found(kind, keys)

    def unreadable(self, kind: type[Document], owner: int) -> list[Row]:
        """Return that owner's rows of a kind which cannot be parsed."""
        own = (row for row in self._rows.values() if row.owner == owner and issubclass(model_of(row), kind))
        return [row for row in own if self.find(kind, row.id) is None and row.id not in self._open]

    def put(self, document: Document) -> None:
        require_served(document.KIND)
        self._open[document.id] = document
        self._restored.discard(document.id)
        self.on_open(document)

    def overwrite(self, document: Document) -> None:
        """Store a text in place of the loaded row with its id, if there is one.

        A text that two people have written belongs to the table, so that neither's erasure destroys the other's work.
        """
        earlier = self._rows.get(document.id)
        if earlier and earlier.owner != document.owner:
            document.owner = None
        self.put(document)

    def keep(self, document: Document) -> None:
        """Have `/undo` take this new document back to how it is now, instead of removing it."""
        self._first_state[document.id] = dump(document)

    def restore(self, key: str, row: Row | None) -> None:
        """Put back an earlier image with its revision, so that the buttons of that time work again."""
        document = self._open[key] = load(row) if row else None
        if document:
            self.on_open(document)
        self._restored.add(key)

    def remove(self, document: Document | Row) -> None:
        self._open[document.id] = None

    def changes(self, rev: str) -> list[Change]:
        """Return what differs from the rows given. Each changed document is validated and takes the revision `rev`."""
        changes = []
        for key, document in self._open.items():
            before = self._rows.get(key)
            after = dump(document) if document else None
            if after == self._as_opened.get(key, before):
                continue
            if document and after and key not in self._restored:
                _require_valid(document, after)
                document.rev = rev
                after = after._replace(rev=rev)
            changes.append(Change(key, before or self._first_state.get(key), after))
        return changes


def _require_valid(document: Document, row: Row) -> None:
    try:
        type(document).model_validate_json(row.body)
    except ValidationError as error:
        if isinstance(document, Sheet):
            fault = T("invalid-sheet", name=document.name[: limits.NAME], fault=first_fault(error))
            raise refuse("invalid-change", fault=fault) from error
        raise
