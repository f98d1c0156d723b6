"""An investigator, and what must always be true of one."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, StringConstraints, model_validator

from bot.core import limits
from bot.core.content import Model, Name
from bot.core.play import DAY, HOUR, MONTH, WEEK
from bot.core.state import Sheet
from bot.core.ui import InvalidField, T, exactly, refuse, require_unique
from bot.systems.sketchthulhu import content
from bot.systems.sketchthulhu.content import BARE_HANDS, TABLES, TOP, Attribute
from bot.systems.sketchthulhu.model.items import Item
from bot.systems.sketchthulhu.model.skills import LISTED, OwnSkill, Spell, key_of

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
    name: Name
    sheet: Annotated[str, StringConstraints(max_length=40)] | None = None
    medicina: int = Field(ge=0, le=TOP)  # what the carer rolls against when that sheet is not at the table


class Timers(Model):
    """Minutes that have run towards each timed effect."""

    bleeding: int = Field(0, ge=0, lt=HOUR)
    faint: int = Field(0, ge=0, lt=HOUR)
    magia: int = Field(0, ge=0, lt=HOUR)
    healing: int = Field(0, ge=0, lt=WEEK)
    night: int = Field(0, ge=0, lt=NIGHT)
    day: int = Field(0, ge=0, lt=DAY)
    therapy: int = Field(0, ge=0, lt=THERAPY)


class Investigator(Sheet):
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
    cordura_initial: int = Field(ge=0, le=2 * TOP)  # as far as therapy goes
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
    timers: Timers = Field(default_factory=Timers)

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
        return {*self.skills, *(skill.key for skill in self.own_skills), *(spell.key for spell in self.spells)}

    def knows(self, key: str) -> bool:
        return key in self.known()

    def weapon(self) -> Item:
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
        if [bool(item.weapon) for item in self.items if item.in_hand] not in ([], [True]):
            raise InvalidField("items", T("sk-invalid.hand"))
        require_unique("skills", self.skills)
        require_unique("own_skills", (skill.key for skill in self.own_skills))
        require_unique("spells", (spell.key for spell in self.spells))
        require_unique("books", map(key_of, self.books))
        require_unique("items", (item.identity for item in self.items))
        return self


def _within(field: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise InvalidField(field, T("sk-invalid", low=low, high=high))
