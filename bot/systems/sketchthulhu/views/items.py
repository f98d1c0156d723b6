"""How weapons and other belongings read."""

from collections.abc import Iterable

from bot.core.ui import Markup, MenuItem, T, Text, join, signed, spaced
from bot.systems.sketchthulhu.model.sheet import Item, weapon_label

CLASSES = ("light", "war", "two_handed")  # whose names do not say what they are


def described(item: Item) -> Text:
    """A weapon's line of the table."""
    weapon = item.figures
    parts = [
        T(f"sk-reach.{weapon.reach}") if weapon.reach else "",
        T("sk-attacks-of", n=weapon.attacks, magazine=weapon.magazine) if weapon.magazine else "",
        T("sk-damage.half") if weapon.halves else T("sk-damage", n=signed(weapon.damage)),
        T("sk-damage.close", n=signed(weapon.close)) if weapon.close else "",
    ]
    return join(parts)


def armed_line(item: Item) -> Text:
    magazine = item.figures.magazine
    return spaced(item.label, Markup(f"({item.loaded}/{magazine})") if magazine else "")


def item_line(item: Item) -> Text:
    name = spaced(
        Markup("✋") if item.in_hand else "", armed_line(item), Markup(f"× {item.quantity}" * (item.quantity > 1))
    )
    return join([name, described(item) if item.weapon else ""], " · ")


def weapon_choices(keys: Iterable[str]) -> list[MenuItem]:
    examples = {key: T(f"sk-weapon-{key}.about") for key in CLASSES}
    return [
        MenuItem(key, weapon_label(key), join([examples.get(key, ""), described(Item.armed(key))], " · "))
        for key in keys
    ]
