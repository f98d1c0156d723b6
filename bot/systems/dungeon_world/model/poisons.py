"""A poison at work in a character, a follower or a monster."""

from pydantic import Field

from bot.core.content import Model, Wording
from bot.systems.dungeon_world.content.entries import ItemEntry
from bot.systems.dungeon_world.content.formulas import Addition

MOST_POISONS = 4


class Poison(Model):
    name: Wording
    weakens: Addition = ""
    exposes: bool = False

    @classmethod
    def of(cls, entry: ItemEntry) -> "Poison":
        return cls(name=entry.name, weakens=entry.weakens, exposes=entry.exposes)


class Poisonable(Model):
    poisons: list[Poison] = Field(default_factory=list, max_length=MOST_POISONS)

    @property
    def weakening(self) -> str:
        """What comes after the dice of its damage."""
        return "".join(poison.weakens for poison in self.poisons)

    @property
    def exposed(self) -> bool:
        return any(poison.exposes for poison in self.poisons)

    def suffer(self, poison: Poison) -> None:
        """A second dose adds nothing, and the oldest poison makes way for one too many."""
        others = [each for each in self.poisons if each != poison]
        self.poisons = [*others, poison][-MOST_POISONS:]
