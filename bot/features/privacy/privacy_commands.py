"""The `/privacy` commands and their confirmation buttons: export, forget and wipe."""

import logging
import sqlite3

from bot.core.play import Who, cancel
from bot.core.state import Context, Table
from bot.core.ui import Answer, Button, Card, Mode, Reply, Route, Style, T, Text, Tone, refuse
from bot.engine.handlers import database_handler
from bot.features.privacy import archives
from bot.features.privacy.erase import finish_erasures
from bot.served import INSTALLED
from bot.store import erasures, personal
from bot.store.database import Connection, Database
from bot.store.erasures import Erasure

log = logging.getLogger(__name__)


def sheet_kinds() -> list[str]:
    """List the kind of each game's sheet, even if the game is switched off."""
    return [f"{game}.sheet" for game in INSTALLED]


def _confirm(ctx: Context, card: Card, action: str, label: Text, style: Style) -> Reply:
    """Show a card in private, with a button that only the caller can use to confirm."""
    button = Button(label, Route(action, argument=str(ctx.user)), style)
    return Reply([card], [button, cancel.button(T("cancel"))], private=True)


def _require_asker(ctx: Context, argument: str) -> None:
    if argument != str(ctx.user):
        raise refuse("click-personal")


def _done(card: Card) -> Reply:
    return Reply([card], private=True, mode=Mode.REPLACE)


def ask_export(ctx: Context, _: Connection) -> Reply:
    card = Card(T("privacy-export"), [T("privacy-export.ask")])
    return _confirm(ctx, card, "privacy.export", T("privacy-export.yes"), Style.MAIN)


@database_handler("privacy.export", Table, Who.ANYONE, looks=True, exports=True)
async def export(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    """Send the caller their data, with one zip file to a message."""
    _require_asker(ctx, answer.key)
    files = await archives.archives(connection, ctx.user, ctx.caller.language)
    replies = []
    for number, file in enumerate(files, 1):
        card = Card(T("privacy-export"), [T("privacy-export.part", part=number, n=len(files))])
        replies.append(Reply([card], private=True, files=[file]))
    first = replies[0]
    first.cards[0].lines.append(T("privacy-export.done"))
    first.mode, first.then = Mode.REPLACE, replies[1:]
    return first


async def ask_forget(ctx: Context, connection: Connection) -> Reply:
    sheets = await personal.count_owned(connection, ctx.user, sheet_kinds())
    lines = [T("privacy-forget.ask", n=sheets), T("privacy-forget.kept"), T("privacy-remains")]
    card = Card(T("privacy-forget"), [*lines], tone=Tone.BAD)
    return _confirm(ctx, card, "privacy.forget", T("privacy-forget.yes"), Style.DANGER)


async def _carry_out(database: Database) -> None:
    """Carry out the erasure that was just recorded. If the disk fails, say that it has begun and will be finished."""
    try:
        await finish_erasures(database)
    except (OSError, sqlite3.DatabaseError) as error:
        log.error("An erasure could not be finished, and waits for the next start: %s", error)
        raise refuse("privacy-unfinished") from None


@database_handler("privacy.forget", Table, Who.ANYONE, then=_carry_out)
async def forget(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    """Record the caller's erasure, which `finish_erasures` carries out before the reply is sent.

    This changes no document through `ctx`, or the engine would record a new event with the caller's id.
    """
    _require_asker(ctx, answer.key)
    await erasures.request(connection, Erasure("user", ctx.user, ctx.caller.name))
    return _done(Card(T("privacy-forget.done"), [T("privacy-forget.kept"), T("privacy-remains")]))


def _require_administrator(ctx: Context) -> None:
    if not ctx.caller.administers:
        raise refuse("privacy-wipe.who")


async def ask_wipe(ctx: Context, connection: Connection) -> Reply:
    _require_administrator(ctx)
    kinds, events = await personal.server_counts(connection, ctx.caller.server_id)
    sheets = sum(kinds.get(kind, 0) for kind in sheet_kinds())
    question = T("privacy-wipe.ask", tables=kinds.get(Table.KIND, 0), sheets=sheets, events=events)
    card = Card(T("privacy-wipe"), [question, T("privacy-remains")], tone=Tone.BAD)
    return _confirm(ctx, card, "privacy.wipe", T("privacy-wipe.yes"), Style.DANGER)


@database_handler("privacy.wipe", Table, Who.ANYONE, then=_carry_out)
async def wipe(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    """Record the server's erasure, which `finish_erasures` carries out before the reply is sent."""
    _require_asker(ctx, answer.key)
    _require_administrator(ctx)
    await erasures.request(connection, Erasure("server", ctx.caller.server_id))
    return _done(Card(T("privacy-wipe.done"), [T("privacy-remains")]))
