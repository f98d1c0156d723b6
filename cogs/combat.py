"""/combat."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.discord_io.calls import act
from bot.features.combat import fights


class Combat(commands.GroupCog, group_name="combat"):
    @app_commands.command()
    async def start(self, interaction: Interaction) -> None:
        await act(interaction, fights.start)

    @app_commands.command()
    async def add(self, interaction: Interaction) -> None:
        await act(interaction, fights.add)

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        await act(interaction, fights.show)

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        await act(interaction, fights.end)
