"""What to show someone who has just sat down."""

from bot.core.combat import Combat
from bot.core.context import Context
from bot.core.decisions import pending
from bot.core.sheets import Sheet
from bot.core.wizard import Draft
from bot.store.database import Connection


async def where_we_were(ctx: Context, _: Connection) -> list[str]:
    """Commands that only look, the most pressing last."""
    commands = []
    if any(sheet.owner == ctx.user for sheet in ctx.all(Sheet)):
        commands.append("/sheet show")
    if ctx.first(Combat):
        commands.append("/combat show")
    if pending(ctx):
        commands.append("/table status")
    commands += [f"/sheet new system:{draft.GAME}" for draft in ctx.all(Draft) if draft.owner == ctx.user][:1]
    return commands


async def table_is_open(ctx: Context, _: Connection) -> bool:
    return ctx.table_open
