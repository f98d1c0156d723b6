"""`/gamebook load` and `remove`: a book goes to the database a few sections at a time, so that nobody waits for it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.core.play import Who, cancel
from bot.core.state import Caller, Change, Context, Row, Table, dump
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Codec,
    Control,
    File,
    Mode,
    Reply,
    Route,
    Style,
    T,
    Text,
    Tone,
    notice,
    plain,
    refuse,
)
from bot.engine.engine import Engine
from bot.engine.handlers import database_handler
from bot.engine.messages import Message
from bot.features.gamebook.parsing.glossary import games_with_books
from bot.features.gamebook.parsing.reader import read_file, require_size
from bot.features.gamebook.parsing.report import Report
from bot.features.gamebook.play import shelf, turning
from bot.features.gamebook.play.commands import book_named, start_book
from bot.features.gamebook.play.reading import BookProgress
from bot.features.gamebook.play.shelf import Cover, Edition, LoadedBook, StoredSection
from bot.store import documents
from bot.store.database import Connection

MOST_BOOKS = 10  # of one user in a server
_AT_ONCE = 100  # sections
_FAULTS_SHOWN = 15


class BookUpload(NamedTuple):
    """Names one upload of a book, by the book's key and the action that uploaded it."""

    book: str
    action: str


UPLOAD = Codec(BookUpload)


@dataclass(frozen=True)
class _Parsed:
    upload: BookUpload
    cover: Cover
    rows: list[Row]
    report: Report
    faults_file: bytes
    script: bytes


def parse(content: bytes, game: str | None, name: str, caller: Caller) -> _Parsed:
    """Parse a file into the rows to store and the report to show. This runs in the worker process."""
    book = read_file(content, name, game, caller.language)
    key, report = shelf.loaded_key(caller.user, book.title), Report.of(book)
    rows = []
    for section in shelf.with_preface(book).values():
        stored = StoredSection(id=shelf.section_id(key, section.key, caller.action), owner=caller.user, section=section)
        rows.append(dump(stored))
    faults = "".join(f"{plain(line, caller.language)}\n" for line in report.fault_lines())
    files = faults.encode("utf-8-sig"), book.script.encode("utf-8-sig")
    return _Parsed(BookUpload(key, caller.action), Cover.of(book), rows, report, *files)


async def _table_game(ctx: Context, _: Connection) -> str | None:
    ctx.require_narrator()
    return ctx.table.system if ctx.table.system in games_with_books() else None


async def load(
    size: int, name: str, download: Callable[[], Awaitable[bytes]], engine: Engine, caller: Caller
) -> list[Message]:
    """Parse an uploaded book, store it in batches, and answer with its report."""
    require_size(size)
    game = await engine.read(caller, _table_game)
    parsed = await engine.calculate(caller, parse, await download(), game, name, caller)
    upload = parsed.upload
    await engine.act(caller, partial(_begin, upload, parsed.cover))
    try:
        for at in range(0, len(parsed.rows), _AT_ONCE):
            await engine.act(caller, partial(_write_some, upload, parsed.rows[at : at + _AT_ONCE]))
    except Exception:  # such as a full disk, which half a book should not go on taking up
        await engine.act(caller, partial(_discard, upload))
        raise
    return await engine.act(caller, partial(_finish, parsed))


async def _write(ctx: Context, connection: Connection, rows: Sequence[Row]) -> None:
    """Write rows with no event, because one load takes several actions, and an interaction has only one event."""
    changes = [Change(row.id, None, row._replace(rev=ctx.caller.action)) for row in rows]
    await documents.write(connection, ctx.caller.server_id, changes)


async def _delete_sections(ctx: Context, connection: Connection, book: str, edition: str) -> None:
    await documents.delete_under(connection, ctx.caller.server_id, shelf.section_id(book, "", edition))


async def _begin(upload: BookUpload, cover: Cover, ctx: Context, connection: Connection) -> Reply:
    """Write the book before its sections, so that `remove` or the next load finds what an interrupted load left."""
    others = [each for each in ctx.mine(LoadedBook) if each.id != upload.book]
    if len(others) >= MOST_BOOKS:
        raise refuse("gamebook-too-big.books", most=MOST_BOOKS)
    book = ctx.documents.find(LoadedBook, upload.book) or LoadedBook(id=upload.book, owner=ctx.user, cover=cover)
    if book.incoming:
        await _delete_sections(ctx, connection, book.id, book.incoming.action)
    incoming = Edition(action=upload.action, cover=cover)
    await _write(ctx, connection, [dump(book.model_copy(update={"incoming": incoming}))])
    return Reply()


def _receiving(ctx: Context, upload: BookUpload) -> tuple[LoadedBook, Edition]:
    """Return a copy of the book, and the edition that it awaits. Refuse if a later load has taken its place."""
    book = ctx.documents.find(LoadedBook, upload.book)
    if not (book and book.owner == ctx.user and book.incoming and book.incoming.action == upload.action):
        raise refuse("gamebook-overtaken")
    return book.model_copy(update={"incoming": None}), book.incoming


async def _write_some(upload: BookUpload, rows: Sequence[Row], ctx: Context, connection: Connection) -> Reply:
    _receiving(ctx, upload)
    await _write(ctx, connection, rows)
    return Reply()


async def _discard(upload: BookUpload, ctx: Context, connection: Connection) -> Reply:
    """Delete an upload's sections, and the book too if it has no earlier edition."""
    book, _ = _receiving(ctx, upload)
    if book.whole:
        await _delete_sections(ctx, connection, book.id, upload.action)
        await _write(ctx, connection, [dump(book)])
    else:
        await documents.delete_under(connection, ctx.caller.server_id, book.id)
    return notice(T("gamebook-replace.kept", title=book.cover.title), mode=Mode.REPLACE)


async def _put_in_use(ctx: Context, connection: Connection, upload: BookUpload) -> Control:
    """Change the book to the new sections in one transaction, and return the button that starts it."""
    ctx.require_narrator()
    book, incoming = _receiving(ctx, upload)
    await _delete_sections(ctx, connection, book.id, book.edition)
    book.edition, book.cover, book.whole = incoming.action, incoming.cover, True
    book.table, book.prepared = ctx.table_id, ctx.table.gm is not None
    await _write(ctx, connection, [dump(book)])
    await _refresh_pages(ctx, connection, book)
    return start_book.button(T("gamebook-begin"), argument=book.id, style=Style.MAIN)


async def _refresh_pages(ctx: Context, connection: Connection, book: LoadedBook) -> None:
    """Show this table's readers of a book its new text for their open section."""
    for reading in ctx.all(BookProgress):
        if reading.book == book.id and await turning.refresh(ctx, connection, reading, book.cover, book):
            page = reading.show(ctx)
            page.cards.insert(0, Card(lines=[T("gamebook-revised")]))
            page.channel = ctx.table_id if ctx.in_private else None
            ctx.post(page)


async def _finish(parsed: _Parsed, ctx: Context, connection: Connection) -> Reply:
    """Show the report. A new book is put in use at once, and one that replaces another asks first."""
    report, upload = parsed.report, parsed.upload
    lines: list[Text] = [*report.summary(), *report.fault_lines(_FAULTS_SHOWN)]
    files = [File("gamebook.md", parsed.script)]
    if len(report.faults) > _FAULTS_SHOWN:
        lines.append(T("gamebook-report.in-file"))
        files.append(File("gamebook.txt", parsed.faults_file))
    lines.append(T("gamebook-report.script"))
    card = Card(report.title, lines, tone=Tone.MIXED if report.faults else Tone.GOOD)
    reply = Reply([card], private=True, files=files)
    earlier, _ = _receiving(ctx, upload)
    if not earlier.whole:
        reply.controls = [await _put_in_use(ctx, connection, upload)]
        return reply
    argument = UPLOAD.write(upload)
    question = notice(T("gamebook-replace", title=earlier.cover.title))
    question.controls = [
        Button(T("gamebook-replace.yes"), Route("gamebook.replace", argument=argument), Style.DANGER),
        Button(T("gamebook-replace.no"), Route("gamebook.keep", argument=argument)),
    ]
    reply.then.append(question)  # a message of its own, so that answering it leaves the report
    return reply


@database_handler("gamebook.replace", Table, Who.ANYONE)
async def replace(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    start = await _put_in_use(ctx, connection, UPLOAD.read(answer.key))
    return notice(T("gamebook-replace.done"), controls=[start], mode=Mode.REPLACE)


@database_handler("gamebook.keep", Table, Who.ANYONE)
async def keep(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    return await _discard(UPLOAD.read(answer.key), ctx, connection)


def ask_to_remove(ctx: Context, typed: str) -> Reply:
    book = ctx.documents.find(LoadedBook, book_named(ctx, typed))
    if book is None or book.owner != ctx.user:
        raise refuse("gamebook-remove.not-yours")
    confirm = Button(T("gamebook-remove.yes"), Route("gamebook.remove", argument=book.id), Style.DANGER)
    return notice(T("gamebook-remove", title=book.cover.title), controls=[confirm, cancel.button(T("cancel"))])


@database_handler("gamebook.remove", Table, Who.ANYONE)
async def remove(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    book = ctx.documents.find(LoadedBook, answer.key)
    if book is None or book.owner != ctx.user:
        raise refuse("click-gone")
    await documents.delete_under(connection, ctx.caller.server_id, book.id)
    return notice(T("gamebook-remove.done", title=book.cover.title), mode=Mode.REPLACE)
