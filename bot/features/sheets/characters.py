"""`/sheet`: making, showing and listing sheets."""

from bot.core.play import GAMES, Draft, finish_draft, game_of, require_room, sheet_page, shown_cards
from bot.core.state import Context, Sheet, clean_name, sheet_lookup
from bot.core.ui import Card, Reply, T, Text, bold, channel, join, mention, refuse
from bot.features.sheets import unreadable


def new(ctx: Context, system: str | None, name: str | None, quick: bool) -> Reply:
    """Start or resume a character of the game named, or else of the table's game, or else of the caller's draft."""
    system = system or ctx.table.system or next((draft.GAME for draft in reversed(ctx.mine(Draft))), None)
    if system is None:
        raise refuse("sheet-which-game", games=join(T(f"game-{game}") for game in sorted(GAMES)))
    kind = GAMES[system].draft
    require_room(ctx)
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
    return sheet_page(ctx, sheet_lookup.look_up(ctx, Sheet, character, elsewhere=True))


def show_theirs(ctx: Context, user: int) -> Reply:
    """Show a player's whole sheet in private, so that a glance at it leaves nothing in the story's channel."""
    sheet = sheet_lookup.active_of(ctx, user)
    if sheet is None:
        raise refuse("sheet-none-of-theirs", user=mention(user))
    return Reply(shown_cards(ctx, sheet), private=True)


def show_all(ctx: Context) -> Reply:
    active = sheet_lookup.active(ctx, Sheet)

    def line(sheet: Sheet) -> Text:
        place: Text = channel(sheet.table)
        if sheet.visiting:
            place = T("sheet-guest", channel=channel(sheet.visiting))
        elif sheet.table is None:
            place = T("sheet-no-table")
        elif sheet is active:
            place = T("sheet-active")
        return join([bold(sheet.name), T(f"game-{sheet.GAME}"), game_of(sheet).summary(sheet)[0], place], " · ")

    drafts = [T("sheet-draft", game=T(f"game-{draft.GAME}")) for draft in ctx.mine(Draft)]
    damaged, controls = unreadable.listed(ctx)
    lines = [*map(line, ctx.mine(Sheet)), *damaged, *drafts]
    return Reply([Card(T("sheet-list"), lines or [T("no-sheet")])], controls, private=True)
