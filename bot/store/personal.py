"""Finds and changes everything about one person or one server, across all tables."""

import json
from collections.abc import Iterable
from typing import Any

from bot.core.state import Row
from bot.store import events
from bot.store.database import Connection, leave_no_trace
from bot.store.events import Event, read_image

_ROW = "id, kind, version, rev, owner, place, shelved, body"
# `sheets` maps each sheet's id to its owner.
_ABOUT = "(instr(sheets, ':' || :user || ',') OR instr(sheets, ':' || :user || '}'))"


async def _documents(connection: Connection, clause: str, **names: Any) -> list[tuple[int, Row]]:
    found = await connection.execute_fetchall(f"SELECT realm, {_ROW} FROM documents WHERE {clause}", names)
    return [(server_id, Row(*row)) for server_id, *row in found]


async def owned(connection: Connection, user: int) -> list[tuple[int, Row]]:
    """Each with its server."""
    return await _documents(connection, "owner = :user ORDER BY realm, id", user=user)


async def tables_led(connection: Connection, user: int) -> list[tuple[int, Row]]:
    clause = "kind = 'table' AND :user IN (json_extract(body, '$.opener'), json_extract(body, '$.gm'))"
    return await _documents(connection, clause, user=user)


async def earlier_versions(connection: Connection, user: int) -> list[tuple[int, Row]]:
    """What the user's documents were before each change that can still be undone."""
    query = """SELECT realm, before FROM images JOIN events ON seq = event
        WHERE images.owner = ? AND before IS NOT NULL ORDER BY seq"""
    return [(server_id, read_image(image)) for server_id, image in await connection.execute_fetchall(query, (user,))]


async def events_of(connection: Connection, user: int) -> list[Event]:
    """Their own actions, and what others did to their sheets in the open. Oldest first."""
    clause = f"actor = :user OR (audience = 'table' AND {_ABOUT}) ORDER BY seq"
    return await events.select(connection, clause, user=user)


async def places_of(connection: Connection, user: int) -> dict[int, set[int]]:
    """By server, the tables where the user has been or has been named."""
    query = f"""
        SELECT realm, place FROM documents WHERE owner = :user
        UNION SELECT realm, place FROM events
            WHERE actor = :user OR {_ABOUT} OR instr(summary, '@' || :user || '>')
        UNION SELECT realm, place FROM events WHERE seq IN (SELECT event FROM images WHERE owner = :user)"""
    found = [(server_id, table_id) for server_id, table_id in await connection.execute_fetchall(query, {"user": user})]
    places: dict[int, set[int]] = {}
    for server_id, table_id in [
        *found,
        *((server_id, row.table or 0) for server_id, row in await tables_led(connection, user)),
    ]:
        places.setdefault(server_id, set()).add(table_id)
    return places


async def documents_at(connection: Connection, server_id: int, table_id: int) -> list[Row]:
    found = await _documents(
        connection, "realm = :server_id AND place = :table_id", server_id=server_id, table_id=table_id
    )
    return [row for _, row in found]


async def events_at(connection: Connection, server_id: int, table_id: int) -> list[Event]:
    return await events.select(
        connection, "realm = :server_id AND place = :table_id", server_id=server_id, table_id=table_id
    )


async def images_at(connection: Connection, server_id: int, table_id: int) -> dict[int, list[Row]]:
    """By event, every row that it keeps: those from before and those from after."""
    query = "SELECT seq, before, after FROM events JOIN images ON event = seq WHERE realm = ? AND place = ?"
    found: dict[int, list[Row]] = {}
    for seq, *pair in await connection.execute_fetchall(query, (server_id, table_id)):
        found.setdefault(seq, []).extend(read_image(image) for image in pair if image)
    return found


async def rewrite_events(connection: Connection, changed: Iterable[Event]) -> None:
    def compact(value: object) -> str:
        return json.dumps(value, separators=(",", ":"))

    rows = [(*map(compact, (e.sheets, e.tally)), e.typed_roll, e.summary.model_dump_json(), e.seq) for e in changed]
    query = "UPDATE events SET sheets = ?, tally = ?, typed_roll = ?, summary = ? WHERE seq = ?"
    await connection.executemany(query, rows)


async def drop_images(connection: Connection, seqs: Iterable[int]) -> None:
    rows = [(seq,) for seq in seqs]
    await connection.executemany("DELETE FROM images WHERE event = ?", rows)
    await connection.executemany("UPDATE events SET undoable = 0 WHERE seq = ?", rows)


async def erase_user(connection: Connection, user: int) -> None:
    leave_no_trace(connection)
    await connection.execute_fetchall("DELETE FROM events WHERE actor = ?", (user,))
    await connection.execute_fetchall("DELETE FROM documents WHERE owner = ?", (user,))


async def erase_server(connection: Connection, server_id: int) -> None:
    before = connection.total_changes
    await connection.execute_fetchall("DELETE FROM events WHERE realm = ?", (server_id,))
    await connection.execute_fetchall("DELETE FROM documents WHERE realm = ?", (server_id,))
    if connection.total_changes > before:
        leave_no_trace(connection)


async def server_counts(connection: Connection, server_id: int) -> tuple[dict[str, int], int]:
    """Documents by kind, and events."""
    kinds = await connection.execute_fetchall(
        "SELECT kind, count(*) FROM documents WHERE realm = ? GROUP BY 1", (server_id,)
    )
    [(count,)] = await connection.execute_fetchall("SELECT count(*) FROM events WHERE realm = ?", (server_id,))
    return {row[0]: row[1] for row in kinds}, count
