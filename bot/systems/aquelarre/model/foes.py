"""A foe in a fight."""

from typing import Annotated, NamedTuple

from pydantic import PlainSerializer

from bot.core.content import Model
from bot.systems.aquelarre.content import Arms, FoeEntry


class Body(NamedTuple):
    """A foe's figures."""

    destreza: int
    resistencia: int
    arms: Arms = "armed"
    multiplier: int = 1
    protection: int = 0
    spare: bool = False  # a second weapon
    immune: bool = False  # to being killed outright by a 1

    @classmethod
    def of(cls, entry: FoeEntry) -> "Body":
        return cls(**entry.model_dump(include=set(cls._fields)))

    @property
    def dead(self) -> bool:
        return self.destreza <= 0 or self.resistencia <= 0


StoredBody = Annotated[Body, PlainSerializer(Body._asdict)]  # by name, so that a figure can be added later


class Foe(Model):
    name: str
    body: StoredBody
    fresh: StoredBody  # as it came in
    target: str | None = None  # the sheet that it attacks
