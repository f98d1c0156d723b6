"""The shapes of `data/aquelarre`: its rule tables, and the items and foes of its catalogue."""

from collections.abc import Mapping
from typing import Literal, Self, TypeAlias

from pydantic import Field, model_validator

from bot.core import limits
from bot.core.content import Model, rule_table
from bot.core.play import Illustrated, PoweredEntry
from bot.core.ui import InvalidField, T, Text, require_known

Kind: TypeAlias = Literal["object", "melee", "sling", "crossbow", "shield", "armour"]
Place: TypeAlias = Literal["weapons", "shield", "armour", "backpack"]
Arms: TypeAlias = Literal["armed", "fists", "beast"]

DONES = ("fortuna", "templanza", "sabiduria")
SCORES = ("destreza", "percepcion", "ingenio", *DONES, "suerte", "rr", "irr", "experiencia")

MOST_MULTIPLIER = 9
MOST_PROTECTION = 9
MOST_DESTREZA = 20
MOST_RESISTENCIA = 200


class Profession(Model):
    """A profession gives the d10 faces that roll it, its picks of belongings and its starting money."""

    faces: list[int]
    picks: int
    maravedies: int
    learned: bool  # keeps the higher of the two dice for Sabiduría


class Tables(Model):
    """These are the rule tables of `data/aquelarre/rules.toml`."""

    names: list[str]
    feminine_names: list[str]  # which of `names` are feminine
    capacity: dict[Place, int]
    professions: dict[str, Profession]


TABLES = Tables.model_validate(rule_table("aquelarre", "rules"))


class ItemFigures(Model):
    """These are the figures that an item's entry and a carried item both have."""

    kind: Kind = "object"
    slots: int = Field(0, ge=0, le=TABLES.capacity["backpack"])
    multiplier: int = Field(1, ge=1, le=MOST_MULTIPLIER)
    protection: int = Field(0, ge=0, le=MOST_PROTECTION)

    @model_validator(mode="after")
    def _armour_protects(self) -> Self:
        if self.kind == "armour" and not self.protection:
            raise InvalidField("protection", T("invalid-greater-than-equal", ge=1))
        return self

    @property
    def place(self) -> Place:
        """This is where the item is carried."""
        if self.kind == "object":
            return "backpack"
        if self.kind == "shield" or self.kind == "armour":
            return self.kind
        return "weapons"

    @property
    def room(self) -> int:
        """This is how much of its place's capacity the item takes."""
        if self.kind == "object":
            return self.slots
        return 1

    @property
    def shoots(self) -> bool:
        return self.kind in ("sling", "crossbow")


class ItemEntry(ItemFigures, PoweredEntry):
    """An item entry describes a weapon, a piece of armour or an object, and who may start with it."""

    GAME = "aquelarre"
    KIND = "item"
    FORM = ("kind", "slots", "protection")
    UNLISTED = ("professions", "picks", "most")

    bolts: int = Field(0, ge=0, le=limits.QUANTITY)  # it comes with so many, and holds no more
    professions: tuple[str, ...] = ()  # those that may start with it
    picks: int = Field(1, ge=1, le=9)  # its price at creation
    most: int = Field(1, ge=1, le=9)  # how many can be picked
    restores: Literal["destreza", "percepcion", "ingenio"] | None = None  # the one Rasgo that it heals

    @classmethod
    def choices(cls) -> Mapping[str, Mapping[str, Text]]:
        labels: dict[str, Text] = {key: T(f"aq-{key}") for key in SCORES}
        return {"applies": labels, "restores": labels}

    def healing(self) -> Text:
        if self.restores:
            return T("aq-item.heals", amount=self.heals, what=T(f"aq-{self.restores}"))
        return super().healing()

    @model_validator(mode="after")
    def _known_professions(self) -> Self:
        for profession in self.professions:
            require_known("professions", profession, TABLES.professions)
        return self


class FoeEntry(Illustrated):
    """A foe entry gives the figures that the book prints for an enemy."""

    GAME = "aquelarre"
    KIND = "foe"
    TRAITS = ("arms", "spare", "immune")

    destreza: int = Field(ge=1, le=MOST_DESTREZA)
    resistencia: int = Field(ge=1, le=MOST_RESISTENCIA)
    arms: Arms = "armed"
    multiplier: int = Field(1, ge=1, le=MOST_MULTIPLIER)
    protection: int = Field(0, ge=0, le=MOST_PROTECTION)
    spare: bool = False  # a second weapon
    immune: bool = False  # a 1 does not kill it outright

    @model_validator(mode="after")
    def _a_spare_follows_a_weapon(self) -> Self:
        if self.spare and self.arms != "armed":
            raise InvalidField("arms", T("invalid-enum", expected="armed"))
        return self
