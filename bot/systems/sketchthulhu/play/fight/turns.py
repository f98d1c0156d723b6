"""Initiative, whose turn it is, and how many actions are left in it."""

from bot.core.play import Side, waiting_on
from bot.core.state import Context
from bot.core.ui import T, refuse
from bot.systems.sketchthulhu.model.fight import Actor, Npc
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play.fight.roster import Fight
from bot.systems.sketchthulhu.play.rolling import roll_apart
from bot.systems.sketchthulhu.rules.turns import begin_action, next_turn


def roll_initiative(ctx: Context, fight: Fight) -> None:
    """The side that sprang an ambush has it without a roll."""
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


def require_turn(ctx: Context, fight: Fight, actor: Actor) -> None:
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
    """Begin one of the declared actions."""
    require_turn(ctx, fight, actor)
    fighter = actor.fighter
    if fighter.used >= fighter.declared:
        raise refuse("sk-only-burst", name=actor.name)
    begin_action(fight, fighter)


def fight_around(ctx: Context, sheet: Investigator) -> Fight | None:
    """The fight under way, unless the character has left it."""
    fight = ctx.first(Fight)
    if fight is None or not fight.turn:
        return None
    fighter = fight.fighter_of(sheet.id)
    if fighter and fighter.withdrawn:
        return None
    return fight


def use_action_if_fighting(ctx: Context, sheet: Investigator) -> None:
    """For what is done by command, such as a spell or first aid. A latecomer joins by doing it."""
    if fight := fight_around(ctx, sheet):
        use_action(ctx, fight, fight.join(sheet))


def show_fight_again(ctx: Context, sheet: Investigator) -> None:
    fight = fight_around(ctx, sheet)
    if fight and fight.fighter_of(sheet.id):
        move_on(ctx, fight)
        if ctx.find(Fight, fight.id):
            ctx.post(fight.show(ctx))


def break_aim(ctx: Context, actor: Actor) -> None:
    if actor.fighter.aimed is not None:
        actor.fighter.aimed = None
        ctx.tell(T("sk-aim-lost", name=actor.name))


def distract(ctx: Context, body: Investigator | Npc) -> None:
    """Harm or a hostile spell breaks the aim of whoever is in a fight."""
    for fight in ctx.all(Fight):
        for actor in fight.actors(ctx):
            if actor.body is body:
                break_aim(ctx, actor)
