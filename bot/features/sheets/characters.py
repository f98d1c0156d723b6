"""`/sheet`: making, showing, choosing and deleting sheets."""

from bot.core.play import GAMES, Draft, Who, cancel, finish_draft, game_of, handler, require_room, seat, sheet_page
from bot.core.state import Context, Sheet, clean_name, seats
from bot.core.ui import Answer, Card, Markup, Mode, Reply, Style, T, Text, bold, join, notice, refuse


def new(ctx: Context, system: str, name: str | None, quick: bool) -> Reply:
    kind = GAMES[system].draft
    require_room(ctx)
    ctx.open_table(system)
    draft = None if quick else next(reversed(ctx.mine(kind)), None)
    if draft:
        ctx.tell(T("wizard-resumed"))
    else:
        draft = kind(owner=ctx.user)
        draft.begin(ctx)
    draft.name = clean_name(name or "") or draft.name
    if quick:
        draft.fill_at_random(ctx)
        return finish_draft(ctx, draft)
    return ctx.add(draft).show(ctx) or Reply()


def show(ctx: Context, character: str | None) -> Reply:
    return sheet_page(ctx, seats.look_up(ctx, Sheet, character, elsewhere=True))


def show_all(ctx: Context) -> Reply:
    active = seats.active(ctx, Sheet)

    def line(sheet: Sheet) -> Text:
        place = T("sheet-active") if sheet is active else Markup(f"<#{sheet.table}>")
        return join([bold(sheet.name), T(f"game-{sheet.GAME}"), game_of(sheet).summary(sheet)[0], place], " · ")

    drafts = [T("sheet-draft", game=T(f"game-{draft.GAME}")) for draft in ctx.mine(Draft)]
    lines = [*map(line, ctx.mine(Sheet)), *drafts]
    return Reply([Card(T("sheet-list"), lines or [T("no-sheet")])], private=True)


def use(ctx: Context, character: str | None) -> Reply:
    """With no name and one sheet in this server, that one."""
    mine = ctx.mine(Sheet)
    if not character and len(mine) != 1:
        raise refuse("sheet-which", options=join(sheet.name for sheet in mine)) if mine else refuse("no-sheet")
    sheet = seats.by_name(ctx, mine, character, "sheet-not-own") if character else mine[0]
    if sheet.table != ctx.table_id:
        ctx.tell(T("sheet-moved", channel=Markup(f"<#{sheet.table}>")))
    seat(ctx, sheet)
    ctx.tell(*game_of(sheet).summary(sheet))
    return Reply([ctx.told_card(T("sheet-in-use", name=sheet.name), sheet)])


def delete(ctx: Context, character: str | None) -> Reply:
    sheet = seats.look_up(ctx, Sheet, character, elsewhere=True)
    ctx.require_control(sheet)
    controls = [confirm_delete.button(T("sheet-delete-yes"), sheet, style=Style.DANGER), cancel.button(T("cancel"))]
    return notice(T("sheet-delete-ask", name=sheet.name), controls=controls)


@handler("sheet.delete", Sheet, Who.OWNER, lasting=True)
def confirm_delete(ctx: Context, sheet: Sheet, _: Answer) -> Reply:
    ctx.act_as(sheet)
    ctx.remove(sheet)
    ctx.tell(T("sheet-deleted.undo"))
    card = ctx.told_card(T("sheet-deleted", name=sheet.name), sheet)
    return Reply([card], private=sheet.table != ctx.table_id, mode=Mode.SUPERSEDE)
