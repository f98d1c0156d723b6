"""What a character carries, and the room that it takes."""

from collections.abc import Collection, Iterable
from typing import Annotated, Self

from pydantic import Field, model_validator

from bot.core import limits
from bot.core.content import Key, Model, Name, as_in_a_pack, shipped
from bot.core.ui import InvalidField, T, Text, Words, plain
from bot.systems.aquelarre.content import TABLES, ItemEntry, ItemFigures, Place


class Origin(Model):
    """What an item keeps of its entry besides the figures, so that it outlives the entry."""

    es: Name
    en: Name
    aka: tuple[Name, ...] = ()
    bolts: int = Field(0, ge=0, le=limits.QUANTITY)

    @classmethod
    def of(cls, entry: ItemEntry) -> Self:
        return cls(es=plain(entry.name, "es"), en=plain(entry.name, "en"), aka=entry.aka, bolts=entry.bolts)


class Item(ItemFigures):
    id: int = Field(0, ge=0, le=10**15)
    key: Key | None = None  # its entry's, which may be gone
    name: Name | None = None  # the player's own
    origin: Origin | None = None  # where a key has none, the shipped entry stands in
    # A copy of a library's, for its text, its price and its effects.
    entry: Annotated[ItemEntry | None, as_in_a_pack(ItemEntry)] = None
    uses: int = Field(0, ge=0, le=limits.QUANTITY)  # those left

    @model_validator(mode="after")
    def _named(self) -> Self:
        if not (self.key or self.name):
            raise InvalidField("name", T("invalid-missing"))
        if self.entry and self.entry.uses and not self.uses:
            raise InvalidField("uses", T("invalid-greater-than-equal", ge=1))
        return self

    @classmethod
    def of(cls, entry: ItemEntry) -> Self:
        figures = entry.model_dump(include=set(ItemFigures.model_fields))
        item = cls(key=entry.key, origin=Origin.of(entry), uses=entry.uses, **figures)
        if entry != shipped(ItemEntry).get(entry.key):
            item.entry = entry
        return item

    @property
    def listed_name(self) -> Text:
        """Empty for a thing that came from no catalogue."""
        if self.origin:
            return Words(self.origin.es, self.origin.en, self.origin.aka)
        if self.key:
            return shipped(ItemEntry).label(self.key)
        return ""

    @property
    def label(self) -> Text:
        return self.name or self.listed_name

    @property
    def bolts_held(self) -> int:
        """When it is full."""
        source = self.origin or shipped(ItemEntry).get(self.key)
        if source is None:
            return 0
        return source.bolts


def room_taken(items: Iterable[ItemFigures], place: Place) -> int:
    return sum(item.room for item in items if item.place == place)


def overfull(items: Collection[ItemFigures]) -> Place | None:
    for place, most in TABLES.capacity.items():
        if room_taken(items, place) > most:
            return place
    return None


def capacity_rule(place: Place) -> Text:
    return T(f"aq-capacity.{place}", most=TABLES.capacity[place])
