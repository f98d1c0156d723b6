"""`/sheet use`, and what a table is told when a sheet leaves it or comes back."""

from pydantic import ValidationError

from bot.core.play import (
    Combat,
    Departure,
    Interactive,
    Who,
    cancel,
    departure_key,
    game_of,
    keep_membership,
    seat,
    sheet_changes,
    unseat,
)
from bot.core.state import Context, Sheet, sheet_lookup
from bot.core.ui import Answer, Mode, Reply, Style, T, Text, channel, join, notice, refuse
from bot.engine.handlers import database_handler
from bot.features.tables.links import visit
from bot.store import documents
from bot.store.database import Connection


async def leave(ctx: Context, connection: Connection, sheet: Sheet, title: Text) -> None:
    """Take a sheet from wherever it sits. A table other than this one is told, under `title`."""
    there = ctx
    if sheet.table and sheet.table != ctx.table_id:
        there = await visit(ctx, connection, sheet.table)
        ctx.announce(there.table, sheet.card(title))
    if sheet.table is not None:
        keep_membership(there, sheet)
        for matter in there.all(Interactive):
            matter.sheet_leaves(there, sheet)
    unseat(ctx, sheet)


async def arrive(ctx: Context, connection: Connection, sheet: Sheet) -> None:
    """Seat a sheet that exists already. If it has been here before, tell what changed while it was away."""
    ctx.knowingly_public()
    seat(ctx, sheet)
    key = departure_key(sheet.id, ctx.table_id)
    ctx.documents.include(await documents.by_id(connection, ctx.caller.server_id, [key]))
    departure = ctx.documents.find(Departure, key)
    if departure is None or sheet.table != ctx.table_id:
        return
    ctx.remove(departure)
    try:
        earlier = departure.sheet.unpack()
        departure.ask_again(ctx, sheet)
    except ValidationError:  # a copy that cannot be read must not keep the sheet out
        return
    assert isinstance(earlier, Sheet)
    if changes := sheet_changes(ctx, earlier, sheet):
        ctx.tell(T("sheet-returns.changed", name=sheet.name), changes)
    else:
        ctx.tell(T("sheet-returns.same", name=sheet.name))


async def use(ctx: Context, connection: Connection, character: str | None) -> Reply:
    """Bring one of the caller's sheets to this table. The name may be left out if they have only one."""
    mine = ctx.mine(Sheet)
    if not mine:
        raise refuse("no-sheet")
    if not character and len(mine) > 1:
        raise refuse("sheet-which", options=join(sheet.name for sheet in mine))
    sheet = sheet_lookup.by_name(ctx, mine, character, "sheet-not-own") if character else mine[0]
    if sheet.table and sheet.table != ctx.table_id:
        there = await visit(ctx, connection, sheet.table)
        if there.first(Combat):
            go = use_anyway.button(T("sheet-moved.anyway"), sheet, style=Style.DANGER)
            question = T("sheet-moved.in-fight", name=sheet.name, channel=channel(sheet.table))
            return notice(question, controls=[go, cancel.button(T("cancel"))])
    return await _bring(ctx, connection, sheet)


@database_handler("sheet.use", Sheet, Who.SELF)
async def use_anyway(ctx: Context, connection: Connection, sheet: Sheet, _: Answer) -> Reply:
    reply = await _bring(ctx, connection, sheet)
    return reply.in_mode(Mode.SUPERSEDE)


async def _bring(ctx: Context, connection: Connection, sheet: Sheet) -> Reply:
    if sheet.table not in (None, ctx.table_id):
        ctx.tell(T("sheet-moved", channel=channel(sheet.table)))
        await leave(ctx, connection, sheet, T("sheet-leaves", name=sheet.name))
    await arrive(ctx, connection, sheet)
    ctx.tell(*game_of(sheet).summary(sheet))
    return Reply([ctx.told_card(T("sheet-in-use", name=sheet.name), sheet)])
