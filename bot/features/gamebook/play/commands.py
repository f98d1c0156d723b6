"""`/gamebook start`, `paste`, `show`, `go` and `restart`, and what their options suggest."""

from bot.core.play import Combat, Who, supersede
from bot.core.state import Context, Sheet, Table
from bot.core.ui import (
    Answer,
    Control,
    Filled,
    Form,
    Mode,
    Named,
    Refusal,
    Reply,
    Style,
    Suggestion,
    T,
    TextBox,
    match,
    notice,
    plain,
    ranked,
    refuse,
)
from bot.engine.handlers import database_handler
from bot.features.gamebook.parsing import headings
from bot.features.gamebook.parsing.book import BookFault
from bot.features.gamebook.parsing.glossary import glossary_of, rules_of
from bot.features.gamebook.parsing.places import Contents, chapter_of, cited, key_of, read_place
from bot.features.gamebook.parsing.reader import guess_game, read_section
from bot.features.gamebook.parsing.report import fault_line
from bot.features.gamebook.play import battles, pages, readers, shelf, turning
from bot.features.gamebook.play.reading import BookProgress
from bot.features.gamebook.play.shelf import Cover, LoadedBook, StoredSection
from bot.store import documents
from bot.store.database import Connection

PLACE = TextBox("section", T("gamebook-paste.section"), T("form-example", example="II 51"), required=False, most=40)
TEXT = TextBox("text", T("gamebook-paste.text"), T("gamebook-paste.text-hint"), most=4000, long=True)


def _books(ctx: Context) -> list[Named[str]]:
    """List the books that the caller may start. Only narrators see one that someone else loaded here."""
    loaded = ctx.mine(LoadedBook)
    if ctx.narrates:
        loaded += [book for book in ctx.all(LoadedBook) if ctx.table.gm or not book.prepared]
    books = {book.id: Named(book.id, book.cover.title) for book in loaded}
    return [*books.values(), *(Named(key, book.title) for key, book in shelf.shipped_books().items())]


def _shipped_for_table(ctx: Context) -> list[Named[str]]:
    """List the shipped books of the table's game, or all of them if it has no game yet."""
    shipped = shelf.shipped_books().items()
    return [Named(key, book.title) for key, book in shipped if ctx.table.system in (None, book.game)]


def book_named(ctx: Context, typed: str) -> str:
    books = _books(ctx)
    if any(book.value == typed for book in books):
        return typed
    return match(typed, books, "gamebook-unknown")


def suggest_books(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    return [Suggestion(book.value, book.label) for book in ranked(typed, _books(ctx))]


def suggest_own_books(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    own = [Named(book.id, book.cover.title) for book in ctx.mine(LoadedBook)]
    return [Suggestion(book.value, book.label) for book in ranked(typed, own)]


def suggest_sections(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    """Suggest the sections already read, the latest first."""
    reading = readers.own_reading(ctx)
    visited = reversed(reading.memory.visited if reading else [])
    return [Suggestion(cited(key)) for key in visited if typed.strip().upper() in cited(key)]


def shipped_buttons(ctx: Context) -> list[Control]:
    """Make a button for each shipped book that the caller can start at this table."""
    if not ctx.narrates:
        return []
    books = _shipped_for_table(ctx)
    return [start_book.button(T("gamebook-play", title=book.label), None, book.value, Style.GOOD) for book in books]


def _reading(ctx: Context) -> BookProgress:
    reading = readers.own_reading(ctx) or ctx.first(BookProgress)
    if reading is None:
        raise Refusal(T("gamebook-none"), shipped_buttons(ctx))
    return reading


def show(ctx: Context) -> Reply:
    reading = _reading(ctx)
    for question in reading.questions(ctx):
        ctx.show_question(question)
    return reading.show(ctx)


async def go(ctx: Context, connection: Connection, typed: str) -> Reply:
    reading = _reading(ctx)
    return await turning.go(ctx, connection, reading, *turning.typed_place(reading, typed))


def restart(ctx: Context) -> Reply:
    return turning.restart(ctx, _reading(ctx), whole_book=False)


async def start(ctx: Context, connection: Connection, typed: str | None) -> Reply:
    """Start the book named. With none, show the open one, start the only one there is, or ask which."""
    if typed and typed.strip():
        return await _start(ctx, connection, book_named(ctx, typed.strip()))
    if reading := ctx.first(BookProgress):
        return show(ctx) if readers.own_reading(ctx) else _invite(ctx, reading)
    ctx.require_narrator()
    loaded = [book for book in _books(ctx) if book.value not in shelf.shipped_books()]
    books = loaded or _shipped_for_table(ctx)
    if not books:
        raise refuse("gamebook-none.no-books")
    if len(books) == 1:
        return await _start(ctx, connection, books[0].value)
    buttons = [start_book.button(book.label, None, book.value) for book in books[:20]]
    return notice(T("gamebook-which"), controls=buttons)


@database_handler("gamebook.start", Table, Who.ANYONE)
async def start_book(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    if all(book.value != answer.key for book in _books(ctx)):
        raise refuse("click-gone")
    return await _start(ctx, connection, answer.key)


def _invite(ctx: Context, reading: BookProgress) -> Reply:
    if not ctx.admits(ctx.user):
        raise ctx.not_a_member()
    invitation = pages.invitation(ctx, reading)
    return notice(invitation.text, controls=invitation.controls)


@database_handler(pages.TOGETHER, BookProgress, Who.ANYONE)
async def read_together(ctx: Context, connection: Connection, reading: BookProgress, _: Answer) -> Reply:
    await readers.join(ctx, connection, reading)
    readers.require_reader(ctx, reading, alive=False)
    reply = supersede(ctx, reading, *ctx.told_reply("").cards)
    if reading.living(ctx) and reading.own_sheet(ctx) is None and not ctx.is_gm:
        reply.then.append(notice(T("gamebook-join"), controls=pages.join_buttons(reading)))
    return reply


@database_handler(pages.ALONE, BookProgress, Who.ANYONE)
async def read_alone(ctx: Context, connection: Connection, reading: BookProgress, _: Answer) -> Reply:
    """Start, for the caller alone, the book that others are reading here, unless a GM prepared it."""
    ctx.documents.include(await documents.by_id(connection, ctx.caller.server_id, [reading.book]))
    book = ctx.documents.find(LoadedBook, reading.book)
    if book and book.owner != ctx.user and (book.prepared or ctx.table_id not in book.read_at):
        raise refuse("gamebook-together.prepared")
    reply = await _start(ctx, connection, reading.book, alone=True)
    return reply.in_mode(Mode.SUPERSEDE)


def _check_out(ctx: Context, key: str) -> Cover:
    """Return a book's cover, and note that this table may read the book from now on."""
    if shipped := shelf.shipped_books().get(key):
        return Cover.of(shelf.read_shipped(shipped, ctx.table.language))
    book = ctx.documents.find(LoadedBook, key)
    if book is None or not book.whole:
        raise refuse("gamebook-overtaken")
    if ctx.table_id not in book.read_at:
        book.read_at.append(ctx.table_id)
    return book.cover


async def _start(ctx: Context, connection: Connection, key: str, *, alone: bool = False) -> Reply:
    """Open a book where the caller left it, or at its start. If others are reading it here, offer to join them."""
    reading = readers.own_reading(ctx)
    if reading is None or reading.book != key:
        reading, open_here = None, ctx.all(BookProgress)
        theirs = next((each for each in open_here if each.book == key), None)
        if theirs and not alone and not ctx.is_gm:
            return _invite(ctx, theirs)
        if open_here:
            readers.take_seat(ctx)
    turning.require_open_reading(ctx)
    cover = _check_out(ctx, key)
    reading = reading or await _open_book(ctx, connection, key, cover)
    if reading.section:
        await turning.refresh(ctx, connection, reading, cover)
        told, reply = ctx.told_reply(""), show(ctx)
        reply.cards[:0] = told.cards
        return reply
    reading.cover, reading.visit.due = cover, cover.first
    return await _show_preface(ctx, connection, reading)


async def _open_book(ctx: Context, connection: Connection, key: str, cover: Cover) -> BookProgress:
    """Open the caller's reading of a book in place of any other. Refuse if the table is playing another game."""
    ctx.open_table(cover.game or None)
    if cover.game and ctx.table.system != cover.game:
        if ctx.first(Combat) or any(ctx.table.system == sheet.GAME for sheet in ctx.all(Sheet)):
            raise refuse("gamebook-game", game=T(f"game-{cover.game}"), here=T(f"game-{ctx.table.system}"))
        ctx.table.system = cover.game
    if cover.game:
        rules_of(cover.game)  # it refuses a game that has no gamebooks
    return await readers.open_reading(ctx, connection, key, cover)


async def _show_preface(ctx: Context, connection: Connection, reading: BookProgress) -> Reply:
    """Show the preface with the first section or, if nobody has a character yet, with the buttons to make one."""
    found = await shelf.sections(ctx, connection, reading.book, [shelf.PREFACE, reading.cover.first])
    if reading.cover.first not in found or shelf.PREFACE not in found:
        raise refuse("gamebook-overtaken")
    preface = found[shelf.PREFACE].text
    if not reading.playable(ctx):
        reading.visit.held = True
        return pages.cover_page(ctx, reading, preface)
    reply = turning.arrive(ctx, reading, found[reading.cover.first])
    if preface:
        reply.cards.insert(0, pages.preface_card(ctx, reading, preface))
    return reply


def ask_for_section(ctx: Context) -> Reply:
    """Open the form in which a section is pasted."""
    turning.require_open_reading(ctx)
    reading = readers.own_reading(ctx)
    place = PLACE
    if reading and reading.book == shelf.pasted_key(ctx) and reading.visit.due:
        place = PLACE.showing(cited(reading.visit.due))
    return paste.form(Form(T("gamebook-paste"), [TEXT, place]))


@database_handler(pages.PASTE, Table, Who.NARRATOR)
async def paste(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    """Keep a pasted section in the table's pasted book, and turn to it."""
    if answer.fields is None:
        return ask_for_section(ctx)
    turning.require_open_reading(ctx)
    text, key = TEXT.read(answer), shelf.pasted_key(ctx)
    reading = readers.own_reading(ctx)
    if reading is None or reading.book != key:
        title = plain(T("gamebook-paste.title"), ctx.table.language)
        cover = Cover(title=title, game=ctx.table.system or guess_game(text), first=key_of(0, 1), chapters=[])
        reading = await _open_book(ctx, connection, key, cover)
    faults: list[BookFault] = []
    passage = _pasted_passage(reading, text, PLACE.read(answer))
    section = read_section(passage, glossary_of(reading.cover.game), Contents([]), faults)
    reading.cover.chapters = sorted({*reading.cover.chapters, chapter_of(section.key)})
    ctx.tell(*(fault_line(fault) for fault in faults if fault.kind != "dead-end"))
    battles.leave_fight(ctx, reading)
    row = shelf.section_id(key, section.key)
    ctx.documents.include(await documents.by_id(connection, ctx.caller.server_id, [row]))
    ctx.documents.overwrite(StoredSection(id=row, owner=ctx.user, table=ctx.table_id, section=section))
    return turning.arrive(ctx, reading, section).in_mode(Mode.SUPERSEDE)


def _pasted_passage(reading: BookProgress, text: str, typed: str) -> headings.Passage:
    """Make a passage of pasted text, numbered by its own heading, or else as typed, or else as the next one."""
    front, *headed = headings.split(text)
    if len(headed) > 1:
        raise refuse("gamebook-paste.several", n=len(headed))
    passage = headed[0] if headed else front
    place = read_place(cited(passage.key) if headed else typed or str(len(reading.memory.visited) + 1))
    if place is None:
        raise refuse("gamebook-not-a-place", typed=typed)
    chapter, number = place
    here = reading.visit.due or (reading.section.key if reading.section else reading.cover.first)
    passage.key = key_of(chapter or chapter_of(here), number)
    return passage
