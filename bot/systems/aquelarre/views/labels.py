"""Short texts for scores, items and foes."""

from collections import Counter
from collections.abc import Iterable

from bot.core.ui import Markup, T, Text, bold, join, spaced
from bot.systems.aquelarre.model.foes import Foe
from bot.systems.aquelarre.model.items import Item
from bot.systems.aquelarre.model.sheet import RASGOS, Character
from bot.systems.aquelarre.rules.checks import score_of
from bot.systems.aquelarre.rules.damage import past_armour


def label(score: str) -> Text:
    return T(f"aq-{score}")


def profession_name(key: str, feminine: bool) -> Text:
    if feminine:
        return T(f"aq-profession-{key}.feminine")
    return T(f"aq-profession-{key}")


def scores(sheet: Character, which: Iterable[str], separator: str = "\n") -> Text:
    return join((spaced(label(each), bold(score_of(sheet, each))) for each in which), separator)


def vitals(sheet: Character) -> Text:
    """`DES 7/8 · PER 4/6 · ING 4/4`."""
    parts = []
    for which in RASGOS:
        rasgo = sheet.rasgo(which)
        parts.append(spaced(T(f"aq-{which}.short"), join([bold(rasgo.now), rasgo.permanent], "/")))
    return join(parts, " · ")


def bookmark(sheet: Character) -> Text:
    if sheet.section:
        return T("aq-bookmark.section", chapter=sheet.chapter, section=sheet.section)
    return T("aq-bookmark", chapter=sheet.chapter)


def described(item: Item) -> Text:
    """An item with the figure that matters, and what it does."""
    if item.entry and (powers := item.entry.powers(item.uses)):
        return join([_with_figure(item), *powers], " · ")
    return _with_figure(item)


def _with_figure(item: Item) -> Text:
    if item.place == "weapons" and item.multiplier > 1:
        return T("aq-with-multiplier", item=item.label, n=item.multiplier)
    if item.kind == "armour":
        return T("aq-with-protection", item=item.label, n=item.protection)
    if item.kind == "object" and item.slots > 1:
        return T("aq-with-slots", item=item.label, n=item.slots)
    return item.label


def listed(items: Iterable[Item], separator: str = ", ") -> Text:
    parts: list[Text] = []
    for text, count in Counter(map(described, items)).items():
        if count > 1:
            parts.append(spaced(count, Markup("×"), text))
        else:
            parts.append(text)
    return join(parts, separator)


def weapon_name(weapon: Item | None) -> Text:
    """What an attack is made with."""
    if weapon is None:
        return T("aq-arms-of.fists")
    return described(weapon)


def foe_figures(foe: Foe) -> Text:
    return T("aq-foe-figures", destreza=foe.body.destreza, resistencia=foe.body.resistencia)


def damage_line(face: int, dealt: int, protection: int) -> Text:
    """With its working, unless it is just the die."""
    damage = past_armour(dealt, protection)
    if dealt == face and not protection:
        return T("aq-hits", n=damage)
    working = _from_the_die(face, dealt)
    if protection:
        working = spaced(working, T("aq-hits.armour", n=protection))
    return T("aq-hits.because", n=damage, working=working)


def _from_the_die(face: int, dealt: int) -> Text:
    if dealt < face:
        return Markup(f"{face} ÷2")
    if dealt > face and dealt % face == 0:
        return Markup(f"{face} ×{dealt // face}")
    return dealt
