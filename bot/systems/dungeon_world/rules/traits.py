"""Picks from the lists of creation that are made later: for a move of another class, or one that improves them."""

from collections.abc import Sequence

from bot.core.ui import Text
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.moves import Companion
from bot.systems.dungeon_world.model.sheet import Character

GROUPS = {group.id: group for rule in TABLES.classes.values() for group in rule.traits}
SECOND_RANGE = "second"  # of a versatile weapon; it is a tag alone, and no trait


def signature_weapon(sheet: Character) -> Item | None:
    keys = [rule.signature for rule in TABLES.classes.values() if rule.signature]
    return next((item for item in sheet.items if item.key in keys), None)


def chosen(sheet: Character, group: str) -> list[str]:
    return [trait.removeprefix(f"{group}-") for trait in sheet.traits if trait.startswith(f"{group}-")]


def left(sheet: Character, group: str) -> list[str]:
    """What can still be picked from that list."""
    if group == SECOND_RANGE:
        group = "range"
    if group not in GROUPS:
        return []
    return [key for key in GROUPS[group].options if key not in chosen(sheet, group)]


def label(group: str, key: str) -> Text:
    if group == SECOND_RANGE:
        return labels.tag(key)
    return labels.trait(f"{group}-{key}")


def due(sheet: Character) -> tuple[str, int] | None:
    """The next list to pick from, and how many."""
    for group in sheet.traits_due:
        if options := left(sheet, group):
            return group, min(len(options), sheet.traits_due.count(group))
    return None


def begin(sheet: Character, group: str) -> None:
    """Leaves due what a new character picks from that list, unless this one has picked from it before."""
    if group not in GROUPS or chosen(sheet, group) or group in sheet.traits_due:
        return
    picks = GROUPS[group].picks
    if isinstance(picks, int):
        sheet.traits_due += [group] * picks
    for rule in TABLES.classes.values():
        if rule.signature and GROUPS[group] in rule.traits and signature_weapon(sheet) is None:
            weapon = Item.listed(rule.signature)
            weapon.tags = []
            sheet.take(weapon)


def pick(sheet: Character, group: str, keys: list[str]) -> None:
    sheet.traits_due = [each for each in sheet.traits_due if each != group]
    for key in keys:
        if group != SECOND_RANGE:
            sheet.traits.append(f"{group}-{key}")
        if group in ("range", SECOND_RANGE, "enhancement"):
            _shape_weapon(sheet, group, key)
        elif group == "nature":
            _befriend(sheet, key)
        elif group == "poison":
            _supply(sheet, key)


def drop_extra(sheet: Character, group: str) -> None:
    """The newest pick beyond those of creation, or one that is still due."""
    if group in sheet.traits_due:
        sheet.traits_due.remove(group)
        return
    keys, usual = chosen(sheet, group), GROUPS[group].picks
    if isinstance(usual, str):
        usual = getattr(sheet.companion, usual, 0)
    if len(keys) > int(usual):
        sheet.traits.remove(f"{group}-{keys[-1]}")
        if group == "enhancement":
            _strip_weapon(sheet, keys[-1])


def _strip_weapon(sheet: Character, key: str) -> None:
    weapon = signature_weapon(sheet)
    if weapon is None:
        return
    going: Sequence[str] = ()
    if key == "versatile":
        sheet.traits_due = [each for each in sheet.traits_due if each != SECOND_RANGE]
        going = left(sheet, SECOND_RANGE)
    elif extra := TABLES.enhancements.get(key):
        weapon.improve(-extra.weight, -extra.damage, -extra.piercing)
        going = extra.tags
    weapon.tags = [tag for tag in weapon.tags if tag not in going]


def _shape_weapon(sheet: Character, group: str, key: str) -> None:
    weapon = signature_weapon(sheet)
    if weapon is None:
        return
    extra = TABLES.enhancements.get(key)
    if group != "enhancement":
        weapon.add_tags([key])
    elif key == "versatile":
        sheet.traits_due.insert(0, SECOND_RANGE)
    elif extra:
        weapon.improve(extra.weight, extra.damage, extra.piercing)
        weapon.add_tags(extra.tags)


def _befriend(sheet: Character, nature: str) -> None:
    figures = TABLES.companions.get(nature, {})
    sheet.companion = Companion(**figures)
    for group in GROUPS.values():
        if isinstance(group.picks, str):
            sheet.traits_due += [group.id] * figures.get(group.picks, 0)


def _supply(sheet: Character, key: str) -> None:
    item = Item.listed(key)
    for gear in TABLES.starting.values():
        item = item.model_copy(update=gear.get(key, {}))
    sheet.take(item)
