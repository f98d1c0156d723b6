"""Books, and the spells that the Guardián defines for the table."""

from bot.core import limits
from bot.core.play import Who, handler
from bot.core.state import Context, Table, seats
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
    match,
    refuse,
)
from bot.systems.sketchthulhu.content import GAME, TOP, label
from bot.systems.sketchthulhu.model.basket import Basket
from bot.systems.sketchthulhu.model.grimoire import Grimoire
from bot.systems.sketchthulhu.model.sheet import MOST_SPELLS, Investigator
from bot.systems.sketchthulhu.model.skills import EFFECT, Spell
from bot.systems.sketchthulhu.rules.purchases import buy
from bot.systems.sketchthulhu.rules.skills import require_new_name
from bot.systems.sketchthulhu.views.cards import spell_line

NAME = TextBox("name", T("field-name"), T("sk-spell.name-hint"))
PRICE = Number("price", T("sk-spell.price"), 0, TOP)
MAGIA = Number("magia", T("sk-spell.magia"), 0, TOP)
RESISTED = Pick("resisted", T("sk-spell.can-resist"), [MenuItem("no", T("no")), MenuItem("yes", T("yes"))])
WHAT = TextBox("effect", T("sk-spell.effect"), required=False, most=EFFECT, long=True)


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
