"""How an Aquelarre sheet looks."""

from bot.core.rolls import roll_check
from bot.core.state import Context
from bot.core.ui import Card, Control, Field, Markup, MenuItem, Style, T, Text, bar, bold, join, spaced
from bot.systems.aquelarre.content import TABLES
from bot.systems.aquelarre.model.items import room_taken
from bot.systems.aquelarre.model.sheet import RASGOS, Character
from bot.systems.aquelarre.rules.checks import SCORES, score_of
from bot.systems.aquelarre.views.labels import bookmark, label, listed, vitals

DONES = ("fortuna", "templanza", "sabiduria")


def summary(sheet: Character) -> list[Text]:
    others = (spaced(label(which), bold(score_of(sheet, which))) for which in ("suerte", "rr", "irr"))
    return [
        T(f"aq-profession-{sheet.profession}"),
        vitals(sheet),
        join(others, " · "),
        T("aq-dead") if sheet.dead else "",
    ]


def pages(ctx: Context, sheet: Character) -> list[Card]:
    def scores(*which: str) -> Text:
        return join((spaced(label(each), bold(score_of(sheet, each))) for each in which), "\n")

    head = join([T(f"aq-profession-{sheet.profession}"), bookmark(sheet), T("aq-dead") if sheet.dead else ""], " · ")
    card = sheet.card(T("game-aquelarre"), head)
    card.fields = [Field(label(which), bar(sheet.rasgo(which).now, sheet.rasgo(which).permanent)) for which in RASGOS]
    purse = join([T("aq-money", n=sheet.maravedies), T("aq-bolts-count", n=sheet.bolts) if sheet.bolts else ""], "\n")
    arms = [*sheet.weapons(), *(item for item in sheet.items if item.place in ("shield", "armour"))]
    backpack = T("aq-backpack", used=room_taken(sheet.items, "backpack"), most=TABLES.capacity["backpack"])
    card.fields += [
        Field(label("suerte"), bar(sheet.suerte, sheet.fortuna)),
        Field(T("aq-dones"), scores(*DONES)),
        Field(T("aq-atributos"), scores("rr", "irr", "experiencia")),
        Field(T("aq-arms"), listed(arms, "\n")),
        Field(backpack, listed((item for item in sheet.items if item.kind == "object" and item.slots), "\n")),
        Field(T("aq-purse"), purse),
    ]
    if small := [item for item in sheet.items if not item.room]:
        card.fields.append(Field(T("aq-small-things"), listed(small), inline=False))
    return [card]


def buttons(ctx: Context, sheet: Character) -> list[Control]:
    if sheet.dead:
        return []
    others = [MenuItem(which, label(which)) for which in SCORES if which not in RASGOS]
    return [
        *(roll_check.button(spaced(Markup("🎲"), label(which)), sheet, which, Style.MAIN) for which in RASGOS),
        roll_check.menu(T("aq-other-check"), sheet, others),
    ]
