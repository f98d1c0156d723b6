"""The one loop of every table's timers. What it keeps in memory is only when to look again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from typing import TypeAlias

from bot.core.state import Caller, action_at
from bot.engine.engine import Engine
from bot.engine.messages import Message
from bot.features.by_post import firing
from bot.features.by_post.stored import Deadline, Reminders
from bot.store import watching
from bot.store.watching import TableRef

log = logging.getLogger(__name__)
Post: TypeAlias = Callable[[TableRef, Message], Awaitable[None]]

PAUSE = 30.0  # seconds between looks


class ChannelGone(Exception):
    """Raised by a `Post` for a channel that was deleted."""


class WallClock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    async def pause(self) -> None:
        await asyncio.sleep(PAUSE)


class Timers:
    def __init__(self, engine: Engine, post: Post) -> None:
        self._engine, self._post = engine, post
        self._last_event: int | None = None
        self._due: dict[TableRef, datetime] = {}

    async def run(self, clock: WallClock) -> None:
        while True:
            try:
                await self.tick(clock.now())
            except Exception:
                log.exception("Could not look for timers")
            await clock.pause()

    async def tick(self, now: datetime) -> None:
        """Look at each table where someone has acted since the last time, or whose next timer is due."""
        kinds = (Reminders.KIND, Deadline.KIND)
        async with self._engine.database.own_reader() as reader:
            active, self._last_event = await watching.tables_with(reader, kinds, self._last_event)
        self._due |= dict.fromkeys(active, now)
        for table in [table for table, due in self._due.items() if due <= now]:
            try:
                await self._attend(table, now)
            except Exception:  # it is tried again next time, and keeps no other table waiting
                log.exception("The timers of a table failed")

    async def _attend(self, table: TableRef, now: datetime) -> None:
        nobody = Caller(int(action_at(now), 36), 0, table.server_id, table.table_id, "es")
        due = await self._engine.read(nobody, firing.next_due)
        if due is None:
            del self._due[table]
        elif due > now:
            self._due[table] = due
        else:
            await self._fire(table, nobody, now)

    async def _fire(self, table: TableRef, nobody: Caller, now: datetime) -> None:
        """It is noted as sent before it is posted: a kill in between loses one notice, and never repeats it."""
        messages = await self._engine.act(nobody, partial(firing.fire, now))
        try:
            for message in messages:
                if message.channel:
                    await self._post(table, message)
        except ChannelGone:
            await self._engine.act(nobody, firing.drop_timers)
