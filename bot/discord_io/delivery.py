"""Sends an answer to Discord. The action is committed by now, so a failure here never runs it again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import aiohttp
import discord

from bot.core.ui import T, notice
from bot.discord_io import widgets
from bot.engine.messages import Message, Placement, placement, present
from bot.i18n import language_of

log = logging.getLogger(__name__)
ALREADY_ACKNOWLEDGED = 40060
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)


class Delivery:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._answered = False
        self._thinking = False  # a deferred command: its ephemeral "thinking" message is still to be filled
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None

    def defer_after(self, seconds: float) -> None:
        """Acknowledge the interaction if nothing has been sent by then."""

        def start() -> None:
            self._deferring = asyncio.create_task(self.defer())

        self._timer = asyncio.get_running_loop().call_later(seconds, start)

    async def _stop_deferring(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._deferring:
            await self._deferring

    async def defer(self) -> None:
        """Ephemeral, because this fixes who sees the first reply, and that is not known yet."""
        response = self._interaction.response
        if self._interaction.message:
            self._answered = await self._try(response.defer)
        else:
            self._answered = self._thinking = await self._try(lambda: response.defer(ephemeral=True, thinking=True))

    async def send(self, messages: Sequence[Message]) -> None:
        await self._stop_deferring()
        try:
            await self._send(messages)
        except Exception:  # not for the error boundary, whose apology says that nothing was changed
            log.exception("Could not send the reply to interaction %s", self._interaction.id)
            await self.tell("reply-lost")

    async def tell(self, key: str) -> None:
        """A catalogue message for the caller alone."""
        await self._stop_deferring()
        await self._reply(self._notice(key))

    async def _send(self, messages: Sequence[Message]) -> None:
        first, *rest = messages
        if form := first.form:
            if not self._answered:
                await self._try(lambda: self._interaction.response.send_modal(widgets.modal(form)))
                return
            first = self._notice("form-too-late")
        clicked = self._interaction.message
        where = placement(first, clicked.flags.ephemeral if clicked else None)
        if clicked and where is Placement.RETIRE_THEN_NEW:
            await self._edit(lambda: _retired(clicked))
        shown = (where is Placement.EDIT and await self._edit(lambda: _as_edit(first))) or await self._post(first)
        for message in rest:
            await self._post(message)
        # With nothing to replace it, the old message keeps its buttons, which lead to the current state.
        if clicked and shown and where is Placement.NEW_THEN_RETIRE:
            # If the old message is gone or locked, its buttons are stale anyway.
            await self._try(lambda: clicked.edit(**_retired(clicked)), logging.DEBUG)

    def _notice(self, key: str) -> Message:
        return present(notice(T(key)), language_of(self._interaction.locale.value))[0]

    async def _edit(self, parts: Callable[[], dict[str, Any]]) -> bool:
        edit = self._interaction.edit_original_response if self._answered else self._interaction.response.edit_message
        edited = await self._try(lambda: edit(**parts()))
        self._answered |= edited
        return edited

    async def _post(self, message: Message) -> bool:
        if await self._reply(message):
            return True
        channel = self._interaction.client.get_partial_messageable(self._interaction.channel_id or 0)
        if message.private or not await self._try(lambda: channel.send(**widgets.contents(message))):
            await self.tell("reply-lost")
            return False
        return True

    async def _reply(self, message: Message) -> bool:
        interaction = self._interaction
        if self._thinking:
            # Until that message is filled, Discord would put a follow-up in its place, for the caller alone.
            filled = await self._edit(lambda: _as_edit(message if message.private else self._notice("done")))
            self._thinking = not filled
            if message.private or not filled:
                return filled
        send = interaction.followup.send if self._answered else interaction.response.send_message
        sent = await self._try(lambda: send(ephemeral=message.private, **widgets.contents(message)))
        self._answered |= sent
        return sent

    async def _try(self, request: Callable[[], Awaitable[object]], level: int = logging.WARNING) -> bool:
        try:
            await request()
        except UNREACHABLE as error:
            if getattr(error, "code", None) == ALREADY_ACKNOWLEDGED:  # a retry of a request that had got through
                return True
            # Not the error itself: aiohttp's can hold the address, and with it the interaction's token.
            cause = error if isinstance(error, discord.HTTPException) else type(error).__name__
            log.log(level, "Discord did not take a reply to interaction %s: %s", self._interaction.id, cause)
            return False
        return True


def _retired(message: discord.Message) -> dict[str, Any]:
    return {"content": None, "view": None, "embeds": widgets.superseded(message.embeds)}


def _as_edit(message: Message) -> dict[str, Any]:
    parts = {"view": None, **widgets.contents(message)}
    parts["attachments"] = parts.pop("files", [])
    return parts
