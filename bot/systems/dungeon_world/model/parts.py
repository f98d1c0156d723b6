"""The small things that a sheet holds lists of."""

from collections.abc import Iterable
from typing import Annotated, Literal, Protocol, Self, TypeAlias

from pydantic import Field, StringConstraints, model_validator

from bot.core import limits
from bot.core.content import Model, Name
from bot.core.state import Sheet
from bot.core.ui import InvalidField, Markup, T, Text, bold, join, require_known, signed, spaced
from bot.systems.dungeon_world import labels
from bot.systems.dungeon_world.tables import BONDS, TABLES, Stat
from bot.words import fold

FIGURE = 99
MOST_TAGS = 12
MOST_HOLD = 9
MOST_CHOICES = 8
TOP_SPELL = 9
PROSE = 500
BOND = 200
MOST_BOONS = 2

Id = Annotated[int, Field(ge=0, le=10**9)]
Amount = Annotated[int, Field(ge=0, le=FIGURE)]
Bonus = Annotated[int, Field(ge=-FIGURE, le=FIGURE)]
Prose = Annotated[str, StringConstraints(max_length=PROSE)]
ByOutcome = Annotated[list[Annotated[int, Field(ge=0, le=MOST_HOLD)]], Field(min_length=3, max_length=3)]


class Numbered(Protocol):
    id: int


def next_id(things: Iterable[Numbered]) -> int:
    taken = {thing.id for thing in things}
    following = max(taken, default=0) + 1
    return following if following <= 10**9 else min(set(range(len(taken) + 1)) - taken)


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


class Someone(Model):
    """A name copied from another sheet. The id lets `/privacy forget` find the copy; the rules need only the name."""

    name: Name
    sheet: Annotated[str, StringConstraints(max_length=40)] | None = None


class Study(Someone):
    """A healer's Ganar Conocimiento."""

    bonus: int = Field(ge=1, le=FIGURE)


class Bond(Someone):
    key: str | None = None  # one of a class's
    text: Annotated[str, StringConstraints(max_length=BOND)] = ""

    @model_validator(mode="after")
    def _worded(self) -> Self:
        require_known("key", self.key, BONDS, unless=self.text)
        return self

    def is_with(self, other: Sheet) -> bool:
        """A bond may use a first name alone."""
        return self.sheet == other.id or f"{fold(other.name)} ".startswith(f"{fold(self.name)} ")

    def linked(self, others: Iterable[Sheet]) -> Self:
        """With the id of whichever of them it names."""
        named = sorted(filter(self.is_with, others), key=lambda other: len(other.name))
        return self.model_copy(update={"sheet": named[0].id}) if named else self

    def described(self) -> Text:
        return T(f"dw-bond-{self.key}", name=self.name) if self.key else join([self.name, self.text], ": ")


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


class Mending(Model):
    """What Primeros Auxilios has still to heal."""

    injury: Id
    left: int = Field(ge=1, le=FIGURE)
    points: int = Field(1, ge=1, le=2)
    every: int = Field(ge=1, le=999)  # minutes
    next_in: int = Field(ge=1, le=999)
    penalty: Stat | None = None
    scar: Literal["visible", "hidden"] | None = None


class Wound(Model):
    """A Herida."""

    injury: Id
    penalty: Stat | None = None


QuestBoon: TypeAlias = Literal["direction", "invulnerability", "authority", "lies", "voice", "sustenance"]
Vow: TypeAlias = Literal["honor", "temperance", "piety", "valor", "truth", "hospitality"]


class Quest(Model):
    aim: Annotated[str, StringConstraints(min_length=1, max_length=BOND)]
    boons: list[QuestBoon] = Field([], max_length=MOST_BOONS)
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
