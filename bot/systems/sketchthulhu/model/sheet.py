"""An investigator and its parts, with the other small things that are stored: spells, purchases and rolls."""

from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, StringConstraints, model_validator

from bot.core import limits
from bot.core.content import Bound, Key, Model, Name, as_in_a_pack
from bot.core.play import DAY, HOUR, MONTH, WEEK, ItemBonuses, PoweredEntry
from bot.core.state import Document, Sheet
from bot.core.ui import InvalidField, Named, T, Text, exactly, refuse, require_unique
from bot.i18n import Language
from bot.systems.sketchthulhu import content
from bot.systems.sketchthulhu.content import (
    ATTRIBUTES,
    BARE_HANDS,
    EFFECT,
    MOST_LOADED,
    TABLES,
    TOP,
    Attribute,
    Grade,
    SpellEntry,
    Weapon,
    label,
    shipped_weapon,
    skill_label,
)
from bot.words import fold

# Skills and spells

NATURAL = (*ATTRIBUTES, "cordura", "mitos")  # rolled with no skill
LISTED = [Named(key, label(key)) for key in NATURAL] + [Named(key, skill_label(key)) for key in TABLES.skills]


@lru_cache(maxsize=2048)
def key_of(name: str) -> str:
    """Return an id that every spelling of a name shares, on any sheet."""
    tongue = exactly(name, [Named(key, T(f"sk-tongue-{key}")) for key in TABLES.tongues])
    return tongue.value if tongue else sha256((fold(name) or name).encode()).hexdigest()[:16]


class OwnSkill(Model):
    """An own skill is a language, or a skill that is not on the rules' list."""

    name: Name
    group: Literal["technical", "academic", "language"]
    attribute: Attribute = "mente"

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def label(self) -> Text:
        return T(f"sk-tongue-{self.key}") if self.key in TABLES.tongues else self.name


class Spell(Model):
    """This is a spell as a sheet or the grimoire stores it."""

    name: Name
    price: int = Field(0, ge=0, le=TOP)  # in skill points
    magia: int = Field(ge=0, le=TOP)
    resisted: bool = False
    effect: Annotated[str, StringConstraints(max_length=EFFECT)] = ""
    secret: bool = False  # the table had not been shown it when it was learned

    @classmethod
    def of(cls, entry: SpellEntry, language: Language) -> Self:
        name, effect = entry.name.in_language(language), entry.text.in_language(language)
        return cls(name=name, price=entry.price, magia=entry.magia, resisted=entry.resisted, effect=effect)

    @property
    def key(self) -> str:
        return f"spell-{key_of(self.name)}"

    @property
    def public_name(self) -> Text:
        """The table sees this in place of the spell's name."""
        return T("sk-secret.spell") if self.secret else self.name


class Grimoire(Document):
    """The grimoire holds the spells that anyone at the table may learn. A sheet copies each one that it learns."""

    KIND = "sketchthulhu.grimoire"

    spells: list[Spell] = []


class Lesson(Model):
    """A lesson is an own skill in a basket, at the price that its player proposed."""

    skill: OwnSkill
    price: int


class Basket(Model):
    """A basket holds purchases that are chosen and not yet paid for."""

    skills: list[str] = []
    lessons: list[Lesson] = []
    spells: list[Spell] = []
    steps: dict[str, int] = {}  # points bought of each figure, or if negative, sold

    @property
    def empty(self) -> bool:
        return not (self.skills or self.lessons or self.spells or any(self.steps.values()))


# Belongings


class Gear(PoweredEntry):
    """A gear entry describes an item that is not a weapon."""

    GAME = content.GAME
    KIND = "item"
    FORM = ("uses", "heals")

    restores: Literal["vida", "magia", "cordura"] = "vida"  # what it heals

    @classmethod
    def choices(cls) -> Mapping[str, Mapping[str, Text]]:
        restores = {which: content.label(which) for which in ("vida", "magia", "cordura")}
        return {"applies": {each.value: each.label for each in LISTED}, "restores": restores}

    def healing(self) -> Text:
        return T("sk-gear.heals", amount=self.heals, what=content.label(self.restores))


class Item(Bound):
    """An item is a stack of one weapon or other belonging."""

    name: Name | None = None  # a weapon under its entry's name needs none
    weapon: Key | None = None
    # A weapon that is not shipped is copied here, so that no action has to load it.
    entry: Annotated[Weapon | None, as_in_a_pack(Weapon)] = None
    quantity: int = Field(1, ge=1, le=limits.QUANTITY)
    loaded: int = Field(0, ge=0, le=MOST_LOADED)  # attacks left in the magazine
    in_hand: bool = False
    gear: Annotated[Gear | None, as_in_a_pack(Gear)] = None  # a copy of a library's entry
    uses: int = Field(0, ge=0, le=limits.QUANTITY)  # left in each of the stack

    @classmethod
    def of(cls, gear: Gear) -> Self:
        return cls(gear=gear, uses=gear.uses)

    @classmethod
    def armed(cls, weapon: Weapon) -> Self:
        """Make an item of that weapon, fully loaded."""
        item = cls(weapon=weapon.key)
        item.count_as(weapon)
        item.loaded = weapon.magazine
        return item

    def count_as(self, weapon: Weapon | None) -> None:
        """Make this item count as that weapon, or as none. The entry is copied unless it is a shipped one."""
        if weapon is None:
            self.weapon, self.entry, self.in_hand = None, None, False
        elif weapon.key != self.weapon or weapon != self.figures:
            self.weapon = weapon.key
            self.entry = None if weapon == shipped_weapon(weapon.key) else weapon

    @property
    def figures(self) -> Weapon:
        """These are the figures that it attacks with. An item that is no weapon has those of bare hands."""
        if self.weapon is None:
            return BARE_HANDS
        return self.entry or self.catalogue(Weapon).get(self.weapon) or content.weapon_or_stand_in(self.weapon)

    @property
    def label(self) -> Text:
        return self.name or (self.gear or self.figures).label

    @property
    def identity(self) -> str:
        """Items with the same identity go in one stack, so no two items of a sheet share it."""
        if self.gear:
            return f"{self.name} {self.uses} {self.gear.model_dump_json()}"
        if self.name:
            return key_of(self.name)
        return self.figures.key

    @property
    def shots(self) -> int:
        """These are the attacks that it has left. Its magazine may have shrunk since it was loaded."""
        return min(self.loaded, self.figures.magazine)

    @property
    def empty(self) -> bool:
        return bool(self.figures.magazine) and not self.loaded

    @model_validator(mode="after")
    def _sound(self) -> Self:
        if self.weapon is None and (not (self.name or self.gear) or self.entry):
            raise InvalidField("weapon", T("invalid-missing"))
        if self.gear and self.gear.uses and not self.uses:
            raise InvalidField("uses", T("invalid-greater-than-equal", ge=1))
        return self


# Rolls

Base: TypeAlias = Literal["cuerpo", "mente", "cordura", "medicina", "score"]


class TargetRoll(Model):
    """A target roll holds the figures that 2d6 are rolled against, and not the dice themselves."""

    base: Base
    score: int
    halved: bool = False
    modifiers: dict[str, int] = {}
    degree_by_dice: bool = False
    items: ItemBonuses = ItemBonuses()

    def plus(self, **modifiers: int) -> Self:
        """Return a copy with these modifiers set, leaving out any that is 0."""
        added = {name: n for name, n in modifiers.items() if n}
        return self.model_copy(update={"modifiers": self.modifiers | added})


# The investigator

MOST_POINTS = 999  # skill points, Suerte and age
MOST_OWN_SKILLS = 25  # custom skills and languages together
MOST_SPELLS = 25
MOST_BOOKS = 50
MOST_DISORDERS = 20
NIGHT = 8 * HOUR
THERAPY = 2 * MONTH
_UNREACHABLE_DAMAGE = 10**6

Order: TypeAlias = Literal["ask", "defend", "dodge", "wounds"]
Therapy: TypeAlias = Literal["none", "psychiatrist", "asylum"]
Crisis: TypeAlias = Literal["none", "raving", "calmed"]


class Carer(Model):
    """A carer looks after a patient, and rolls Medicina for them each week."""

    name: Name
    sheet: Annotated[str, StringConstraints(max_length=40)] | None = None
    medicina: int = Field(ge=0, le=TOP)  # what the carer rolls against when that sheet is not at the table


class UnreadBook(Model):
    """This is one of an investigator's books, which teaches nothing until its reading time has passed."""

    title: Name
    grade: Grade
    minutes: int = Field(ge=1, le=limits.SKIP_MINUTES)


class RecoveryTimers(Model):
    """Each timer counts the minutes that have run towards one timed effect."""

    bleeding: int = Field(0, ge=0, lt=HOUR)
    faint: int = Field(0, ge=0, lt=HOUR)
    magia: int = Field(0, ge=0, lt=HOUR)
    healing: int = Field(0, ge=0, lt=WEEK)
    night: int = Field(0, ge=0, lt=NIGHT)
    day: int = Field(0, ge=0, lt=DAY)
    therapy: int = Field(0, ge=0, lt=THERAPY)
    reading: int = Field(0, ge=0, lt=limits.SKIP_MINUTES)


class Investigator(Sheet):
    """An investigator is a Sketchthulhu player character."""

    KIND = "sketchthulhu.sheet"
    GAME = content.GAME

    age: int = Field(ge=1, le=MOST_POINTS)
    cuerpo: int = Field(ge=1, le=TOP)
    mente: int = Field(ge=1, le=TOP)
    vida: int
    vida_bought: int = Field(0, ge=-TOP, le=TOP)
    magia: int
    magia_bought: int = Field(0, ge=-TOP, le=TOP)
    cordura: int
    cordura_stable: int
    cordura_initial: int = Field(ge=0, le=2 * TOP)  # therapy restores stable Cordura up to this
    mitos: int = Field(0, ge=0, le=TOP)
    suerte: int = Field(5, ge=0, le=MOST_POINTS)
    credito: int = 0
    credito_permanent: int = Field(0, ge=0, le=TOP)
    money: int = Field(0, ge=0, le=limits.MONEY)  # for tables that count it: the rules have none
    points: int = Field(0, ge=0, le=MOST_POINTS)

    skills: list[str] = []
    own_skills: list[OwnSkill] = Field([], max_length=MOST_OWN_SKILLS)
    spells: list[Spell] = Field([], max_length=MOST_SPELLS)
    books: list[Name] = Field([], max_length=MOST_BOOKS)
    secret_books: list[Name] = Field([], max_length=MOST_BOOKS)  # those that the table had not been shown
    unread: list[UnreadBook] = Field([], max_length=MOST_BOOKS)  # the first is being read
    disorders: list[Name] = Field([], max_length=MOST_DISORDERS)
    items: list[Item] = Field([], max_length=limits.ITEMS)
    order: Order = "ask"

    treated: bool = False  # first aid has worked since the last wound
    recent_damage: int = Field(0, ge=0)  # taken outside a fight since time last passed; it hampers a first turn
    fainted: bool = False  # from running out of Magia
    slept: bool = False  # the first night since the last loss of Cordura has passed
    crisis: Crisis = "none"
    therapy: Therapy = "none"
    carer: Carer | None = None
    timers: RecoveryTimers = Field(default_factory=RecoveryTimers)

    @property
    def vida_max(self) -> int:
        return min(TOP, max(1, self.cuerpo + self.vida_bought))

    @property
    def magia_max(self) -> int:
        return min(TOP, max(1, self.mente + self.magia_bought))

    @property
    def cordura_max(self) -> int:
        return max(0, 2 * self.mente - self.mitos)

    @property
    def dead(self) -> bool:
        return self.vida <= -self.vida_max

    @property
    def present(self) -> bool:
        return super().present and not self.dead and self.therapy != "asylum"

    @property
    def bleeding(self) -> bool:
        return self.vida <= 0 and not self.treated and not self.dead

    @property
    def conscious(self) -> bool:
        return self.vida > 0 and not self.fainted

    @property
    def languages(self) -> list[OwnSkill]:
        return [skill for skill in self.own_skills if skill.group == "language"]

    def attribute(self, which: Attribute) -> int:
        return self.cuerpo if which == "cuerpo" else self.mente

    def known(self) -> set[str]:
        """Return the keys of all the skills, languages and spells that the investigator has."""
        return {*self.skills, *(skill.key for skill in self.own_skills), *(spell.key for spell in self.spells)}

    def knows(self, key: str) -> bool:
        return key in self.known()

    def weapon(self) -> Item:
        """Return the weapon in hand, or bare hands."""
        for item in self.items:
            if item.in_hand:
                return item
        return Item.armed(BARE_HANDS)

    def wield(self, chosen: Item) -> None:
        for item in self.items:
            item.in_hand = item is chosen

    def require_alive(self) -> None:
        if self.dead:
            raise refuse("sk-is-dead", name=self.name)

    def require_conscious(self) -> None:
        self.require_alive()
        if not self.conscious:
            raise refuse("sk-is-unconscious", name=self.name)

    def require_hurt(self) -> None:
        self.require_alive()
        if self.vida == self.vida_max:
            raise refuse("sk-unhurt", name=self.name)

    def fit(self) -> None:
        """Bring every current value within its maximum, after one has changed."""
        self.vida = max(-self.vida_max, min(self.vida, self.vida_max))
        self.magia = min(self.magia, self.magia_max)
        self.cordura_stable = max(0, min(self.cordura_stable, self.cordura_max))
        self.cordura = max(0, min(self.cordura, self.cordura_stable))
        self.credito = min(self.credito, self.credito_permanent)
        if self.cordura:
            self.crisis = "none"

    def require_within_play(self) -> None:
        super().require_within_play()
        _within("recent_damage", self.recent_damage, 0, _UNREACHABLE_DAMAGE)
        for field, learned in (("own_skills", self.own_skills), ("spells", self.spells)):
            for each in learned:
                if exactly(each.name, LISTED):
                    raise InvalidField(field, T("sk-invalid-listed", name=each.name))

    @model_validator(mode="after")
    def _sound(self) -> Self:
        _within("vida", self.vida, -self.vida_max, self.vida_max)
        _within("magia", self.magia, 0, self.magia_max)
        _within("cordura_stable", self.cordura_stable, 0, self.cordura_max)
        _within("cordura", self.cordura, 0, self.cordura_stable)
        _within("credito", self.credito, 0, self.credito_permanent)
        if self.cordura and self.crisis != "none":
            raise InvalidField("crisis", T("sk-invalid.crisis"))
        if not set(self.skills) <= TABLES.skills.keys():
            raise InvalidField("skills", T("sk-invalid.unlisted"))
        in_hand = [item for item in self.items if item.in_hand]
        if len(in_hand) > 1 or (in_hand and not in_hand[0].weapon):
            raise InvalidField("items", T("sk-invalid.hand"))
        require_unique("skills", self.skills)
        require_unique("own_skills", (skill.key for skill in self.own_skills))
        require_unique("spells", (spell.key for spell in self.spells))
        require_unique("books", map(key_of, [*self.books, *self.secret_books]))
        require_unique("items", (item.identity for item in self.items))
        return self


def _within(field: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise InvalidField(field, T("sk-invalid", low=low, high=high))
