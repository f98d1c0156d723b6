"""Runs the hourly chores: pruning, backups and rewriting. A failure is logged, and tried again the next time."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime, timedelta
from pathlib import Path

from bot.core import limits
from bot.core.state import action_at
from bot.i18n import translate
from bot.store import events, pictures
from bot.store.backups import Backups
from bot.store.database import Database, to_the_end
from bot.store.schema import UnusableDatabase

log = logging.getLogger(__name__)
INTERVAL = 3600.0  # seconds. What is due is read from the backups' names, so restarts neither skip nor repeat it.

_PRUNED_AT_ONCE = 20  # events
_TOO_OLD = "SELECT seq FROM events WHERE realm = ? AND place = ? AND undoable ORDER BY seq DESC LIMIT -1 OFFSET ?"


async def _read(database: Database, query: str, *arguments: int | str) -> list[sqlite3.Row]:
    async with database.own_reader() as reader:
        return list(await reader.execute_fetchall(query, arguments))


async def prune_images(database: Database, depth: int) -> None:
    """Drop the undo images of all but each table's last `depth` changes. Their events stay in the history."""
    crowded = "SELECT realm, place FROM events WHERE undoable GROUP BY realm, place HAVING count(*) > ?"
    for server_id, table_id in await _read(database, crowded, depth):
        too_old = await _read(database, _TOO_OLD, server_id, table_id, depth)
        for start in range(0, len(too_old), _PRUNED_AT_ONCE):
            async with database.transaction() as connection:
                await events.drop_images(connection, too_old[start : start + _PRUNED_AT_ONCE])


async def purge_deleted_sheets(database: Database, now: datetime) -> None:
    """Delete the sheets that have been in the bin too long to restore, with the copies that tables kept of them."""
    before = action_at(now - timedelta(days=limits.RESTORE_DAYS))
    expired = "SELECT realm, id FROM documents WHERE kind = 'sheet.deleted' AND rev < ?"
    for server_id, key in await _read(database, expired, before):
        sheet_id = key.partition("-")[0]  # what is kept about a sheet has its id, a dash and more
        async with database.transaction() as connection:
            if await connection.execute_fetchall(f"{expired} AND realm = ? AND id = ?", (before, server_id, key)):
                query = "DELETE FROM documents WHERE realm = ? AND id > ? AND id < ?"
                await connection.execute_fetchall(query, (server_id, f"{sheet_id}-", f"{sheet_id}."))


@contextmanager
def _logged(chore: str) -> Iterator[None]:
    """Log a chore's failure instead of raising it, so that it cannot stop the bot."""
    try:
        yield
    except UnusableDatabase as error:
        log.error("%s failed: %s", chore, translate(error.key, "en", error.arguments))
    except (OSError, sqlite3.DatabaseError) as error:
        log.error("%s failed: %s", chore, error)
    except Exception:
        log.exception("%s failed", chore)


def back_up_if_due(backups: Backups, abandon: threading.Event | None = None) -> list[Path]:
    """Take the daily backup if it is due, delete the old ones, and return the paths of those deleted."""
    with _logged("The daily backup"):
        if backups.due():
            try:
                log.info("Backed up to %s", backups.take("daily", abandon))
            except UnusableDatabase:
                if abandon and abandon.is_set():
                    return []
                raise
    with _logged("Deleting old backups"):
        return backups.rotate(abandon)
    return []


async def do_chores(database: Database, backups: Backups, abandon: threading.Event | None = None) -> None:
    """Prune and back up once a day, and rewrite the file if an erasure has left that to do."""
    with _logged("Pruning undo images"):
        if backups.due():
            await prune_images(database, limits.UNDO_DEPTH)
            await purge_deleted_sheets(database, backups.now())
            for (server_id,) in await _read(database, "SELECT DISTINCT realm FROM usage WHERE place = 0"):
                await pictures.delete_unused(database, server_id)
    # A thread cannot be cancelled, and must not outlive the lock on the database.
    await to_the_end(asyncio.get_running_loop().run_in_executor(None, back_up_if_due, backups, abandon))
    await database.scrub()


@asynccontextmanager
async def maintenance(database: Database, backups: Backups) -> AsyncIterator[None]:
    """Do the chores now and every hour, until the block ends."""
    abandon = threading.Event()

    async def repeat() -> None:
        while True:
            await do_chores(database, backups, abandon)
            await asyncio.sleep(INTERVAL)

    task = asyncio.create_task(repeat())
    try:
        yield
    finally:
        abandon.set()
        task.cancel()
        await asyncio.wait([task])
