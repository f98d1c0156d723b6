"""Which sheets sit at the table, which is a player's active one, and which one a name means."""

import re
from typing import TypeVar

from bot.core.state.context import Context
from bot.core.state.sheets import Sheet
from bot.core.ui import Named, T, is_called, match, refuse, without_article

S = TypeVar("S", bound=Sheet)
_AND = re.compile(r"[,;]|\s(?:y|e|and)\s(?=[^,;]*$)", re.IGNORECASE)


def _own_here(ctx: Context, kind: type[S]) -> list[S]:
    """Return the caller's seated sheets or, for a guest, those that wait to be admitted."""
    seated = ctx.documents.select(kind, table=ctx.table_id, owner=ctx.user)
    return seated or [sheet for sheet in ctx.documents.unplaced(kind, ctx.user) if ctx.is_guest_sheet(sheet)]


def active(ctx: Context, kind: type[S]) -> S | None:
    """Return the caller's active sheet at this table."""
    return max(_own_here(ctx, kind), key=lambda sheet: sheet.seated, default=None)


def active_of(ctx: Context, user: int) -> Sheet | None:
    """Return anyone's active sheet at this table. A guest's is found only by its owner."""
    if user == ctx.user:
        return active(ctx, Sheet)
    theirs = [sheet for sheet in ctx.all(Sheet) if sheet.owner == user]
    return max(theirs, key=lambda sheet: sheet.seated, default=None)


def party(ctx: Context, kind: type[S]) -> list[S]:
    """Return the active characters who are in the scene: not dead, away or otherwise out of play."""
    return [sheet for sheet in company(ctx, kind) if sheet.present]


def company(ctx: Context, kind: type[S]) -> list[S]:
    """Return each player's active sheet, whatever has befallen it, unless it is marked as away."""
    latest = {sheet.owner: sheet for sheet in sorted(ctx.all(kind), key=lambda sheet: sheet.seated)}
    return sorted((sheet for sheet in latest.values() if not sheet.away), key=lambda sheet: sheet.id)


def reachable(ctx: Context, kind: type[S], *, elsewhere: bool = False) -> list[S]:
    """Return the caller's sheets here, then the rest of the table's, and then if asked the caller's others."""
    here = {sheet.id: sheet for sheet in (*ctx.all(kind), *_own_here(ctx, kind))}
    sheets = sorted(here.values(), key=lambda sheet: (sheet.owner == ctx.user, sheet.seated), reverse=True)
    if elsewhere:
        sheets += [sheet for sheet in ctx.mine(kind) if sheet.id not in here]
    return sheets


def look_up(ctx: Context, kind: type[S], name: str | None, *, elsewhere: bool = False) -> S:
    """Find anyone's sheet at this table by name or, with no name, the caller's active one."""
    if not name or not name.strip():
        if sheet := active(ctx, kind):
            return sheet
        if ctx.documents.unreadable(kind, ctx.user):
            raise refuse("unreadable.own")
        if kind is not Sheet:
            raise refuse("no-sheet-of-game", game=T(f"game-{kind.GAME}"))
        if ctx.is_gm:
            raise refuse("no-sheet-gm")
        if ctx.mine(Sheet):
            raise refuse("no-sheet-here")
        raise refuse("no-sheet")
    sheet = by_name(ctx, reachable(ctx, kind, elsewhere=True), name, "sheet-unknown")
    if not ctx.is_here(sheet) and not elsewhere:
        raise refuse("sheet-elsewhere", name=sheet.name)
    return sheet


def named_or_active(ctx: Context, kind: type[S], name: str | None) -> S | None:
    """Find a sheet as `look_up` does, but return None if no name is given and the caller has none."""
    return look_up(ctx, kind, name) if name else active(ctx, kind)


def by_name(ctx: Context, sheets: list[S], name: str, unknown: str) -> S:
    """Pick one of these sheets by its name, or by its id, which autocomplete sends for namesakes."""
    if sheet := next((each for each in sheets if each.id == name), None):
        return sheet
    namesakes = [sheet for sheet in sheets if is_called(name, sheet.name)]
    here = [sheet for sheet in namesakes if ctx.is_here(sheet)] or namesakes
    if len([sheet for sheet in here if sheet.owner == ctx.user] or here) > 1:
        raise refuse("sheet-namesakes", name=name)
    return match(name, [Named(sheet, sheet.name) for sheet in sheets], unknown)


def acting(ctx: Context, kind: type[S], name: str | None) -> S:
    """Find the sheet that a command acts for: the caller's own or, for the GM, any at the table."""
    sheet = look_up(ctx, kind, name)
    ctx.act_as(sheet)
    return sheet


def listed_names(typed: str) -> list[str]:
    """Split a list such as `Ana, Bruno y Carla` into its names."""
    return [name.strip() for name in _AND.split(typed) if name.strip()]


def several(ctx: Context, kind: type[S], names: str | None) -> list[S]:
    """Find the characters named in a list, in which `todos` is the party. With no list, return the party."""
    names = (names or "").strip()
    wanted = listed_names(names)
    if not wanted:
        return _whole_party(ctx, kind)
    if _is_a_name(ctx, kind, names):  # a name may hold a comma
        wanted = [names]
    found: list[S] = []
    for name in wanted:
        is_crowd = is_called(without_article(name), T("targets-everyone"), T("targets-party"))
        if is_crowd and not _is_a_name(ctx, kind, name):
            found += _whole_party(ctx, kind)
        else:
            found.append(look_up(ctx, kind, name))
    return list({sheet.id: sheet for sheet in found}.values())


def _is_a_name(ctx: Context, kind: type[S], typed: str) -> bool:
    return any(is_called(typed, sheet.name) for sheet in ctx.all(kind))


def _whole_party(ctx: Context, kind: type[S]) -> list[S]:
    if sheets := party(ctx, kind):
        return sheets
    raise refuse("nobody-present" if ctx.all(kind) else "table-empty")
