"""`/sketchthulhu read`, `spell` and `learn`: the books of the Mitos, and the spells that a table can learn."""

from bot.core import limits
from bot.core.content import Json, key_for, written
from bot.core.play import Who, duration, handler, read_duration
from bot.core.state import Context, Table, sheet_lookup
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Filled,
    Form,
    MenuItem,
    Named,
    Number,
    Pick,
    Reply,
    Route,
    Style,
    Suggestion,
    T,
    Text,
    TextBox,
    Words,
    among,
    bold,
    change,
    exactly,
    is_called,
    italic,
    join,
    match,
    notice,
    plain,
    refuse,
    require_short,
    spellings,
)
from bot.systems.sketchthulhu.content import EFFECT, GAME, TOP, BookEntry, Grade, SpellEntry, label
from bot.systems.sketchthulhu.model.sheet import (
    MOST_BOOKS,
    MOST_SPELLS,
    Basket,
    Grimoire,
    Investigator,
    Spell,
    UnreadBook,
    key_of,
)
from bot.systems.sketchthulhu.play import sanity
from bot.systems.sketchthulhu.play.rolling import wait_button
from bot.systems.sketchthulhu.rules import buy, require_new_name
from bot.systems.sketchthulhu.views import spell_line

# Books


def _book_key(title: str) -> str:
    """Return the key by which titles are compared, so that `El Necronomicón` is `Necronomicon`."""
    first, _, rest = title.partition(" ")
    return key_of(rest if rest and is_called(first, T("sk-article")) else title)


def _entry_of(ctx: Context, title: str) -> BookEntry | None:
    books = ctx.catalogue(BookEntry).fitting(title)
    return next((each for each in books if _book_key(title) in map(_book_key, spellings(each.label))), None)


def typed_name(what: Text, typed: str) -> str:
    """Return a name with its spaces tidied, or refuse one that is blank or too long."""
    name = " ".join(typed.split())
    if not name:
        raise refuse("form-empty", label=what)
    require_short(what, name, limits.NAME)
    return name


def _book(ctx: Context, title: str, grade: Grade | None, language: str | None) -> BookEntry:
    """Find the book among the entries in reach. Whoever narrates may instead describe one with the options."""
    books, book = ctx.catalogue(BookEntry).fitting(title), _entry_of(ctx, title)
    if book is None and grade and language and ctx.narrates:
        tongue = typed_name(T("entry-sketchthulhu-book.language"), language)
        return BookEntry(key="typed", name=Words(title, title), grade=grade, language=tongue)
    book = book or match(title, books.named(), "sk-book-unknown.narrator" if ctx.narrates else "sk-book-unknown")
    if grade not in (None, book.grade) or key_of(language or book.language) != key_of(book.language):
        raise refuse("sk-book-is-set", title=book.name)
    return book


def read(
    ctx: Context, title: str, grade: Grade | None, language: str | None, character: str | None, time: str | None
) -> Reply:
    """Have a character read a book. Once its time has passed, it raises Mitos and may cost stable Cordura."""
    sheet = sheet_lookup.acting(ctx, Investigator, character)
    sheet.require_conscious()
    book = _book(ctx, typed_name(T("sk-book.title"), title), grade, language)
    title = plain(book.name, ctx.table.language)
    if not sheet.knows(key_of(book.language)):
        known = join(each.label for each in sheet.languages)
        raise refuse("sk-book.language", name=sheet.name, language=book.language, known=known)
    already_read = [*sheet.books, *sheet.secret_books]
    if set(map(_book_key, [title, *spellings(book.label)])) & set(map(_book_key, already_read)):
        raise refuse("sk-book.again", name=sheet.name, title=title)
    if len(already_read) >= MOST_BOOKS:
        raise refuse("sk-too-many", what=label("books"), most=MOST_BOOKS)
    in_library = book is ctx.catalogue(BookEntry).get(book.key)  # and not just described by the options
    if in_library and ctx.library.is_hidden(book):
        sheet.secret_books.append(title)
        heading = T("sk-secret.reads")
    else:
        sheet.books.append(title)
        heading = T("sk-book", title=title)
    if time:
        ctx.require_narrator()
    if span := time or book.time:
        sheet.unread.append(UnreadBook(title=title, grade=book.grade, minutes=read_duration(span)))
        left = sum(each.minutes for each in sheet.unread) - sheet.timers.reading
        ctx.tell(T("sk-book-takes", span=duration(left)))
        return Reply([ctx.told_card(heading, sheet)], [wait_button(ctx, min(left, limits.SKIP_MINUTES))])
    sanity.study(ctx, sheet, book.grade)
    ctx.tell(T("sk-book.time"))
    return Reply([ctx.told_card(heading, sheet)])


def book_titles(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    """Suggest the books in reach, and then those that anyone at the table has read, but for secret ones."""
    return [
        *among(typed, (book.label for book in ctx.catalogue(BookEntry).fitting(typed))),
        Suggestion(typed),
        *among(typed, (title for sheet in ctx.all(Investigator) for title in sheet.books)),
    ]


def languages_known(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    """Suggest the reader's languages."""
    sheet = sheet_lookup.look_up(ctx, Investigator, filled.get("character"))
    return [*among(typed, (each.label for each in sheet.languages)), Suggestion(typed)]


def _taught(ctx: Context, sheet: Investigator) -> list[SpellEntry]:
    """List the spells in the books that the character has finished, of those that the caller may see."""
    finished = {*sheet.books, *sheet.secret_books} - {each.title for each in sheet.unread}
    books = (_entry_of(ctx, title) for title in sorted(finished))
    spells = (ctx.library.in_full(SpellEntry, book).needed(key) for book in books if book for key in book.spells)
    return [spell for spell in spells if spell]


# Spells. With a Guardián they are entries of the library, which a reveal grants.

NAME = TextBox("name", T("field-name"), T("sk-spell.name-hint"))
PRICE = Number("price", T("sk-spell.price"), 0, TOP)
MAGIA = Number("magia", T("sk-spell.magia"), 0, TOP)
RESISTED = Pick("resisted", T("sk-spell.can-resist"), [MenuItem("no", T("no")), MenuItem("yes", T("yes"))])
WHAT = TextBox("effect", T("sk-spell.effect"), T("sk-spell.effect-hint"), required=False, most=EFFECT, long=True)


def on_offer(ctx: Context) -> list[Spell]:
    """List the published spells, which anyone at the table may learn without the Guardián's leave."""
    grimoire = ctx.first(Grimoire)
    return grimoire.spells if grimoire else []


def in_reach(ctx: Context, typed: str, reader: Investigator | None = None) -> list[Named[Spell | SpellEntry]]:
    """List the spells that the caller can name: the published ones, the library's in reach, and a reader's books'."""
    published: list[Named[Spell | SpellEntry]] = [Named(spell, spell.name) for spell in on_offer(ctx)]
    taught = _taught(ctx, reader) if reader else []
    entries = {each.key: each for each in (*taught, *ctx.catalogue(SpellEntry).fitting(typed))}
    return [*published, *(Named(each, each.label) for each in entries.values())]


def spells_on_offer(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    """Suggest the spells that the caller can name."""
    reader = sheet_lookup.active(ctx, Investigator)
    return among(typed, (each.label for each in in_reach(ctx, typed, reader)))


def named(ctx: Context, name: str, reader: Investigator | None = None) -> Spell | SpellEntry:
    return match(name, in_reach(ctx, name, reader), "sk-spell.unknown")


def _as_learned(ctx: Context, spell: Spell | SpellEntry) -> Spell:
    """Return the spell as a sheet would store it, in the table's language."""
    if isinstance(spell, SpellEntry):
        return Spell.of(spell, ctx.table.language)
    return spell


def withdraw(ctx: Context, spell: Spell) -> Reply:
    """Stop offering a published spell. Those who have learned it keep it."""
    on_offer(ctx).remove(spell)
    return Reply([Card(T("sk-spell.removed", name=spell.name))])


def define(ctx: Context, name: str) -> Reply:
    """Open the form for a new spell, or for the existing one of that name."""
    ctx.require_narrator()
    found = exactly(name, in_reach(ctx, name))
    if found is None:
        return save.form(Form(T("sk-spell"), [NAME.showing(name[: limits.NAME]), PRICE, MAGIA, RESISTED, WHAT]))
    old = _as_learned(ctx, found.value)
    costs = [PRICE.showing(old.price), MAGIA.showing(old.magia)]
    resisted = RESISTED.showing("yes" if old.resisted else "no")
    form = Form(T("sk-spell"), [NAME.showing(old.name), *costs, resisted, WHAT.showing(old.effect)])
    return save.form(form, argument=found.value.key if isinstance(found.value, SpellEntry) else "")


@handler("sk.spell", Table, Who.NARRATOR, lasting=True)
def save(ctx: Context, _: Table, answer: Answer) -> Reply:
    """Save the spell form. When the GM saves it, the sheets that know the spell are updated too."""
    spell = Spell(
        name=NAME.read(answer),
        price=PRICE.read(answer),
        magia=MAGIA.read(answer),
        resisted=RESISTED.read(answer) == "yes",
        effect=WHAT.read(answer),
    )
    require_new_name(spell.name)
    ctx.open_table(GAME)
    for sheet in ctx.all(Investigator) if ctx.is_gm else ():
        for place, known in enumerate(sheet.spells):
            if known.key == spell.key:
                sheet.spells[place] = spell.model_copy(update={"secret": known.secret})
    old = ctx.catalogue(SpellEntry).get(answer.key)
    published = any(each.key == spell.key for each in on_offer(ctx))
    if published or (ctx.table.gm is None and old is None):
        return _publish(ctx, spell)
    return _file(ctx, spell, old)


def _publish(ctx: Context, spell: Spell) -> Reply:
    """Put the spell in the grimoire, where the whole table can learn it."""
    grimoire = ctx.first(Grimoire) or ctx.add(Grimoire())
    grimoire.spells = [*(each for each in grimoire.spells if each.key != spell.key), spell]
    if len(grimoire.spells) > MOST_SPELLS:
        raise refuse("sk-too-many", what=label("spells"), most=MOST_SPELLS)
    lines = [spell_line(spell), italic(spell.effect), T("sk-spell.to-learn", n=spell.price)]
    return Reply([Card(T("sk-spell.defined", name=spell.name), lines)])


def _file(ctx: Context, spell: Spell, old: SpellEntry | None) -> Reply:
    """Store the spell in the library. A name or an effect that was left unchanged keeps its other language."""
    data: Json = {"key": key_for(spell.name), "name": spell.name, "text": spell.effect}
    if old and _as_learned(ctx, old).name == spell.name:
        data = written(old)
        if _as_learned(ctx, old).effect != spell.effect:
            data["text"] = spell.effect
    entry = SpellEntry.model_validate(data | spell.model_dump(include={"price", "magia", "resisted"}))
    ctx.library.keep(entry)
    if ctx.table.gm is None:
        return Reply([entry.card()])
    grant = Button(T("sk-grant.button"), Route("library.reveal", argument=entry.reference), Style.MAIN)
    return Reply([entry.card(), Card(lines=[T("sk-grant")])], [grant], private=True)


def learn(ctx: Context, name: str, character: str | None) -> Reply:
    """Have a character pay skill points for a spell in reach."""
    sheet = sheet_lookup.acting(ctx, Investigator, character)
    sheet.require_conscious()
    found, before = named(ctx, name, sheet), sheet.points
    spell = _as_learned(ctx, found)
    spell.secret = isinstance(found, SpellEntry) and ctx.library.is_hidden(found)
    require_new_name(spell.name)
    buy(sheet, Basket(spells=[spell]))
    details, paid = [spell_line(spell), italic(spell.effect)], change(label("points"), before, sheet.points)
    if spell.secret:
        ctx.post(notice(bold(spell.name), *details))
        ctx.tell(paid)
        return Reply([ctx.told_card(T("sk-secret.learns"), sheet)])
    ctx.tell(*details, paid)
    return Reply([ctx.told_card(T("sk-spell.learned", name=spell.name), sheet)])
