"""Moves written by hand, and what a class's moves keep on the sheet."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StringConstraints

from bot.core.content import Key, Model, Name
from bot.core.ui import Markup, T, Text, bold, join, spaced
from bot.systems.dungeon_world.content.spells import TOP_SPELL
from bot.systems.dungeon_world.content.terms import MOST_CHOICES, Amount, Stat, Tier
from bot.systems.dungeon_world.model.figures import BOND, MOST_BOONS, ByOutcome, Id, Prose


class CustomMove(Model):
    """A move or a spell that someone wrote."""

    id: Id = 0
    name: Name
    stat: Stat | Literal["nothing"] | None = None  # None: it is not rolled
    text: Prose = ""
    strong: Prose = ""
    weak: Prose = ""
    miss: Prose = ""
    hold: ByOutcome = [0, 0, 0]  # on 10+, 7–9 and 6−
    choices: list[Name] = Field([], max_length=MOST_CHOICES)  # picked on the roll, or else bought with its hold
    picks: ByOutcome = [0, 0, 0]
    spell_level: int | None = Field(None, ge=0, le=TOP_SPELL)
    prepared: bool = True

    def outcome(self, tier: Tier) -> str:
        return {"strong": self.strong, "weak": self.weak, "miss": self.miss}[tier]


QuestBoon: TypeAlias = Literal["direction", "invulnerability", "authority", "lies", "voice", "sustenance"]
Vow: TypeAlias = Literal["honor", "temperance", "piety", "valor", "truth", "hospitality"]


class Quest(Model):
    aim: Annotated[str, StringConstraints(min_length=1, max_length=BOND)]
    boons: list[QuestBoon] = Field([], max_length=MOST_BOONS + 1)
    detail: Annotated[str, StringConstraints(max_length=BOND)] = ""  # towards what, or invulnerable to what
    vows: list[Vow] = Field([], max_length=6)

    def described(self) -> list[Text]:
        boons = [spaced(Markup("✨"), T(f"dw-quest-boon.{key}")) for key in self.boons]
        vows = [spaced(Markup("🤚"), join([T(f"dw-vow-{k}"), T(f"dw-vow-{k}.about")], ": ")) for k in self.vows]
        return [bold(self.aim), *boons, self.detail, *vows]


class Companion(Model):
    ferocity: Amount = 0
    cunning: Amount = 0
    armor: Amount = 0
    instinct: Amount = 0


class Borrowing(Model):
    """Moves that came with another, and so took no advance of their own."""

    via: Key
    level: int = Field(ge=1, le=99)  # the advance that brought them
    moves: list[Key] = Field([], max_length=MOST_CHOICES)  # none, until they are picked


class Shape(Model):
    """An animal that a Druida has been, with the moves that the GM gave it."""

    name: Name
    moves: list[Name] = Field([], max_length=MOST_CHOICES)
