"""How many spells can be prepared."""

from collections.abc import Iterable

from bot.core import limits
from bot.core.ui import refuse
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character


def spell_levels(spells: Iterable[CustomMove]) -> int:
    return sum(spell.spell_level or 0 for spell in spells)


def allowance(sheet: Character) -> int:
    """The levels that prepared spells may add up to."""
    return sheet.level + 1


def within_allowance(sheet: Character, spells: Iterable[CustomMove]) -> bool:
    return spell_levels(spells) <= allowance(sheet)


def preparable(sheet: Character) -> list[CustomMove]:
    """Those that count against the allowance, and are not above the character's level."""
    return [spell for spell in sheet.spells if 0 < (spell.spell_level or 0) <= sheet.level][: limits.MENU]


def fit(sheet: Character, spell: CustomMove) -> None:
    """A spell that was just written down stays prepared if there is room for it."""
    if sum(bool(each.spell_level) for each in sheet.spells) > limits.MENU:
        raise refuse("dw-too-many-spells", most=limits.MENU)
    if not spell.spell_level:
        return
    prepared = [each for each in sheet.spells if each.prepared]
    if spell.spell_level > sheet.level or not within_allowance(sheet, prepared):
        spell.prepared = False
