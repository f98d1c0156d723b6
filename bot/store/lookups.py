"""Finds what is out of an action's sight: other tables, other people's documents, and shelved ones."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.core.state import Row, base36
from bot.store import events
from bot.store.database import Connection
from bot.store.documents import select

_OF_KIND = "kind IN (SELECT value FROM json_each(:kinds))"
_ALL_TABLES = f"SELECT DISTINCT realm, place FROM documents WHERE {_OF_KIND}"
_ACTIVE_TABLES = f"""
    SELECT realm, place FROM (SELECT DISTINCT realm, place FROM events NOT INDEXED WHERE seq > :after) e
    WHERE EXISTS (SELECT 1 FROM documents d WHERE (d.realm, d.place) = (e.realm, e.place)
        AND shelved = 0 AND {_OF_KIND})
"""


async def at_table(connection: Connection, server_id: int, table_id: int, *, shelved_too: bool = False) -> list[Row]:
    clause = "place = :table_id AND shelved <= :shelved"
    return await select(connection, server_id, clause, table_id=table_id, shelved=shelved_too)


async def of_owner(connection: Connection, server_id: int, owner: int) -> list[Row]:
    """Return that person's documents in a server, without the shelved ones."""
    return await select(connection, server_id, "owner = :owner AND shelved = 0", owner=owner)


async def shelved_by(connection: Connection, server_id: int, owner: int, kind: str) -> list[Row]:
    return await select(
        connection, server_id, "owner = :owner AND shelved = 1 AND kind = :kind", owner=owner, kind=kind
    )


async def tables(connection: Connection, server_id: int) -> list[Row]:
    return await select(connection, server_id, "id >= 't' AND id < 'u' AND kind = 'table'")


async def shelved_ids(connection: Connection, server_id: int, table_id: int, kind: str) -> list[str]:
    """Return the ids of a table's shelved documents of one kind, oldest first."""
    query = "SELECT id FROM documents WHERE realm = ? AND place = ? AND shelved = 1 AND kind = ? ORDER BY +id"
    return [row[0] for row in await connection.execute_fetchall(query, (server_id, table_id, kind))]


async def kinds_at(connection: Connection, server_id: int, table_id: int) -> list[str]:
    query = "SELECT DISTINCT kind FROM documents WHERE realm = ? AND place = ?"
    return [row[0] for row in await connection.execute_fetchall(query, (server_id, table_id))]


async def last_action(connection: Connection, server_id: int, table_id: int, user: int) -> str:
    """Return the id of that person's latest action at a table, or "" if they have made none."""
    query = """SELECT interaction FROM events INDEXED BY events_by_actor
        WHERE actor = ? AND realm = ? AND place = ? ORDER BY seq DESC LIMIT 1"""
    for (interaction,) in await connection.execute_fetchall(query, (user, server_id, table_id)):
        return base36(abs(interaction), 13)  # an announcement has its action's id, negated
    return ""


class TableRef(NamedTuple):
    """Identifies a table among those of all servers."""

    server_id: int
    table_id: int


async def tables_with(connection: Connection, kinds: Sequence[str], after: int | None) -> tuple[list[TableRef], int]:
    """Return the tables that have a document of one of these kinds, and the number of the newest event.

    Unless `after` is None, only the tables with an event later than that one are returned.
    """
    last = await events.last_seq(connection)
    query = _ALL_TABLES if after is None else _ACTIVE_TABLES
    rows = await connection.execute_fetchall(query, {"kinds": json.dumps(kinds), "after": after})
    return [TableRef(*row) for row in rows], last
