"""A bonus or a penalty that a character holds."""

from typing import Literal, Self

from pydantic import Field, model_validator

from bot.core.content import Model, Name
from bot.core.ui import Markup, T, Text, join, require_known, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.figures import Bonus, Id


class Modifier(Model):
    """Forward, or ongoing."""

    id: Id = 0
    key: str | None = None  # one that a rule gives; the table's own have a name
    name: Name | None = None
    value: Bonus = 0
    die: Literal[0, 4, 6, 8, 10, 12] = 0  # added to damage
    ongoing: bool = False
    conditional: bool = False  # its player says when it counts
    applies: list[Name] = Field([], max_length=6)  # moves, stats, or "damage"; any roll if empty

    @model_validator(mode="after")
    def _named(self) -> Self:
        require_known("key", self.key, TABLES.boosts, unless=self.name)
        return self

    @classmethod
    def listed(cls, key: str) -> "Modifier":
        return cls(key=key, **TABLES.boosts[key].model_dump())

    @property
    def label(self) -> Text:
        return self.name or T(f"dw-boost-{self.key}")

    @property
    def amount(self) -> Text:
        return spaced(signed(self.value) if self.value else "", Markup(f"+1d{self.die}") if self.die else "")

    def described(self) -> Text:
        lasts = T("dw-ongoing" if self.ongoing else "dw-forward")
        notes = [*map(labels.scope, self.applies), T("dw-conditional") if self.conditional else ""]
        return join([spaced(self.amount, lasts), self.label, *notes], " · ")
