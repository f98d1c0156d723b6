"""The yardstick: a discord.py bot that answers /roll with a constant embed."""

import os

import discord
from discord import app_commands

EMBED = discord.Embed(title="🎲 8", description="2d6 + 1 → [3, 4] + 1 = **8**")


class Bare(discord.AutoShardedClient):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.tree = app_commands.CommandTree(self)

        @self.tree.command()
        async def roll(interaction: discord.Interaction, what: str) -> None:
            await interaction.response.send_message(embed=EMBED)

    async def setup_hook(self) -> None:
        await self.tree.sync()


if __name__ == "__main__":
    Bare().run(os.environ["DISCORD_TOKEN"], log_handler=None)
