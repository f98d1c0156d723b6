"""/brawl."""

from bot.systems.brawl import boast
from discord import Interaction, app_commands
from discord.ext import commands

from bot.discord_io.calls import act, autocomplete
from bot.discord_io.options import CHARACTER


class Brawl(commands.GroupCog, group_name="brawl"):
    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def boast(self, interaction: Interaction, character: str | None = None) -> None:
        await act(interaction, boast, character)
