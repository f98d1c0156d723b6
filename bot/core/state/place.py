"""The table at which a caller stands, and the documents that are at it."""

from itertools import count
from typing import TypeVar

from bot.core.state.documents import Document
from bot.core.state.sheets import Sheet
from bot.core.state.tables import Caller, Link, Table, base36, link_key, table_key
from bot.core.state.workspace import Workspace
from bot.core.ui import refuse

D = TypeVar("D", bound=Document)


class Place:
    """Works out which table a caller is at, and finds and adds the documents there."""

    def __init__(self, caller: Caller, documents: Workspace) -> None:
        self.user = caller.user
        self.documents = documents
        self._ids = count()  # one for the whole action, at however many tables
        self._stand_at(caller)

    def _stand_at(self, caller: Caller) -> None:
        self.caller = caller
        self._apart = False
        self.link, opened = self._locate()
        self._sit_at(opened)

    def _sit_at(self, opened: Table | None) -> None:
        """Take that table as the caller's. With none, they stand at one that is yet to be opened in their channel."""
        self.table_open = opened is not None
        self.table_id: int = self.caller.parent or self.caller.channel
        if opened and opened.table:
            self.table_id = opened.table
        self.table = opened or Table(id=table_key(self.table_id), table=self.table_id, spoken=self.caller.language)

    def _locate(self) -> tuple[Link | None, Table | None]:
        """Find the channel's own table or the one that it is linked to or, failing both, its parent's."""
        for channel in filter(None, (self.caller.channel, self.caller.parent)):
            if table := self.documents.find(Table, table_key(channel)):
                return None, table
            link = self.documents.find(Link, link_key(channel))
            if link and (table := self.documents.find(Table, table_key(link.table or 0))):
                return link, table
        return None, None

    @property
    def in_private(self) -> bool:
        """Whether some of the table cannot read what is said here."""
        if self.link and self.link.private and self.table_open:
            return True
        return self.caller.secluded and self.table_id != self.caller.channel

    def is_here(self, document: Document) -> bool:
        if self._apart and document.owner != self.user and document is not self.table:
            return False
        return document.table == self.table_id or self.is_guest_sheet(document)

    def is_guest_sheet(self, document: Document) -> bool:
        """Whether the document is a sheet of the caller's that waits to be admitted here."""
        return isinstance(document, Sheet) and document.visiting == self.table_id and document.owner == self.user

    def stand_apart(self) -> None:
        """Hide other people's documents for the rest of the action, so that a guest's roll reaches nobody."""
        self._apart = True

    def all(self, kind: type[D]) -> list[D]:
        """Return this table's documents of a kind, oldest first."""
        if self._apart:
            return [document for document in self.mine(kind) if self.is_here(document)]
        return self.documents.select(kind, table=self.table_id)

    def mine(self, kind: type[D]) -> list[D]:
        """Return the caller's documents of a kind, anywhere in this server."""
        return self.documents.select(kind, owner=self.user)

    def first(self, kind: type[D]) -> D | None:
        return next(iter(self.all(kind)), None)

    def find(self, kind: type[D], key: str | None) -> D | None:
        """Find a document by its id, if it is still at this table."""
        found = self.documents.find(kind, key or "")
        if found and self.is_here(found):
            return found
        return None

    def get(self, kind: type[D], key: str | None) -> D:
        if found := self.find(kind, key):
            return found
        raise refuse("sheet-gone" if issubclass(kind, Sheet) else "click-gone")

    def add(self, document: D) -> D:
        if not document.id:
            document.id = self.caller.action + base36(next(self._ids), 2)
        if self._apart:
            document.owner = self.user  # so that a guest's roll leaves no question for the GM
        document.table = self.table_id
        self.documents.put(document)
        return document

    def remove(self, document: Document) -> None:
        self.documents.remove(document)

    def open_table(self, system: str | None = None) -> None:
        """Store the table if it is new, and give it that game if it has none."""
        if not self.table_open:
            if self.link:
                raise refuse("link-members-only")
            self.table.opener = self.user
            self.table.system = system
            self.table_open = True
            self.documents.keep(self.add(self.table))
        self.table.system = self.table.system or system
