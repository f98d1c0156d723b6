"""Who is in a fight, whose turn it is, and how many actions are left in it."""

from collections.abc import Sequence

from bot.core.play import Side, waiting_on
from bot.core.state import Context, Sheet
from bot.core.ui import T, refuse
from bot.systems.sketchthulhu.model.fight import Actor, Fighter, FightState, NpcBody
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play.rolling import roll_apart
from bot.systems.sketchthulhu.rules import begin_action, feel_wounds, next_turn, penalties, wound_penalty


class Fight(FightState):
    """This is a fight's state with the methods that look up its fighters' sheets."""

    def begin(self, ctx: Context, party: Sequence[Sheet]) -> None:
        for sheet in party:
            self.join(ctx.get(Investigator, sheet.id))

    def join(self, sheet: Investigator) -> Actor:
        """Return the investigator as an actor, adding them to the fight if they are not in it."""
        fighter = self.fighter_of(sheet.id)
        if fighter is None:
            fighter = Fighter(id=len(self.fighters), side="party", sheet=sheet.id, damage=sheet.recent_damage)
            sheet.recent_damage = 0
            self.fighters.append(fighter)
            if self.side == "party":
                feel_wounds(fighter, fighter.damage)
        return Actor(fighter, sheet)

    def actors(self, ctx: Context) -> list[Actor]:
        """List the fighters as actors, leaving out any whose sheet has left the table."""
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
        """List the standing actors who are not on `side`."""
        return [actor for actor in self.actors(ctx) if actor.standing and actor.fighter.side != side]

    def others(self, ctx: Context, side: Side | None) -> list[Actor]:
        """List whom a side can attack besides its standing enemies: its own members, and the fallen."""
        assailable = [actor for actor in self.actors(ctx) if actor.assailable]
        return [actor for actor in assailable if actor.fighter.side == side or not actor.standing]

    def ready(self, ctx: Context) -> list[Actor]:
        """List the actors who have still to act this turn."""
        in_turn = [actor for actor in self.actors(ctx) if actor.fighter.side == self.side]
        in_scene = [actor for actor in in_turn if not (actor.sheet and self.sits_out(actor.sheet))]
        return [actor for actor in in_scene if actor.standing and not actor.fighter.done]

    def bleeding(self, ctx: Context) -> list[Actor]:
        return [actor for actor in self.actors(ctx) if actor.sheet and actor.sheet.bleeding]


def fighter_of(ctx: Context, sheet: Investigator) -> Fighter | None:
    fight = ctx.first(Fight)
    if fight is None:
        return None
    return fight.fighter_of(sheet.id)


def turn_penalties(ctx: Context, sheet: Investigator) -> dict[str, int]:
    """Return the penalties on all the character's rolls, if it is their side's turn in a fight."""
    fight, fighter = ctx.first(Fight), fighter_of(ctx, sheet)
    if fight and fighter and fighter.side == fight.side:
        return penalties(fighter)
    if fight and fighter is None and fight.side == "party":  # a latecomer, whom this roll may bring in
        return {"wound": -wound_penalty(sheet.recent_damage)}
    return {}


def start_if_opposed(ctx: Context, fight: Fight) -> None:
    """Roll initiative and start the first turn, once the fight has a foe. A side that sprang an ambush goes first."""
    if not fight.turn and any(fighter.side == "foes" for fighter in fight.fighters):
        fight.first = fight.ambush or _faster_side(ctx)
        next_turn(fight)


def _faster_side(ctx: Context) -> Side:
    party = foes = 0
    while party == foes:
        party, foes = sum(roll_apart(ctx)), sum(roll_apart(ctx))
        ctx.tell(T("sk-initiative.tie" if party == foes else "sk-initiative", party=party, foes=foes))
    return "party" if party > foes else "foes"


def move_on(ctx: Context, fight: Fight) -> None:
    """End the fight if a side has nobody left, or the turn if everyone has acted."""
    if not fight.turn or fight.questions(ctx):
        return
    actors = fight.actors(ctx)
    for side in ("foes", "party"):
        members = [actor for actor in actors if actor.fighter.side == side]
        if members and not any(actor.standing for actor in members):
            ctx.tell(T(f"sk-beaten.{side}"))
            fight.end(ctx)
            return
    if not fight.ready(ctx):
        next_turn(fight)


def move_on_and_post(ctx: Context, fight: Fight) -> None:
    """Move the fight on after something done by command, and post its tracker unless it has ended."""
    move_on(ctx, fight)
    if ctx.find(Fight, fight.id):
        ctx.post(fight.show(ctx))


def require_turn(ctx: Context, fight: Fight, actor: Actor) -> None:
    """Refuse unless the actor can act now."""
    if actor.sheet:
        actor.sheet.require_conscious()
    if not actor.standing:
        raise refuse("sk-out-of-fight", name=actor.name)
    if actor.fighter.side != fight.side:
        raise refuse("sk-out-of-turn", name=actor.name)
    if actor.fighter.done:
        raise refuse("sk-has-acted", name=actor.name)
    for question in fight.questions(ctx):
        if actor.sheet and question.sheet == actor.sheet.id:
            raise waiting_on(question, T("sk-wound-first", name=actor.name))


def use_action(ctx: Context, fight: Fight, actor: Actor) -> None:
    """Spend one of the actor's declared actions, or refuse."""
    require_turn(ctx, fight, actor)
    fighter = actor.fighter
    if fighter.used >= fighter.declared:
        raise refuse("sk-only-burst", name=actor.name)
    begin_action(fight, fighter)


def fight_around(ctx: Context, sheet: Investigator) -> Fight | None:
    """Return the fight that is under way, unless the character has left it."""
    fight = ctx.first(Fight)
    if fight is None or not fight.turn:
        return None
    fighter = fight.fighter_of(sheet.id)
    if fighter and fighter.withdrawn:
        return None
    return fight


def use_action_if_fighting(ctx: Context, sheet: Investigator) -> None:
    """Spend an action on something done by command, such as a spell. A latecomer joins the fight by it."""
    if fight := fight_around(ctx, sheet):
        use_action(ctx, fight, fight.join(sheet))


def show_fight_again(ctx: Context, sheet: Investigator) -> None:
    """Move the character's fight on, if they are in one, and post its tracker."""
    fight = fight_around(ctx, sheet)
    if fight and fight.fighter_of(sheet.id):
        move_on_and_post(ctx, fight)


def break_aim(ctx: Context, actor: Actor) -> None:
    if actor.fighter.aimed is not None:
        actor.fighter.aimed = None
        ctx.tell(T("sk-aim-lost", name=actor.name))


def distract(ctx: Context, body: Investigator | NpcBody) -> None:
    """Break the aim of someone in a fight, as harm or a hostile spell does."""
    for fight in ctx.all(Fight):
        for actor in fight.actors(ctx):
            if actor.body is body:
                break_aim(ctx, actor)
