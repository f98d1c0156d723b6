"""Books, and the spells that the Guardián defines for the table."""

from typing import Literal, TypeAlias

from bot.core import limits
from bot.core.play import Who, handler
from bot.core.state import Context, Document, Table, seats
from bot.core.ui import (
    Answer,
    Card,
    Form,
    Input,
    MenuItem,
    Named,
    Number,
    Pick,
    Reply,
    T,
    TextBox,
    change,
    exactly,
    italic,
    join,
    match,
    refuse,
)
from bot.systems.sketchthulhu import sanity
from bot.systems.sketchthulhu.cards import spell_line
from bot.systems.sketchthulhu.checks import require_new_name
from bot.systems.sketchthulhu.sheet import EFFECT, MOST_BOOKS, MOST_SPELLS, TOP, Investigator, Spell, key_of, label
from bot.systems.sketchthulhu.shop import Basket, buy
from bot.systems.sketchthulhu.tables import GAME, TABLES

Grade: TypeAlias = Literal["tangential", "specific", "profound"]

NAME = TextBox("name", T("field-name"), T("sk-spell.name-hint"))
PRICE = Number("price", T("sk-spell.price"), 0, TOP)
MAGIA = Number("magia", T("sk-spell.magia"), 0, TOP)
RESISTED = Pick("resisted", T("sk-spell.can-resist"), [MenuItem("no", T("no")), MenuItem("yes", T("yes"))])
WHAT = TextBox("effect", T("sk-spell.effect"), required=False, most=EFFECT, long=True)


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


class Grimoire(Document):
    """The spells that can be learned at this table. A sheet keeps its own copy of each one that it learns."""

    KIND = "sketchthulhu.grimoire"

    spells: list[Spell] = []


def on_offer(ctx: Context) -> list[Spell]:
    grimoire = ctx.first(Grimoire)
    return grimoire.spells if grimoire else []


def _offered(ctx: Context) -> list[Named[Spell]]:
    return [Named(spell, spell.name) for spell in on_offer(ctx)]


def define(ctx: Context, name: str | None, remove: bool) -> Reply:
    ctx.require_narrator()
    if remove:
        spell = match(name or "", _offered(ctx), "sk-spell.unknown")
        on_offer(ctx).remove(spell)
        return Reply([Card(T("sk-spell.removed", name=spell.name))])
    form = Form(T("sk-spell"), [NAME.showing((name or "")[: limits.NAME]), PRICE, MAGIA, RESISTED, WHAT])
    if found := exactly(name or "", _offered(ctx)):
        old = found.value
        figures: list[Input] = [
            PRICE.showing(old.price),
            MAGIA.showing(old.magia),
            RESISTED.showing("yes" if old.resisted else "no"),
        ]
        form = Form(T("sk-spell"), [NAME.showing(old.name), *figures, WHAT.showing(old.effect)])
    return save.form(form)


@handler("sk.spell", Table, Who.NARRATOR, lasting=True)
def save(ctx: Context, _: Table, answer: Answer) -> Reply:
    spell = Spell(
        name=NAME.read(answer),
        price=PRICE.read(answer),
        magia=MAGIA.read(answer),
        resisted=RESISTED.read(answer) == "yes",
        effect=WHAT.read(answer),
    )
    require_new_name(spell.name)
    ctx.open_table(GAME)
    grimoire = ctx.first(Grimoire) or ctx.add(Grimoire())
    grimoire.spells = [*(each for each in grimoire.spells if each.key != spell.key), spell]
    if len(grimoire.spells) > MOST_SPELLS:
        raise refuse("sk-too-many", what=label("spells"), most=MOST_SPELLS)
    for sheet in ctx.all(Investigator) if ctx.is_gm else ():
        sheet.spells = [spell if each.key == spell.key else each for each in sheet.spells]
    lines = [spell_line(spell), italic(spell.effect), T("sk-spell.to-learn", n=spell.price)]
    return Reply([Card(T("sk-spell.defined", name=spell.name), lines)])


def learn(ctx: Context, name: str, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Investigator, character)
    sheet.require_conscious()
    spell, before = match(name, _offered(ctx), "sk-spell.unknown"), sheet.points
    buy(sheet, Basket(spells=[spell]))
    ctx.tell(spell_line(spell), italic(spell.effect), change(label("points"), before, sheet.points))
    return Reply([ctx.told_card(T("sk-spell.learned", name=spell.name), sheet)])
