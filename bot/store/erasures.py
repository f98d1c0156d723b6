"""The erasures that are under way, and the statements that carry them out a little at a time."""

import json
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from pydantic_core import to_json

from bot.core.state import Change
from bot.store.database import Connection
from bot.store.events import Event, write_image
from bot.store.slices import SLICE

Whose: TypeAlias = Literal["user", "server"]


class Erasure(NamedTuple):
    whose: Whose
    target: int
    display_name: str = ""
    survey: str | None = None


async def request(connection: Connection, erasure: Erasure) -> None:
    await connection.execute_fetchall("INSERT OR IGNORE INTO erasures VALUES (?, ?, ?, ?)", erasure)


async def pending(connection: Connection) -> list[Erasure]:
    return [Erasure(*row) for row in await connection.execute_fetchall("SELECT * FROM erasures ORDER BY rowid")]


async def note_survey(connection: Connection, user: int, survey: str) -> None:
    query = "UPDATE erasures SET survey = ? WHERE whose = 'user' AND target = ?"
    await connection.execute_fetchall(query, (survey, user))


async def close(connection: Connection, erasure: Erasure) -> None:
    await connection.execute_fetchall("DELETE FROM erasures WHERE whose = ? AND target = ?", erasure[:2])


async def rewrite_events(connection: Connection, changed: Iterable[Event]) -> None:
    rows = []
    for event in changed:
        sheets, tally = to_json(event.sheets).decode(), to_json(event.tally).decode()
        summary = event.summary.model_dump_json(exclude_none=True)
        rows.append((event.actor, event.undoable, sheets, tally, event.typed_roll, summary, event.seq))
    query = (
        "UPDATE events SET actor = ?, undoable = ?, sheets = ?, tally = ?, typed_roll = ?, summary = ? WHERE seq = ?"
    )
    await connection.executemany(query, rows)


async def replace_images(connection: Connection, event: Event, images: Sequence[Change]) -> None:
    await connection.execute_fetchall("DELETE FROM images WHERE event = ?", (event.seq,))
    rows = [(event.seq, each.id, each.row.owner, write_image(each.before), write_image(each.after)) for each in images]
    await connection.executemany("INSERT INTO images VALUES (?, ?, ?, ?, ?)", rows)


async def delete_events(connection: Connection, interactions: Sequence[int]) -> None:
    """Their images go by cascade, as do the notes that they were undone. The notes of what they undid do not."""
    for table in ("reversals", "events"):
        query = f"DELETE FROM {table} WHERE interaction IN (SELECT value FROM json_each(?))"
        await connection.execute_fetchall(query, (json.dumps(interactions),))


async def delete_some(connection: Connection, erasure: Erasure) -> bool:
    """A slice of the documents and events of that user or server. Returns whether there may be more."""
    in_documents, in_events = ("owner", "actor") if erasure.whose == "user" else ("realm", "realm")
    query = f"DELETE FROM documents WHERE rowid IN (SELECT rowid FROM documents WHERE {in_documents} = ? LIMIT ?)"
    async with connection.execute(query, (erasure.target, SLICE)) as cursor:
        deleted = cursor.rowcount
    query = f"SELECT interaction FROM events WHERE {in_events} = ? LIMIT ?"
    interactions = [row[0] for row in await connection.execute_fetchall(query, (erasure.target, SLICE))]
    await delete_events(connection, interactions)
    return SLICE in (deleted, len(interactions))
