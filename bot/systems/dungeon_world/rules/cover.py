"""Cobertura."""

from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.sheet import Character


def starting_cover(sheet: Character) -> int:
    rule = TABLES.classes.get(sheet.character_class, TABLES.custom)
    return rule.cover or TABLES.cover
