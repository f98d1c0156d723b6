"""Takes each interaction once, answers it before Discord's deadline, and keeps a message's edits in order."""

import asyncio
import logging
import time
from collections import OrderedDict
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import discord

from bot.core.state import Caller
from bot.discord_io.delivery import Delivery
from bot.engine.engine import Engine
from bot.engine.errors import Job, guarded
from bot.engine.messages import Message
from bot.i18n import language_of
from bot.store import events

log = logging.getLogger(__name__)
K = TypeVar("K")
V = TypeVar("V")

DEFER_AFTER = 1.5  # seconds, of the 3 that Discord allows
DOUBLE_CLICK = 1.0
LAST_WORDS = 5.0  # for a cancelled action to roll back and say so; a locked database can take most of it
REMEMBERED = 1_000


def caller_of(interaction: discord.Interaction) -> Caller:
    channel, place = interaction.channel, interaction.channel_id or interaction.user.id
    in_thread = isinstance(channel, discord.Thread) and not isinstance(channel.parent, discord.ForumChannel)
    permissions = interaction.permissions
    return Caller(
        interaction=interaction.id,
        user=interaction.user.id,
        server_id=interaction.guild_id or place,
        channel=place,
        language=language_of(interaction.locale.value),
        parent=channel.parent_id if in_thread and isinstance(channel, discord.Thread) else None,
        secluded=isinstance(channel, discord.Thread) and channel.is_private(),
        manages=permissions.manage_channels or permissions.administrator,
        administers=permissions.administrator,
        name=interaction.user.display_name,
    )


def _remember(recent: OrderedDict[K, V], key: K, value: V) -> V | None:
    """Returns what the key held before."""
    before = recent.pop(key, None)
    recent[key] = value
    if len(recent) > REMEMBERED:
        recent.popitem(last=False)
    return before


async def _unless_done(job: Job, engine: Engine, caller: Caller) -> list[Message]:
    """An earlier process may have done it. Run again, it could be refused as if it had never happened."""
    if await events.by_interaction(engine.database.reader, caller.server_id, caller.interaction):
        raise events.AlreadyDone
    return await job(engine, caller)


class Router:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._seen: OrderedDict[int, bool] = OrderedDict()  # the log catches older redeliveries
        self._last_click: OrderedDict[int, tuple[object, float]] = OrderedDict()
        self._message_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._serving: set[asyncio.Task[Any]] = set()
        self._started = discord.utils.utcnow()
        self._stopping = False

    async def serve(self, interaction: discord.Interaction, job: Job, typed: tuple[str, ...] = ()) -> None:
        if _remember(self._seen, interaction.id, True):
            return
        delivery = Delivery(interaction)
        if self._is_double_click(interaction):
            await delivery.defer()
            return
        if self._stopping:
            await delivery.tell("stopping")
            return
        if task := asyncio.current_task():
            self._serving.add(task)
            task.add_done_callback(self._serving.discard)
        if interaction.created_at < self._started:
            job = partial(_unless_done, job)
        delivery.defer_after(DEFER_AFTER)
        sending = False
        try:
            async with self._lock_for(interaction.message):
                messages = await guarded(self._engine, caller_of(interaction), job, typed)
                sending = True
                await delivery.send(messages)
        except asyncio.CancelledError:
            if not sending:
                await delivery.tell("interrupted")
            raise

    async def finish(self, seconds: float) -> None:
        """Take no more actions. Those under way get `seconds` to commit and answer, and are then called off."""
        self._stopping = True
        log.info("Stopping")
        if self._serving:
            await asyncio.wait(self._serving, timeout=seconds)
        if late := set(self._serving):
            for task in late:
                task.cancel()
            await asyncio.wait(late, timeout=LAST_WORDS)

    def _lock_for(self, message: discord.Message | None) -> AbstractAsyncContextManager[object]:
        return self._message_locks.setdefault(message.id, asyncio.Lock()) if message else nullcontext()

    def _is_double_click(self, interaction: discord.Interaction) -> bool:
        """Stamps stop most repeats. This is for buttons that may be pressed many times, such as a sheet's rolls."""
        is_click = interaction.type is discord.InteractionType.component and interaction.message
        click = (interaction.message.id, interaction.data) if is_click and interaction.message else None
        now = time.monotonic()
        before = _remember(self._last_click, interaction.user.id, (click, now))
        return bool(click and before and before[0] == click and now - before[1] < DOUBLE_CLICK)
