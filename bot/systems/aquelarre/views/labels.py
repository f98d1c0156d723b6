"""Short names for scores, items and foes."""

from collections import Counter
from collections.abc import Iterable

from bot.core.ui import Markup, T, Text, bold, join, spaced
from bot.systems.aquelarre.model.foes import Foe
from bot.systems.aquelarre.model.items import Item
from bot.systems.aquelarre.model.sheet import RASGOS, Character


def label(score: str) -> Text:
    return T(f"aq-{score}")


def described(item: Item) -> Text:
    """An item with the figure that matters."""
    if item.place == "weapons" and item.multiplier > 1:
        return T("aq-with-multiplier", item=item.label, n=item.multiplier)
    if item.kind == "armour":
        return T("aq-with-protection", item=item.label, n=item.protection)
    return T("aq-with-slots", item=item.label, n=item.slots) if item.kind == "object" and item.slots > 1 else item.label


def listed(items: Iterable[Item], separator: str = ", ") -> Text:
    counts = Counter(described(item) for item in items)
    return join((spaced(n, Markup("×"), text) if n > 1 else text for text, n in counts.items()), separator)


def vitals(sheet: Character) -> Text:
    """`DES 7/8 · PER 4/6 · ING 4/4`."""
    scores = ((T(f"aq-{which}.short"), sheet.rasgo(which)) for which in RASGOS)
    return join((spaced(short, join([bold(rasgo.now), rasgo.permanent], "/")) for short, rasgo in scores), " · ")


def bookmark(sheet: Character) -> Text:
    return T("aq-bookmark.section" if sheet.section else "aq-bookmark", chapter=sheet.chapter, section=sheet.section)


def foe_figures(foe: Foe) -> Text:
    return T("aq-foe-figures", destreza=foe.body.destreza, resistencia=foe.body.resistencia)


def damage_line(face: int, dealt: int, protection: int) -> Text:
    """With its working, unless it is just the die."""
    scaled = f"{face} ×{dealt // face}" if dealt % face == 0 else f"{face} ÷2" if dealt < face else str(dealt)
    working = spaced(face if dealt == face else Markup(scaled), T("aq-hits.armour", n=protection) if protection else "")
    damage = max(0, dealt - protection)
    return T("aq-hits.because", n=damage, working=working) if protection or dealt != face else T("aq-hits", n=damage)
