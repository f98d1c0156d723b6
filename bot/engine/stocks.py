"""Keeps the library's rows in memory, so that a rule can read them without waiting for the database."""

from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.core.content import Catalogue
from bot.core.state import Context, ShelfSlot, Stock
from bot.store import documents
from bot.store.database import Connection

KEPT_BYTES = 32 * 2**20  # of stored entries, over all servers


class _Holding(NamedTuple):
    """The shelves of one table, or of one GM."""

    revision: int
    sections: Mapping[str, Mapping[str, ShelfSlot]]
    size: int
    catalogues: dict[tuple[str | None, ...], Catalogue[Any]]  # the `Stock.catalogues` of a table, kept between actions


class Stocks:
    """Holds the shelves that were used last, each until an entry of its server changes."""

    def __init__(self) -> None:
        self._held: OrderedDict[tuple[int, int], _Holding] = OrderedDict()  # by server and holder; the oldest first

    async def supply(self, ctx: Context, connection: Connection, revision: int | None) -> None:
        """Give a context the shelves of its table and of its GM. `revision` is None if the server has no entries."""
        if revision is None:
            return
        stock = Stock(revision)
        for holder in filter(None, (ctx.table_id, ctx.table.gm)):
            key = (ctx.caller.server_id, holder)
            holding = self._held.get(key)
            if holding is None or holding.revision != revision:
                holding = await self._load(connection, key, revision, holding)
            self._held.move_to_end(key)
            stock.sections |= holding.sections
            if holder == ctx.table_id:
                stock.catalogues = holding.catalogues
        ctx.stock_up(stock)

    async def _load(
        self, connection: Connection, key: tuple[int, int], revision: int, older: _Holding | None
    ) -> _Holding:
        sections: dict[str, dict[str, ShelfSlot]] = {}
        size = 1000  # so that tables with no entries are let go too
        for name, slot in await documents.entries_of(connection, *key):
            section = slot.row.id.rpartition("-")[0] + "-"
            parsed = older.sections.get(section, {}).get(name) if older else None
            sections.setdefault(section, {})[name] = parsed if parsed and parsed == slot else slot
            size += len(slot.row.body)
        self._held.pop(key, None)
        while self._held and size + sum(each.size for each in self._held.values()) > KEPT_BYTES:
            self._held.popitem(last=False)
        self._held[key] = _Holding(revision, sections, size, {})
        return self._held[key]
