"""/help."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.discord_io.calls import act, autocomplete, completes
from bot.discord_io.tree import described
from bot.features.help.search import show_help, topics


class Help(commands.Cog):
    @app_commands.command(name="help")
    @autocomplete(topic=completes(lambda ctx, typed, _: topics(ctx, typed, described())))
    async def show(self, interaction: Interaction, topic: str | None = None) -> None:
        await act(interaction, show_help, topic, described())
