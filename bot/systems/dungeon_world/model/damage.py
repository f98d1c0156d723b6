"""A blow's dice and tags."""

from bot import dice
from bot.core.content import Model
from bot.core.ui import T, Text, join, spaced
from bot.dice.formula import bounds
from bot.systems.dungeon_world.content import labels


class Damage(Model):
    formula: str
    piercing: int = 0
    tags: list[str] = []

    @property
    def highest(self) -> int:
        return bounds(dice.parse(self.formula).formulas[0].expression)[1]

    def plus(self, addition: str) -> "Damage":
        return self.model_copy(update={"formula": self.formula + addition})

    def armor_left(self, armor: int) -> int:
        return 0 if "ignores_armor" in self.tags else max(0, armor - self.piercing)

    def notes(self) -> Text:
        piercing = spaced(T("dw-figure-piercing"), self.piercing) if self.piercing else ""
        return join([piercing, *map(labels.tag, self.tags)])

    def described(self) -> Text:
        return join([self.formula, self.notes()])
