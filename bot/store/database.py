"""Opens the database: one writing connection behind a lock, and readers that never wait for it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeAlias, TypeVar

import aiosqlite

from bot.store import rewriting, schema
from bot.store.files import flush_folder, unfinished

Connection: TypeAlias = aiosqlite.Connection
V = TypeVar("V")
log = logging.getLogger(__name__)

QUICK_TO_REWRITE = 64 * 2**20  # bytes. A larger file is not rewritten for each erasure, but once by the chores.
# On macOS, only fullfsync makes the disk empty its own cache.
_WRITING = """PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
    PRAGMA journal_mode = WAL; PRAGMA temp_store = MEMORY"""
_READING = "PRAGMA query_only = ON"
_SWAP_TRIES = 20  # the file can be replaced only at a moment when the bot reads nothing
_SWAP_PAUSE = 0.1  # seconds


@asynccontextmanager
async def savepoint(connection: Connection) -> AsyncIterator[None]:
    """Mark a part of a transaction, so that an exception undoes only what was written in that part."""
    await connection.execute_fetchall("SAVEPOINT action")
    try:
        yield
    except Exception:
        if connection.in_transaction:  # on a full disk, SQLite may have undone everything already
            await connection.execute_fetchall("ROLLBACK TO action")
        raise
    await connection.execute_fetchall("RELEASE action")  # while it is open, every later write is journalled in memory


async def _connect(path: Path, pragmas: str) -> Connection:
    connection = aiosqlite.connect(path, isolation_level=None)

    async def begin() -> None:
        await connection
        # The cache is in KB: enough for the upper levels of the trees. The system caches the rest.
        await connection.executescript(f"PRAGMA cache_size = -512; {pragmas}; PRAGMA user_version")

    try:
        await to_the_end(begin())  # if it were interrupted, its thread could outlive the event loop
    except BaseException:
        await connection.close()
        raise
    return connection


class Database:
    """An open database file, with its connections. It can replace the file with a fresh copy while the bot runs."""

    reader: Connection  # use it inside `quick_reader`, since a rewrite replaces it
    _writer: Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self.erasing = asyncio.Lock()  # held through an erasure or a rewrite, which must not overlap
        self._lock = asyncio.Lock()
        self._readers = 0
        self._readable = asyncio.Event()
        self._unscrubbed = schema.beside(path, ".scrub")  # this file exists while a rewrite is due, even after a crash

    async def open(self) -> None:
        self._writer = await _connect(self.path, _WRITING)
        try:
            self.reader = await _connect(self.path, _READING)
        except BaseException:
            await self._writer.close()
            raise
        self._readable.set()

    async def close(self) -> None:
        await self.reader.close()
        await self._writer.close()

    @asynccontextmanager
    async def quick_reader(self) -> AsyncIterator[Connection]:
        """Lend the shared reading connection for a short read. The file is not replaced while it is lent."""
        while not self._readable.is_set():
            await self._readable.wait()
        self._readers += 1
        try:
            yield self.reader
        finally:
            self._readers -= 1

    @asynccontextmanager
    async def own_reader(self) -> AsyncIterator[Connection]:
        """Open a separate connection for a long read, which would hold up autocomplete on the shared one."""
        async with self.quick_reader():
            connection = await _connect(self.path, _READING)
            try:
                yield connection
            finally:
                await to_the_end(connection.close())

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Write in a transaction that is on disk when the block ends. An exception or a cancellation rolls it back."""
        async with self._lock:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await asyncio.shield(self._writer.rollback())
                raise

    def leave_no_trace(self) -> None:
        """Ask the next `scrub` to rewrite the file, so that no bytes of deleted rows remain in it."""
        self._unscrubbed.touch(mode=0o600)
        flush_folder(self._unscrubbed.parent)

    async def scrub(self, *, quickly: bool = False) -> None:
        """Rewrite the file if an erasure has asked for that. A rewrite that fails is left for the next call.

        With `quickly`, a file larger than `QUICK_TO_REWRITE` is left for a later call too.
        """
        async with self.erasing:
            try:
                if not self._unscrubbed.exists() or (quickly and self.path.stat().st_size > QUICK_TO_REWRITE):
                    return
                if await self._rewrite():
                    self._unscrubbed.unlink()
                else:
                    log.warning("Erased data may linger in the file's free space until the next try: it is being read")
            except (OSError, sqlite3.DatabaseError) as error:
                log.warning("Erased data may linger in the file's free space until the next try: %s", error)

    async def _rewrite(self) -> bool:
        """Replace the file with a fresh copy. Return False if it was being read at every try."""
        copy, journal = unfinished(self.path.resolve())
        try:
            for leftover in (copy, journal):
                leftover.unlink(missing_ok=True)
            copy.touch(mode=0o600)
            async with self._lock:
                await rewriting.watch(self._writer)
            await rewriting.copy_afresh(self.path, copy)
            for _ in range(_SWAP_TRIES):
                async with self._lock:
                    await to_the_end(rewriting.catch_up(self._writer, copy))
                    if not self._readers:
                        self._readable.clear()
                        return await to_the_end(self._swap(copy))
                await asyncio.sleep(_SWAP_PAUSE)
            return False
        finally:
            async with self._lock:
                await rewriting.stop_watching(self._writer)
            await asyncio.to_thread(copy.unlink, missing_ok=True)

    async def _swap(self, copy: Path) -> bool:
        """Put the copy in the database's place, or return False if another program has the database open.

        A kill leaves either the old file or the copy, and both are whole.
        """
        try:
            await self.close()
            # The last connection to close empties the WAL into the file and deletes it. If it stays, there is another.
            if schema.beside(self.path, "-wal").exists():
                return False
            await asyncio.to_thread(copy.replace, self.path.resolve())
            await asyncio.to_thread(flush_folder, copy.parent)
            return True
        finally:
            await self.open()


async def to_the_end(step: Awaitable[V]) -> V:
    """Run a step that must not be interrupted. A cancellation takes effect once the step has ended."""
    task = asyncio.ensure_future(step)
    try:
        return await asyncio.shield(task)
    finally:
        await asyncio.wait([task])


@asynccontextmanager
async def open_database(path: Path, kinds: Mapping[str, int]) -> AsyncIterator[Database]:
    """Open the database, creating or migrating its file first.

    `kinds` gives the version of each kind of document that this program writes.
    """
    schema.needs_upgrade(path, kinds)  # refuses a newer or foreign file before anything is written
    schema.migrate(path, kinds)
    database = Database(path)
    await database.open()
    try:
        yield database
    finally:
        await database.close()
