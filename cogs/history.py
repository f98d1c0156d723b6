"""/history and /undo."""

from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.core.limits import UNDO_STEPS
from bot.discord_io.calls import completes, serve
from bot.features.history import log_view, undo
from bot.features.sheets import sheet_suggestions


class History(commands.Cog):
    @app_commands.command()
    @app_commands.autocomplete(character=completes(sheet_suggestions.any_characters))
    async def history(
        self, interaction: Interaction, character: str | None = None, view: log_view.View = "log"
    ) -> None:
        await serve(
            interaction,
            lambda engine, caller: engine.act(caller, lambda ctx, log: log_view.history(ctx, log, character, view)),
        )

    @app_commands.command()
    async def undo(self, interaction: Interaction, steps: Range[int, 1, UNDO_STEPS] = 1) -> None:
        await serve(
            interaction,
            lambda engine, caller: engine.act(caller, lambda ctx, log: undo.undo(ctx, log, steps), undoable=False),
        )
