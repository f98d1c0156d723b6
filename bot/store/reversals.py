"""Finds what can be undone or redone, and notes what has been."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from bot.store import events
from bot.store.database import Connection
from bot.store.events import AT_TABLE, VISIBLE, Event, Summary

Whose: TypeAlias = Literal["own", "shared", "all"]

_STANDING = f"{AT_TABLE} AND undoable AND NOT undone"
_REVERSAL = "SELECT 1 FROM reversals r WHERE r.interaction = events.interaction"
_IMAGE = "SELECT 1 FROM images WHERE event = seq"
# An erased person's action has the actor 0. The owner of a sheet that it changed may undo it as their own.
_OWN = f"(actor = :user OR (actor = 0 AND EXISTS ({_IMAGE} AND owner = :user)))"
_WHOSE = {
    "own": _OWN,
    "shared": f"({_OWN} OR (audience = 'table' AND EXISTS ({_IMAGE} AND owner IS NOT actor)))",
    "all": VISIBLE,
}


class Undoer(NamedTuple):
    """Who wants to undo or redo, and at which table."""

    server_id: int
    table_id: int
    user: int


async def changes(
    connection: Connection, who: Undoer, whose: Whose, count: int, latest: int | None = None
) -> list[Event]:
    """Return the events that can be undone, newest first. `latest` is the interaction to start from."""
    clause = f"""{_STANDING} AND {_WHOSE[whose]} AND NOT EXISTS ({_REVERSAL})
        AND (:latest IS NULL OR seq <= (SELECT seq FROM events WHERE interaction = :latest))
        ORDER BY seq DESC LIMIT :count"""
    return await events.select(connection, clause, **who._asdict(), count=count, latest=latest)


async def last_undo(connection: Connection, who: Undoer, whose: Whose) -> Event | None:
    """Return the newest undo that can be redone."""
    clause = f"{_STANDING} AND {_WHOSE[whose]} AND EXISTS ({_REVERSAL} AND NOT redo) ORDER BY seq DESC LIMIT 1"
    return next(iter(await events.select(connection, clause, **who._asdict())), None)


async def last_action(connection: Connection, who: Undoer) -> Event | None:
    """Return the user's latest action here that was not undone, even a plain roll. None if it is an undo or a redo."""
    clause = """actor = :user AND realm = :server_id AND +place = :table_id AND audience != 'nobody' AND NOT undone
        ORDER BY seq DESC LIMIT 1"""
    for event in await events.select(connection, clause, **who._asdict()):
        if not await taken_back_by(connection, event):
            return event
    return None


async def taken_back_by(connection: Connection, reversal: Event) -> list[Event]:
    """Return the events that an undo or a redo took back, oldest first."""
    clause = "seq IN (SELECT event FROM reversals WHERE interaction = :interaction) ORDER BY seq"
    return await events.select(connection, clause, interaction=reversal.interaction)


async def later_changes(connection: Connection, after: Event, document: str) -> list[Event]:
    """Return the table's later events that changed this document and were not undone, newest first."""
    clause = f"""{_STANDING} AND seq > :seq AND NOT EXISTS ({_REVERSAL})
        AND EXISTS ({_IMAGE} AND document = :document) ORDER BY seq DESC LIMIT 50"""
    names = {"server_id": after.server_id, "table_id": after.table_id, "seq": after.seq, "document": document}
    return await events.select(connection, clause, **names)


async def record(connection: Connection, interaction: int, taken_back: Sequence[Event], *, redo: bool) -> None:
    """Record that an interaction took these events back, and mark them as undone."""
    await connection.executemany(
        "INSERT INTO reversals VALUES (?, ?, ?)", [(interaction, event.seq, redo) for event in taken_back]
    )
    await mark(connection, taken_back, undone=True)


async def mark(connection: Connection, marked: Sequence[Event], *, undone: bool) -> None:
    await connection.executemany("UPDATE events SET undone = ? WHERE seq = ?", [(undone, each.seq) for each in marked])


async def reword(connection: Connection, event: Event, summary: Summary) -> Event:
    """Store another summary for the event, and return the event with it."""
    query = "UPDATE events SET summary = ? WHERE seq = ?"
    await connection.execute(query, (summary.model_dump_json(exclude_none=True), event.seq))
    return replace(event, summary=summary)
