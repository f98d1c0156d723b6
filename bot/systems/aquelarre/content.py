"""The rule tables of `data/aquelarre/rules.toml`."""

from typing import Literal, TypeAlias

from bot.core.content import Model, rule_table

Kind: TypeAlias = Literal["object", "melee", "sling", "crossbow", "shield", "armour"]
Place: TypeAlias = Literal["weapons", "shield", "armour", "backpack"]


class Profession(Model):
    faces: list[int]
    picks: int
    maravedies: int
    learned: bool  # keeps the higher of the two dice for Sabiduría


class Listed(Model):
    kind: Kind = "object"
    slots: int = 0
    multiplier: int = 1
    protection: int = 0
    bolts: int = 0
    only: list[str] | None = None
    picks: int = 1
    most: int = 1


class Tables(Model):
    names: list[str]
    capacity: dict[Place, int]
    professions: dict[str, Profession]
    items: dict[str, Listed]


TABLES = Tables.model_validate(rule_table("aquelarre", "rules"))

Arms: TypeAlias = Literal["armed", "fists", "beast"]

MOST_MULTIPLIER = 9
MOST_PROTECTION = 9
