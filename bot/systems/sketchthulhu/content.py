"""The game's rule tables, the shapes of its catalogue entries, and the table rules."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Literal, Self, TypeAlias, get_args

from pydantic import Field, field_validator, model_validator

from bot.core import limits
from bot.core.content import Entry, Json, Model, Name, Need, Reference, rule_table, shipped
from bot.core.play import Illustrated, read_duration, table_rule
from bot.core.state import Context
from bot.core.ui import Card, InvalidField, Refusal, T, Text, Words, join, refuse, require_known, signed, spaced
from bot.core.ui import Field as CardField
from bot.words import simplify

GAME = "sketchthulhu"
RULES = {"degree": ("margin", "dice"), "credit": ("on", "off"), "dodge": ("on", "off")}

TOP = 99  # the highest attribute, Vida, Magia, Mitos or Crédito
MOST_VIDA = 999  # of an NPC
MOST_ATTACKS = 10
MOST_LOADED = 999
EFFECT = 500  # the most characters in a spell's effect
LINKS = [T("sk-linking-word")]  # `Cordura al ver un Profundo`

Attribute: TypeAlias = Literal["cuerpo", "mente"]
Band: TypeAlias = Literal["short", "medium", "long"]
Grade: TypeAlias = Literal["tangential", "specific", "profound"]
Group: TypeAlias = Literal["technical", "academic"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
BANDS: tuple[Band, ...] = get_args(Band)


class PointPrice(Model):
    """A point of a figure costs `buy` skill points, and selling one at creation gives `sell`."""

    buy: int
    sell: int = 0


class ListedSkill(Model):
    """A listed skill is one that the rules print, with its price in skill points."""

    group: Group
    price: int
    attribute: Attribute = "mente"


class BookEffect(Model):
    """Reading a book of one grade adds `mitos`, and takes away `stable` Cordura."""

    mitos: int
    stable: int


class Tables(Model):
    """These are the rule tables of `data/sketchthulhu/rules.toml`."""

    names: list[str]
    tongues: list[str]
    difficulties: dict[str, int]
    custom_prices: dict[Group, int]
    prices: dict[str, PointPrice]
    skills: dict[str, ListedSkill]
    books: dict[str, BookEffect]


TABLES = Tables.model_validate(rule_table(GAME, "rules"))


class Weapon(Entry):
    """A weapon entry gives the skill, range, rate of fire and damage of an attack."""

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
    """A horror entry rates a Cordura roll, with a modifier and a least loss."""

    GAME = GAME
    KIND = "horror"

    modifier: int = Field(ge=-TOP, le=TOP)
    minimum: int = Field(ge=0, le=TOP)  # the least Cordura lost

    @property
    def pair(self) -> str:
        """The rating is written as the rules print it, such as `-2/1`."""
        return f"{self.modifier:+}/{self.minimum}"

    def beside_a_figure(self, modifier: int) -> Refusal:
        """Make the refusal for a modifier typed beside this horror, which might replace its own or add to it."""
        added = f"{self.modifier + modifier:+}/{self.minimum}"
        return refuse("sk-horror-and-figure", horror=self.label, pair=self.pair, added=added)


_LOSS = r"(?:[0-9]{0,2}d)?[0-9]{1,3}(?:\+[0-9]{1,2}(?:d[0-9]{1,3})?)?"
# As Call of Cthulhu prints it, in simplified text: `1/1d4`. The die tells it from a rating of this game.
SANITY_LOSS = rf"{_LOSS} ?/ ?(?=[0-9]{{0,2}}d)(?P<failed>{_LOSS})"
_RATED = re.compile(r"rated_(minus|plus)([0-9]{1,2})_([0-9]{1,2})")


@cache
def call_of_cthulhu() -> Json:
    """Return our conversion from Call of Cthulhu, with that game's words."""
    return rule_table(GAME, "call_of_cthulhu")


def dice_range(dice: str) -> tuple[int, int]:
    """Return the least and the most of a sum such as `2d6+1`."""
    terms = [term.rpartition("d") for term in dice.split("+")]
    counts = [(int(count or 1), int(sides), bool(die)) for count, die, sides in terms]
    return sum(n if is_die else sides for n, sides, is_die in counts), sum(n * sides for n, sides, _ in counts)


def horror_for_loss(failed: str) -> Horror:
    """Return the printed horror that is nearest to what a failed roll costs in Call of Cthulhu."""
    most = call_of_cthulhu()["ruling"]["horrors"]
    return shipped(Horror).entries[next((key for key in most if dice_range(failed)[1] <= most[key]), "god")]


def rated_horror(key: str) -> Horror | None:
    """Return the horror of a foe that was given two figures that no printed one has. Its key holds them."""
    found = _RATED.fullmatch(key)
    if found is None:
        return None
    modifier, minimum = int(found[2]) * (-1 if found[1] == "minus" else 1), int(found[3])
    pair = f"{modifier:+}/{minimum}"
    return Horror(key=key, name=Words(pair, pair), modifier=modifier, minimum=minimum)


def _horror_key(typed: str) -> str | None:
    """Return the key for a horror that is typed as figures: `-2/1`, or `1/1D6` with any words after it."""
    if loss := re.fullmatch(rf"{SANITY_LOSS}\D*", simplify(typed)):
        return horror_for_loss(loss["failed"]).key
    rating = re.fullmatch(r"([+±-]?) ?([0-9]{1,2}) ?/ ?([0-9]{1,2})\b\D*", simplify(typed))
    if rating is None:
        return None
    figures = int(rating[2]) * (-1 if rating[1] == "-" else 1), int(rating[3])
    printed = (horror.key for horror in shipped(Horror) if (horror.modifier, horror.minimum) == figures)
    return next(printed, f"rated_{'minus' if figures[0] < 0 else 'plus'}{abs(figures[0])}_{figures[1]}")


class BookEntry(Illustrated):
    """A book entry is a tome of the Mitos that an investigator can read."""

    GAME = GAME
    KIND = "book"

    grade: Grade
    language: Name
    time: Name | None = None  # how long reading it takes, written as for `/table time`
    spells: tuple[Reference, ...] = Field((), max_length=limits.MENU)  # whoever has read it may learn them

    def needs(self) -> list[Need]:
        return [Need(SpellEntry, key, "spells", "name") for key in self.spells]

    def naming(self, name_of: Callable[[type[Entry], str], Text]) -> Self:
        return self.model_copy(update={"spells": tuple(name_of(SpellEntry, key) for key in self.spells)})

    @field_validator("time")
    @classmethod
    def _is_a_span(cls, time: str | None) -> str | None:
        try:
            read_duration(time or "1h")
        except Refusal as refusal:
            raise InvalidField("", refusal.text) from None
        return time


class SpellEntry(Entry):
    """A spell entry gives a spell's costs. The entry's text is the spell's effect."""

    GAME = GAME
    KIND = "spell"
    FORM = ("magia", "price")

    magia: int = Field(ge=0, le=TOP)
    price: int = Field(0, ge=0, le=TOP)  # in skill points
    resisted: bool = False

    @model_validator(mode="after")
    def _fits_a_sheet(self) -> Self:
        if max(len(self.text.es), len(self.text.en)) > EFFECT:
            raise InvalidField("text", T("invalid-string-too-long", max_length=EFFECT))
        return self


class FoeEntry(Illustrated):
    """A foe entry gives the figures of an NPC or a creature."""

    GAME = GAME
    KIND = "foe"
    TRAITS = ("dodges",)

    cuerpo: int = Field(ge=1, le=TOP)
    mente: int = Field(ge=0, le=TOP)
    vida: int | None = Field(None, ge=1, le=MOST_VIDA)  # its Cuerpo, unless given
    weapon: Reference | None = None  # a weapon of the catalogue; with none, bare hands
    own_weapon: Weapon | None = None  # one written in place, which is used instead
    extra_damage: int = Field(0, ge=-TOP, le=TOP)
    attacks: int | None = Field(None, ge=1, le=MOST_ATTACKS)  # in one action; its weapon's, unless given
    armour: int = Field(0, ge=0, le=TOP)  # taken off each attack's damage
    horror: Reference | None = None  # whoever sees it come in rolls Cordura
    magia: int | None = Field(None, ge=0, le=TOP)  # its Mente, unless given
    spells: tuple[Reference, ...] = Field((), max_length=limits.MENU)
    skills: tuple[Name, ...] = Field((), max_length=len(TABLES.skills))  # it has these even if it is not `trained`
    trained: bool = True
    dodges: bool = False
    visible: bool = False
    band: Band = "short"
    ally: bool = False

    @classmethod
    def choices(cls) -> Mapping[str, Mapping[str, Text]]:
        return {
            "weapon": {weapon.key: weapon.label for weapon in (BARE_HANDS, *shipped(Weapon))},
            "horror": {horror.key: horror.label for horror in shipped(Horror)},
            "skills": {key: skill_label(key) for key in TABLES.skills},
        }

    def needs(self) -> list[Need]:
        needed = [Need(SpellEntry, key, "spells", "name") for key in self.spells]
        if self.weapon and self.weapon != BARE_HANDS.key:
            needed.append(Need(Weapon, self.weapon, "weapon", "name"))
        if self.horror and not rated_horror(self.horror):
            needed.append(Need(Horror, self.horror, "horror", "name"))
        return needed

    def summary(self) -> Text:
        own = self.own_weapon and spaced(self.own_weapon.name, signed(self.own_weapon.damage))
        listed = self.weapon and self.choices()["weapon"].get(self.weapon, self.weapon)
        return join([Entry.summary(self.model_copy(update={"weapon": None})), own or listed or ""], " · ")

    def card(self) -> Card:
        card = super().card()
        if self.own_weapon:
            card.fields.append(CardField(self.own_weapon.name, join(self.own_weapon.card().lines, "\n")))
        return card

    def naming(self, name_of: Callable[[type[Entry], str], Text]) -> Self:
        shown: dict[str, object] = {"spells": tuple(name_of(SpellEntry, key) for key in self.spells)}
        if self.weapon and self.weapon != BARE_HANDS.key:
            shown["weapon"] = name_of(Weapon, self.weapon)
        if self.horror:
            rated = rated_horror(self.horror)
            shown["horror"] = rated.name if rated else name_of(Horror, self.horror)
        return self.model_copy(update=shown)

    @field_validator("horror", mode="before")
    @classmethod
    def _by_figures_too(cls, typed: object) -> object:
        return (isinstance(typed, str) and _horror_key(typed)) or typed

    @field_validator("own_weapon", mode="before")
    @classmethod
    def _needs_no_key(cls, weapon: object) -> object:
        if isinstance(weapon, dict):
            return {"key": "own"} | weapon
        return weapon


BARE_HANDS = Weapon.model_validate(rule_table(GAME, "bare_hands"))


def shipped_weapon(key: str | None) -> Weapon | None:
    """Find a weapon that comes with the bot. No key at all means bare hands."""
    if key in (None, BARE_HANDS.key):
        return BARE_HANDS
    return shipped(Weapon).get(key)


def weapon_or_stand_in(key: str) -> Weapon:
    """Return the shipped weapon of that key. For an entry that is gone, make a plain melee weapon named after it."""
    name = key.replace("_", " ").strip().capitalize() or key
    return shipped_weapon(key) or Weapon(key=key, name=Words(name, name))


def label(what: str) -> Text:
    return T(f"sk-score-{what}")


def skill_label(key: str) -> Text:
    return T(f"sk-skill-{key}")


def in_use(ctx: Context, rule: Literal["credit", "dodge"]) -> bool:
    """Say whether the table plays with an optional rule."""
    return table_rule(ctx, GAME, rule) == "on"
