"""Purchases that are chosen and not yet paid for."""

from bot.core.content import Model
from bot.core.ui import Joined, join, signed, spaced
from bot.systems.sketchthulhu.content import TABLES, label, skill_label
from bot.systems.sketchthulhu.model.sheet import OwnSkill, Spell


class Lesson(Model):
    skill: OwnSkill
    price: int


class Basket(Model):
    skills: list[str] = []
    lessons: list[Lesson] = []
    spells: list[Spell] = []
    steps: dict[str, int] = {}  # points bought of each figure, or if negative, sold

    @property
    def cost(self) -> int:
        prices = TABLES.prices
        steps = sum(n * (prices[key].buy if n > 0 else prices[key].sell) for key, n in self.steps.items())
        skills = sum(TABLES.skills[key].price for key in self.skills)
        return steps + skills + sum(each.price for each in self.lessons) + sum(each.price for each in self.spells)

    def contents(self) -> Joined:
        return join(
            [
                *map(skill_label, self.skills),
                *(lesson.skill.label for lesson in self.lessons),
                *(spell.name for spell in self.spells),
                *(spaced(label(key), signed(n)) for key, n in self.steps.items() if n),
            ]
        )
