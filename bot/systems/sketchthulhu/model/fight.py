"""The state of a fight: two sides that take turns."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pydantic import PrivateAttr

from bot.core.content import Model
from bot.core.play import ClickGuard, Combat
from bot.core.state import Context, seats
from bot.core.ui import Bilingual
from bot.systems.sketchthulhu import content
from bot.systems.sketchthulhu.content import Band
from bot.systems.sketchthulhu.model.sheet import Investigator, Item
from bot.systems.sketchthulhu.rules.rolls import Roll

Side: TypeAlias = Literal["party", "foes"]
Guard: TypeAlias = Literal["full", "half", "none"]
EXTRA_ACTION = -2


class Npc(Model):
    """Unless it is `visible`, the table is told nothing of this but the name and the band."""

    name: str
    cuerpo: int
    mente: int
    vida: int
    vida_max: int
    weapon: Item
    extra_damage: int = 0
    trained: bool = True
    dodges: bool = False
    visible: bool = False
    band: Band = "short"
    last_roll: Bilingual = Bilingual()


class Strike(Model):
    """An attack that is declared and paid for, and waits for its target's defence."""

    attacker: int
    action: int  # one dodge covers every shot of an action
    roll: Roll
    ranged: bool
    damage: int
    halves: bool


class Fighter(Model):
    id: int
    side: Side
    sheet: str | None = None
    npc: Npc | None = None
    withdrawn: bool = False
    guard: Guard = "full"  # the defence that the Guardián allows
    target: int | None = None  # the last one attacked

    declared: int = 1
    used: int = 0
    action: int = 0  # the action under way
    burst: int = 0  # attacks left in it
    burst_weapon: str | None = None
    aimed: int | None = None  # the turn spent aiming
    dodges: int = 0  # each counts as an action of the next turn
    dodged: dict[int, int] = {}  # what each enemy action of this turn loses to a dodge
    damage: int = 0  # since the last turn began
    wound: int = 0  # this turn's penalty
    incoming: list[Strike] = []

    @property
    def done(self) -> bool:
        return self.used >= self.declared and not self.burst

    def penalties(self) -> dict[str, int]:
        return {"wound": -self.wound, "actions": EXTRA_ACTION * (self.declared + self.dodges - 1)}


@dataclass(frozen=True)
class Actor:
    """A fighter with the sheet or the figures behind it."""

    fighter: Fighter
    body: Investigator | Npc

    @property
    def sheet(self) -> Investigator | None:
        return self.body if isinstance(self.body, Investigator) else None

    @property
    def name(self) -> str:
        return self.body.name

    @property
    def standing(self) -> bool:
        return not self.fighter.withdrawn and (self.sheet.conscious if self.sheet else self.body.vida > 0)

    @property
    def weapon(self) -> Item:
        return self.body.weapon if isinstance(self.body, Npc) else self.body.weapon()

    def trained(self, skill: str) -> bool:
        return self.body.trained if isinstance(self.body, Npc) else self.body.knows(skill)


class Fight(Combat):
    GAME = content.GAME

    turn: int = 0  # 0 until initiative is rolled; each side's turn counts as one
    first: Side = "party"
    actions: int = 0
    moves: ClickGuard = ClickGuard()
    fighters: list[Fighter] = []  # never removed, so a fighter's place is its id
    _turn_passed: bool = PrivateAttr(False)  # in this very action, so the new side is to be called

    @property
    def stamp(self) -> str:
        return str(self.turn)

    @property
    def round(self) -> int:
        return (self.turn + 1) // 2

    @property
    def side(self) -> Side | None:
        if not self.turn:
            return None
        return self.first if self.turn % 2 else "foes" if self.first == "party" else "party"

    def begin(self, ctx: Context) -> None:
        for sheet in seats.party(ctx, Investigator):
            if not sheet.dead:
                self.join(sheet)

    def join(self, sheet: Investigator) -> Actor:
        if (fighter := self.fighter_of(sheet.id)) is None:
            self.fighters.append(fighter := Fighter(id=len(self.fighters), side="party", sheet=sheet.id))
        return Actor(fighter, sheet)

    def fighter_of(self, sheet: str | None) -> Fighter | None:
        return next((fighter for fighter in self.fighters if sheet and fighter.sheet == sheet), None)

    def actors(self, ctx: Context) -> list[Actor]:
        return [Actor(each, body) for each in self.fighters if (body := each.npc or ctx.find(Investigator, each.sheet))]

    def actor(self, ctx: Context, key: int) -> Actor | None:
        return next((actor for actor in self.actors(ctx) if actor.fighter.id == key), None)

    def enemies(self, ctx: Context, side: Side | None) -> list[Actor]:
        return [actor for actor in self.actors(ctx) if actor.standing and actor.fighter.side != side]

    def ready(self, ctx: Context) -> list[Actor]:
        """Those who have still to act this turn."""
        return [a for a in self.actors(ctx) if a.standing and a.fighter.side == self.side and not a.fighter.done]

    def bleeding(self, ctx: Context) -> list[Actor]:
        return [actor for actor in self.actors(ctx) if actor.sheet and actor.sheet.bleeding]


def fighter_of(ctx: Context, sheet: Investigator) -> Fighter | None:
    fight = ctx.first(Fight)
    return fight.fighter_of(sheet.id) if fight else None


def turn_penalties(ctx: Context, sheet: Investigator) -> dict[str, int]:
    """What every roll loses while it is the character's turn in a fight."""
    fight, fighter = ctx.first(Fight), fighter_of(ctx, sheet)
    return fighter.penalties() if fight and fighter and fighter.side == fight.side else {}
