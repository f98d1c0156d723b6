"""/roll, /say, /odds and /macro."""

from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.core.play import LUCK, Visibility
from bot.discord_io.calls import ANYWHERE, act, autocomplete, completes, completes_from_log
from bot.discord_io.options import CHARACTER, CHARACTER_OR_NPC, TABLE_CHARACTER
from bot.features.by_post import speaking
from bot.features.rolls import macros, odds, roll_command, roll_suggestions

WHAT = completes_from_log(roll_suggestions.rolls, is_roll=True)
WHAT_OR_TABLE = completes_from_log(roll_suggestions.rolls_and_tables, is_roll=True)


class Roll(commands.Cog):
    @app_commands.command(extras=ANYWHERE)
    @autocomplete(what=WHAT_OR_TABLE, luck=completes(roll_suggestions.luck), character=CHARACTER_OR_NPC)
    async def roll(
        self,
        interaction: Interaction,
        what: str,
        luck: Range[int, 0, 99] = 0,
        credit: Range[int, 0, 99] = 0,
        character: str | None = None,
        visibility: Visibility = "public",
    ) -> None:
        await act(interaction, roll_command.roll, what, {"credit": credit, LUCK: luck}, character, visibility)

    @app_commands.command()
    @autocomplete(character=CHARACTER_OR_NPC)
    async def say(self, interaction: Interaction, text: str | None = None, character: str | None = None) -> None:
        await act(interaction, speaking.say, text, character)

    @app_commands.command(extras=ANYWHERE)
    @autocomplete(what=WHAT, character=TABLE_CHARACTER, versus=WHAT, versus2=WHAT, versus3=WHAT)
    async def odds(
        self,
        interaction: Interaction,
        what: str,
        character: str | None = None,
        versus: str | None = None,
        versus2: str | None = None,
        versus3: str | None = None,
    ) -> None:
        await act(interaction, odds.odds, what, character, [each for each in (versus, versus2, versus3) if each])


class Macro(commands.GroupCog, group_name="macro"):
    @app_commands.command()
    @autocomplete(what=WHAT, character=CHARACTER)
    async def save(
        self,
        interaction: Interaction,
        name: str,
        what: str,
        scope: macros.Scope | None = None,
        character: str | None = None,
    ) -> None:
        await act(interaction, macros.save, name, what, scope, character)

    @app_commands.command(name="list")
    @autocomplete(character=CHARACTER)
    async def show_all(self, interaction: Interaction, character: str | None = None) -> None:
        await act(interaction, macros.show_all, character)

    @app_commands.command()
    @autocomplete(name=completes(roll_suggestions.macro_names), character=CHARACTER)
    async def delete(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        await act(interaction, macros.delete, name, character)
