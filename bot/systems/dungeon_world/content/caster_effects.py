"""What a move does for someone who casts spells. docs/catalogue.md lists them."""

from typing import Literal

from bot.core.content import Key
from bot.systems.dungeon_world.content.effects import Unconditional
from bot.systems.dungeon_world.content.options import ModifierEntry
from bot.systems.dungeon_world.content.terms import Amount


class SpellList(Unconditional):
    """Its cantrips are always known. So is the rest if it is `granted`; otherwise spells are learnt one by one."""

    effect: Literal["spell_list"] = "spell_list"
    of: Key
    granted: bool = False


class ExtraSpell(Unconditional):
    effect: Literal["extra_spell"] = "extra_spell"
    of: Key | None = None  # any list, if none


class FreeSpell(Unconditional):
    effect: Literal["free_spell"] = "free_spell"
    spell: Key


class CheaperSpell(Unconditional):
    effect: Literal["cheaper_spell"] = "cheaper_spell"


class IgnoreUpkeep(Unconditional):
    effect: Literal["ignore_upkeep"] = "ignore_upkeep"
    value: Amount = 1


class Empower(Unconditional):
    effect: Literal["empower"] = "empower"
    maximizes: bool = False  # in place of doubling the effect
    free_from: Amount | None = None  # the total from which it has no price


class SpellArmor(Unconditional):
    effect: Literal["spell_armor"] = "spell_armor"
    value: Amount


class SpellAugmentation(Unconditional):
    effect: Literal["spell_augmentation"] = "spell_augmentation"


class SpellPower(Unconditional):
    """A spell cast with that modifier adds the character's level to its damage or healing."""

    effect: Literal["spell_power"] = "spell_power"
    modifier: Key


class HealingByLevel(Unconditional):
    effect: Literal["healing_by_level"] = "healing_by_level"


class HealingGives(Unconditional):
    effect: Literal["healing_gives"] = "healing_gives"
    modifier: ModifierEntry
