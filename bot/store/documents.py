"""Reads and writes document rows."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.core.state import Caller, Change, Row, ShelfSlot
from bot.store.database import Connection

COLUMNS = "d.id, kind, version, rev, owner, place, shelved, body"
_WRITE = """INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (realm, id)
    DO UPDATE SET (kind, version, rev, owner, place, shelved, body) =
    (excluded.kind, excluded.version, excluded.rev, excluded.owner, excluded.place, excluded.shelved, excluded.body)"""
_OF_EACH = f"SELECT n, {COLUMNS} FROM viewers v CROSS JOIN documents d ON d.realm = v.realm"
_LINKED = "(SELECT place FROM documents WHERE realm = v.realm AND id = 'l' || {} AND +kind = 'table.link')"
_IN_SIGHT = f"""
    WITH viewers (n, realm, channel, parent, user, clicked) AS (
        SELECT key, {", ".join(f"json_extract(value, '$[{n}]')" for n in range(5))} FROM json_each(?)
    )
    {_OF_EACH} AND place IN (channel, parent, {_LINKED.format("channel")}, {_LINKED.format("parent")}) AND shelved = 0
    UNION ALL {_OF_EACH} AND owner = user AND shelved = 0 AND place IS NOT channel
    UNION ALL {_OF_EACH} AND d.id = clicked AND +shelved = 1
    UNION ALL SELECT n, NULL, NULL, NULL, revision, NULL, NULL, NULL, NULL
        FROM viewers v CROSS JOIN library_revisions r ON r.realm = v.realm
"""
_ENTRIES = f"""
    SELECT json_extract(body, '$.data.key'), json_extract(body, '$.names'), json_extract(body, '$.prepared_for'),
        json_extract(body, '$.scene'), {COLUMNS}
    FROM documents d INDEXED BY entries_by_holder
    WHERE realm = ? AND coalesce(place, owner) = ? AND kind = 'library.entry' AND json_valid(body)
"""


class Viewer(NamedTuple):
    """Who acts, where, and on which document. This decides which documents an interaction sees."""

    server_id: int
    channel: int
    parent: int | None
    user: int
    clicked: str
    interaction: int

    @classmethod
    def of(cls, caller: Caller, clicked: str = "") -> "Viewer":
        return cls(caller.server_id, caller.channel, caller.parent, caller.user, clicked, caller.interaction)


@dataclass
class Sight:
    """What is loaded for one viewer."""

    rows: list[Row] = field(default_factory=list)
    library_revision: int | None = None  # None if the server has no library entries


async def load_visible_to_each(connection: Connection, viewers: Sequence[Viewer]) -> list[Sight]:
    """Load for each viewer the table's documents, their own in this server, and the one that was clicked.

    The table is that of the channel or of its parent. If either is linked to another table, by a `table.link` with the
    id `l<channel>`, that table's documents are loaded too. A row may come twice.
    """
    found = [Sight() for _ in viewers]
    for row in await connection.execute_fetchall(_IN_SIGHT, (json.dumps(viewers),)):
        if row[1] is None:
            found[row[0]].library_revision = row[4]
        else:
            found[row[0]].rows.append(Row._make(row[1:]))
    return found


async def entries_of(connection: Connection, server_id: int, holder: int) -> list[tuple[str, ShelfSlot]]:
    """Load the library entries of a table or of a GM, each with its key."""
    found = await connection.execute_fetchall(_ENTRIES, (server_id, holder))
    return [
        (key, ShelfSlot(Row._make(row), names, tuple(json.loads(tables or "[]")), scene))
        for key, names, tables, scene, *row in found
        if isinstance(key, str) and isinstance(names, str)
    ]


async def select(connection: Connection, server_id: int, clause: str, **names: Any) -> list[Row]:
    """Return a server's documents that match an SQL condition."""
    query = f"SELECT {COLUMNS} FROM documents d WHERE realm = :server_id AND {clause}"
    return [Row(*row) for row in await connection.execute_fetchall(query, {"server_id": server_id, **names})]


async def by_id(connection: Connection, server_id: int, keys: Iterable[str]) -> list[Row]:
    return await select(connection, server_id, "id IN (SELECT value FROM json_each(:keys))", keys=json.dumps([*keys]))


async def delete_under(connection: Connection, server_id: int, prefix: str) -> None:
    """Delete every document whose id starts with the prefix."""
    query = "DELETE FROM documents WHERE realm = ? AND id >= ? AND id < ?"
    await connection.execute(query, (server_id, prefix, f"{prefix}~"))


async def write(connection: Connection, server_id: int, changes: Sequence[Change]) -> None:
    await write_each(connection, [(server_id, change) for change in changes])


async def write_each(connection: Connection, changes: Sequence[tuple[int, Change]]) -> None:
    """Write changes that each come with their server's id. Of several changes to one document, the last holds."""
    latest = {(server_id, change.id): change.after for server_id, change in changes}
    kept = [(server_id, *row) for (server_id, _), row in latest.items() if row]
    gone = [key for key, row in latest.items() if not row]
    if kept:
        await connection.executemany(_WRITE, kept)
    if gone:
        await connection.executemany("DELETE FROM documents WHERE realm = ? AND id = ?", gone)
