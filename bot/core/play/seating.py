"""Sitting a sheet down at the table."""

from bot.core import limits
from bot.core.play.combat import Combat
from bot.core.state.context import Context
from bot.core.state.sheets import Sheet
from bot.core.ui.refusal import refuse
from bot.core.ui.text import T


def require_room(ctx: Context) -> None:
    if len(ctx.mine(Sheet)) >= limits.SHEETS:
        raise refuse("too-many-sheets", most=limits.SHEETS)
    _require_seat(ctx)


def _require_seat(ctx: Context) -> None:
    if len(ctx.all(Sheet)) >= limits.SEATS:
        raise refuse("table-full", most=limits.SEATS)


def welcome(ctx: Context, sheet: Sheet) -> None:
    """Add a new sheet of the caller's, and make it active."""
    require_room(ctx)
    sheet.owner = ctx.user
    seat(ctx, sheet)


def seat(ctx: Context, sheet: Sheet) -> None:
    if sheet.table != ctx.table_id:
        _require_seat(ctx)
    ctx.open_table(sheet.GAME)
    if ctx.table.system != sheet.GAME:
        in_play = ctx.first(Combat) or any(ctx.table.system == other.GAME for other in ctx.all(Sheet))
        if in_play or not ctx.narrates:
            ctx.tell(T("table-plays-other", game=T(f"game-{ctx.table.system}")))
        else:
            ctx.table.system = sheet.GAME
    sheet.seated = ctx.caller.action
    ctx.add(sheet)
    ctx.involve(sheet)
