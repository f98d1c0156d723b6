"""What a move does for someone who casts spells. docs/catalogue.md lists them."""

from typing import Literal

from bot.core.content import Key
from bot.systems.dungeon_world.content.effects import Unconditional
from bot.systems.dungeon_world.content.terms import Amount


class SpellAccess(Unconditional):
    """Changes which spells can be prepared, or at what level."""


class SpellList(SpellAccess):
    """Its cantrips are always known. So is the rest if it is `granted`; otherwise spells are learnt one by one."""

    effect: Literal["spell_list"] = "spell_list"
    of: Key
    granted: bool = False


class ExtraSpell(Unconditional):
    effect: Literal["extra_spell"] = "extra_spell"
    of: Key | None = None  # any list, if none


class FreeSpell(SpellAccess):
    effect: Literal["free_spell"] = "free_spell"
    spell: Key


class CheaperSpell(SpellAccess):
    effect: Literal["cheaper_spell"] = "cheaper_spell"


class IgnoreUpkeep(Unconditional):
    effect: Literal["ignore_upkeep"] = "ignore_upkeep"
    value: Amount = 1


class Empower(Unconditional):
    effect: Literal["empowering"] = "empowering"
    maximizes: bool = False  # in place of doubling the effect
    free_from: Amount | None = None  # the total from which it has no price


class SpellArmor(Unconditional):
    effect: Literal["spell_armor"] = "spell_armor"
    value: Amount


class SpellAugmentation(Unconditional):
    effect: Literal["spell_into_damage"] = "spell_into_damage"


class SpellPower(Unconditional):
    """A spell cast with that modifier adds the character's level to its damage or healing."""

    effect: Literal["spell_power"] = "spell_power"
    modifier: Key


class HoldOnPreparing(Unconditional):
    """Preparing spells sets its move's hold."""

    effect: Literal["hold_on_preparing"] = "hold_on_preparing"
    value: Amount = 1
