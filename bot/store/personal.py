"""Finds and changes everything about one person or one server, across all tables."""

import json
from collections.abc import Iterable
from typing import Any

from bot.core.state.workspace import Row
from bot.store import events
from bot.store.database import Connection, leave_no_trace
from bot.store.events import Event, read_image

_ROW = "id, kind, version, rev, owner, place, shelved, body"
# `sheets` maps each sheet's id to its owner.
_ABOUT = "(instr(sheets, ':' || :user || ',') OR instr(sheets, ':' || :user || '}'))"


async def _documents(connection: Connection, clause: str, **names: Any) -> list[tuple[int, Row]]:
    found = await connection.execute_fetchall(f"SELECT realm, {_ROW} FROM documents WHERE {clause}", names)
    return [(realm, Row(*row)) for realm, *row in found]


async def owned(connection: Connection, user: int) -> list[tuple[int, Row]]:
    """Each with its realm."""
    return await _documents(connection, "owner = :user ORDER BY realm, id", user=user)


async def tables_led(connection: Connection, user: int) -> list[tuple[int, Row]]:
    clause = "kind = 'table' AND :user IN (json_extract(body, '$.opener'), json_extract(body, '$.gm'))"
    return await _documents(connection, clause, user=user)


async def earlier_versions(connection: Connection, user: int) -> list[tuple[int, Row]]:
    """What the user's documents were before each change that can still be undone."""
    query = """SELECT realm, before FROM images JOIN events ON seq = event
        WHERE images.owner = ? AND before IS NOT NULL ORDER BY seq"""
    return [(realm, read_image(image)) for realm, image in await connection.execute_fetchall(query, (user,))]


async def events_of(connection: Connection, user: int) -> list[Event]:
    """Their own actions, and what others did to their sheets in the open. Oldest first."""
    clause = f"actor = :user OR (audience = 'table' AND {_ABOUT}) ORDER BY seq"
    return await events.select(connection, clause, user=user)


async def places_of(connection: Connection, user: int) -> dict[int, set[int]]:
    """By realm, the tables where the user has been or has been named."""
    query = f"""
        SELECT realm, place FROM documents WHERE owner = :user
        UNION SELECT realm, place FROM events
            WHERE actor = :user OR {_ABOUT} OR instr(summary, '@' || :user || '>')
        UNION SELECT realm, place FROM events WHERE seq IN (SELECT event FROM images WHERE owner = :user)"""
    found = [(realm, place) for realm, place in await connection.execute_fetchall(query, {"user": user})]
    places: dict[int, set[int]] = {}
    for realm, place in [*found, *((realm, row.table or 0) for realm, row in await tables_led(connection, user))]:
        places.setdefault(realm, set()).add(place)
    return places


async def documents_at(connection: Connection, realm: int, place: int) -> list[Row]:
    found = await _documents(connection, "realm = :realm AND place = :place", realm=realm, place=place)
    return [row for _, row in found]


async def events_at(connection: Connection, realm: int, place: int) -> list[Event]:
    return await events.select(connection, "realm = :realm AND place = :place", realm=realm, place=place)


async def images_at(connection: Connection, realm: int, place: int) -> dict[int, list[Row]]:
    """By event, every row that it keeps: those from before and those from after."""
    query = "SELECT seq, before, after FROM events JOIN images ON event = seq WHERE realm = ? AND place = ?"
    found: dict[int, list[Row]] = {}
    for seq, *pair in await connection.execute_fetchall(query, (realm, place)):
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


async def erase_realm(connection: Connection, realm: int) -> None:
    before = connection.total_changes
    await connection.execute_fetchall("DELETE FROM events WHERE realm = ?", (realm,))
    await connection.execute_fetchall("DELETE FROM documents WHERE realm = ?", (realm,))
    if connection.total_changes > before:
        leave_no_trace(connection)


async def realm_counts(connection: Connection, realm: int) -> tuple[dict[str, int], int]:
    """Documents by kind, and events."""
    kinds = await connection.execute_fetchall(
        "SELECT kind, count(*) FROM documents WHERE realm = ? GROUP BY 1", (realm,)
    )
    [(count,)] = await connection.execute_fetchall("SELECT count(*) FROM events WHERE realm = ?", (realm,))
    return {row[0]: row[1] for row in kinds}, count
