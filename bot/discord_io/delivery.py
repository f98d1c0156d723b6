"""Sends an answer to Discord. The action is committed by now, so a failure here never runs it again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from bot.core.state import SCHEME
from bot.core.ui import Mode, T, notice
from bot.discord_io import widgets
from bot.discord_io.command_links import with_links
from bot.engine.messages import Message, Placement, placement, present
from bot.i18n import language_of

log = logging.getLogger(__name__)
ALREADY_ACKNOWLEDGED, INVALID_BODY, NO_PERMISSION = 40060, 50035, 50013
RESET = (aiohttp.ClientOSError, aiohttp.ServerDisconnectedError, ConnectionError)
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)


class Delivery:
    """Answers one interaction. It edits a clicked message with the click's token, which needs no permissions."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._answered = False
        self._thinking = False  # a deferred command: its ephemeral "thinking" message is still to be filled
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None
        # A menu keeps its pick until its message is edited, and picking the same entry again sends nothing.
        self._holds_pick = widgets.is_pick(interaction)
        self._outdated = False
        self.changed_clicked = False

    def note_outdated(self) -> None:
        """Note that another click has changed the message, so that this click's copy of it is not put back."""
        self._outdated = True
        self._holds_pick = False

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
        """Tell Discord to wait. A command waits in private, since who may see its reply is not known yet."""
        response = self._interaction.response
        if self._interaction.message:
            self._answered = await self._try(response.defer)
        else:
            self._answered = self._thinking = await self._try(lambda: response.defer(ephemeral=True, thinking=True))

    async def send(self, messages: Sequence[Message]) -> None:
        await self._stop_deferring()
        try:
            await self._send([message for message in messages if message.channel is None])
            for message in messages:
                if message.channel is not None:
                    await self._post_in(message.channel, message)
        except Exception:  # not for the error boundary, whose apology says that nothing was changed
            log.exception("Could not send the reply to interaction %s", self._interaction.id)
            await self.tell("reply-lost")

    async def tell(self, key: str) -> None:
        """Send a catalogue message to the caller alone."""
        await self._stop_deferring()
        await self._clear_pick()
        await self._reply(self._notice(key))

    async def _send(self, messages: Sequence[Message]) -> None:
        first, *rest = self._private_first(messages)
        if form := first.form:
            if not self._answered:
                self._answered = await self._try(lambda: self._interaction.response.send_modal(widgets.modal(form)))
                await self._clear_pick()  # now, since nothing tells of a form that is dismissed
                return
            first = self._notice("form-too-late")
        await self._place(first)
        for message in rest:
            await self._post(message)

    def _private_first(self, messages: Sequence[Message]) -> Sequence[Message]:
        """Open with a private message if the command carries a secret: anyone can read a public one's options."""
        if not messages[0].hides_options or self._interaction.type is not discord.InteractionType.application_command:
            return messages
        opening = next((each for each in messages if each.private), None) or self._notice("options-hidden")
        return [opening, *(each for each in messages if each is not opening)]

    async def _place(self, message: Message) -> None:
        clicked = self._interaction.message
        if clicked is None:
            await self._post(message)
            return
        where, shown = placement(message, [widgets.panel_of(each) for each in clicked.embeds], clicked.flags.ephemeral)
        if self._outdated and (where is Placement.RETIRE or message.mode is Mode.EXTEND):
            await self._post(message)  # an edit from this click's old copy would wipe out the other click's result
        elif where is Placement.RETIRE:
            if not self._answered:
                await self.defer()
            # With nothing to replace it, the old message keeps its buttons, which lead to the current state.
            if await self._post(message):
                await self._retire(clicked)
        elif where is Placement.EDIT and await self._fill(shown):
            self._note_changed()
        else:
            await self._clear_pick()
            await self._post(message)

    async def _retire(self, clicked: discord.Message) -> None:
        kept = Message(widgets.superseded(clicked.embeds))

        def edit(message: Message) -> Awaitable[object]:
            return self._edit(content=None, view=None, embeds=[widgets.embed(panel) for panel in message.panels])

        # If the old message is gone or locked, its buttons are stale anyway.
        if await self._try(lambda: _with_or_without_pictures(edit, kept), logging.DEBUG):
            self._note_changed()

    def _note_changed(self) -> None:
        self.changed_clicked = True
        self._holds_pick = False

    async def _clear_pick(self) -> None:
        clicked = self._interaction.message
        if clicked and self._holds_pick:
            self._holds_pick = False
            self._answered |= await self._try(lambda: self._edit(view=widgets.same_controls(clicked)), logging.DEBUG)

    def _notice(self, key: str) -> Message:
        return present(notice(T(key)), language_of(self._interaction.locale.value))[0]

    def _edit(self, **parts: Any) -> Awaitable[object]:
        """Edit the clicked message, or a command's first response."""
        if self._answered:
            return self._interaction.edit_original_response(**parts)
        return self._interaction.response.edit_message(**parts)

    async def _fill(self, message: Message) -> bool:
        filled = await self._show(lambda each: self._edit(**_as_edit(each)), message)
        self._answered |= filled
        return filled

    async def _post(self, message: Message) -> bool:
        if await self._reply(message) or await self._post_in(self._interaction.channel_id or 0, message):
            return True
        await self.tell("reply-lost")
        return False

    async def _post_in(self, channel_id: int, message: Message) -> bool:
        """Post a public message in a channel with the bot's own token, and say whether that worked."""
        if message.private:
            return False
        channel = self._interaction.client.get_partial_messageable(channel_id)
        return await self._show(lambda each: channel.send(**widgets.contents(each)), message)

    async def _reply(self, message: Message) -> bool:
        interaction = self._interaction
        if self._thinking:
            # Until that message is filled, Discord would put a follow-up in its place, for the caller alone.
            filled = await self._fill(message if message.private else self._notice("done"))
            self._thinking = not filled
            if message.private or not filled:
                return filled
        send = interaction.followup.send if self._answered else interaction.response.send_message
        sent = await self._show(lambda each: send(ephemeral=each.private, **widgets.contents(each)), message)
        self._answered |= sent
        return sent

    async def _show(self, request: Callable[[Message], Awaitable[object]], message: Message) -> bool:
        linked = with_links(self._interaction.client, message)
        return await self._try(lambda: _with_or_without_pictures(request, linked))

    async def _try(self, request: Callable[[], Awaitable[object]], level: int = logging.WARNING) -> bool:
        try:
            await _again_if_reset(request)
        except UNREACHABLE as error:
            if getattr(error, "code", None) == ALREADY_ACKNOWLEDGED:  # a retry of a request that had got through
                return True
            # Not the error itself: aiohttp's can hold the address, and with it the interaction's token.
            cause = error if isinstance(error, discord.HTTPException) else type(error).__name__
            log.log(level, "Discord did not take a reply to interaction %s: %s", self._interaction.id, cause)
            return False
        return True


async def _again_if_reset(request: Callable[[], Awaitable[object]]) -> None:
    """Retry once after a reset, as discord.py does only on macOS and Windows. A follow-up may then show twice."""
    try:
        await request()
    except RESET:
        await request()


async def _with_or_without_pictures(request: Callable[[Message], Awaitable[object]], message: Message) -> None:
    """Retry a refused message without its pictures, in case of a bad address or a channel that allows no files."""
    try:
        await request(message)
    except discord.HTTPException as error:
        links = {link for panel in message.panels for link in (panel.portrait, panel.picture) if link}
        if error.code not in (INVALID_BODY, NO_PERMISSION) or not links:
            raise
        panels = [replace(panel, portrait="", picture="") for panel in message.panels]
        files = [file for file in message.files if SCHEME + file.name not in links]
        await request(replace(message, panels=panels, files=files))


def _as_edit(message: Message) -> dict[str, Any]:
    parts = {"view": None, **widgets.contents(message)}
    parts["attachments"] = parts.pop("files", [])
    return parts
