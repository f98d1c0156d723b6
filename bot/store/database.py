"""The connections: one writer behind a lock, and readers that never wait for it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import TypeAlias
from weakref import WeakSet

import aiosqlite

from bot.store import schema

Connection: TypeAlias = aiosqlite.Connection
log = logging.getLogger(__name__)

QUICK_TO_REWRITE = 64 * 2**20  # bytes. Rewriting a larger file would hold up the reply, so it waits for the chores.
# On macOS, only fullfsync makes the disk empty its own cache.
_WRITING = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
_READING = "PRAGMA query_only = ON"
_erasing: WeakSet[Connection] = WeakSet()


def leave_no_trace(connection: Connection) -> None:
    """Once this transaction commits, what it deleted must leave the file's bytes too."""
    _erasing.add(connection)


@asynccontextmanager
async def savepoint(connection: Connection) -> AsyncIterator[None]:
    """Within a transaction: an exception undoes what was written inside, and nothing else."""
    await connection.execute_fetchall("SAVEPOINT action")
    try:
        yield
    except Exception:
        if connection.in_transaction:  # on a full disk, SQLite may have undone everything already
            await connection.execute_fetchall("ROLLBACK TO action")
        raise
    # The commit releases it. `ROLLBACK TO` finds the newest savepoint of that name.


@asynccontextmanager
async def _connect(path: Path, pragmas: str) -> AsyncIterator[Connection]:
    async with aiosqlite.connect(path, isolation_level=None) as connection:
        # The cache is in KB: enough for the upper levels of the trees. The system caches the rest.
        await connection.executescript(f"PRAGMA cache_size = -512; {pragmas}")
        yield connection


class Database:
    def __init__(self, path: Path, writer: Connection, reader: Connection) -> None:
        self.path = path
        self.reader = reader
        self._writer = writer
        self._lock = asyncio.Lock()
        self._unscrubbed = schema.beside(path, ".scrub")  # a file, so that a crash does not cancel the debt

    def own_reader(self) -> AbstractAsyncContextManager[Connection]:
        """For a long read. A connection runs one statement at a time, so on `reader` it would hold up autocomplete."""
        return _connect(self.path, _READING)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Commits durably on leaving. Any exception, a cancellation too, rolls back."""
        async with self._lock:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield self._writer
                if erased := self._writer in _erasing:
                    self._unscrubbed.touch(mode=0o600)
                await self._writer.commit()
            except BaseException:
                await asyncio.shield(self._writer.rollback())
                raise
            finally:
                _erasing.discard(self._writer)
        if erased:
            await self.scrub(quickly=True)

    async def scrub(self, *, quickly: bool = False) -> None:
        """Finish an erasure, if one is pending. What cannot be done now is left for the next call.

        secure_delete zeroes a deleted row, but not its copies in the WAL, nor those that a page split left behind.
        """
        async with self._lock:
            try:
                if not self._unscrubbed.exists():
                    return
                if rewrite := not quickly or self.path.stat().st_size <= QUICK_TO_REWRITE:
                    await self._writer.execute_fetchall("VACUUM")
                [(busy, _, _)] = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                if rewrite and not busy:
                    self._unscrubbed.unlink()
            except (OSError, sqlite3.DatabaseError) as error:
                log.warning("Erased data may linger in the file's free space until the next try: %s", error)


@asynccontextmanager
async def open_database(path: Path, kinds: Mapping[str, int]) -> AsyncIterator[Database]:
    """Create or migrate the file. `kinds` is the version of each kind of document that this program writes."""
    schema.needs_upgrade(path, kinds)
    schema.migrate(path, kinds)
    async with _connect(path, _WRITING) as writer, _connect(path, _READING) as reader:
        yield Database(path, writer, reader)
