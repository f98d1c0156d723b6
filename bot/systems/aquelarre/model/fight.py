"""The state of a fight."""

from bot.core.content import Model
from bot.core.play import Combat, pending
from bot.core.state import Context, seats
from bot.core.ui import T
from bot.systems.aquelarre.model.foes import Foe, StoredBody
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.views.labels import listed


class Threat(Model):
    """An attack still to be rolled, by a foe as it was when its turn came."""

    foe: int
    body: StoredBody


class Fighter(Model):
    sheet: str
    acted: bool = False
    fled: bool = False
    blocked: bool = False  # the shield's one block is spent
    dropped: list[int] = []  # weapons on the ground until the fight ends
    last_weapon: int | None = None
    target: int = 0
    threats: list[Threat] = []
    hit: str | None = None  # the decision on a blow that has landed


class Fight(Combat):
    """Each round the characters attack in any order, and then every foe does."""

    GAME = "aquelarre"

    round: int = 1
    fighters: list[Fighter] = []
    foes: list[Foe] = []  # never removed, so a foe's place is its id
    shooting: bool = False  # the narrator allows sling and crossbow
    truce: bool = False  # the foes do not attack this round

    @property
    def stamp(self) -> str:
        return str(self.round)

    def begin(self, ctx: Context) -> None:
        self.fighters = [Fighter(sheet=sheet.id) for sheet in seats.party(ctx, Character) if not sheet.dead]

    def present(self, ctx: Context) -> list[tuple[Fighter, Character]]:
        return [(fighter, sheet) for fighter in self.fighters if (sheet := ctx.find(Character, fighter.sheet))]

    def standing(self, ctx: Context) -> list[tuple[Fighter, Character]]:
        return [(fighter, sheet) for fighter, sheet in self.present(ctx) if not (fighter.fled or sheet.dead)]

    def fighter(self, sheet: str | None) -> Fighter:
        return next(fighter for fighter in self.fighters if fighter.sheet == sheet)

    def living_foes(self) -> list[tuple[int, Foe]]:
        return [(place, foe) for place, foe in enumerate(self.foes) if not foe.body.dead]

    def deciding(self, ctx: Context) -> set[str]:
        """The sheets whose player has a blow to deal with."""
        hits = {fighter.hit for fighter in self.fighters}
        return {decision.sheet for decision in pending(ctx) if decision.id in hits and decision.sheet}

    def ready(self, ctx: Context) -> list[tuple[Fighter, Character]]:
        """Those who can attack now."""
        busy = self.deciding(ctx)
        able = self.standing(ctx) if self.living_foes() else []
        return [(f, sheet) for f, sheet in able if not (f.acted or f.threats or sheet.id in busy)]

    def wrap_up(self, ctx: Context) -> None:
        for fighter, sheet in self.present(ctx):
            if not sheet.dead and (back := [item for item in sheet.items if item.id in fighter.dropped]):
                ctx.tell(T("aq-recovers", name=sheet.name, items=listed(back)))
