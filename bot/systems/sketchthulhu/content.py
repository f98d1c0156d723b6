"""The rule tables of `data/sketchthulhu/rules.toml`, and the table rules."""

from typing import Literal, TypeAlias, get_args

from bot.core.content import Model, rule_table
from bot.core.play import table_rule
from bot.core.state import Context
from bot.core.ui import T, Text

GAME = "sketchthulhu"
RULES = {"degree": ("margin", "dice"), "credit": ("on", "off"), "dodge": ("on", "off")}

Attribute: TypeAlias = Literal["cuerpo", "mente"]
Band: TypeAlias = Literal["short", "medium", "long"]
Group: TypeAlias = Literal["technical", "academic"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
BANDS: tuple[Band, ...] = get_args(Band)


class Price(Model):
    buy: int
    sell: int = 0


class ListedSkill(Model):
    group: Group
    price: int
    attribute: Attribute = "mente"


class Weapon(Model):
    skill: str = "armas_de_fuego"
    reach: Band | None = None  # None in melee
    attacks: int = 1
    magazine: int = 0
    damage: int = 0
    close: int = 0
    halves: bool = False
    carried: bool = True


class Horror(Model):
    modifier: int
    minimum: int


class Book(Model):
    mitos: int
    stable: int


class Tables(Model):
    names: list[str]
    tongues: list[str]
    difficulties: dict[str, int]
    custom_prices: dict[Group, int]
    prices: dict[str, Price]
    skills: dict[str, ListedSkill]
    weapons: dict[str, Weapon]
    horrors: dict[str, Horror]
    books: dict[str, Book]


TABLES = Tables.model_validate(rule_table(GAME, "rules"))
CARRIED = [key for key, weapon in TABLES.weapons.items() if weapon.carried]


def in_use(ctx: Context, rule: Literal["credit", "dodge"]) -> bool:
    return table_rule(ctx, GAME, rule) == "on"


def label(what: str) -> Text:
    return T(f"sk-score-{what}")


def skill_label(key: str) -> Text:
    return T(f"sk-skill-{key}")
