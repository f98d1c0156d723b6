"""Reads long results a few rows at a time, so that the bot answers others meanwhile and uses little memory."""

from collections.abc import AsyncIterator
from typing import Any

from bot.core.state import Row
from bot.store import events
from bot.store.database import Connection
from bot.store.documents import COLUMNS
from bot.store.events import Event

SLICE = 50  # rows


async def oldest_first(connection: Connection, clause: str, **names: Any) -> AsyncIterator[Event]:
    """Yield the events that match an SQL condition, oldest first."""
    clause = f"seq > :after AND ({clause}) ORDER BY seq LIMIT {SLICE}"
    after = 0
    while found := await events.select(connection, clause, after=after, **names):
        for event in found:
            yield event
        after = found[-1].seq


async def newest_first(connection: Connection, clause: str, **names: Any) -> AsyncIterator[Event]:
    """Yield the events that match an SQL condition, newest first."""
    clause = f"seq < :before AND ({clause}) ORDER BY seq DESC LIMIT {SLICE}"
    before = 2**63 - 1
    while found := await events.select(connection, clause, before=before, **names):
        for event in found:
            yield event
        before = found[-1].seq


async def rows(connection: Connection, query: str, **names: Any) -> AsyncIterator[Any]:
    """Yield a query's rows from a single snapshot. Nobody else may use the connection meanwhile."""
    async with connection.execute(query, names) as cursor:
        while found := await cursor.fetchmany(SLICE):
            for row in found:
                yield row


async def documents(connection: Connection, clause: str, **names: Any) -> AsyncIterator[tuple[int, Row]]:
    """Yield the documents that match an SQL condition, each with its server's id."""
    query = f"SELECT realm, {COLUMNS} FROM documents d WHERE {clause}"
    async for server_id, *row in rows(connection, query, **names):
        yield server_id, Row(*row)
