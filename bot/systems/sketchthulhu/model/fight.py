"""The state of a fight: two sides that take turns."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pydantic import PrivateAttr

from bot.core.content import Model
from bot.core.play import ClickGuard, Combat, Side
from bot.core.ui import Bilingual
from bot.systems.sketchthulhu import content
from bot.systems.sketchthulhu.content import Band
from bot.systems.sketchthulhu.model.sheet import Investigator, Item, TargetRoll

Guard: TypeAlias = Literal["full", "half", "none"]
OTHER_SIDE: dict[Side, Side] = {"party": "foes", "foes": "party"}


class NpcBody(Model):
    """These are an NPC's figures in a fight. Unless it is `visible`, the table sees only its name and its band."""

    name: str
    cuerpo: int
    mente: int
    vida: int
    vida_max: int
    weapon: Item
    extra_damage: int = 0
    armour: int = 0
    horror: str | None = None
    trained: bool = True
    dodges: bool = False
    visible: bool = False
    band: Band = "short"
    last_roll: Bilingual = Bilingual()


class PendingStrike(Model):
    """A pending strike is an attack that is declared and paid for, and waits for its target's defence."""

    attacker: int
    action: int  # one dodge covers every shot of an action
    roll: TargetRoll
    ranged: bool
    damage: int
    halves: bool
    on_fallen: bool = False  # its target was already down
    rescue: bool | None = None  # whether its target's player spends Suerte to stay up; None until they are asked


class Fighter(Model):
    """A fighter is an investigator's or an NPC's place in a fight, with the state of its turn."""

    id: int
    side: Side
    sheet: str | None = None
    npc: NpcBody | None = None
    withdrawn: bool = False
    guard: Guard = "full"  # the defence that the Guardián allows
    target: int | None = None  # the last one attacked

    declared: int = 1
    used: int = 0
    action: int = 0  # the action under way
    burst: int = 0  # attacks left in it
    burst_weapon: str | None = None
    aimed: int | None = None  # the turn spent aiming
    aimed_with: str | None = None  # the weapon's `identity`; None, in an older fight, allows any weapon
    dodges: int = 0  # each counts as an action of the next turn
    dodged: dict[int, int] = {}  # what each enemy action of this turn loses to a dodge
    damage: int = 0  # taken since its last turn began; it hampers the next one
    felt: int = 0  # the damage behind this turn's penalty
    wound: int = 0  # this turn's penalty
    incoming: list[PendingStrike] = []

    @property
    def done(self) -> bool:
        """A fighter is done when it has used all its declared actions and has no burst left."""
        return self.used >= self.declared and not self.burst


@dataclass(frozen=True)
class Actor:
    """An actor joins a fighter to its sheet or to its NPC's figures, so that rules can treat both alike."""

    fighter: Fighter
    body: Investigator | NpcBody

    @property
    def sheet(self) -> Investigator | None:
        return self.body if isinstance(self.body, Investigator) else None

    @property
    def name(self) -> str:
        return self.body.name

    @property
    def standing(self) -> bool:
        """An actor is standing while it is conscious and has not left the fight."""
        if self.fighter.withdrawn:
            return False
        if self.sheet:
            return self.sheet.conscious
        return self.body.vida > 0

    @property
    def assailable(self) -> bool:
        """An actor can be attacked, standing or fallen, until it leaves the fight or its investigator dies."""
        return not (self.fighter.withdrawn or (self.sheet and self.sheet.dead))

    @property
    def hidden(self) -> bool:
        """An actor is hidden if it is an NPC whose figures the table may not see."""
        return isinstance(self.body, NpcBody) and not self.body.visible

    @property
    def weapon(self) -> Item:
        return self.body.weapon if isinstance(self.body, NpcBody) else self.body.weapon()

    @property
    def dodges_unasked(self) -> bool:
        if isinstance(self.body, NpcBody):
            return self.body.dodges
        return self.body.order == "dodge"

    def trained(self, skill: str) -> bool:
        return self.body.trained if isinstance(self.body, NpcBody) else self.body.knows(skill)


class FightState(Combat):
    """This is what a fight stores. It names sheets by id, and `play.fight.turns.Fight` looks them up."""

    GAME = content.GAME

    turn: int = 0  # 0 until initiative is rolled; each side's turn counts as one
    first: Side = "party"
    actions: int = 0
    moves: ClickGuard = ClickGuard()
    fighters: list[Fighter] = []  # never removed, so a fighter's place is its id
    _turn_passed: bool = PrivateAttr(False)  # the turn changed in this action, so the tracker pings the new side

    @property
    def stamp(self) -> str:
        return str(self.turn)

    @property
    def round(self) -> int:
        return (self.turn + 1) // 2

    @property
    def side(self) -> Side | None:
        """This is the side whose turn it is, or None before initiative."""
        if not self.turn:
            return None
        if self.turn % 2:
            return self.first
        return OTHER_SIDE[self.first]

    def fighter_of(self, sheet: str | None) -> Fighter | None:
        for fighter in self.fighters:
            if sheet and fighter.sheet == sheet:
                return fighter
        return None
