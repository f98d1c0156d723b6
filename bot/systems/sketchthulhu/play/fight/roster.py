"""Who is in a fight: its fighters, joined to the sheets that sit at the table."""

from collections.abc import Sequence

from bot.core.state import Context, Sheet
from bot.core.ui import refuse
from bot.systems.sketchthulhu.model.fight import Actor, Fighter, FightState, Side
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.rules.turns import feel_wounds, penalties, wound_penalty


class Fight(FightState):
    def begin(self, ctx: Context, party: Sequence[Sheet]) -> None:
        for sheet in party:
            self.join(ctx.get(Investigator, sheet.id))

    def join(self, sheet: Investigator) -> Actor:
        fighter = self.fighter_of(sheet.id)
        if fighter is None:
            fighter = Fighter(id=len(self.fighters), side="party", sheet=sheet.id, damage=sheet.recent_damage)
            sheet.recent_damage = 0
            self.fighters.append(fighter)
            if self.side == "party":
                feel_wounds(fighter, fighter.damage)
        return Actor(fighter, sheet)

    def actors(self, ctx: Context) -> list[Actor]:
        actors = []
        for fighter in self.fighters:
            body = fighter.npc or ctx.find(Investigator, fighter.sheet)
            if body:
                actors.append(Actor(fighter, body))
        return actors

    def actor(self, ctx: Context, key: int) -> Actor | None:
        return next((actor for actor in self.actors(ctx) if actor.fighter.id == key), None)

    def require_actor(self, ctx: Context, key: int) -> Actor:
        actor = self.actor(ctx, key)
        if actor is None:
            raise refuse("sheet-gone")
        return actor

    def enemies(self, ctx: Context, side: Side | None) -> list[Actor]:
        return [actor for actor in self.actors(ctx) if actor.standing and actor.fighter.side != side]

    def others(self, ctx: Context, side: Side | None) -> list[Actor]:
        """Those that a side can attack besides its enemies: its own, and the fallen."""
        assailable = [actor for actor in self.actors(ctx) if actor.assailable]
        return [actor for actor in assailable if actor.fighter.side == side or not actor.standing]

    def ready(self, ctx: Context) -> list[Actor]:
        """Those who have still to act this turn."""
        in_turn = [actor for actor in self.actors(ctx) if actor.fighter.side == self.side]
        return [actor for actor in in_turn if actor.standing and not actor.fighter.done]

    def bleeding(self, ctx: Context) -> list[Actor]:
        return [actor for actor in self.actors(ctx) if actor.sheet and actor.sheet.bleeding]


def fighter_of(ctx: Context, sheet: Investigator) -> Fighter | None:
    fight = ctx.first(Fight)
    if fight is None:
        return None
    return fight.fighter_of(sheet.id)


def turn_penalties(ctx: Context, sheet: Investigator) -> dict[str, int]:
    """What every roll loses while it is the character's turn in a fight."""
    fight, fighter = ctx.first(Fight), fighter_of(ctx, sheet)
    if fight and fighter and fighter.side == fight.side:
        return penalties(fighter)
    if fight and fighter is None and fight.side == "party":  # a latecomer, whom this roll may bring in
        return {"wound": -wound_penalty(sheet.recent_damage)}
    return {}
