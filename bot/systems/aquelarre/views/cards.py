"""How an Aquelarre sheet looks."""

from bot.core.rolls import roll_check
from bot.core.state import Context
from bot.core.ui import Card, Control, Field, Markup, MenuItem, Style, T, Text, bar, join, spaced
from bot.systems.aquelarre.content import DONES, SCORES, TABLES
from bot.systems.aquelarre.model.items import room_taken
from bot.systems.aquelarre.model.sheet import RASGOS, Character
from bot.systems.aquelarre.views.labels import bookmark, label, listed, profession_name, scores, vitals


def _death(sheet: Character) -> Text:
    if sheet.dead:
        return T("aq-dead")
    return ""


def summary(sheet: Character) -> list[Text]:
    others = scores(sheet, ("suerte", "rr", "irr"), " · ")
    return [profession_name(sheet.profession, sheet.feminine), vitals(sheet), others, _death(sheet)]


def pages(ctx: Context, sheet: Character) -> list[Card]:
    head = join([profession_name(sheet.profession, sheet.feminine), bookmark(sheet), _death(sheet)], " · ")
    card = sheet.card(T("game-aquelarre"), head)
    card.fields = [*_score_fields(sheet), *_belongings_fields(sheet)]
    return [card]


def _score_fields(sheet: Character) -> list[Field]:
    rasgos = [Field(label(which), bar(sheet.rasgo(which).now, sheet.rasgo(which).permanent)) for which in RASGOS]
    return [
        *rasgos,
        Field(label("suerte"), bar(sheet.suerte, sheet.fortuna)),
        Field(T("aq-dones"), scores(sheet, DONES)),
        Field(T("aq-atributos"), scores(sheet, ("rr", "irr", "experiencia"))),
    ]


def _belongings_fields(sheet: Character) -> list[Field]:
    worn = [item for item in sheet.items if item.place in ("shield", "armour")]
    packed = [item for item in sheet.items if item.kind == "object" and item.slots]
    small = [item for item in sheet.items if not item.room]
    backpack = T("aq-backpack", used=room_taken(sheet.items, "backpack"), most=TABLES.capacity["backpack"])
    purse = [T("aq-money", n=sheet.maravedies)]
    if sheet.bolts:
        purse.append(T("aq-bolts-count", n=sheet.bolts))
    fields = [
        Field(T("aq-arms"), listed([*sheet.weapons(), *worn], "\n")),
        Field(backpack, listed(packed, "\n")),
        Field(T("aq-purse"), join(purse, "\n")),
    ]
    if small:
        fields.append(Field(T("aq-small-things"), listed(small), inline=False))
    return fields


def buttons(ctx: Context, sheet: Character) -> list[Control]:
    if sheet.dead:
        return []
    others = [MenuItem(which, label(which)) for which in SCORES if which not in RASGOS]
    return [
        *(roll_check.button(spaced(Markup("🎲"), label(which)), sheet, which, Style.MAIN) for which in RASGOS),
        roll_check.menu(T("aq-other-check"), sheet, others),
    ]
