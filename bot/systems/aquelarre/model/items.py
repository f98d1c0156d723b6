"""What a character carries, and the room that it takes."""

from collections.abc import Collection, Iterable
from typing import Self

from pydantic import Field, model_validator

from bot.core.content import Model, Name
from bot.core.ui import InvalidField, T, Text, require_known
from bot.systems.aquelarre.content import MOST_MULTIPLIER, MOST_PROTECTION, TABLES, Kind, Place


class Item(Model):
    id: int = Field(0, ge=0, le=10**15)
    key: str | None = None  # in the game's list; a found item has a name instead
    name: Name | None = None
    kind: Kind = "object"
    slots: int = Field(0, ge=0, le=TABLES.capacity["backpack"])
    multiplier: int = Field(1, ge=1, le=MOST_MULTIPLIER)
    protection: int = Field(0, ge=0, le=MOST_PROTECTION)

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        require_known("key", self.key, TABLES.items, unless=self.name)
        if self.kind == "armour" and not self.protection:
            raise InvalidField("protection", T("invalid-greater-than-equal", ge=1))
        return self

    @classmethod
    def listed(cls, key: str) -> "Item":
        return cls(key=key, **TABLES.items[key].model_dump(include={"kind", "slots", "multiplier", "protection"}))

    @property
    def label(self) -> Text:
        return self.name or T(f"aq-item-{self.key}")

    @property
    def place(self) -> Place:
        return "backpack" if self.kind == "object" else self.kind if self.kind in ("shield", "armour") else "weapons"

    @property
    def room(self) -> int:
        """How much of its place it takes."""
        return self.slots if self.kind == "object" else 1

    @property
    def shoots(self) -> bool:
        return self.kind in ("sling", "crossbow")


def room_taken(items: Iterable[Item], place: Place) -> int:
    return sum(item.room for item in items if item.place == place)


def overfull(items: Collection[Item]) -> Place | None:
    return next((place for place, most in TABLES.capacity.items() if room_taken(items, place) > most), None)


def capacity_rule(place: Place) -> Text:
    return T(f"aq-capacity.{place}", most=TABLES.capacity[place])
