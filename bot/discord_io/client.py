"""The Discord client, from login to a clean close."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from types import FrameType
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Settings
from bot.core.play import Click
from bot.core.state import Caller
from bot.core.ui import T, notice
from bot.dice import DiceSource
from bot.discord_io import arguments, tree, widgets
from bot.discord_io.command_links import CommandLinks
from bot.discord_io.delivery import UNREACHABLE, Delivery
from bot.discord_io.router import Router, caller_of, options_of
from bot.engine.engine import Engine, is_for_privacy
from bot.engine.errors import Job, explanation, typed_in
from bot.engine.messages import Message, present
from bot.features.by_post.timers import ChannelGone, NotPosted, Timers, WallClock
from bot.features.sheets.transfer import require_size_in_form
from bot.startup import document_versions, open_engine
from bot.store.backups import Backups
from bot.store.files import exclusive
from bot.store.lookups import TableRef
from bot.store.maintenance import maintenance

log = logging.getLogger(__name__)
# Any client warns of the voice libraries that it lacks, and there is no voice to miss.
logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT be supported" not in record.getMessage())

# Replies need no permissions. These let the bot tidy an old tracker, and post in a channel by itself.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
GRACE = 3.0  # seconds that actions under way get at shutdown
UNKNOWN_CHANNEL, BAD_TOKEN = 10003, 4004  # Discord's codes
PATIENCE = 20.0  # seconds that `cubilete doctor` waits for Discord


class StartFailure(Exception):
    """Says why the bot cannot start, in the catalogue message `key`."""

    def __init__(self, key: str, detail: str = "") -> None:
        super().__init__(key, detail)
        self.key, self.detail = key, detail


@contextmanager
def _start_failures() -> Iterator[None]:
    """Turn an error in reaching Discord into a `StartFailure`."""
    try:
        yield
    except discord.LoginFailure:
        raise StartFailure("start-bad-token") from None
    except discord.ConnectionClosed as error:
        raise StartFailure("start-bad-token" if error.code == BAD_TOKEN else "start-no-discord", str(error)) from None
    except (*UNREACHABLE, discord.GatewayNotFound) as error:
        raise StartFailure("start-no-discord", str(error) or type(error).__name__) from None


class _Tree(app_commands.CommandTree["Cubilete"]):
    async def interaction_check(self, interaction: "discord.Interaction[Cubilete]", /) -> bool:
        """Admit a command or its autocomplete, and replace its labels, before discord.py reads the options."""
        if not await interaction.client.admit(interaction):
            return False
        try:
            await interaction.client.replace_labels(interaction)
        except Exception as error:  # a label taken for a value could give a wrong result
            await _turn_away(interaction, explanation(caller_of(interaction), error))
            return False
        return True

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        await _turn_away(interaction, explanation(caller_of(interaction), error))


async def _turn_away(interaction: discord.Interaction, why: list[Message]) -> None:
    if interaction.type is discord.InteractionType.autocomplete:
        with suppress(*UNREACHABLE):
            await interaction.response.autocomplete([])
    else:
        await Delivery(interaction).send(why)


class Cubilete(commands.AutoShardedBot):
    """The Discord client, which hands each command and click to the engine."""

    def __init__(self, engine: Engine, allowed_servers: frozenset[int] = frozenset()) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            tree_cls=_Tree,
        )
        self.engine = engine
        self.router = Router(engine)
        self.links = CommandLinks({})
        self._allowed_servers = allowed_servers
        self._timers = Timers(engine, self._post_notice)
        self._logged_in = asyncio.Event()

    async def setup_hook(self) -> None:
        for cog in tree.cogs():
            await self.add_cog(cog)
        for menu in tree.menus():
            self.tree.add_command(menu)
        self.links = CommandLinks(await tree.sync(self))
        gc.collect()
        gc.freeze()  # what is loaded by now stays, so collections need not walk it
        log.info("Invite link: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS))

    async def on_ready(self) -> None:
        log.info("Ready as %s", self.user)
        self._logged_in.set()

    async def keep_time(self, clock: WallClock) -> None:
        """Run the tables' timers, once Discord can be reached."""
        await self._logged_in.wait()
        await self._timers.run(clock)

    async def _post_notice(self, table: TableRef, message: Message) -> None:
        """Post a timer's notice. It answers no interaction, so it goes with the bot's own token."""
        if not self._serves(table.server_id):
            return
        try:
            await self.get_partial_messageable(table.table_id).send(**widgets.contents(self.links.added_to(message)))
        except UNREACHABLE as error:
            if getattr(error, "code", None) == UNKNOWN_CHANNEL:
                raise ChannelGone from None
            log.warning("Discord did not take a reminder for channel %s: %s", table.table_id, error)
            raise NotPosted from None

    def caller(self, interaction: discord.Interaction) -> Caller:
        return caller_of(interaction)

    async def serve(self, interaction: discord.Interaction, job: Job) -> None:
        await self.router.serve(interaction, partial(self._timers.with_warning, job))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Serve every button, menu and form, even those posted before a restart."""
        if interaction.type not in CLICKS or not await self.admit(interaction):
            return
        data = cast(dict[str, Any], interaction.data)
        answer = widgets.answer_of(data)

        async def click(engine: Engine, caller: Caller) -> list[Message]:
            attached, files = widgets.attached_in(data), {}
            if attached:
                engine.transfers.admit(caller.user)
            for name, attachment in attached.items():  # they are downloaded before the lock is taken
                require_size_in_form(name, attachment["size"])
                files[name] = await self.http.get_from_cdn(attachment["url"])
            return await engine.click(caller, widgets.route_of(data), replace(answer, files=files))

        await self.router.serve(interaction, click, typed_in(answer))

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Say whether an interaction may go on, and turn it away if not. `/privacy` always may."""
        if self._serves(interaction.guild_id) or _belongs_to_privacy(interaction):
            return True
        await _turn_away(interaction, present(notice(T("server-not-allowed")), caller_of(interaction).language))
        return False

    def _serves(self, server_id: int | None) -> bool:
        """Apply the host's list of allowed servers, if there is one. It shuts out direct messages too."""
        return not self._allowed_servers or server_id in self._allowed_servers

    async def replace_labels(self, interaction: discord.Interaction) -> None:
        """Replace each option that arrived as a suggestion's label with that suggestion's value."""
        command, options = interaction.command, options_of(interaction)
        if not isinstance(command, app_commands.Command):
            return
        given = {option["name"]: option["value"] for option in options}
        focused = next((option["name"] for option in options if option.get("focused")), "")
        values = await arguments.values_of_labels(self.engine, caller_of(interaction), command, given, focused)
        for option in options:
            option["value"] = values.get(option["name"], option["value"])


async def run_bot(settings: Settings, dice: DiceSource, clock: WallClock | None = None) -> None:
    """Run the bot until SIGINT or SIGTERM, then close the connection and the database."""
    backups = Backups(settings.database, settings.backups, settings.backup_days)
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    with on_stop_signals(lambda *_: loop.call_soon_threadsafe(stop.set)), exclusive(settings.database):
        log.info("Database: %s", settings.database.resolve())
        backups.require_not_lost()
        if kept := backups.before_upgrade(document_versions()):
            log.info("Backed up to %s before upgrading", kept)
        async with (
            open_engine(settings.database, dice) as engine,
            maintenance(engine.database, backups),
            Cubilete(engine, settings.allowed_servers) as client,
        ):
            running = asyncio.create_task(_connect(client, settings.token.get_secret_value()))
            running.add_done_callback(lambda _: stop.set())
            timing = asyncio.create_task(client.keep_time(clock or WallClock()))
            await stop.wait()
            timing.cancel()
            await client.router.finish(GRACE)
            await asyncio.wait([timing])
            while running.cancel():  # on Python 3.11, a cancellation that meets the end of a wait_for is lost
                await asyncio.wait([running], timeout=0.1)
            if not running.cancelled():
                running.result()
    log.info("Stopped")


@contextmanager
def on_stop_signals(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """Have SIGINT and SIGTERM call `handler`, until the block ends."""
    earlier = {number: signal.signal(number, handler) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, before in earlier.items():
            signal.signal(number, before)


async def _connect(client: Cubilete, token: str) -> None:
    if not (token.isascii() and token.isprintable()):
        raise StartFailure("start-bad-token")
    with _start_failures():
        await client.start(token)


def _belongs_to_privacy(interaction: discord.Interaction) -> bool:
    data = cast(dict[str, Any], interaction.data)
    if "custom_id" in data:
        return is_for_privacy(Click.read(data["custom_id"]).action)
    return bool(data["name"] == "privacy")


async def joined_servers(token: str) -> set[int]:
    """Ask Discord which servers the bot is in, without opening a gateway session."""
    with _start_failures():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client, asyncio.timeout(PATIENCE):
            await client.login(token)
            return {server.id async for server in client.fetch_guilds(limit=None, with_counts=False)}
