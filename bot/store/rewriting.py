"""Makes a fresh copy of a database while it is being written to.

`secure_delete` zeroes a deleted row, but not the copies of it that a page split left behind, so only a new file is free
of them. `VACUUM` would make one with every writer waiting. Here a reader makes it, while triggers note the rows that
change meanwhile, and writers wait only while those are copied again.
"""

import asyncio
import sqlite3
from pathlib import Path
from threading import Event

from aiosqlite import Connection

from bot.store import schema
from bot.store.files import flush


async def _primary_keys(writer: Connection) -> dict[str, list[str]]:
    """Return the columns of each table's primary key, with the tables in the order of their names."""
    query = """SELECT t.name, c.name FROM main.sqlite_master t LEFT JOIN pragma_table_info(t.name) c ON c.pk
        WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.pk"""
    keys: dict[str, list[str]] = {}
    for table, column in await writer.execute_fetchall(query):
        if column is None:
            raise RuntimeError(f"the table {table} needs a primary key, or its changes would be lost")
        keys.setdefault(table, []).append(column)
    return keys


async def watch(writer: Connection) -> None:
    """Note the key of each row that changes from now on. The notes are temporary, so a kill leaves none."""
    script = []
    for table, columns in (await _primary_keys(writer)).items():
        script.append(f"CREATE TEMP TABLE IF NOT EXISTS changed_{table} ({', '.join(columns)})")
        for verb, sides in (("INSERT", ["new"]), ("UPDATE", ["old", "new"]), ("DELETE", ["old"])):
            keys = ", ".join(f"({', '.join(f'{side}.{column}' for column in columns)})" for side in sides)
            script.append(
                f"CREATE TEMP TRIGGER IF NOT EXISTS {verb}_{table} AFTER {verb} ON main.{table} "
                f"BEGIN INSERT INTO changed_{table} VALUES {keys}; END"
            )
    await writer.executescript(";".join(script))


async def stop_watching(writer: Connection) -> None:
    """Drop the triggers and the notes that `watch` made."""
    found = await writer.execute_fetchall("SELECT type, name FROM sqlite_temp_master ORDER BY type DESC")
    await writer.executescript(";".join(f"DROP {kind} temp.{name}" for kind, name in found))


def _copy(database: Path, copy: Path, abandon: Event) -> None:
    schema.copy(database, copy, abandon)
    flush(copy)


async def copy_afresh(database: Path, copy: Path) -> None:
    """Copy the database in a thread. A cancellation stops the copy and waits for the thread to end."""
    abandon = Event()
    copying = asyncio.get_running_loop().run_in_executor(None, _copy, database, copy, abandon)
    try:
        await asyncio.shield(copying)
    finally:  # a thread cannot be cancelled
        abandon.set()
        await asyncio.gather(copying, return_exceptions=True)


async def catch_up(writer: Connection, copy: Path) -> None:
    """Write into the copy the rows that have changed since `watch`. Nothing else may write meanwhile."""
    script = []
    for table, columns in (await _primary_keys(writer)).items():
        changed = f"({', '.join(columns)}) IN (SELECT * FROM changed_{table})"
        script.append(f"DELETE FROM copy.{table} WHERE {changed}")
        script.append(f"INSERT INTO copy.{table} SELECT * FROM main.{table} WHERE {changed}")
        script.append(f"DELETE FROM changed_{table}")
    script += [
        "DELETE FROM copy.sqlite_sequence",
        "INSERT INTO copy.sqlite_sequence SELECT * FROM main.sqlite_sequence",
    ]
    await writer.execute_fetchall("ATTACH ? AS copy", (str(copy),))
    try:
        # With foreign keys on, replacing an event would delete its images.
        await writer.executescript(f"PRAGMA foreign_keys = OFF; BEGIN; {';'.join(script)}; COMMIT")
    except sqlite3.Error:
        await writer.rollback()
        raise
    finally:
        await writer.executescript("PRAGMA foreign_keys = ON; DETACH copy")
