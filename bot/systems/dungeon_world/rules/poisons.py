"""Which poisons a character knows, and how safely."""

from bot.core.ui import T, Text
from bot.systems.dungeon_world.content.effects import SafePoisons, TouchPoisons
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.sheet import MOST_TRAITS, Character


def _own(sheet: Character) -> list[str]:
    return [trait.removeprefix("poison-") for trait in sheet.traits if trait.startswith("poison-")]


def known(sheet: Character, only_own: bool) -> list[str]:
    """The keys of their own poison and of those that they have used."""
    if only_own:
        return _own(sheet)
    return list(dict.fromkeys([*_own(sheet), *sheet.poisons_used]))


def is_safe(sheet: Character, item: Item) -> bool:
    if not item.has("dangerous") or item.key in _own(sheet):
        return True
    return item.key in sheet.poisons_used and sheet.has(SafePoisons)


def handle(sheet: Character, item: Item) -> Text:
    """Notes that a dose was used, and says what that means for this character."""
    safe = is_safe(sheet, item)
    if item.key and item.key not in sheet.poisons_used:
        sheet.poisons_used = [*sheet.poisons_used, item.key][-MOST_TRAITS:]
    if not safe:
        return T("dw-handling.dangerous", name=sheet.name)
    if item.has("applied") and sheet.has(TouchPoisons):
        return T("dw-handling.touch")
    return ""
