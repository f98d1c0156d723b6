"""Reaches a table other than the caller's."""

from bot.core.state import Context
from bot.store import lookups
from bot.store.database import Connection


async def visit(ctx: Context, connection: Connection, table_id: int) -> Context:
    """The same action as it would stand at that table. What it changes there is written with the rest."""
    ctx.documents.include(await lookups.at_table(connection, ctx.caller.server_id, table_id))
    return ctx.at(table_id)
