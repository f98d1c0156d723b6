"""Each reader's own notes on a book, and the sections that they may read again. Both are shown in private."""

from pydantic import Field

from bot.core import limits
from bot.core.play import Who
from bot.core.state import Context, Document, Policy
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Control,
    Form,
    Menu,
    MenuItem,
    Mode,
    Reply,
    Route,
    T,
    Text,
    TextBox,
    join,
    refuse,
    require_short,
)
from bot.engine.handlers import database_handler
from bot.features.gamebook.parsing.book import Section
from bot.features.gamebook.parsing.places import cited
from bot.features.gamebook.play import shelf
from bot.features.gamebook.play.reading import BookProgress
from bot.store.database import Connection

JOURNAL = limits.BOX  # characters, so that a form can show it whole
MOST_JOURNALS = 20  # of one reader at a table


def _box(name: str, message: str, most: int) -> TextBox:
    return TextBox(name, T(message), T(f"{message}-hint"), required=False, most=most, long=True)


NOTE = _box("note", "gamebook-journal.note", limits.NOTE)
EARLIER = _box("journal", "gamebook-journal.earlier", JOURNAL)


class BookJournal(Document):
    """What one reader wrote about a book. It outlasts a restart, as a pencil note would."""

    KIND = "gamebook.journal"
    POLICY = Policy.SECRET_STAYS
    OWN_WORDS = True

    book: str
    text: str = Field("", max_length=JOURNAL)


def _journal(ctx: Context, reading: BookProgress) -> BookJournal:
    own = ctx.documents.select(BookJournal, table=ctx.table_id, owner=ctx.user)
    return next((each for each in own if each.book == reading.book), BookJournal(owner=ctx.user, book=reading.book))


def form(ctx: Context, reading: BookProgress) -> Form:
    text = _journal(ctx, reading).text
    return Form(T("gamebook-journal"), [NOTE, EARLIER.showing(text)] if text else [NOTE])


def write(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    """Add a note, headed by the open section, to the journal as its writer left it in the form."""
    journal = _journal(ctx, reading)
    lines = [EARLIER.read(answer) if answer.field(EARLIER.id) else journal.text]
    if (note := NOTE.read(answer)) and reading.section:
        lines.append(f"{cited(reading.section.key)} · {note}")
    journal.text = "\n".join(lines).strip()
    require_short(T("gamebook-journal"), journal.text, JOURNAL)
    if journal.text:
        ctx.add(journal)
    elif journal.id:
        ctx.remove(journal)
    if len(ctx.documents.select(BookJournal, table=ctx.table_id, owner=ctx.user)) > MOST_JOURNALS:
        raise refuse("gamebook-journal.too-many", most=MOST_JOURNALS)
    return Reply([_card(ctx, reading)], private=True)


def _card(ctx: Context, reading: BookProgress) -> Card:
    text = _journal(ctx, reading).text or T("gamebook-journal.empty")
    return Card(T("gamebook-journal"), [text], author=reading.cover.title)


async def show(ctx: Context, connection: Connection, reading: BookProgress, skip: int = 0) -> Reply:
    """Show the journal, with a menu of the sections already read that starts `skip` from the latest."""
    return Reply([_card(ctx, reading)], await _visited(ctx, connection, reading, skip), private=True)


async def _visited(ctx: Context, connection: Connection, reading: BookProgress, skip: int) -> list[Control]:
    keys = [*reversed(reading.memory.visited), shelf.PREFACE]
    found = await shelf.sections(ctx, connection, reading.book, keys[skip : skip + limits.MENU])
    listed = [found[key] for key in keys if key in found and found[key].text]
    items = [MenuItem(each.key, _title(each), reading.text_of(each)[:200]) for each in listed]
    controls: list[Control] = [Menu(T("gamebook-journal.reread"), Route(reread.action, reading, str(skip)), items)]
    for name, to in (("later", skip - limits.MENU), ("older", skip + limits.MENU)):
        if 0 <= to < len(keys):
            controls.append(Button(T(f"gamebook-journal.{name}"), Route(reread.action, reading, str(to))))
    return controls


def _title(section: Section) -> Text:
    if section.key == shelf.PREFACE:
        return T("gamebook-preface")
    return join([cited(section.key), section.title], " · ")


@database_handler("gamebook.reread", BookProgress, Who.ANYONE)
async def reread(ctx: Context, connection: Connection, reading: BookProgress, answer: Answer) -> Reply:
    """Show a visited section again, without turning to it, or another page of the menu of them."""
    ctx.require_member()
    reply = await show(ctx, connection, reading, int(answer.key))
    reply.mode = Mode.REPLACE
    if answer.values:
        found = await shelf.sections(ctx, connection, reading.book, [answer.value])
        if not found or answer.value not in (*reading.memory.visited, shelf.PREFACE):
            raise refuse("gamebook-journal.unread")
        section = found[answer.value]
        text = reading.text_of(section)
        reply.cards = [Card(_title(section), [text], author=reading.cover.title, picture=section.picture)]
    return reply
