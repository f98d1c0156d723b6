"""/privacy."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.app import privacy
from bot.discord_io.calls import ANYWHERE, serve


# Anywhere, because a roll is recorded wherever it is made.
class Privacy(commands.GroupCog, group_name="privacy", group_extras=ANYWHERE):
    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        await serve(interaction, lambda engine, caller: engine.act(caller, privacy.ask_export))

    @app_commands.command()
    async def forget(self, interaction: Interaction) -> None:
        await serve(interaction, lambda engine, caller: engine.act(caller, privacy.ask_forget))

    @app_commands.command()
    async def wipe(self, interaction: Interaction) -> None:
        await serve(interaction, lambda engine, caller: engine.act(caller, privacy.ask_wipe))
