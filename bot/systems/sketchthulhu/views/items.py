"""How weapons and other belongings read."""

from collections.abc import Iterable

from bot.core.ui import Markup, MenuItem, T, Text, join, signed, spaced
from bot.systems.sketchthulhu.content import Weapon
from bot.systems.sketchthulhu.model.items import Item


def described(weapon: Weapon) -> Text:
    """A weapon's line of the table."""
    parts: list[Text] = []
    if weapon.reach:
        parts.append(T(f"sk-reach.{weapon.reach}"))
    if weapon.magazine:
        parts.append(T("sk-attacks-of", n=weapon.attacks, magazine=weapon.magazine))
    elif weapon.attacks > 1:
        parts.append(T("sk-attacks", n=weapon.attacks))
    if weapon.halves:
        parts.append(T("sk-damage.half"))
    if weapon.damage or not weapon.halves:
        parts.append(T("sk-damage", n=signed(weapon.damage)))
    if weapon.close:
        parts.append(T("sk-damage.close", n=signed(weapon.close)))
    return join(parts)


def armed_line(item: Item) -> Text:
    magazine = item.figures.magazine
    if magazine:
        return spaced(item.label, Markup(f"({item.loaded}/{magazine})"))
    return item.label


def item_line(item: Item) -> Text:
    line = armed_line(item)
    if item.in_hand:
        line = spaced(Markup("✋"), line)
    if item.quantity > 1:
        line = spaced(line, Markup(f"× {item.quantity}"))
    if item.weapon:
        line = join([line, described(item.figures)], " · ")
    if item.gear:
        line = join([line, *item.gear.powers(item.uses)], " · ")
    return line


def weapon_choices(weapons: Iterable[Weapon]) -> list[MenuItem]:
    return [MenuItem(each.key, each.label, join([each.text, described(each)], " · ")) for each in weapons]
