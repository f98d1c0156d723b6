"""A roll whose figures are fixed, and whose dice may not have fallen yet."""

from typing import Literal, Self, TypeAlias

from bot.core.content import Model
from bot.core.play import ItemBonuses

Base: TypeAlias = Literal["cuerpo", "mente", "cordura", "medicina", "score"]


class Roll(Model):
    base: Base
    score: int
    halved: bool = False
    modifiers: dict[str, int] = {}
    degree_by_dice: bool = False
    items: ItemBonuses = ItemBonuses()

    def plus(self, **modifiers: int) -> Self:
        added = {name: n for name, n in modifiers.items() if n}
        return self.model_copy(update={"modifiers": self.modifiers | added})
