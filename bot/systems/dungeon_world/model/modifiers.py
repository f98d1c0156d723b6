"""A bonus or a penalty that a character holds."""

from typing import Literal, Self

from pydantic import Field, model_validator

from bot.core.content import Key, Model, Name
from bot.core.ui import InvalidField, Markup, T, Text, join, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import MODIFIERS, unless_shipped
from bot.systems.dungeon_world.content.options import ModifierEntry
from bot.systems.dungeon_world.content.terms import Bonus
from bot.systems.dungeon_world.model.figures import Id


class Modifier(Model):
    """Forward, or ongoing."""

    id: Id = 0
    key: Key | None = None  # one that a rule gives; the table's own have a name
    name: Name | None = None
    value: Bonus = 0
    die: Literal[0, 4, 6, 8, 10, 12] = 0  # added to whatever it applies to
    ongoing: bool = False
    conditional: bool = False  # its player says when it counts
    applies: list[Name] = Field([], max_length=6)  # moves, stats, or "damage"; any roll if empty
    own_entry: ModifierEntry | None = None  # a copy, if no shipped entry gives it

    @model_validator(mode="after")
    def _named(self) -> Self:
        if not (self.key or self.name):
            raise InvalidField("key", T("invalid-missing"))
        return self

    @classmethod
    def of(cls, entry: ModifierEntry) -> "Modifier":
        figures = entry.model_dump(include={"key", "value", "die", "ongoing", "conditional", "applies"})
        return cls(own_entry=unless_shipped(entry, MODIFIERS), **figures)

    @property
    def entry(self) -> ModifierEntry | None:
        return self.own_entry or MODIFIERS.get(self.key)

    @property
    def stacks(self) -> bool:
        return self.entry is not None and self.entry.stacks

    def lasts_until(self, event: str) -> bool:
        return self.entry is not None and self.entry.until == event

    @property
    def label(self) -> Text:
        if self.name:
            return self.name
        if self.own_entry:
            return self.own_entry.label
        return MODIFIERS.label(self.key or "")

    @property
    def amount(self) -> Text:
        return spaced(signed(self.value) if self.value else "", Markup(f"+1d{self.die}") if self.die else "")

    def described(self) -> Text:
        lasts = T("dw-ongoing" if self.ongoing else "dw-forward")
        notes = [*map(labels.scope, self.applies), T("dw-conditional") if self.conditional else ""]
        return join([spaced(self.amount, lasts), self.label, *notes], " · ")
