"""A character or one of their followers."""

from dataclasses import dataclass

from bot.systems.dungeon_world.model.body import Body
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.sheet import Character


@dataclass(frozen=True)
class Member:
    sheet: Character
    follower: Follower | None = None

    @property
    def body(self) -> Body:
        return self.follower or self.sheet

    @property
    def name(self) -> str:
        return self.body.name

    @property
    def ref(self) -> str:
        return f"{self.sheet.id}-{self.follower.id}" if self.follower else self.sheet.id


def household(sheet: Character) -> list[Member]:
    return [Member(sheet), *(Member(sheet, follower) for follower in sheet.followers)]
