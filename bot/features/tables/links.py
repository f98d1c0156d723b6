"""`/table link` and `/table unlink`: one table played in several channels."""

import re
from collections.abc import Iterable

from bot.core import limits
from bot.core.state import Context, Document, Link, Seat, Sheet, link_key
from bot.core.ui import (
    MOST_SUGGESTIONS,
    Card,
    Filled,
    Named,
    Reply,
    Suggestion,
    T,
    Text,
    channel,
    join,
    plain,
    ranked,
    refuse,
)
from bot.features.tables.other_tables import visit
from bot.store import lookups
from bot.store.database import Connection


def _may_link(there: Context) -> bool:
    return there.caller.manages or there.narrates


async def _linkable(ctx: Context, connection: Connection) -> list[Context]:
    """The other tables of this server that the caller runs: their own first, then for a moderator the rest."""
    rows = await lookups.tables(connection, ctx.caller.server_id)
    ctx.documents.include(rows)
    tables = [ctx.at(row.table or 0) for row in rows if row.table != ctx.caller.channel]
    return sorted(filter(_may_link, tables), key=lambda there: not (there.is_gm or there.is_member))


async def _named(ctx: Context, connection: Connection) -> list[Named[int]]:
    """A table has no name and its channel may be gone, so it goes by its game and its characters."""
    named = []
    for each in (await _linkable(ctx, connection))[: 4 * MOST_SUGGESTIONS]:
        there = await visit(ctx, connection, each.table_id)
        game: Text = T(f"game-{there.table.system}") if there.table.system else T("table-title")
        label = join([game, join(sheet.name for sheet in there.all(Sheet)[:4]), str(there.table_id)], " · ")
        named.append(Named(there.table_id, plain(label, ctx.caller.language)))
    return named


async def suggest_tables(ctx: Context, connection: Connection, typed: str, _: Filled) -> Iterable[Suggestion]:
    return [Suggestion(str(each.value), each.label) for each in ranked(typed, await _named(ctx, connection))]


async def _chosen(ctx: Context, connection: Connection, typed: str | None) -> int:
    """By its channel's mention or id, or by part of its label. With nothing typed, the only one."""
    tables = await _linkable(ctx, connection)
    if not tables:
        raise refuse("link-no-table")
    if not typed:
        fitting = [each.table_id for each in tables if each.is_gm] or [each.table_id for each in tables]
    elif number := re.fullmatch(r"\s*(?:<#)?(\d{1,20})>?\s*", typed):
        fitting = [each.table_id for each in tables if each.table_id == int(number[1])]
    else:
        fitting = [each.value for each in ranked(typed, await _named(ctx, connection))]
    if len(fitting) != 1:
        raise refuse("link-which")
    return fitting[0]


def _give_up_own_table(ctx: Context) -> None:
    """A channel's table gives way only if nothing is at it."""
    if not all(each is ctx.table or each.HIDDEN or isinstance(each, Seat) for each in ctx.all(Document)):
        raise refuse("link-has-table")
    ctx.remove(ctx.table)
    for seat in ctx.all(Seat):
        ctx.remove(seat)


async def link(ctx: Context, connection: Connection, table: str | None, private: bool) -> Reply:
    if ctx.table_open and not _may_link(ctx):  # the channel is taken from the table that it plays at now
        ctx.require_narrator()
    table_id = ctx.table_id if ctx.link and not table else await _chosen(ctx, connection, table)
    if ctx.table_open and ctx.table_id == ctx.caller.channel:
        _give_up_own_table(ctx)
    there = await visit(ctx, connection, table_id)
    key = link_key(ctx.caller.channel)
    if len([each for each in there.all(Link) if each.id != key]) >= limits.LINKS:
        raise refuse("link-too-many", most=limits.LINKS)
    there.add(Link(id=key, private=private))
    ctx.announce(there.table, Card(T("link"), [T("link.announced", channel=channel(ctx.caller.channel))]))
    return Reply([Card(T("link"), [T("link.private" if private else "link.done", channel=channel(table_id))])])


def unlink(ctx: Context) -> Reply:
    if ctx.link is None or ctx.link.channel != ctx.caller.channel:
        raise refuse("link-none")
    if not _may_link(ctx):
        ctx.require_narrator()
    ctx.remove(ctx.link)
    return Reply([Card(T("link.undone"), [T("link.left", channel=channel(ctx.table_id))])])


def linked_channels(ctx: Context) -> list[Text]:
    """Those that the whole table may know of."""
    return [channel(each.channel) for each in ctx.all(Link) if not each.private]
