"""`/sheet`: making, showing, choosing and deleting sheets, and their items and notes."""

from typing import Literal

from bot.core import limits
from bot.core.play import wizard
from bot.core.play.clicks import Who, handler
from bot.core.play.games import GAMES, game_of
from bot.core.play.sheet_view import notes_card, sheet_page
from bot.core.state import seats
from bot.core.state.context import Context
from bot.core.state.sheets import Sheet
from bot.core.state.tables import Table
from bot.core.ui.forms import Answer
from bot.core.ui.refusal import refuse, require_short
from bot.core.ui.reply import Card, Mode, Reply, Style, notice
from bot.core.ui.text import Markup, T, Text, bold, join, spaced, struck


def clean_name(typed: str) -> str:
    name = " ".join(typed.split())
    require_short(T("field-name"), name, limits.NAME)
    return name


def new(ctx: Context, system: str, name: str | None, quick: bool) -> Reply:
    kind = GAMES[system].draft
    seats.require_room(ctx)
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
        return wizard.finish(ctx, draft)
    return ctx.add(draft).show(ctx) or Reply()


def show(ctx: Context, character: str | None) -> Reply:
    return sheet_page(ctx, seats.look_up(ctx, Sheet, character, elsewhere=True))


def show_all(ctx: Context) -> Reply:
    active = seats.active(ctx, Sheet)

    def line(sheet: Sheet) -> Text:
        place = T("sheet-active") if sheet is active else Markup(f"<#{sheet.table}>")
        return join([bold(sheet.name), T(f"game-{sheet.GAME}"), game_of(sheet).summary(sheet)[0], place], " · ")

    drafts = [T("sheet-draft", game=T(f"game-{draft.GAME}")) for draft in ctx.mine(wizard.Draft)]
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
    seats.seat(ctx, sheet)
    ctx.tell(*game_of(sheet).summary(sheet))
    return Reply([ctx.told_card(T("sheet-in-use", name=sheet.name), sheet)])


def note(ctx: Context, text: str | None, remove: int | None, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Sheet, character)
    text = (text or "").strip()
    if remove is not None:
        if not 1 <= remove <= len(sheet.notes):
            raise refuse("note-unknown", n=remove, count=len(sheet.notes))
        ctx.tell(struck(sheet.notes.pop(remove - 1)))
    require_short(T("sheet-notes"), text, limits.NOTE)
    if text:
        if len(sheet.notes) >= limits.NOTES:
            raise refuse("too-many-notes", most=limits.NOTES)
        place = remove or len(sheet.notes) + 1  # with both options, the new text takes the old one's place
        sheet.notes.insert(place - 1, text)
        ctx.tell(spaced(bold(Markup(f"{place}.")), text))
    elif remove is None:
        return Reply([notes_card(sheet)], private=True) if sheet.notes else notice(T("notes-none"))
    return Reply([ctx.told_card(T("note-added" if text else "note-removed"), sheet)])


def item(
    ctx: Context, verb: Literal["add", "remove", "use", "edit"], name: str, quantity: int, character: str | None
) -> Reply:
    sheet = seats.acting(ctx, Sheet, character)
    gear = game_of(sheet).gear
    if not (name := " ".join(name.split())):
        raise refuse("form-empty", label=T("field-name"))
    if verb == "add":
        return gear.add(ctx, sheet, clean_name(name), quantity)
    if verb == "remove":
        return gear.remove(ctx, sheet, name, quantity)
    return (gear.use if verb == "use" else gear.edit)(ctx, sheet, name)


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


@handler("cancel", Table, Who.ANYONE, lasting=True)
def cancel(ctx: Context, table: Table, _: Answer) -> Reply:
    """For private confirmations, which only their reader can click."""
    return notice(T("cancelled"), mode=Mode.REPLACE)
