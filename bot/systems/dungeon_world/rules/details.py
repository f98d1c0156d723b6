"""Looks, and the names and choices that some moves ask for. Each is a listed key or its player's own words."""

from bot.core.ui import Text
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules import traits

PRECISE = "precise"


def looks(sheet: Character) -> dict[str, list[str]]:
    return TABLES.looks.get(sheet.character_class, {})


def asked_by_moves(sheet: Character) -> dict[str, list[str]]:
    own = {move.key for move in sheet.repertoire.own}
    return {key: detail.options for key, detail in TABLES.details.items() if own.intersection(detail.moves)}


def label(key: str) -> Text:
    if key in TABLES.details:
        return TABLES.details[key].name
    return key


def worded(value: str) -> Text:
    return TABLES.detail_names.get(value, value)


def put(details: dict[str, str], key: str, value: str) -> None:
    if value:
        details[key] = value
    else:
        details.pop(key, None)


def counts_as_precise(sheet: Character, weapon: Item) -> bool:
    """Whether it is of the kind that the character may always wield with DES."""
    kind = sheet.details.get(PRECISE)
    if kind is None or PRECISE not in asked_by_moves(sheet):
        return False
    if weapon is traits.signature_weapon(sheet):
        return kind in traits.chosen(sheet, "form")
    return weapon.key in TABLES.weapon_kinds.get(kind, ())
