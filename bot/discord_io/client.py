"""The Discord client, from login to a clean close."""

import asyncio
import logging
import signal
from contextlib import suppress
from typing import Any, cast

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.app.boundary import Job, apology, typed_in
from bot.app.engine import Engine, open_engine
from bot.config import Settings
from bot.core.table import Caller
from bot.dice import DiceSource
from bot.discord_io import tree, widgets
from bot.discord_io.delivery import Delivery
from bot.discord_io.router import Router, caller_of

log = logging.getLogger(__name__)

# Replies need none. These let it tidy an old tracker, and post a result whose reply Discord lost.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
)
GRACE = 3.0  # seconds that actions under way get at shutdown


class StartFailure(Exception):
    """`key` is the catalogue message that says why. A `passing` failure may go away by itself."""

    def __init__(self, key: str, detail: str = "", *, passing: bool = False) -> None:
        super().__init__(key, detail)
        self.key, self.detail, self.passing = key, detail, passing


class Cubilete(commands.AutoShardedBot):
    def __init__(self, engine: Engine) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.engine = engine
        self.router = Router(engine)
        self.tree.error(self._on_tree_error)

    async def setup_hook(self) -> None:
        for cog in tree.cogs():
            await self.add_cog(cog)
        await tree.sync(self)
        log.info("Invite link: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS))

    async def on_ready(self) -> None:
        log.info("Ready as %s", self.user)

    def caller(self, interaction: discord.Interaction) -> Caller:
        return caller_of(interaction)

    async def serve(self, interaction: discord.Interaction, job: Job) -> None:
        await self.router.serve(interaction, job)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Every button, menu and form comes through here, whichever process posted it."""
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            data = cast(dict[str, Any], interaction.data)
            answer = widgets.answer_of(data)
            await self.router.serve(
                interaction, lambda engine, caller: engine.click(caller, data["custom_id"], answer), typed_in(answer)
            )

    async def _on_tree_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        await Delivery(interaction).send(apology(caller_of(interaction), error))


async def run_bot(settings: Settings, dice: DiceSource) -> None:
    """Returns once SIGINT or SIGTERM has closed the connection and the database."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice to miss
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with open_engine(settings.database, dice) as engine, Cubilete(engine) as client:
        running = asyncio.create_task(_connect(client, settings.token.get_secret_value()))
        running.add_done_callback(lambda _: stop.set())
        await stop.wait()
        await client.router.finish(GRACE)
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running
    log.info("Stopped")


async def _connect(client: Cubilete, token: str) -> None:
    token = token.strip().removeprefix("Bot ")
    if not (token.isascii() and token.isprintable()):
        raise StartFailure("start-bad-token")
    try:
        await client.start(token)
    except discord.LoginFailure:
        raise StartFailure("start-bad-token") from None
    except discord.ConnectionClosed as error:
        raise StartFailure(
            "start-bad-token" if error.code == 4004 else "start-no-discord", str(error), passing=error.code != 4004
        ) from None
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        raise StartFailure("start-no-discord", str(error), passing=True) from None
