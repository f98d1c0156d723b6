"""`/sketchthulhu read`: the books of the Mitos."""

from typing import Literal, TypeAlias

from bot.core import limits
from bot.core.state import Context, seats
from bot.core.ui import Answer, Named, Reply, T, TextBox, exactly, join, refuse
from bot.systems.sketchthulhu.content import TABLES, TOP, label
from bot.systems.sketchthulhu.model.sheet import MOST_BOOKS, Investigator
from bot.systems.sketchthulhu.model.skills import key_of
from bot.systems.sketchthulhu.play import sanity

Grade: TypeAlias = Literal["tangential", "specific", "profound"]


def _book_key(title: str) -> str:
    """`El Necronomicón` is `Necronomicon`."""
    first, _, rest = title.partition(" ")
    return key_of(rest if rest and exactly(first, [Named(None, T("sk-article"))]) else title)


def titles(ctx: Context) -> list[str]:
    """The books that someone at the table has read."""
    return [title for sheet in ctx.all(Investigator) for title in sheet.books]


def read(ctx: Context, title: str, grade: Grade, language: str, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Investigator, character)
    sheet.require_conscious()
    title = TextBox("title", T("sk-book.title")).read(Answer(fields={"title": (title,)}))
    if not sheet.knows(key_of(language)):
        known = join(each.label for each in sheet.languages)
        raise refuse("sk-book.language", name=sheet.name, language=language[: limits.NAME], known=known)
    if _book_key(title) in map(_book_key, sheet.books):
        raise refuse("sk-book.again", name=sheet.name, title=title)
    if len(sheet.books) >= MOST_BOOKS:
        raise refuse("sk-too-many", what=label("books"), most=MOST_BOOKS)
    sheet.books.append(title)
    with sanity.changing(ctx, sheet):
        sheet.mitos = min(TOP, sheet.mitos + TABLES.books[grade].mitos)
        sheet.cordura_stable -= TABLES.books[grade].stable
    ctx.tell(T("sk-book.time"))
    return Reply([ctx.told_card(T("sk-book", title=title), sheet)])
