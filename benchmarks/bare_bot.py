"""The yardstick: a discord.py bot that answers /roll, its autocomplete and any click with constants."""

import os

import discord
from discord import app_commands

EMBED = discord.Embed(title="🎲 8", description="2d6 + 1 → [3, 4] + 1 = **8**")
CHOICES = [app_commands.Choice(name=f"Prueba {n} · 58,3 %", value=f"Prueba {n}") for n in range(25)]


class Bare(discord.AutoShardedClient):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.tree = app_commands.CommandTree(self)

        @self.tree.command()
        async def roll(interaction: discord.Interaction, what: str) -> None:
            await interaction.response.send_message(embed=EMBED)

        @roll.autocomplete("what")
        async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            return CHOICES

        @self.tree.command()
        async def fight(interaction: discord.Interaction) -> None:
            view = discord.ui.View().add_item(discord.ui.Button(label="Atacar", custom_id="attack"))
            view.stop()  # so that discord.py does not keep it
            await interaction.response.send_message(embed=EMBED, view=view)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await interaction.response.send_message(embed=EMBED)

    async def setup_hook(self) -> None:
        await self.tree.sync()


if __name__ == "__main__":
    Bare().run(os.environ["DISCORD_TOKEN"], log_handler=None)
