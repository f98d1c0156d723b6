"""`/combat`: one tracker per table, in its game's own shape."""

from bot.core.play import Combat, add_foe, end_fight, open_fight
from bot.core.state import Context
from bot.core.ui import Answer, Reply, T, refuse


def _fight(ctx: Context) -> Combat:
    if fight := ctx.first(Combat):
        return fight
    raise refuse("combat-none")


def start(ctx: Context) -> Reply:
    ctx.require_narrator()
    if ctx.first(Combat):
        raise refuse("combat-running")
    return open_fight(ctx).report(ctx, T("combat-started"))


def add(ctx: Context) -> Reply:
    ctx.require_narrator()
    return add_foe.run(ctx, ctx.table, Answer())


def show(ctx: Context) -> Reply:
    """The tracker anew, with the questions that it is waiting on."""
    fight = _fight(ctx)
    for question in fight.questions(ctx):
        ctx.show_question(question)
    reply = fight.show(ctx)
    reply.notify.clear()  # looking passes no turn
    return reply


def end(ctx: Context) -> Reply:
    ctx.require_narrator()
    return end_fight.run(ctx, _fight(ctx), Answer())
