"""`/table link` and `/table unlink`, which play one table in several channels, and visits to another table."""

import re
from collections.abc import Iterable

from bot.core import limits
from bot.core.play import Who, handler
from bot.core.state import Context, Document, Link, Seat, Sheet, link_key, require_served
from bot.core.ui import (
    MOST_SUGGESTIONS,
    Answer,
    Card,
    Filled,
    Markup,
    Mode,
    Named,
    Reply,
    Suggestion,
    T,
    Text,
    channel,
    join,
    notice,
    plain,
    ranked,
    refuse,
    spaced,
)
from bot.served import SWITCHED_OFF
from bot.store import events, lookups
from bot.store.database import Connection


async def visit(ctx: Context, connection: Connection, table_id: int) -> Context:
    """Load another table, and return the action as it stands there. What it changes there is written too."""
    ctx.documents.include(await lookups.at_table(connection, ctx.caller.server_id, table_id))
    there = ctx.at(table_id)
    require_served(there.table.system)
    return there


def _may_link(there: Context) -> bool:
    return there.moderates or there.narrates


async def _linkable(ctx: Context, connection: Connection) -> list[Context]:
    """Return the other tables of this server that the caller runs or moderates, their own first."""
    rows = await lookups.tables(connection, ctx.caller.server_id)
    ctx.documents.include(rows)
    tables = [ctx.at(row.table or 0) for row in rows if row.table != ctx.caller.channel]
    return sorted(filter(_may_link, tables), key=lambda there: not (there.is_gm or there.is_member))


async def _named(ctx: Context, connection: Connection) -> list[Named[int]]:
    """Label each linkable table by its game and characters, since it has no name and its channel may be gone."""
    named = []
    for each in (await _linkable(ctx, connection))[: 4 * MOST_SUGGESTIONS]:
        if each.table.system in SWITCHED_OFF:  # it cannot be visited
            continue
        there = await visit(ctx, connection, each.table_id)
        game: Text = T(f"game-{there.table.system}") if there.table.system else T("table-title")
        label = join([game, join(sheet.name for sheet in there.all(Sheet)[:4]), str(there.table_id)], " · ")
        named.append(Named(there.table_id, plain(label, ctx.caller.language)))
    return named


async def suggest_tables(ctx: Context, connection: Connection, typed: str, _: Filled) -> Iterable[Suggestion]:
    return [Suggestion(str(each.value), each.label) for each in ranked(typed, await _named(ctx, connection))]


async def _chosen(ctx: Context, connection: Connection, typed: str | None) -> int:
    """Find a table by its channel's mention or id, or by part of its label. With nothing typed, take the only one."""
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
    """Remove this channel's own table to make way for a link, or refuse if anything is at it."""
    if not all(each is ctx.table or each.POLICY.hidden or isinstance(each, Seat) for each in ctx.all(Document)):
        raise refuse("link-has-table")
    ctx.require_may_name_gm()  # the GM's seat goes with the table
    ctx.remove(ctx.table)
    for seat in ctx.all(Seat):
        ctx.remove(seat)


def _require_say_over_channel(ctx: Context) -> None:
    """Refuse unless the caller manages this channel, or runs the table that it plays at."""
    if ctx.caller.manages or ctx.moderates:
        return
    if ctx.link and not ctx.table_open:
        raise refuse("link-members-only")
    ctx.require_narrator()


async def link(ctx: Context, connection: Connection, table: str | None, private: bool) -> Reply:
    """Make this channel play at another table. With no `table`, a linked channel stays at its own."""
    _require_say_over_channel(ctx)
    if ctx.link and ctx.table_open and _may_link(ctx) and not table:
        table_id = ctx.table_id
    else:
        table_id = await _chosen(ctx, connection, table)
    if ctx.table_open and ctx.table_id == ctx.caller.channel:
        _give_up_own_table(ctx)
    there = await visit(ctx, connection, table_id)
    key = link_key(ctx.caller.channel)
    if len([each for each in there.all(Link) if each.id != key]) >= limits.LINKS:
        raise refuse("link-too-many", most=limits.LINKS)
    made = there.add(Link(id=key, private=private))
    ctx.announce(there.table, Card(T("link"), [T("link.announced", channel=channel(ctx.caller.channel))]))
    return _linked(made)


def _linked(link: Link) -> Reply:
    card = Card(T("link"), [T("link.private" if link.private else "link.done", channel=channel(link.table))])
    return Reply([card], [open_up.button(T("link-open-up"), link)] if link.private else [])


@handler("link.open", Link, Who.NARRATOR)
def open_up(ctx: Context, link: Link, _: Answer) -> Reply:
    link.private = False
    ctx.knowingly_public()
    return _linked(link).in_mode(Mode.REPLACE)


def unlink(ctx: Context) -> Reply:
    """Take this channel from its table or, anywhere else at the table, offer its linked channels."""
    if ctx.link and ctx.link.channel == ctx.caller.channel:
        _require_say_over_channel(ctx)
        ctx.remove(ctx.link)
        return Reply([Card(T("link.undone"), [T("link.left", channel=channel(ctx.link.table))])])
    links = ctx.all(Link)
    if not links or not _may_link(ctx):
        raise refuse("link-none")
    # A button's label cannot hold a channel's mention, so the channels are numbered.
    lines = [spaced(Markup(f"{n}."), _label(each)) for n, each in enumerate(links, 1)]
    buttons = [drop.button(T("link-drop.button", n=n), each) for n, each in enumerate(links, 1)]
    return notice(T("link-drop"), *lines, controls=buttons)


@handler("link.drop", Link, Who.ANYONE, lasting=True)
def drop(ctx: Context, link: Link, _: Answer) -> Reply:
    if not _may_link(ctx):
        ctx.require_narrator()
    _drop(ctx, link)
    return Reply([ctx.told_card(T("link.undone"))], mode=Mode.SUPERSEDE)


def _drop(ctx: Context, link: Link) -> None:
    ctx.remove(link)
    ctx.tell(T("link-drop.done", channel=channel(link.channel)))


async def drop_those_of(ctx: Context, connection: Connection, user: int) -> None:
    """Unlink the channels that this person linked, since they would go on reading the table from there."""
    for each in ctx.all(Link):
        event = await events.by_interaction(connection, ctx.caller.server_id, int(each.rev, 36))
        if event and event.actor == user:
            _drop(ctx, each)


def _label(link: Link) -> Text:
    return spaced(Markup("🔒") if link.private else "", channel(link.channel))


def linked_channels(ctx: Context) -> list[Text]:
    return [_label(each) for each in ctx.all(Link)]
