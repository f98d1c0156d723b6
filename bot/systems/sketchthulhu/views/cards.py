"""How a Sketchthulhu sheet looks."""

from typing import NamedTuple

from bot.core import limits
from bot.core.rolls import roll_check
from bot.core.state import Context
from bot.core.ui import (
    Card,
    Codec,
    Control,
    Field,
    Markup,
    MenuItem,
    Style,
    T,
    Text,
    bar,
    bold,
    italic,
    join,
    signed,
    spaced,
)
from bot.systems.sketchthulhu.content import ATTRIBUTES, Horror, in_use, label, skill_label
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.model.skills import Spell
from bot.systems.sketchthulhu.views.items import item_line


def conditions(sheet: Investigator) -> list[Text]:
    if sheet.dead:
        return [T("sk-state.dead")]
    states = {
        "bleeding": sheet.bleeding,
        "stable": sheet.vida <= 0 and sheet.treated,
        "fainted": sheet.fainted,
        "raving": sheet.crisis == "raving",
        "calmed": sheet.crisis == "calmed",
        "psychiatrist": sheet.therapy == "psychiatrist",
        "asylum": sheet.therapy == "asylum",
    }
    cared = [T("sk-state.cared", name=sheet.carer.name)] if sheet.carer else []
    return [*(T(f"sk-state.{state}") for state, holds in states.items() if holds), *cared]


def _scores(sheet: Investigator, *which: str, separator: str = " · ") -> Text:
    return join((spaced(label(each), bold(getattr(sheet, each))) for each in which), separator)


def summary(sheet: Investigator) -> list[Text]:
    pools = (("vida", sheet.vida_max), ("cordura", sheet.cordura_stable), ("magia", sheet.magia_max))
    return [
        _scores(sheet, *ATTRIBUTES),
        join((spaced(label(name), join([bold(getattr(sheet, name)), most], "/")) for name, most in pools), " · "),
        _scores(sheet, "suerte", *(["credito"] if sheet.credito_permanent else [])),
        *conditions(sheet),
    ]


def skill_names(sheet: Investigator) -> Text:
    return join(
        [*map(skill_label, sheet.skills), *(each.label for each in sheet.own_skills if each.group != "language")]
    )


def spell_line(spell: Spell) -> Text:
    return join([T("sk-spell.cost", n=spell.magia), T("sk-spell.resisted") if spell.resisted else ""], " · ")


def fields(sheet: Investigator, *, credit: bool) -> list[Field]:
    sanity = join(
        [
            bar(sheet.cordura, sheet.cordura_stable),
            T("sk-cordura-bounds", stable=sheet.cordura_stable, most=sheet.cordura_max),
        ],
        "\n",
    )
    wealth = spaced(label("credito"), join([bold(sheet.credito), sheet.credito_permanent], "/")) if credit else ""
    made = [
        Field(label("vida"), bar(sheet.vida, sheet.vida_max)),
        Field(label("cordura"), sanity),
        Field(label("magia"), bar(sheet.magia, sheet.magia_max)),
        Field(T("sk-attributes"), _scores(sheet, *ATTRIBUTES, "mitos", separator="\n")),
        Field(T("sk-resources"), join([_scores(sheet, "suerte"), wealth, _scores(sheet, "points")], "\n")),
        Field(label("languages"), join(each.label for each in sheet.languages)),
        Field(label("skills"), skill_names(sheet), inline=False),
    ]
    lists: dict[str, list[Text]] = {
        "weapons": [item_line(item) for item in sheet.items if item.weapon],
        "things": [*_money(sheet), *(item_line(item) for item in sheet.items if not item.weapon)],
        "disorders": [*sheet.disorders],
    }
    return made + [Field(label(name), join(lines, "\n"), inline=False) for name, lines in lists.items() if lines]


def _money(sheet: Investigator) -> list[Text]:
    if not sheet.money:
        return []
    return [T("give.counted", what=T("sk-money"), n=sheet.money)]


def pages(ctx: Context, sheet: Investigator) -> list[Card]:
    order = T(f"choice-sketchthulhu-order-order-{sheet.order}") if sheet.order != "ask" else ""
    card = sheet.card(T("game-sketchthulhu"), join([T("sk-years", n=sheet.age), *conditions(sheet), order], " · "))
    card.fields = fields(sheet, credit=in_use(ctx, "credit"))
    if not (sheet.spells or sheet.books):
        return [card]
    lore = sheet.card(T("sk-lore"))
    lore.fields = [
        Field(each.name, join([spell_line(each), italic(each.effect)], "\n"), False) for each in sheet.spells
    ]
    if sheet.books:
        lore.fields.append(Field(label("books"), join(sheet.books, "\n"), inline=False))
    return [card, lore]


class _CheckChoice(NamedTuple):
    """As `CheckRequest.from_control` reads it."""

    check: str
    qualifier: str


_CHECK_CHOICE = Codec(_CheckChoice, "|")


def _horror_choice(horror: Horror) -> MenuItem:
    figures = T("sk-horror-figures", modifier=signed(horror.modifier), minimum=horror.minimum)
    value = _CHECK_CHOICE.write(_CheckChoice("cordura", horror.key))
    return MenuItem(value, horror.label, join([horror.text, figures], " · "))


def buttons(ctx: Context, sheet: Investigator) -> list[Control]:
    if sheet.dead:
        return []
    skills = [MenuItem(key, skill_label(key)) for key in sheet.skills]
    skills += [MenuItem(skill.key, skill.label) for skill in sheet.own_skills]
    horrors = [_horror_choice(horror) for horror in ctx.catalogue(Horror)]
    spells = [MenuItem(spell.key, spell.name, spell_line(spell)) for spell in sheet.spells]
    return [
        *(roll_check.button(spaced(Markup("🎲"), label(which)), sheet, which, Style.MAIN) for which in ATTRIBUTES),
        roll_check.menu(T("sk-menu.skill"), sheet, skills[: limits.MENU], "skill"),
        roll_check.menu(T("sk-menu.horror"), sheet, horrors[: limits.MENU], "horror"),
        roll_check.menu(T("sk-menu.spell"), sheet, spells, "spell"),
    ]
