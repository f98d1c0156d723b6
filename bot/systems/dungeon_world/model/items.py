"""Something carried."""

from collections.abc import Iterable
from typing import Self

from pydantic import Field, model_validator

from bot.core import limits
from bot.core.content import Bound, Catalogues, Key, Name, shipped
from bot.core.ui import InvalidField, Markup, T, Text, join, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import ITEMS, unless_shipped
from bot.systems.dungeon_world.content.entries import ItemEntry
from bot.systems.dungeon_world.content.terms import FIGURE, MOST_TAGS, Amount, Bonus, Id


class Item(Bound):
    """A stack of things that someone carries, with its own copy of their figures."""

    id: Id = 0
    key: Key | None = None  # its entry's key; an item with no entry has a name instead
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
    away: int = Field(0, ge=0, le=limits.QUANTITY)  # how many were thrown, and are still to be recovered
    own_entry: ItemEntry | None = None  # a copy, if its entry is not a shipped one

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if not (self.key or self.name):
            raise InvalidField("key", T("invalid-missing"))
        if self.away > self.quantity:
            raise InvalidField("away", T("invalid-less-than-equal", le=self.quantity))
        if self.uses and self.quantity > 1:
            raise InvalidField("quantity", T("invalid-less-than-equal", le=1))
        return self

    @classmethod
    def listed(cls, key: str, catalogue: Catalogues = shipped) -> "Item":
        """Makes a new item from the entry with that key. If the entry is gone, the item has no figures."""
        entry = catalogue(ItemEntry).get(key)
        return cls.of(entry) if entry else cls(key=key)

    @classmethod
    def of(cls, entry: ItemEntry) -> "Item":
        figures = entry.model_dump(include=set(cls.model_fields) - {"name"})
        return cls(own_entry=unless_shipped(entry, ITEMS), **figures)

    @property
    def entry(self) -> ItemEntry | None:
        return self.own_entry or self.catalogue(ItemEntry).get(self.key)

    @property
    def label(self) -> Text:
        if self.name:
            return self.name
        if self.own_entry:
            return self.own_entry.label
        return self.catalogue(ItemEntry).label(self.key or "")

    def has(self, *tags: str) -> bool:
        return any(tag in self.tags for tag in tags)

    def add_tags(self, tags: Iterable[str]) -> None:
        self.tags = list(dict.fromkeys([*self.tags, *tags]))[:MOST_TAGS]

    def improve(self, weight: int, damage: int, piercing: int) -> None:
        self.weight = max(0, min(FIGURE, self.weight + weight))
        self.damage = max(-FIGURE, min(FIGURE, self.damage + damage))
        self.piercing = max(0, min(FIGURE, self.piercing + piercing))

    @property
    def at_hand(self) -> int:
        return self.quantity - self.away

    def attacks(self, how: str) -> bool:
        """Whether the item is at hand and serves for that kind of attack, melee or ranged."""
        if not self.at_hand:
            return False
        if how == "ranged":
            return self.has("near", "far", "thrown")
        return self.has("hand", "close", "reach")

    def figures(self) -> Text:
        """Returns the item's tags and figures, written as a player would type them."""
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
        parts: list[Text] = [spaced(count, self.label), self.figures()]
        if self.entry and self.entry.requires:
            parts.append(T("dw-item.requires", who=labels.race_or_class(self.entry.requires, self.catalogue)))
        if self.entry and self.entry.load:
            parts.append(spaced(T("dw-load"), self.entry.load))
        if self.stowed:
            parts.append(T("dw-stowed"))
        if self.away:
            parts.append(T("dw-item.away", n=self.away))
        return join(parts, " · ")
