"""A weapon or any other belonging."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from bot.core import limits
from bot.core.content import Key, Model, Name, as_in_a_pack
from bot.core.ui import InvalidField, T, Text
from bot.systems.sketchthulhu.content import BARE_HANDS, MOST_LOADED, Weapon, lost_weapon, shipped_weapon
from bot.systems.sketchthulhu.model.gear import Gear
from bot.systems.sketchthulhu.model.skills import key_of


class Item(Model):
    name: Name | None = None  # a weapon under its entry's name needs none
    weapon: Key | None = None
    # A copy of one that is not shipped, so that no action has to load it.
    entry: Annotated[Weapon | None, as_in_a_pack(Weapon)] = None
    quantity: int = Field(1, ge=1, le=limits.QUANTITY)
    loaded: int = Field(0, ge=0, le=MOST_LOADED)  # attacks left in the magazine
    in_hand: bool = False
    gear: Annotated[Gear | None, as_in_a_pack(Gear)] = None  # a copy of a library's entry
    uses: int = Field(0, ge=0, le=limits.QUANTITY)  # left in each of the stack

    @classmethod
    def of(cls, gear: Gear) -> Self:
        return cls(gear=gear, uses=gear.uses)

    @classmethod
    def armed(cls, weapon: Weapon) -> Self:
        item = cls(weapon=weapon.key)
        item.count_as(weapon)
        item.loaded = weapon.magazine
        return item

    def count_as(self, weapon: Weapon | None) -> None:
        if weapon is None:
            self.weapon, self.entry, self.in_hand = None, None, False
            return
        self.weapon, self.entry = weapon.key, None
        if weapon != self.figures:
            self.entry = weapon

    @property
    def figures(self) -> Weapon:
        if self.weapon is None:
            return BARE_HANDS
        return self.entry or shipped_weapon(self.weapon) or lost_weapon(self.weapon)

    @property
    def label(self) -> Text:
        return self.name or (self.gear or self.figures).label

    @property
    def identity(self) -> str:
        """No two items of a sheet share it."""
        if self.gear:
            return f"{self.name} {self.uses} {self.gear.model_dump_json()}"
        if self.name:
            return key_of(self.name)
        return self.figures.key

    @property
    def empty(self) -> bool:
        return bool(self.figures.magazine) and not self.loaded

    @model_validator(mode="after")
    def _sound(self) -> Self:
        if self.weapon is None and (not (self.name or self.gear) or self.entry):
            raise InvalidField("weapon", T("invalid-missing"))
        if self.gear and self.gear.uses and not self.uses:
            raise InvalidField("uses", T("invalid-greater-than-equal", ge=1))
        if weapon := self.entry or shipped_weapon(self.weapon):  # its magazine may have shrunk since it was stored
            self.loaded = min(self.loaded, weapon.magazine)
        return self
