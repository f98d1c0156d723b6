"""`/sketchthulhu read`: the books of the Mitos."""

from bot.core.play import duration, read_duration
from bot.core.state import Context, seats
from bot.core.ui import (
    Answer,
    Button,
    Named,
    Reply,
    Route,
    T,
    TextBox,
    Words,
    exactly,
    join,
    match,
    plain,
    refuse,
    spellings,
)
from bot.systems.sketchthulhu.content import TABLES, TOP, BookEntry, Grade, label
from bot.systems.sketchthulhu.model.sheet import MOST_BOOKS, Investigator
from bot.systems.sketchthulhu.model.skills import key_of
from bot.systems.sketchthulhu.play import sanity


def _book_key(title: str) -> str:
    """`El Necronomicón` is `Necronomicon`."""
    first, _, rest = title.partition(" ")
    return key_of(rest if rest and exactly(first, [Named(None, T("sk-article"))]) else title)


def titles(ctx: Context) -> list[str]:
    """The books that someone at the table has read."""
    return [title for sheet in ctx.all(Investigator) for title in sheet.books]


def _book(ctx: Context, title: str, grade: Grade | None, language: str | None) -> BookEntry:
    """The entry in reach or, for whoever narrates, the book that the options describe."""
    books = ctx.catalogue(BookEntry)
    book = next((each for each in books if _book_key(title) in map(_book_key, spellings(each.label))), None)
    if book is None and grade and language and ctx.narrates:
        tongue = TextBox("language", T("entry-sketchthulhu-book.language")).read(
            Answer(fields={"language": (language,)})
        )
        return BookEntry(key="typed", name=Words(title, title), grade=grade, language=tongue)
    book = book or match(title, books.named(), "sk-book-unknown.narrator" if ctx.narrates else "sk-book-unknown")
    if grade not in (None, book.grade) or key_of(language or book.language) != key_of(book.language):
        raise refuse("sk-book-is-set", title=book.name)
    return book


def read(ctx: Context, title: str, grade: Grade | None, language: str | None, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Investigator, character)
    sheet.require_conscious()
    book = _book(ctx, TextBox("title", T("sk-book.title")).read(Answer(fields={"title": (title,)})), grade, language)
    title = plain(book.name, ctx.table.language)
    if not sheet.knows(key_of(book.language)):
        known = join(each.label for each in sheet.languages)
        raise refuse("sk-book.language", name=sheet.name, language=book.language, known=known)
    if set(map(_book_key, [title, *spellings(book.label)])) & set(map(_book_key, sheet.books)):
        raise refuse("sk-book.again", name=sheet.name, title=title)
    if len(sheet.books) >= MOST_BOOKS:
        raise refuse("sk-too-many", what=label("books"), most=MOST_BOOKS)
    sheet.books.append(title)
    with sanity.changing(ctx, sheet):
        sheet.mitos = min(TOP, sheet.mitos + TABLES.books[book.grade].mitos)
        sheet.cordura_stable -= TABLES.books[book.grade].stable
    reply = Reply([ctx.told_card(T("sk-book", title=title), sheet)])
    if book.time is None:
        reply.cards[0].lines.append(T("sk-book.time"))
        return reply
    minutes = read_duration(book.time)
    reply.cards[0].lines.append(T("sk-book-takes", span=duration(minutes)))
    reply.controls.append(
        Button(T("sk-book-takes.pass"), Route("table.wait", argument=f"{minutes}:{ctx.table.minutes}"))
    )
    return reply
