"""An Aquelarre character, and what must always hold for one."""

from collections.abc import Collection
from typing import Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from bot.core import limits
from bot.core.content import Model
from bot.core.state import Sheet
from bot.core.ui import InvalidField, T, refuse, require_known, require_unique
from bot.systems.aquelarre.content import TABLES, Place
from bot.systems.aquelarre.model.items import Item, capacity_rule, overfull

RasgoId: TypeAlias = Literal["destreza", "percepcion", "ingenio"]
RASGOS: tuple[RasgoId, ...] = get_args(RasgoId)
TOP = 10  # no Rasgo goes higher, and RR and IRR add up to it
MOST_EXPERIENCE = 9_999
LAST_CHAPTER = 999
SECTION = 40
_UNREACHABLE_ID = 10**12


class Rasgo(Model):
    now: int = Field(ge=0)
    permanent: int = Field(ge=1, le=TOP)

    @model_validator(mode="after")
    def _within_permanent(self) -> Self:
        if self.now > self.permanent:
            raise InvalidField("now", T("invalid-less-than-equal", le=self.permanent))
        return self


class Character(Sheet):
    KIND = "aquelarre.sheet"
    GAME = "aquelarre"

    profession: str
    feminine: bool = False  # the form of the profession's name
    destreza: Rasgo
    percepcion: Rasgo
    ingenio: Rasgo
    sabiduria: int = Field(ge=1, le=TOP)
    suerte: int = Field(ge=0)
    experiencia: int = Field(0, ge=0, le=MOST_EXPERIENCE)
    rr: int = Field(5, ge=0, le=TOP)
    maravedies: int = Field(0, ge=0, le=limits.MONEY)
    items: list[Item] = Field([], max_length=limits.ITEMS)
    last_item_id: int = Field(0, ge=0)  # ids are never reused, since a fight remembers dropped weapons by them
    bolts: int = Field(0, ge=0, le=limits.QUANTITY)
    in_hand: int | None = None  # the melee weapon that the player prefers
    chapter: int = Field(1, ge=1, le=LAST_CHAPTER)
    section: str = Field("", max_length=SECTION)

    @model_validator(mode="after")
    def _legal(self) -> Self:
        require_known("profession", self.profession, TABLES.professions)
        if self.suerte > self.fortuna:
            raise InvalidField("suerte", T("aq-suerte-over-fortuna", most=self.fortuna))
        if place := overfull(self.items):
            raise InvalidField("items", capacity_rule(place))
        require_unique("items.id", (item.id for item in self.items))
        return self

    def require_within_play(self) -> None:
        super().require_within_play()
        if self.last_item_id > _UNREACHABLE_ID:
            raise InvalidField("last_item_id", T("invalid-less-than-equal", le=_UNREACHABLE_ID))

    def rasgo(self, which: RasgoId) -> Rasgo:
        rasgo: Rasgo = getattr(self, which)
        return rasgo

    @property
    def rasgos(self) -> tuple[int, ...]:
        return tuple(self.rasgo(which).now for which in RASGOS)

    # Dones come from the permanent scores, so wounds never lower them.

    @property
    def fortuna(self) -> int:
        return (self.percepcion.permanent + self.ingenio.permanent) // 2

    @property
    def templanza(self) -> int:
        return (self.destreza.permanent + self.percepcion.permanent) // 2

    @property
    def irr(self) -> int:
        return TOP - self.rr

    @property
    def dead(self) -> bool:
        return 0 in self.rasgos

    @property
    def present(self) -> bool:
        return super().present and not self.dead

    def require_alive(self) -> None:
        if self.dead:
            raise refuse("aq-is-dead", name=self.name)

    def set_permanent(self, which: RasgoId, score: int) -> None:
        """The current score moves with it, though never to death and never back from it."""
        rasgo = self.rasgo(which)
        if rasgo.now:
            rasgo.now = max(1, rasgo.now + score - rasgo.permanent)
        rasgo.permanent = score
        self.suerte = min(self.suerte, self.fortuna)

    def worn(self, place: Place) -> Item | None:
        return next((item for item in self.items if item.place == place), None)

    @property
    def protection(self) -> int:
        armour = self.worn("armour")
        if armour is None:
            return 0
        return armour.protection

    def weapons(self, dropped: Collection[int] = ()) -> list[Item]:
        """In the order they come to hand: the preferred one, then melee weapons by damage, then the rest."""
        carried = (item for item in self.items if item.place == "weapons" and item.id not in dropped)
        return sorted(carried, key=lambda item: (item.shoots, item.id != self.in_hand, -item.multiplier))

    def melee_weapon(self, dropped: Collection[int] = ()) -> Item | None:
        return next((item for item in self.weapons(dropped) if not item.shoots), None)

    def ranged_weapon(self) -> Item | None:
        """The first that has something to shoot."""
        for item in self.weapons():
            if item.kind == "sling" or (item.kind == "crossbow" and self.bolts):
                return item
        return None

    def take(self, item: Item) -> None:
        self.last_item_id = 1 + max([self.last_item_id, *(each.id for each in self.items)])
        self.items.append(item.model_copy(update={"id": self.last_item_id}))
        self.bolts += item.bolts_held

    def lose(self, item: Item) -> None:
        self.items.remove(item)
        self.last_item_id = max(self.last_item_id, item.id)
        if item.id == self.in_hand:
            self.in_hand = None
        if item.bolts_held:  # what the other quivers cannot hold goes with it
            self.bolts = min(self.bolts, sum(each.bolts_held for each in self.items))
