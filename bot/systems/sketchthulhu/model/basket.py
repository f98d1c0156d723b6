"""Purchases that are chosen and not yet paid for."""

from bot.core.content import Model
from bot.systems.sketchthulhu.model.skills import OwnSkill, Spell


class Lesson(Model):
    skill: OwnSkill
    price: int


class Basket(Model):
    skills: list[str] = []
    lessons: list[Lesson] = []
    spells: list[Spell] = []
    steps: dict[str, int] = {}  # points bought of each figure, or if negative, sold

    @property
    def empty(self) -> bool:
        return not (self.skills or self.lessons or self.spells or any(self.steps.values()))
