"""The connections: one writer behind a lock, and one reader that never waits for it."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeAlias

import aiosqlite

from bot.store import schema

Connection: TypeAlias = aiosqlite.Connection


class Database:
    def __init__(self, path: Path, writer: Connection, reader: Connection) -> None:
        self.path = path
        self.reader = reader
        self._writer = writer
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Commits durably on leaving. Any exception, a cancellation too, rolls back."""
        async with self._lock:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await asyncio.shield(self._writer.rollback())
                raise


@asynccontextmanager
async def open_database(path: Path, kinds: Mapping[str, int]) -> AsyncIterator[Database]:
    """Create or migrate the file. `kinds` is the version of each kind of document that this program writes."""
    schema.needs_upgrade(path, kinds)
    schema.migrate(path, kinds)
    async with (
        aiosqlite.connect(path, isolation_level=None) as writer,
        aiosqlite.connect(path, isolation_level=None) as reader,
    ):
        await writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        await reader.executescript("PRAGMA query_only = ON")
        yield Database(path, writer, reader)
