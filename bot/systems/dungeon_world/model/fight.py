"""A fight: monsters, and how much of the spotlight each character has had. There are no turns."""

from pydantic import Field

from bot.core import limits
from bot.core.content import Model, Name
from bot.core.play import Combat
from bot.core.state import Context
from bot.systems.dungeon_world.content import terms
from bot.systems.dungeon_world.content.entries import FoeEntry
from bot.systems.dungeon_world.model.damage import Damage


class Foe(Model):
    id: int
    name: Name
    hp: int = Field(ge=0)
    max_hp: int = Field(ge=1)
    armor: int = Field(0, ge=0)
    damage: Damage | None = None

    @classmethod
    def of(cls, entry: FoeEntry, number: int, name: str) -> "Foe":
        foe = cls(id=number, name=name, hp=entry.hp, max_hp=entry.hp, armor=entry.armor)
        if entry.damage:
            foe.damage = Damage(formula=entry.damage, piercing=entry.piercing, tags=list(entry.damage_tags))
        return foe


class Blow(Model):
    """The last damage dealt to monsters, kept so that a human Guerrero can roll it again."""

    number: int
    damage: Damage
    taken: dict[int, int]  # by foe


class Fight(Combat):
    GAME = terms.GAME

    foes: list[Foe] = Field([], max_length=limits.FOES)
    last_foe: int = 0
    spotlight: dict[str, int] = {}  # moves rolled, by sheet
    blows: int = 0
    last_blow: Blow | None = None
    rerolled: list[str] = []

    @property
    def stamp(self) -> str:
        return ""

    def begin(self, ctx: Context) -> None:
        """Whoever sits at the table is in the fight."""

    @property
    def standing(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.hp]

    def foe(self, key: int | str | None) -> Foe | None:
        return next((foe for foe in self.standing if str(foe.id) == str(key)), None)
