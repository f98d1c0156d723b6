"""Reads and writes events. Each records one action: who did what, its dice, and each document before and after."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, Literal, NamedTuple

from pydantic_core import from_json, to_json

from bot.core.content import Model
from bot.core.state import Change, Row, base36, time_of
from bot.core.ui import Bilingual
from bot.store.database import Connection


class AlreadyDone(Exception):
    """The interaction already has an event, so Discord delivered it twice."""


class Summary(Model):
    """What the history shows of an event to anyone in its audience."""

    author: str = ""
    title: Bilingual = Bilingual()
    text: Bilingual = Bilingual()
    for_actor: "Summary | None" = None  # what the actor saw, if the table did not see it
    for_gm: "Summary | None" = None  # names the secret check that was rolled, and never its result


@dataclass(frozen=True)
class Event:
    """The stored record of one action. `seq` is its number among all events, and is 0 until it is stored."""

    interaction: int
    server_id: int
    table_id: int
    actor: int
    audience: Literal["table", "actor", "nobody"]
    undoable: bool
    sheets: dict[str, int | None]  # id: owner
    dice: Sequence[Sequence[int]]
    tally: Sequence[tuple[str | None, int, int, int]]  # sheet, sides, count, sum
    typed_roll: str
    summary: Summary
    seq: int = 0
    undone: bool = False

    @property
    def time(self) -> datetime:
        return time_of(base36(abs(self.interaction), 13))  # an announcement has its action's id, negated

    def summary_for(self, user: int, *, is_gm: bool) -> Summary:
        """Return the fullest summary that this user may read."""
        if self.summary.for_actor and user == self.actor:
            return self.summary.for_actor
        if self.summary.for_gm and is_gm:
            return self.summary.for_gm
        return self.summary


_COLUMNS = "interaction, realm, place, actor, audience, undoable, sheets, dice, tally, typed_roll, summary"
_FIELDS = [field.name for field in fields(Event)]
_WRITTEN = [name for name in _FIELDS if name not in ("seq", "undone")]  # the database fills those in
_INSERT = f"""
    INSERT INTO events ({_COLUMNS})
    SELECT {", ".join(f"json_extract(value, '$[{n}]')" for n in range(len(_WRITTEN)))} FROM json_each(?)
"""
_INSERT_IMAGE = "INSERT INTO images SELECT seq, ?, ?, ?, ? FROM events WHERE interaction = ?"
AT_TABLE = "realm = :server_id AND place = :table_id"
VISIBLE = "(audience = 'table' OR (audience = 'actor' AND actor = :user))"
_OF_SHEET = "(:sheet IS NULL OR instr(sheets, '\"' || :sheet || '\"'))"
IN_HISTORY = f"{AT_TABLE} AND {VISIBLE} AND {_OF_SHEET}"


async def select(connection: Connection, clause: str, **names: Any) -> list[Event]:
    """Return the events that match an SQL condition, which may end with an order and a limit."""
    rows = await connection.execute_fetchall(f"SELECT {_COLUMNS}, seq, undone FROM events WHERE {clause}", names)
    return [_event_in(row) for row in rows]


def _event_in(row: Sequence[Any]) -> Event:
    stored = dict(zip(_FIELDS, row, strict=True))
    for name in ("sheets", "dice", "tally"):
        stored[name] = json.loads(stored[name])
    stored["summary"] = Summary.model_validate_json(stored["summary"])
    return Event(**stored)


async def last_seq(connection: Connection) -> int:
    """Return the number of the newest event in any server, or 0 if there is none."""
    [(last,)] = await connection.execute_fetchall("SELECT coalesce(max(seq), 0) FROM events")
    return int(last)


async def already_done(connection: Connection, interactions: Sequence[int]) -> set[int]:
    """Return those of these interactions that already have an event."""
    query = "SELECT interaction FROM events WHERE interaction IN (SELECT value FROM json_each(?))"
    return {row[0] for row in await connection.execute_fetchall(query, (json.dumps(interactions),))}


class Encoded(NamedTuple):
    """An event and its images, ready to insert."""

    event: str
    images: list[tuple[str, int | None, str | None, str | None, int]]


def encode(event: Event, changes: Sequence[Change]) -> Encoded:
    """Prepare an event for `insert`, with an image of each change if it can be undone.

    This raises for text that cannot be stored, such as half an emoji.
    """
    kept = [change for change in changes if event.undoable and change.matters]
    return Encoded(
        to_json([getattr(event, column) for column in _WRITTEN], exclude_none=True).decode(),
        [(c.id, c.row.owner, write_image(c.before), write_image(c.after), event.interaction) for c in kept],
    )


async def insert(connection: Connection, encoded: Sequence[Encoded]) -> None:
    if encoded:
        await connection.execute_fetchall(_INSERT, (f"[{','.join(each.event for each in encoded)}]",))
    rows = [image for each in encoded for image in each.images]
    if rows:
        await connection.executemany(_INSERT_IMAGE, rows)


def write_image(row: Row | None) -> str | None:
    return to_json(row._asdict()).decode() if row else None


def read_image(image: str) -> Row:
    return Row(**from_json(image))


async def images(connection: Connection, event: Event) -> list[Change]:
    """Return each document that the event changed, as it was before and after."""
    rows = await connection.execute_fetchall("SELECT document, before, after FROM images WHERE event = ?", (event.seq,))
    return [Change(key, *(read_image(image) if image else None for image in pair)) for key, *pair in rows]


async def drop_images(connection: Connection, seqs: Iterable[Sequence[int]]) -> None:
    """Delete these events' images, so that they stay in the history and can no longer be undone.

    Each event is given as a row that holds its `seq`.
    """
    await connection.executemany("DELETE FROM images WHERE event = ?", seqs)
    await connection.executemany("UPDATE events SET undoable = 0 WHERE seq = ?", seqs)


async def by_interaction(connection: Connection, server_id: int, interaction: int) -> Event | None:
    found = await select(connection, "interaction = :id AND +realm = :server_id", id=interaction, server_id=server_id)
    return found[0] if found else None


async def recent_rolls(connection: Connection, server_id: int, user: int) -> list[str]:
    """Return the different rolls that the user typed in their last 50 actions in this server, newest first."""
    query = "SELECT typed_roll FROM events WHERE actor = ? AND realm = ? ORDER BY seq DESC LIMIT 50"
    rows = await connection.execute_fetchall(query, (user, server_id))
    return list(dict.fromkeys(row[0] for row in rows if row[0]))
