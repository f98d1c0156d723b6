"""How many spells can be prepared."""

from bot.core import limits
from bot.core.ui import refuse
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character


def spell_levels(spells: list[CustomMove]) -> int:
    return sum(spell.spell_level or 0 for spell in spells)


def allowance(sheet: Character) -> int:
    return sheet.level + 1


def fit(sheet: Character, spell: CustomMove) -> None:
    """A spell that was just written down stays prepared if there is room for it."""
    if sum(bool(each.spell_level) for each in sheet.spells) > limits.MENU:
        raise refuse("dw-too-many-spells", most=limits.MENU)
    prepared = [each for each in sheet.spells if each.prepared]
    if spell.spell_level and (spell.spell_level > sheet.level or spell_levels(prepared) > allowance(sheet)):
        spell.prepared = False
