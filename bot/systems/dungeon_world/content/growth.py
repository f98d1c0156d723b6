"""What gaining a move does to the sheet, once."""

from typing import Literal

from pydantic import Field

from bot.core.content import Key
from bot.systems.dungeon_world.content.effects import Unconditional
from bot.systems.dungeon_world.content.terms import MOST_CHOICES, Amount


class Multiclass(Unconditional):
    """Its player picks a move of another class."""

    effect: Literal["multiclass"] = "multiclass"
    classes: tuple[Key, ...] = Field((), max_length=MOST_CHOICES)  # any other, if empty
    levels_lower: int = Field(0, ge=0, le=9)


class GainMoves(Unconditional):
    effect: Literal["gain_moves"] = "gain_moves"
    moves: tuple[Key, ...] = Field(max_length=MOST_CHOICES)


class MoreTraits(Unconditional):
    """Its player picks one more from a list of creation's."""

    effect: Literal["more_traits"] = "more_traits"
    group: Key


class BetterCompanion(Unconditional):
    effect: Literal["better_companion"] = "better_companion"
    ferocity: Amount = 0
    instinct: Amount = 0
