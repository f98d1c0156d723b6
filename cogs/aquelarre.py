"""/aquelarre."""

from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.discord_io.calls import act, autocomplete, completes
from bot.discord_io.options import CHARACTER, CHARACTER_LIST
from bot.systems.aquelarre.commands import aim, bookmarks, chapters, health, rationality
from bot.systems.aquelarre.model.sheet import RasgoId


class Aquelarre(commands.GroupCog, group_name="aquelarre"):
    @app_commands.command()
    @autocomplete(character=completes(aim.patients))
    async def heal(
        self,
        interaction: Interaction,
        points: str | None = None,
        trait: RasgoId | None = None,
        character: str | None = None,
    ) -> None:
        await act(interaction, health.heal, points, trait, character)

    @app_commands.command()
    @autocomplete(character=completes(aim.anyone))
    async def hurt(self, interaction: Interaction, points: str = "1", character: str | None = None) -> None:
        await act(interaction, health.hurt, points, character)

    @app_commands.command()
    @autocomplete(characters=CHARACTER_LIST)
    async def chapter(
        self, interaction: Interaction, experience: Range[int, 0, 999], characters: str | None = None
    ) -> None:
        await act(interaction, chapters.end_chapter, experience, characters)

    @app_commands.command()
    @autocomplete(character=completes(aim.characters))
    async def irr(self, interaction: Interaction, points: str = "1", character: str | None = None) -> None:
        await act(interaction, rationality.shift, "irr", points, character)

    @app_commands.command()
    @autocomplete(character=completes(aim.characters))
    async def rr(self, interaction: Interaction, points: str = "1", character: str | None = None) -> None:
        await act(interaction, rationality.shift, "rr", points, character)

    @app_commands.command()
    @autocomplete(character=CHARACTER)
    async def bookmark(
        self,
        interaction: Interaction,
        section: str | None = None,
        chapter: Range[int, 1, 999] | None = None,
        character: str | None = None,
    ) -> None:
        await act(interaction, bookmarks.bookmark, section, chapter, character)
