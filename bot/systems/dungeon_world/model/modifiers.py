"""A bonus or a penalty that a character holds."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import Field, model_validator

from bot.core.content import Bound, Key, Model, Name
from bot.core.ui import InvalidField, Markup, T, Text, join, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import MODIFIERS, unless_shipped
from bot.systems.dungeon_world.content.options import MOST_MODIFIER_DICE, ModifierEntry
from bot.systems.dungeon_world.content.terms import Bonus, Id


class Quarry(Model):
    """Names a monster together with its fight, because each fight numbers its monsters from 1."""

    fight: Name
    foe: Id


class Modifier(Bound):
    """A bonus or a penalty on a sheet. It is spent on first use (forward) unless it is `ongoing`."""

    id: Id = 0
    key: Key | None = None  # set if a rule gave it; one that the table made has a name instead
    name: Name | None = None
    value: Bonus = 0
    die: Literal[0, 4, 6, 8, 10, 12] = 0  # added to whatever it applies to
    dice: int = Field(1, ge=1, le=MOST_MODIFIER_DICE)  # how many of it, on damage
    against: Quarry | None = None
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
    def of(cls, entry: ModifierEntry, against: Quarry | None = None) -> "Modifier":
        figures = entry.model_dump(include={"key", "value", "die", "dice", "ongoing", "conditional", "applies"})
        if entry.aimed:
            figures["against"] = against
        return cls(own_entry=unless_shipped(entry, MODIFIERS), **figures)

    @property
    def entry(self) -> ModifierEntry | None:
        return self.own_entry or MODIFIERS.get(self.key)

    @property
    def stacks(self) -> bool:
        return self.entry is not None and self.entry.stacks

    @property
    def damage_die(self) -> int:
        return (self.entry.damage_die or 0) if self.entry else 0

    @property
    def otherwise(self) -> int:
        return self.entry.otherwise if self.entry else 0

    def counts_on(self, targets: Sequence[Quarry]) -> bool | None:
        """Whether the modifier counts against those targets, or None if its player must be asked."""
        if self.against and targets and targets[0].fight == self.against.fight:
            return self.against in targets
        if self.conditional:
            return None
        return True

    def lasts_until(self, event: str) -> bool:
        return self.entry is not None and self.entry.until == event

    @property
    def is_unnamed(self) -> bool:
        """Whether the table gave it no name, in which case its `name` is its amount."""
        return self.name in (f"{self.value:+}", f"+1d{self.die}")

    @property
    def label(self) -> Text:
        if self.is_unnamed:
            return T("modifier")
        if self.name:
            return self.name
        if self.own_entry:
            return self.own_entry.label
        return MODIFIERS.label(self.key or "")

    @property
    def amount(self) -> Text:
        if self.damage_die:
            return Markup(f"d{self.damage_die}")
        dice = Markup(f"+{self.dice}d{self.die}") if self.die else ""
        return spaced(signed(self.value) if self.value else "", dice)

    def described(self) -> Text:
        lasts = T("dw-ongoing" if self.ongoing else "dw-forward")
        notes = [labels.scope(key, self.catalogue) for key in self.applies]
        if self.against:
            notes.append(T("dw-aimed"))
        elif self.conditional:
            notes.append(T("dw-conditional"))
        if self.otherwise:
            notes.append(T("dw-aimed.otherwise", n=signed(self.otherwise)))
        return join([spaced(self.amount, lasts), "" if self.is_unnamed else self.label, *notes], " · ")
