"""Reads and writes document rows."""

import json
from collections.abc import Iterable, Sequence

from bot.core.table import Caller
from bot.core.workspace import Change, Row
from bot.store.database import Connection

_SELECT = "SELECT id, kind, version, rev, owner, place, shelved, body FROM documents WHERE realm = :realm"
_IN_SIGHT = f"""
    {_SELECT} AND place IN (:channel, :parent) AND shelved = 0
    UNION ALL {_SELECT} AND owner = :user AND shelved = 0 AND place IS NOT :channel
    UNION ALL {_SELECT} AND id = :clicked AND shelved = 1
"""


async def in_sight(connection: Connection, caller: Caller, clicked: str = "") -> list[Row]:
    """The table's documents, the caller's own in this server, and the one that was clicked."""
    names = {"realm": caller.realm, "channel": caller.channel, "parent": caller.parent, "user": caller.user}
    return [Row(*row) for row in await connection.execute_fetchall(_IN_SIGHT, {**names, "clicked": clicked})]


async def by_id(connection: Connection, realm: int, keys: Iterable[str]) -> list[Row]:
    query = f"{_SELECT} AND id IN (SELECT value FROM json_each(:keys))"
    return [
        Row(*row) for row in await connection.execute_fetchall(query, {"realm": realm, "keys": json.dumps([*keys])})
    ]


async def write(connection: Connection, realm: int, changes: Sequence[Change]) -> None:
    if kept := [(realm, *change.after) for change in changes if change.after]:
        await connection.executemany("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", kept)
    if gone := [(realm, change.id) for change in changes if not change.after]:
        await connection.executemany("DELETE FROM documents WHERE realm = ? AND id = ?", gone)
