"""`/library reveal` and `/library hide`."""

from typing import NamedTuple

from bot.core.content import Entry
from bot.core.state import Context, Shelf, key_digest
from bot.core.ui import (
    Button,
    Card,
    Codec,
    Named,
    Reply,
    Route,
    Style,
    T,
    exactly,
    join,
    mention,
    notice,
    ranked,
    refuse,
)
from bot.engine.db_handlers import db_handler
from bot.engine.library import Library
from bot.features.library import shelves
from bot.store.database import Connection

OFFERED = 5  # entries, for a part of a name


class Showing(NamedTuple):
    reference: str
    to: int = 0  # one player; with 0, the table


SHOWING = Codec(Showing, "/")


async def reveal(ctx: Context, connection: Connection, entry: str, to: int | None) -> Reply:
    library = shelves.for_narrator(ctx, connection)
    found = (await shelves.named(library, entry)).entry
    if entry.strip() == found.reference or exactly(entry, [Named(found, found.label)]):
        return await _reveal(library, found, to)
    return await _ask_which(library, entry, found, to)


async def _ask_which(library: Library, typed: str, likeliest: Entry, to: int | None) -> Reply:
    """What has been read cannot be taken back, so a part of a name reveals nothing by itself."""
    options = ranked(typed, await library.options(typed, list(library.kinds.values())))
    entries = {each.reference: each for each in (likeliest, *(option.value.entry for option in options))}
    buttons = []
    for each in list(entries.values())[:OFFERED]:
        route = Route("library.reveal", argument=SHOWING.write(Showing(each.reference, to or 0)))
        buttons.append(Button(join([each.name, each.kind_label()], " · "), route))
    question = T("library-which.for-one", user=mention(to)) if to else T("library-which")
    return notice(question, controls=buttons)


@db_handler("library.reveal")
async def reveal_clicked(ctx: Context, connection: Connection, argument: str) -> Reply:
    library = shelves.for_narrator(ctx, connection)
    reference, to = SHOWING.read(argument)
    return await _reveal(library, (await shelves.clicked(library, reference)).entry, to or None)


async def _reveal(library: Library, entry: Entry, to: int | None) -> Reply:
    ctx = library.ctx
    ctx.open_table()
    if to is not None and not ctx.has_member(to):
        raise refuse("library-not-a-member", user=mention(to))
    await library.reveal(entry, to)
    if to is None:
        reply = Reply([await library.card_of(entry)])
    else:
        # The table sees this message, so it names nothing. Its button works for that player alone.
        read = Button(
            T("library-for-one.read"), Route("library.read", argument=_token(to, type(entry), entry.key)), Style.MAIN
        )
        reply = Reply([Card(T("library-for-one"), [T("library-for-one.about", user=mention(to))])], [read], notify=[to])
    if not ctx.in_private or to is not None:
        return reply
    reply.channel = ctx.table_id
    return Reply([Card(lines=[T("library-revealed-outside", name=entry.name)])], then=[reply])


def _token(reader: int, kind: type[Entry], key: str) -> str:
    return key_digest(f"{reader} {kind.KIND} {key}")


@db_handler("library.read")
async def read(ctx: Context, connection: Connection, token: str) -> Reply:
    library = Library(ctx, connection)
    shelf = Shelf.shown(ctx.table_id, ctx.user)
    for kind in library.kinds.values() if ctx.is_member else ():
        for key in await library.names_on(shelf, kind):
            if token == _token(ctx.user, kind, key):
                [copy] = await library.filed([shelf.id_of(kind, key)])
                return Reply([await library.card_of(copy.entry())], private=True)
    raise refuse("library-for-one.not-yours")


async def hide(ctx: Context, connection: Connection, entry: str) -> Reply:
    library = shelves.for_narrator(ctx, connection)
    return await _hide(library, (await shelves.named(library, entry)).entry)


@db_handler("library.hide")
async def hide_clicked(ctx: Context, connection: Connection, reference: str) -> Reply:
    library = shelves.for_narrator(ctx, connection)
    return await _hide(library, (await shelves.clicked(library, reference)).entry)


async def _hide(library: Library, entry: Entry) -> Reply:
    if not await library.shown_copies(entry):
        raise refuse("library-not-shown", name=entry.name)
    await library.hide(entry)
    return notice(T("library-hidden", name=entry.name))
