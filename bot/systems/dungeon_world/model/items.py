"""Something carried."""

from typing import Self

from pydantic import Field, model_validator

from bot.core import limits
from bot.core.content import Model, Name
from bot.core.ui import InvalidField, Markup, T, Text, join, require_known, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.figures import MOST_TAGS, Amount, Bonus, Id


class Item(Model):
    id: Id = 0
    key: str | None = None  # in the game's list; anything else has a name
    name: Name | None = None
    quantity: int = Field(1, ge=1, le=limits.QUANTITY)
    weight: Amount = 0
    uses: Amount = 0  # or ammo; 0 for a thing that does not run out
    armor: Amount = 0
    extra_armor: Amount = 0
    damage: Bonus = 0
    piercing: Amount = 0
    luck: Bonus = 0
    tags: list[Name] = Field([], max_length=MOST_TAGS)
    stowed: bool = False  # armour that is carried and not worn

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        require_known("key", self.key, TABLES.items, unless=self.name)
        if self.uses and self.quantity > 1:
            raise InvalidField("quantity", T("invalid-less-than-equal", le=1))
        return self

    @classmethod
    def listed(cls, key: str) -> "Item":
        return cls(key=key, **TABLES.items[key].model_dump(exclude={"price", "use"}))

    @property
    def label(self) -> Text:
        return self.name or labels.item(self.key or "")

    @property
    def use(self) -> str | None:
        return TABLES.items[self.key].use if self.key else None

    def has(self, *tags: str) -> bool:
        return any(tag in self.tags for tag in tags)

    def attacks(self, how: str) -> bool:
        return self.has("near", "far", "thrown") if how == "ranged" else self.has("hand", "close", "reach")

    def figures(self) -> Text:
        """Its tags, written as they are typed."""
        numbers: list[tuple[str, int, Text]] = [
            ("armor", self.armor, self.armor),
            ("armor", self.extra_armor, signed(self.extra_armor)),
            ("damage", self.damage, signed(self.damage)),
            ("piercing", self.piercing, self.piercing),
            ("luck", self.luck, signed(self.luck)),
            ("ammo" if self.has("ammo") else "uses", self.uses, self.uses),
            ("weight", self.weight, self.weight),
        ]
        words = [labels.tag(tag) for tag in self.tags if tag != "ammo"]
        return join([*words, *(spaced(T(f"dw-figure-{name}"), shown) for name, n, shown in numbers if n)])

    def described(self) -> Text:
        count = Markup(f"{self.quantity} ×") if self.quantity > 1 else ""
        return join([spaced(count, self.label), self.figures(), T("dw-stowed") if self.stowed else ""], " · ")
