"""Keeps books: the shipped ones as files, and those that were loaded or pasted as a row for each section."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable

from bot.core.content import Model
from bot.core.state import Context, Document, Policy, base36, read
from bot.core.ui import Words
from bot.features.gamebook.parsing.book import Book, Section
from bot.features.gamebook.parsing.glossary import games_with_books
from bot.features.gamebook.parsing.places import chapter_of
from bot.features.gamebook.parsing.reader import read_book, title_of
from bot.i18n import LANGUAGES, Language
from bot.store import documents
from bot.store.database import Connection
from bot.words import fold

PREFACE = "preface"  # the preface is stored as a section with this key


class Cover(Model):
    """A cover holds what is known of a book without reading its sections."""

    title: str
    game: str
    first: str
    chapters: list[int]

    @classmethod
    def of(cls, book: Book) -> "Cover":
        chapters = sorted({chapter_of(key) for key in book.sections})
        return cls(title=book.title, game=book.game, first=book.start, chapters=chapters)


class Edition(Model):
    """One upload of a book. Its sections have ids of their own, so writing them leaves the book in use whole."""

    action: str  # the one that uploaded it
    cover: Cover


class LoadedBook(Document):
    """An uploaded book is for its owner anywhere in the server, and for narrators at the table that loaded it."""

    KIND = "gamebook.book"
    POLICY = Policy.OFF_RECORD
    OWN_WORDS = True

    cover: Cover
    edition: str = ""  # the action that uploaded the sections in use
    incoming: Edition | None = None  # it is being written, or waits for its owner to confirm it
    whole: bool = False  # it has sections in use
    prepared: bool = False  # it was loaded under a GM, so only its owner sees it while the table has none
    read_at: list[int] = []  # the tables where it was started


class StoredSection(Document):
    """One section of a loaded or pasted book. A loaded book's are written directly, so the log has no copy of them."""

    KIND = "gamebook.section"
    LOAD_ON_CLICK = True
    POLICY = Policy.SECRET_STAYS
    OWN_WORDS = True

    section: Section


def loaded_key(owner: int, title: str) -> str:
    """Make a book's key from its owner and title, so that a reading goes on with a corrected file."""
    return "b" + sha256(f"{owner} {fold(title)}".encode()).hexdigest()[:20]


def pasted_key(ctx: Context) -> str:
    """Return the key of the book that this table's pasted sections make up."""
    return f"p{base36(ctx.table_id, 1)}x{ctx.table.campaign}"


def section_id(book: str, key: str, edition: str = "") -> str:
    return f"{book}{edition}-{key}"


def with_preface(book: Book) -> dict[str, Section]:
    return {PREFACE: Section(key=PREFACE, line=1, text=book.preface), **book.sections}


@dataclass(eq=False)
class Shipped:
    """A shipped book comes with the bot, as a file for each language."""

    key: str
    game: str
    files: dict[str, Traversable]  # by language

    def text(self, language: Language) -> str:
        file = self.files.get(language) or next(iter(self.files.values()))
        return file.read_text(encoding="utf-8")

    @cached_property
    def title(self) -> Words:
        return Words(title_of(self.text("es")), title_of(self.text("en")))


@cache
def read_shipped(shipped: Shipped, language: Language) -> Book:
    return read_book(shipped.text(language), shipped.game)


@cache
def shipped_books() -> dict[str, Shipped]:
    found: dict[str, Shipped] = {}
    for game in games_with_books():
        folder = files("data") / game / "gamebooks"
        if not folder.is_dir():
            continue
        for file in sorted(folder.iterdir(), key=lambda each: each.name):
            name, _, language = file.name.removesuffix(".md").rpartition(".")
            if language in LANGUAGES:
                key = f"{game}/{name}"
                found.setdefault(key, Shipped(key, game, {})).files[language] = file
    return found


async def sections(
    ctx: Context, connection: Connection, book: str, keys: Sequence[str], newest: LoadedBook | None = None
) -> dict[str, Section]:
    """Read those of these sections that the book has, if this table may read it."""
    if shipped := shipped_books().get(book):
        every = with_preface(read_shipped(shipped, ctx.table.language))
        return {key: every[key].model_copy(deep=True) for key in keys if key in every}
    headers = await documents.by_id(connection, ctx.caller.server_id, [book])
    known = [newest, ctx.documents.find(LoadedBook, book), *map(read, headers)]  # this action may have changed it
    stored = next((each for each in known if isinstance(each, LoadedBook)), None)
    # A reading may come from an imported file, which could name anyone's book.
    is_open = stored is not None and ctx.table_id in (stored.table, *stored.read_at)
    ids = [section_id(book, key, stored.edition if stored else "") for key in keys]
    rows = await documents.by_id(connection, ctx.caller.server_id, ids)
    found = [each for each in map(read, rows) if isinstance(each, StoredSection)]
    return {each.section.key: each.section for each in found if is_open or each.table == ctx.table_id}
