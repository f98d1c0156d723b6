"""Reads and writes document rows."""

import json
from collections.abc import Iterable, Sequence

from bot.core.state import Caller, Change, Row
from bot.store.database import Connection

_COLUMNS = "d.id, kind, version, rev, owner, place, shelved, body"
_OF_EACH = f"SELECT n, {_COLUMNS} FROM callers c CROSS JOIN documents d ON d.realm = c.realm"
_IN_SIGHT = f"""
    WITH callers (n, realm, channel, parent, user, clicked) AS (
        SELECT key, {", ".join(f"json_extract(value, '$[{n}]')" for n in range(5))} FROM json_each(?)
    )
    {_OF_EACH} AND place IN (channel, parent) AND shelved = 0
    UNION ALL {_OF_EACH} AND owner = user AND shelved = 0 AND place IS NOT channel
    UNION ALL {_OF_EACH} AND d.id = clicked AND +shelved = 1
"""


async def load_visible_to_each(connection: Connection, callers: Sequence[Caller], clicked: str = "") -> list[list[Row]]:
    """For each caller: the table's documents, their own in this server, and the one that was clicked."""
    values = json.dumps([(c.server_id, c.channel, c.parent, c.user, clicked) for c in callers])
    found: list[list[Row]] = [[] for _ in callers]
    for row in await connection.execute_fetchall(_IN_SIGHT, (values,)):
        found[row[0]].append(Row._make(row[1:]))
    return found


async def load_visible(connection: Connection, caller: Caller, clicked: str = "") -> list[Row]:
    return (await load_visible_to_each(connection, [caller], clicked))[0]


async def by_id(connection: Connection, server_id: int, keys: Iterable[str]) -> list[Row]:
    query = f"SELECT {_COLUMNS} FROM documents d WHERE realm = ? AND id IN (SELECT value FROM json_each(?))"
    return [Row(*row) for row in await connection.execute_fetchall(query, (server_id, json.dumps([*keys])))]


async def write(connection: Connection, server_id: int, changes: Sequence[Change]) -> None:
    if kept := [(server_id, *change.after) for change in changes if change.after]:
        await connection.executemany("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", kept)
    if gone := [(server_id, change.id) for change in changes if not change.after]:
        await connection.executemany("DELETE FROM documents WHERE realm = ? AND id = ?", gone)
