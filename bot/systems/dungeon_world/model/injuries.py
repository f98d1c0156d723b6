"""What Primeros Auxilios leaves on its patient."""

from typing import Literal

from pydantic import Field

from bot.core.content import Model
from bot.systems.dungeon_world.content.terms import FIGURE, Stat
from bot.systems.dungeon_world.model.bonds import Someone
from bot.systems.dungeon_world.model.figures import Id


class Study(Someone):
    """A healer's Ganar Conocimiento."""

    bonus: int = Field(ge=1, le=FIGURE)


class Mending(Model):
    """What Primeros Auxilios has still to heal."""

    injury: Id
    left: int = Field(ge=1, le=FIGURE)
    points: int = Field(1, ge=1, le=2)
    every: int = Field(ge=1, le=999)  # minutes
    next_in: int = Field(ge=1, le=999)
    penalty: Stat | None = None
    scar: Literal["visible", "hidden"] | None = None


class Wound(Model):
    """A Herida."""

    injury: Id
    penalty: Stat | None = None
