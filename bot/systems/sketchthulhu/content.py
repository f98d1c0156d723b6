"""The game's rule tables, the shapes of its catalogue entries, and the table rules."""

import re
from collections.abc import Mapping
from typing import Literal, Self, TypeAlias, get_args

from pydantic import Field, field_validator, model_validator

from bot.core import limits
from bot.core.content import Entry, Key, Model, key_for, rule_table, shipped
from bot.core.play import table_rule
from bot.core.state import Context
from bot.core.ui import Card, T, Text, Words, join, require_known
from bot.core.ui import Field as CardField

GAME = "sketchthulhu"
RULES = {"degree": ("margin", "dice"), "credit": ("on", "off"), "dodge": ("on", "off")}

TOP = 99  # attributes, Vida, Magia, Mitos and Crédito
MOST_VIDA = 999  # an NPC's
MOST_ATTACKS = 10
MOST_LOADED = 999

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
    books: dict[str, Book]


TABLES = Tables.model_validate(rule_table(GAME, "rules"))


class Weapon(Entry):
    GAME = GAME
    KIND = "weapon"
    FORM = ("skill", "damage")
    UNLISTED = ("starter",)

    skill: str = "lucha_con_armas"
    reach: Band | None = None  # None in melee
    attacks: int = Field(1, ge=1, le=MOST_ATTACKS)  # in one action
    magazine: int = Field(0, ge=0, le=MOST_LOADED)  # counted in attacks
    damage: int = Field(0, ge=-TOP, le=TOP)
    close: int = Field(0, ge=-TOP, le=TOP)  # added to the damage at short range
    halves: bool = False  # only half the degree counts as damage
    carried: bool = True  # False for claws and the like, which no investigator is offered
    price: int = Field(0, ge=0, le=limits.MONEY)  # the rules print none
    starter: bool = False  # a quick character may be given it

    @classmethod
    def choices(cls) -> Mapping[str, Mapping[str, Text]]:
        return {"skill": {key: skill_label(key) for key in TABLES.skills}}

    @model_validator(mode="after")
    def _sound(self) -> Self:
        require_known("skill", self.skill, TABLES.skills)
        return self


class Horror(Entry):
    GAME = GAME
    KIND = "horror"

    modifier: int = Field(ge=-TOP, le=TOP)
    minimum: int = Field(ge=0, le=TOP)  # the least Cordura lost


class Foe(Entry):
    GAME = GAME
    KIND = "foe"

    cuerpo: int = Field(ge=1, le=TOP)
    mente: int = Field(ge=0, le=TOP)
    vida: int | None = Field(None, ge=1, le=MOST_VIDA)  # its Cuerpo, unless given
    weapon: Key | None = None  # a weapon of the catalogue; with none, bare hands
    own_weapon: Weapon | None = None  # one written in place, which is used instead
    extra_damage: int = Field(0, ge=-TOP, le=TOP)
    trained: bool = True
    dodges: bool = False
    visible: bool = False
    band: Band = "short"
    ally: bool = False

    @classmethod
    def choices(cls) -> Mapping[str, Mapping[str, Text]]:
        return {"weapon": {weapon.key: weapon.label for weapon in (BARE_HANDS, *shipped(Weapon))}}

    def needs(self) -> list[tuple[type[Entry], str]]:
        if self.weapon is None or self.weapon == BARE_HANDS.key:
            return []
        return [(Weapon, self.weapon)]

    def card(self) -> Card:
        card = super().card()
        if self.own_weapon:
            card.fields.append(CardField(self.own_weapon.name, join(self.own_weapon.card().lines, "\n")))
        return card

    @field_validator("weapon", mode="before")
    @classmethod
    def _by_name_too(cls, weapon: object) -> object:
        """A stat block names a weapon of the GM's as they called it."""
        if isinstance(weapon, str) and not re.fullmatch("[a-z0-9_]+", weapon):
            return key_for(weapon)
        return weapon

    @field_validator("own_weapon", mode="before")
    @classmethod
    def _needs_no_key(cls, weapon: object) -> object:
        if isinstance(weapon, dict):
            return {"key": "own"} | weapon
        return weapon


BARE_HANDS = Weapon.model_validate(rule_table(GAME, "bare_hands"))


def shipped_weapon(key: str | None) -> Weapon | None:
    if key in (None, BARE_HANDS.key):
        return BARE_HANDS
    return shipped(Weapon).get(key)


def lost_weapon(key: str) -> Weapon:
    """Stands in for an entry that is gone: a plain melee weapon, named after its key."""
    name = key.replace("_", " ").strip().capitalize() or key
    return Weapon(key=key, name=Words(name, name))


def label(what: str) -> Text:
    return T(f"sk-score-{what}")


def skill_label(key: str) -> Text:
    return T(f"sk-skill-{key}")


def in_use(ctx: Context, rule: Literal["credit", "dodge"]) -> bool:
    return table_rule(ctx, GAME, rule) == "on"
