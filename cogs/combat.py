"""/combat."""

from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.core.limits import FOES
from bot.core.play import bring_in
from bot.discord_io.calls import act
from bot.discord_io.entries import EntryOption
from bot.features.combat import fights

FOE = EntryOption("foe", narrator=True)


class Combat(commands.GroupCog, group_name="combat"):
    @app_commands.command()
    async def start(self, interaction: Interaction) -> None:
        await act(interaction, fights.start)

    @app_commands.command()
    @app_commands.autocomplete(foe=FOE.complete)
    async def add(self, interaction: Interaction, foe: str | None = None, count: Range[int, 1, FOES] = 1) -> None:
        if foe is None:
            await act(interaction, fights.add, count)
        else:
            await FOE.act(interaction, foe, bring_in, count)

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        await act(interaction, fights.show)

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        await act(interaction, fights.end)
